-- What reports and backups need.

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

CREATE INDEX mistakes ON answers (pack, question, player, form, given, correct) WHERE NOT correct;

-- For a double, the pupil who took over their answers, and gets those in a backup as well.
ALTER TABLE erased ADD COLUMN heir TEXT;

-- The latest files that did not load.
CREATE TABLE refusals (
    file     TEXT PRIMARY KEY,
    problems TEXT NOT NULL  -- JSON
);
