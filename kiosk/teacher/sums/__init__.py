"""Making a pack of sums without a stick."""
