-- What a teacher decides about classes, packs and questions.

ALTER TABLE classes ADD COLUMN pack TEXT REFERENCES packs ON DELETE SET NULL;
-- JSON: each current topic's title with one of its questions, by which it is found if it is renamed.
ALTER TABLE classes ADD COLUMN topics TEXT NOT NULL DEFAULT '{}';

ALTER TABLE packs ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE packs ADD COLUMN locked INTEGER NOT NULL DEFAULT 0;
-- A removed pack keeps its revisions, so that its file is recognised when the stick returns.
ALTER TABLE packs ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- A pack with no row here is for everybody.
CREATE TABLE assignments (
    pack  TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (pack, class)
) WITHOUT ROWID;

-- Each holds for as long as the question has the prompt and answer that it had then.
CREATE TABLE corrections (
    question    TEXT NOT NULL REFERENCES questions ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    pack        TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    suspended   INTEGER NOT NULL,
    answer      TEXT NOT NULL,  -- empty: the file's
    accepted    TEXT NOT NULL,  -- JSON
    PRIMARY KEY (question, fingerprint)
);

-- At most one row.
CREATE TABLE lesson (
    class   TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    pack    TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    game    TEXT NOT NULL,
    minutes INTEGER NOT NULL
);
CREATE TABLE turns (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    count  INTEGER NOT NULL
);

ALTER TABLE rounds ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;  -- 0 since the boards were cleared
CREATE INDEX rounds_by_contest ON rounds (pack, game, mode, score);
CREATE INDEX answers_by_visit ON answers (visit);

-- Counts the erasures that have yet to be scrubbed from free pages, the log and the backups.
ALTER TABLE cabinet ADD COLUMN unscrubbed INTEGER NOT NULL DEFAULT 0;
