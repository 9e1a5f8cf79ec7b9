"""The stored packs, and how a file becomes one of them."""
