"""Putting a question to a pupil: a view for each answer form, and the solution afterwards."""
