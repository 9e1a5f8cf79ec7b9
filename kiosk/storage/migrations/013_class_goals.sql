-- What a visit added to its class's goal. A row outlasts its visit and pupil, so that what a class
-- has built stays. It only grows, so of two cabinets' rows the greater holds.
CREATE TABLE goal_shares (
    visit  TEXT PRIMARY KEY,
    class  TEXT REFERENCES classes ON DELETE CASCADE,  -- NULL: a pupil of no class
    count  INTEGER NOT NULL,
    ranked INTEGER NOT NULL DEFAULT 1  -- 0 since the school year ended
) WITHOUT ROWID;
CREATE INDEX goal_shares_of_class ON goal_shares (class, ranked, count);

-- Until now every right answer counted, and a class keeps those.
INSERT INTO goal_shares (visit, class, count)
SELECT a.visit, (SELECT class FROM players WHERE id = a.player), count(*)
FROM answers a JOIN rounds r ON r.id = a.round
WHERE a.correct AND a.scope = 'class' AND r.ranked GROUP BY a.visit;

-- So it does those whose pupil or pack has been erased.
INSERT INTO goal_shares (visit, class, count)
SELECT 'before ' || class, class, rest FROM (
    SELECT g.class, g.count - (SELECT coalesce(sum(count), 0) FROM goal_shares WHERE class = g.class) AS rest
    FROM goals g JOIN classes c ON c.id = g.class
) WHERE rest > 0;

DROP TRIGGER IF EXISTS goal_neared;  -- a backup file is read without triggers
DROP TABLE goals;
