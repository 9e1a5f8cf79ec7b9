"""Arcade Kiosk: a classroom arcade cabinet that plays a teacher's questions."""
