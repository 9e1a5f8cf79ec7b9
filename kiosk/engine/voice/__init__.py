"""The recordings and the speech of questions, on a channel of their own."""
