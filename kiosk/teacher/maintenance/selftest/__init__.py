"""The self-test, which walks a cabinet's builder through its parts."""
