"""The corner's pages about packs, and the files that they come from."""
