"""The island's figures and places."""
