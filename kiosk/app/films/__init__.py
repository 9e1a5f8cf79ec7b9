"""Synthetic films of a class that holds up the printed cards, for the demo and for measuring."""
