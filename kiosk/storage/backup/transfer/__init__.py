"""Portable backups: a JSON file that any cabinet can add to its own data."""
