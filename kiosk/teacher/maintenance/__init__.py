"""The corner's pages about the cabinet itself."""
