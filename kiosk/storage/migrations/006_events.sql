-- Open days, tournaments and class goals.

CREATE TABLE events (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    contacts   INTEGER NOT NULL,  -- whether visitors are asked for them
    consent    TEXT NOT NULL,
    newsletter TEXT NOT NULL,     -- empty: not offered
    link       TEXT NOT NULL,
    pack       TEXT REFERENCES packs ON DELETE SET NULL
);
ALTER TABLE cabinet ADD COLUMN event TEXT REFERENCES events ON DELETE SET NULL;  -- the one that is on
ALTER TABLE players ADD COLUMN event TEXT REFERENCES events ON DELETE CASCADE;
ALTER TABLE visits ADD COLUMN event TEXT REFERENCES events ON DELETE CASCADE;
ALTER TABLE rounds ADD COLUMN event TEXT REFERENCES events ON DELETE CASCADE;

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
INSERT INTO goals
SELECT coalesce(class, ''), count(*) FROM answers LEFT JOIN players ON players.id = player
WHERE correct AND round IN (SELECT id FROM rounds WHERE ranked) GROUP BY 1;
