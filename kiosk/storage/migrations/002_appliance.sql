-- What belongs to this one cabinet, and never travels to another.

-- Counts the transactions. A backup is named after it.
ALTER TABLE cabinet ADD COLUMN writes INTEGER NOT NULL DEFAULT 0;

-- One row. With no pin, the PIN is still the default.
CREATE TABLE lock (
    pin      TEXT,  -- salted hashes
    recovery TEXT,
    failures INTEGER NOT NULL
);
INSERT INTO lock (failures) VALUES (0);

CREATE TABLE mappings (
    device   TEXT PRIMARY KEY,  -- model and port
    bindings TEXT NOT NULL      -- JSON
);

-- Damaged databases that were set aside, until a teacher has read of them.
CREATE TABLE mishaps (
    set_aside TEXT NOT NULL,  -- the file's new name; empty if it was missing
    restored  INTEGER NOT NULL
);
