"""The rules of a run. Distances are art pixels and times are ticks. No pygame."""
