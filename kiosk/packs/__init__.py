"""Question packs: their model, and how a teacher's file becomes one."""
