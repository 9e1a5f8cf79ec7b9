"""The Lumara format: `KEY: value` lines in `=== SECTION ===` blocks.

`outline` sorts the lines into sections, `questions` and `assembly` make a pack of them.
"""
