-- What a pupil has earned coins for. A row outlasts its visit, answers and pack, so that no coin is
-- lost and no step earns twice.
CREATE TABLE steps (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    wording TEXT NOT NULL,     -- the fingerprint of one of the question's wordings
    number  INTEGER NOT NULL,  -- from 1; 0: the question's topic was mastered
    coins   INTEGER NOT NULL,  -- what it is worth
    visit   TEXT NOT NULL,     -- in which it was taken
    PRIMARY KEY (player, wording, number)
) WITHOUT ROWID;

-- Two fingerprints that are wordings of one question. Unlike `aliases`, a row outlasts its pack.
CREATE TABLE rewordings (
    one   TEXT NOT NULL,  -- the lesser
    other TEXT NOT NULL,
    PRIMARY KEY (one, other)
) WITHOUT ROWID;
INSERT OR IGNORE INTO rewordings SELECT a.fingerprint, b.fingerprint
FROM aliases a JOIN aliases b ON b.question = a.question AND b.fingerprint > a.fingerprint;

CREATE TRIGGER reworded AFTER INSERT ON aliases BEGIN
    INSERT INTO rewordings
    SELECT min(fingerprint, new.fingerprint), max(fingerprint, new.fingerprint) FROM aliases
    WHERE question = new.question AND fingerprint != new.fingerprint
    ON CONFLICT DO NOTHING;
END;

-- The coins that a pupil was paid in a visit. A row outlasts its visit, answers and pack. It only
-- grows, so of two cabinets' rows the greater holds.
CREATE TABLE earnings (
    visit  TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    coins  INTEGER  -- NULL: a visit from before this version, whose answers are yet to be counted
) WITHOUT ROWID;
CREATE INDEX earnings_of_player ON earnings (player);
INSERT INTO earnings SELECT id, player, NULL FROM visits WHERE player NOT NULL;

-- `learning/bonus_clock.py`. It belongs to this one cabinet, and never travels to another.
CREATE TABLE bonus_clocks (
    player  TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seconds REAL NOT NULL,
    cabinet TEXT NOT NULL,
    boot    INTEGER NOT NULL,
    running REAL NOT NULL,
    date    REAL  -- in seconds since 1970
) WITHOUT ROWID;

-- What belongs to a pupil in every pack, such as a bought thing or a befriended creature.
CREATE TABLE gains (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind   TEXT NOT NULL,
    name   TEXT NOT NULL,
    visit  TEXT NOT NULL,  -- in which it was gained; it may have been discarded since
    PRIMARY KEY (player, kind, name)
) WITHOUT ROWID;

-- What a pupil has chosen, such as the hat that they wear.
CREATE TABLE picks (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    slot   TEXT NOT NULL,
    name   TEXT NOT NULL,  -- empty: nothing
    edited TEXT NOT NULL,
    visit  TEXT NOT NULL,  -- in which it was picked
    PRIMARY KEY (player, slot)
) WITHOUT ROWID;

-- The island's book and companion now belong to the pupil (`games/island/rules/collection.py`).
-- What the saves of all packs hold is copied, so that it outlasts those saves and their packs.
CREATE TEMP VIEW island_saves AS
SELECT player, iif(json_valid(state), state, '{}') AS state FROM saves WHERE game = 'island';

INSERT OR IGNORE INTO gains
SELECT player, 'island seen', value, '' FROM island_saves, json_each(state, '$.seen')
UNION
SELECT player, 'island friend', value, '' FROM island_saves, json_each(state, '$.friends')
UNION
SELECT player, 'island companion',
    json_extract(state, '$.chosen') || ' ' || json_extract(state, '$.level'), ''
FROM island_saves;

DROP VIEW island_saves;
