"""The packs of drills that the teacher’s corner writes: each kind’s topics, and their text."""
