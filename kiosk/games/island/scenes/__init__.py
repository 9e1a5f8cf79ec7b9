"""The screens of the island adventure."""
