-- The pictures and recordings of questions, each once.
CREATE TABLE media (
    hash TEXT PRIMARY KEY,  -- SHA-256 of the data
    kind TEXT NOT NULL,     -- png, jpg or ogg
    data BLOB NOT NULL
);

-- A cache: what a teacher's picture or recording has become, so that it is decoded only once.
CREATE TABLE originals (
    mark   TEXT PRIMARY KEY,  -- a hash of the file and of how it is used
    medium TEXT NOT NULL REFERENCES media ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX originals_of_medium ON originals (medium);

-- The example packs' files as they were when they were last loaded.
CREATE TABLE examples (
    part  TEXT PRIMARY KEY,  -- a pack's own folder; empty for all that have none
    state TEXT NOT NULL      -- a hash of names, sizes and times
);
