-- The pictures and recordings of questions, each once.
CREATE TABLE media (
    hash TEXT PRIMARY KEY,  -- SHA-256 of the data
    kind TEXT NOT NULL,     -- png, jpg or ogg
    data BLOB NOT NULL
);

-- At most one row: a hash of the example packs' files as they were when they were last loaded.
CREATE TABLE examples (state TEXT NOT NULL);
