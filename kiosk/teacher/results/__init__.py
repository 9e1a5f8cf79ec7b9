"""The corner's pages about what a class knows."""
