"""Rows and columns, from any kind of file.

`grids` finds each table and its header, `column_roles` what its columns are for, `plans` which
are asked, and `rows` makes the entries. `reader` puts these together.
"""
