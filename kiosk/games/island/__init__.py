"""The island and its eight trainers."""
