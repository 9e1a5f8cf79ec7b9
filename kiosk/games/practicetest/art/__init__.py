"""The pictures of the practice test."""
