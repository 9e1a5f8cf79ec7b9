-- The coins that a pupil earned in a visit. A row outlasts its visit, answers and pack, so that no
-- coin is ever lost. It only grows, so of two cabinets' rows the greater holds.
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
