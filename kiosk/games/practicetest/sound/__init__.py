"""The sounds of the practice test."""
