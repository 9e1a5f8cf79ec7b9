"""The rules. They run without a screen."""
