-- The recordings of a few of the best rounds (`storage/pupils/ghosts.py`).
CREATE TABLE ghosts (
    round     TEXT PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    recording BLOB NOT NULL  -- the game's own
);

-- At most one row, which belongs to this cabinet: which day it is (`storage/days.py`).
CREATE TABLE day (
    name     TEXT NOT NULL,
    boot     INTEGER NOT NULL,
    running  INTEGER NOT NULL,  -- the seconds since that switch-on
    length   INTEGER NOT NULL,  -- the seconds of running in this day so far
    previous INTEGER NOT NULL   -- those of a usual day before it
);
