"""The corner's pages about pupils and classes."""
