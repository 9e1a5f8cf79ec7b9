"""Rows and columns, from any kind of file.

`grids` finds each table and its header, `roles` what its columns are for, `plans` which of them
are asked, and `rows` makes the entries. `reader` puts these together.
"""
