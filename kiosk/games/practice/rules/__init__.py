"""The rules of Practice."""
