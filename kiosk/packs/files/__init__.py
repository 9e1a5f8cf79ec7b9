"""The first stage of reading: libraries turn a file's bytes into a `Document`.

`opening.open_document` is the way in. No module here knows what a question is.
"""
