"""Tables whose headings are categories, with the items of each below it.

`shapes` finds what has the shape of one, `likelihood` says whether it is one, `finding` puts these
together for a section and gives each table its prompt, and `reading` makes the entries.
"""
