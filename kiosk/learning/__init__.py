"""Judging answers, remembering them, and choosing what to ask next. Shared by all games."""
