"""`make screenshots`: the pictures in the docs, drawn by playing the cabinet without a display."""
