"""Checking, copying and repairing the database, and merging another cabinet's into it."""
