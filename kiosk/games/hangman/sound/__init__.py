"""The tunes and effects."""
