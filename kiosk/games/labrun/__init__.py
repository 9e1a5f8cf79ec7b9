"""Lab run: a two-minute platformer with the pack's questions in its airlocks."""
