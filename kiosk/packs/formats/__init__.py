"""The second stage of reading: from a document to questions.

Each layout in `layouts` makes a `Proposal`. `choosing` takes the likeliest and says what is in
doubt, and `assembly` makes the pack.
"""
