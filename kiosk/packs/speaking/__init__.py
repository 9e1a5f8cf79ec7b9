"""What is said for a text, and in which language."""
