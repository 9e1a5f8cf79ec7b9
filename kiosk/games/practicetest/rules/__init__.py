"""The rules of the practice test."""
