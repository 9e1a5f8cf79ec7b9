"""Written numbers: reading them exactly, writing them, and comparing them with an answer."""
