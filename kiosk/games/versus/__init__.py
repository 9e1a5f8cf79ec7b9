"""Tug of war: two pupils, or a pupil and the computer, answer at the same time."""
