-- The pictures and recordings of questions, each once.
CREATE TABLE media (
    hash TEXT PRIMARY KEY,  -- SHA-256 of the data
    kind TEXT NOT NULL,     -- png, jpg or ogg
    data BLOB NOT NULL
);

-- The example packs' files as they were when they were last loaded.
CREATE TABLE examples (
    part  TEXT PRIMARY KEY,  -- a pack's own folder; empty for all that have none
    state TEXT NOT NULL      -- a hash of names, sizes and times
);
