"""Coins on the pupils' screens, and the wardrobe in which they are spent."""
