"""The island as ground to walk on: maps, puzzles, walking and finding the way. No pygame."""
