"""Hats and colours, put onto the grids of an avatar."""
