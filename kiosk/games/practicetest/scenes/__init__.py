"""The screens of the practice test."""
