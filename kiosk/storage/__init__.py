"""Everything that the cabinet remembers, in one SQLite file."""
