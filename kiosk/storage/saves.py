"""Which saved game is kept when two pupils, two packs or two cabinets' data are merged."""

KEEP_MORE_PROGRESS = (
    "ON CONFLICT DO UPDATE SET version = excluded.version, progress = excluded.progress,"
    " state = excluded.state WHERE excluded.progress > saves.progress"
)
"""The conflict clause for an INSERT into `saves`: the save with more progress is kept."""
