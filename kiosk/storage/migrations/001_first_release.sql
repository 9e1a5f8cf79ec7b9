-- Ids are UUIDs, so that two cabinets' data can merge. What happened is stamped with cabinet,
-- boot and seq, which give its order; date (UTC, ISO 8601) is NULL unless the clock was trusted.
-- scope is 'class', 'event' or 'example'. A NULL player is a guest.

CREATE TABLE cabinet (
    id    TEXT NOT NULL,
    boots INTEGER NOT NULL
);

CREATE TABLE settings (
    scope TEXT NOT NULL,
    owner TEXT NOT NULL,
    key   TEXT NOT NULL,
    value TEXT NOT NULL,  -- JSON
    PRIMARY KEY (scope, owner, key)
);

CREATE TABLE packs (
    key      TEXT PRIMARY KEY,  -- the pack's id, case-folded
    revision TEXT NOT NULL REFERENCES revisions DEFERRABLE INITIALLY DEFERRED
);

CREATE TABLE revisions (
    id        TEXT PRIMARY KEY,  -- derived from the pack's key and the content
    pack      TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    pack_id   TEXT NOT NULL,     -- as the teacher spelled it
    title     TEXT NOT NULL,
    subject   TEXT NOT NULL,
    language  TEXT NOT NULL,
    topics    INTEGER NOT NULL,
    questions INTEGER NOT NULL,
    format    TEXT NOT NULL,
    shipped   INTEGER NOT NULL,  -- one of the cabinet's own example packs
    file_name TEXT NOT NULL,
    cabinet   TEXT NOT NULL,
    boot      INTEGER NOT NULL,
    seq       INTEGER NOT NULL,
    date      TEXT,
    content   TEXT NOT NULL,     -- the pack as JSON, with its questions' ids
    source    BLOB NOT NULL      -- the teacher's file, byte for byte
);
CREATE INDEX revisions_by_pack ON revisions (pack);

-- A question is retired while the pack's current revision does not hold it.
CREATE TABLE questions (
    id      TEXT PRIMARY KEY,  -- derived from the pack's key and the first content
    pack    TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    content TEXT NOT NULL      -- its latest wording, as JSON
);
CREATE INDEX questions_by_pack ON questions (pack);

-- Every prompt and answer under which a question has been seen.
CREATE TABLE aliases (
    pack        TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    question    TEXT NOT NULL REFERENCES questions ON DELETE CASCADE,
    PRIMARY KEY (pack, fingerprint)
) WITHOUT ROWID;

CREATE TABLE classes (
    id   TEXT PRIMARY KEY,
    name TEXT NOT NULL
);

CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    nickname TEXT NOT NULL,
    avatar   TEXT NOT NULL,
    class    TEXT REFERENCES classes ON DELETE SET NULL,
    secret   TEXT,
    scope    TEXT NOT NULL DEFAULT 'class'
);

-- The ids of erased pupils and nothing else, so that a restore does not bring them back.
CREATE TABLE erased (
    id TEXT PRIMARY KEY
);

CREATE TABLE visits (
    id      TEXT PRIMARY KEY,
    player  TEXT REFERENCES players ON DELETE CASCADE,
    ticks   INTEGER NOT NULL DEFAULT 0,
    scope   TEXT NOT NULL DEFAULT 'class',
    cabinet TEXT NOT NULL,
    boot    INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    date    TEXT
);
CREATE INDEX visits_by_player ON visits (player);

CREATE TABLE rounds (
    id       TEXT PRIMARY KEY,
    visit    TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    player   TEXT REFERENCES players ON DELETE CASCADE,
    pack     TEXT NOT NULL REFERENCES packs,
    revision TEXT NOT NULL REFERENCES revisions,
    game     TEXT NOT NULL,
    mode     TEXT NOT NULL,
    finished INTEGER NOT NULL,
    score    INTEGER NOT NULL,
    ticks    INTEGER NOT NULL,
    details  TEXT NOT NULL,  -- JSON, the game's own
    scope    TEXT NOT NULL DEFAULT 'class',
    cabinet  TEXT NOT NULL,
    boot     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    date     TEXT
);
CREATE INDEX rounds_by_player ON rounds (player);
CREATE INDEX rounds_by_visit ON rounds (visit);

CREATE TABLE answers (
    id       TEXT PRIMARY KEY,
    visit    TEXT NOT NULL REFERENCES visits ON DELETE CASCADE,
    round    TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player   TEXT REFERENCES players ON DELETE CASCADE,
    pack     TEXT NOT NULL REFERENCES packs,
    revision TEXT NOT NULL REFERENCES revisions,
    question TEXT NOT NULL REFERENCES questions,
    game     TEXT NOT NULL,
    form     TEXT NOT NULL,
    given    TEXT,              -- NULL: the time ran out
    correct  INTEGER NOT NULL,
    odds     INTEGER NOT NULL,  -- a blind guess is right once in this many tries
    ticks    INTEGER NOT NULL,
    help     TEXT NOT NULL,
    scope    TEXT NOT NULL DEFAULT 'class',
    cabinet  TEXT NOT NULL,
    boot     INTEGER NOT NULL,
    seq      INTEGER NOT NULL,
    date     TEXT
);
CREATE INDEX answers_by_player ON answers (player, pack);
CREATE INDEX answers_by_question ON answers (pack, question);
CREATE INDEX answers_by_round ON answers (round);

CREATE TABLE saves (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    pack     TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    progress INTEGER NOT NULL,  -- of two saves, the further one wins
    state    TEXT NOT NULL,     -- JSON, the game's own
    PRIMARY KEY (player, pack, game)
);
