-- Ids are UUIDs, so that two cabinets' data can merge. What happened is stamped with cabinet,
-- boot and seq, which give its order; date (UTC, ISO 8601) is NULL unless the clock was trusted.
-- scope is 'class', 'event' or 'example'. A NULL player is a guest.

-- These four belong to this one cabinet, and never travel to another.

CREATE TABLE cabinet (
    id         TEXT NOT NULL,
    boots      INTEGER NOT NULL,
    writes     INTEGER NOT NULL DEFAULT 0,  -- counts the transactions; a backup is named after it
    unscrubbed INTEGER NOT NULL DEFAULT 0,  -- erasures that are still to be purged from the card
    event      TEXT REFERENCES events ON DELETE SET NULL  -- the one that is on
);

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

CREATE TABLE settings (
    scope TEXT NOT NULL,
    owner TEXT NOT NULL,
    key   TEXT NOT NULL,
    value TEXT NOT NULL,  -- JSON
    PRIMARY KEY (scope, owner, key)
);

CREATE TABLE packs (
    key      TEXT PRIMARY KEY,  -- the pack's id, case-folded
    revision TEXT NOT NULL REFERENCES revisions DEFERRABLE INITIALLY DEFERRED,
    hidden   INTEGER NOT NULL DEFAULT 0,
    locked   INTEGER NOT NULL DEFAULT 0,
    -- A removed pack keeps its revisions, so that its file is recognised when the stick returns.
    removed  INTEGER NOT NULL DEFAULT 0,
    recipe   TEXT  -- JSON: the columns, direction and language that a teacher chose for its file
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
    id     TEXT PRIMARY KEY,
    name   TEXT NOT NULL,
    pack   TEXT REFERENCES packs ON DELETE SET NULL,
    -- JSON: each current topic's title with one of its questions, by which a renamed one is found.
    topics TEXT NOT NULL DEFAULT '{}'
);

-- A pack with no row here is for everybody.
CREATE TABLE assignments (
    pack  TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (pack, class)
) WITHOUT ROWID;

CREATE TABLE players (
    id       TEXT PRIMARY KEY,
    nickname TEXT NOT NULL,
    avatar   TEXT NOT NULL,
    class    TEXT REFERENCES classes ON DELETE SET NULL,
    secret   TEXT,
    scope    TEXT NOT NULL DEFAULT 'class',
    event    TEXT REFERENCES events ON DELETE CASCADE
);

-- The ids of erased pupils and nothing else, so that a restore does not bring them back.
CREATE TABLE erased (
    id   TEXT PRIMARY KEY,
    heir TEXT  -- for a double, the pupil who took over their answers
);

CREATE TABLE visits (
    id      TEXT PRIMARY KEY,
    player  TEXT REFERENCES players ON DELETE CASCADE,
    ticks   INTEGER NOT NULL DEFAULT 0,
    scope   TEXT NOT NULL DEFAULT 'class',
    cabinet TEXT NOT NULL,
    boot    INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    date    TEXT,
    event   TEXT REFERENCES events ON DELETE CASCADE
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
    date     TEXT,
    ranked   INTEGER NOT NULL DEFAULT 1,  -- 0 since the boards were cleared
    event    TEXT REFERENCES events ON DELETE CASCADE
);
CREATE INDEX rounds_by_contest ON rounds (pack, game, mode, score);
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
CREATE INDEX answers_by_visit ON answers (visit);
CREATE INDEX mistakes ON answers (pack, question, player, form, given, correct) WHERE NOT correct;

CREATE TABLE saves (
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    pack     TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    game     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    progress INTEGER NOT NULL,  -- of two saves, the further one wins
    state    TEXT NOT NULL,     -- JSON, the game's own
    PRIMARY KEY (player, pack, game)
);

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

-- A cache: one pupil's answers in one pack, summed up. The triggers drop a row that no longer holds.
CREATE TABLE digests (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    pack    TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    content TEXT NOT NULL,  -- JSON
    PRIMARY KEY (player, pack)
);
CREATE TRIGGER answer_added AFTER INSERT ON answers BEGIN
    DELETE FROM digests WHERE player = new.player AND pack = new.pack;
END;
CREATE TRIGGER answer_changed AFTER UPDATE ON answers BEGIN
    DELETE FROM digests WHERE player IN (old.player, new.player) AND pack = new.pack;
END;
CREATE TRIGGER answer_removed AFTER DELETE ON answers BEGIN
    DELETE FROM digests WHERE player = old.player AND pack = old.pack;
END;

-- The latest files that did not load.
CREATE TABLE refusals (
    file     TEXT PRIMARY KEY,
    problems TEXT NOT NULL  -- JSON
);

CREATE TABLE events (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    contacts   INTEGER NOT NULL,  -- whether visitors are asked for them
    consent    TEXT NOT NULL,
    newsletter TEXT NOT NULL,     -- empty: not offered
    link       TEXT NOT NULL,
    pack       TEXT REFERENCES packs ON DELETE SET NULL
);

CREATE TABLE contacts (
    player       TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    first_name   TEXT NOT NULL,
    name         TEXT NOT NULL,
    organisation TEXT NOT NULL,
    email        TEXT NOT NULL,  -- in small letters
    consent      TEXT NOT NULL,  -- the words that were agreed to
    newsletter   TEXT NOT NULL,  -- likewise, or empty
    date         TEXT
);

-- At most one row.
CREATE TABLE tournament (
    pack     TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    entrants TEXT NOT NULL,  -- JSON: pupils, as they were drawn
    results  TEXT NOT NULL   -- JSON: winner and loser of each match so far
);

-- Right answers since the school year began. Guests and pupils of no class have the empty class.
CREATE TABLE goals (
    class TEXT PRIMARY KEY,
    count INTEGER NOT NULL
);
CREATE TRIGGER goal_neared AFTER INSERT ON answers
WHEN new.correct AND new.scope = 'class' AND (SELECT ranked FROM rounds WHERE id = new.round) BEGIN
    INSERT INTO goals VALUES (coalesce((SELECT class FROM players WHERE id = new.player), ''), 1)
    ON CONFLICT DO UPDATE SET count = count + 1;
END;
