"""Putting steps in order: cards that are laid on a numbered track."""
