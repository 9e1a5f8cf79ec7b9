"""The river at dusk, and its lanterns."""
