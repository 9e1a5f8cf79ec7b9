"""The parts that all games share: scenes, text, sprites and sound."""
