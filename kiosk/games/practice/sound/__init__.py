"""The tune and the effects of Practice."""
