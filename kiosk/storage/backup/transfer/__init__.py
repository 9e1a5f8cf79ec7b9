"""Backups that travel: a JSON file that any cabinet can add to its own data."""
