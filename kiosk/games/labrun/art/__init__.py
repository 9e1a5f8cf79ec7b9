"""The pictures of Lab run, kept apart from its rules."""
