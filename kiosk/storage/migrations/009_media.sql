-- The pictures and recordings of questions, each once.
CREATE TABLE media (
    hash TEXT PRIMARY KEY,  -- SHA-256 of the data
    kind TEXT NOT NULL,     -- png, jpg or ogg
    data BLOB NOT NULL
);
