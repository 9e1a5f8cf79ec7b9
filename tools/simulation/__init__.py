"""Simulated pupils, to compare ways of choosing questions. See docs/developers/simulation.md."""
