"""Sorting: items that are thrown into bins."""
