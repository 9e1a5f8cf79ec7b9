"""Pupils, classes and events, and all that they have played."""
