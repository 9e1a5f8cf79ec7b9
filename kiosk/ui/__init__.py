"""Menus, dialogue and the answer forms, shared by the shell and the games."""
