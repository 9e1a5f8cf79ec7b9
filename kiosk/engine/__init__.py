"""What any game needs and no game owns: scenes, text, sprites and sound."""
