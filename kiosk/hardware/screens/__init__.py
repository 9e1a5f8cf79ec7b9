"""Which screen is plugged in, and the mode for it. The installer runs this with a bare Python."""
