"""Other programs' files. Each format's module yields entries, and `assembly` makes the pack."""
