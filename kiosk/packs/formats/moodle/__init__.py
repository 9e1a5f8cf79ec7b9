"""Moodle's formats: GIFT, and the XML of a question bank."""
