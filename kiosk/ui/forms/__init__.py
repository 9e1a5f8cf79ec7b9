"""Putting a question to a pupil: the three answer forms, and the solution afterwards."""
