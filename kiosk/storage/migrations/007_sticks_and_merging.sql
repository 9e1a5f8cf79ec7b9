-- JSON: how a teacher chose to have the pack's file read (`packs/import_options.py`).
ALTER TABLE packs RENAME COLUMN recipe TO import_options;

-- Columns are now chosen for each table. The one earlier choice was made on the first.
UPDATE packs SET import_options = json_object(
    'direction', json_extract(import_options, '$.direction'),
    'language', json_extract(import_options, '$.language'),
    'columns', json(CASE WHEN json_extract(import_options, '$.prompt') IS NULL THEN '[]' ELSE
        json_array(json_object(
            'sheet', '',
            'table', 0,
            'prompt', json_extract(import_options, '$.prompt'),
            'answer', json_extract(import_options, '$.answer')
        ))
    END)
) WHERE import_options NOT NULL;

-- So that a file is recognised without reading every stored one.
CREATE INDEX revisions_by_size ON revisions (length(source));

-- The sticks that may update a pack.
CREATE TABLE pack_sticks (
    pack  TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    stick TEXT NOT NULL,  -- its serial number and its file systems' ids
    PRIMARY KEY (pack, stick)
) WITHOUT ROWID;

-- A pack from before sticks were told apart adopts the first that carries its revision in use.
ALTER TABLE packs ADD COLUMN adopts_stick INTEGER NOT NULL DEFAULT 0;
UPDATE packs SET adopts_stick = 1 WHERE revision IN (SELECT id FROM revisions WHERE NOT shipped);
-- The key that its file names, if the teacher chose to keep both.
ALTER TABLE packs ADD COLUMN copy_of TEXT;
-- The key of the pack that it has become a version of. Its answers have moved there.
ALTER TABLE packs ADD COLUMN merged_into TEXT;

-- Which stick brought a revision to this cabinet.
CREATE TABLE deliveries (
    revision TEXT PRIMARY KEY REFERENCES revisions ON DELETE CASCADE,
    stick    TEXT NOT NULL,
    modified INTEGER NOT NULL  -- the file's time, in seconds; 0 if a teacher chose it
);

-- Two ids that are one pupil, or one class.
CREATE TABLE doubles (
    id   TEXT NOT NULL,
    heir TEXT NOT NULL,
    PRIMARY KEY (id, heir)
) WITHOUT ROWID;
INSERT INTO doubles SELECT id, heir FROM erased WHERE heir NOT NULL;
DELETE FROM erased WHERE heir NOT NULL;
ALTER TABLE erased DROP COLUMN heir;

-- 0 for the copy of another cabinet's mark, which only informs.
ALTER TABLE erased ADD COLUMN own INTEGER NOT NULL DEFAULT 1;
-- For a visit, revision or file, the mark of the pupil or pack with which it went.
ALTER TABLE erased ADD COLUMN part_of TEXT;

-- Of two cabinets' rows, the one with the greater value is the later (`storage/edits.py`).
ALTER TABLE players ADD COLUMN edited TEXT NOT NULL DEFAULT '';

-- The greatest number counts the changes of year. Cleared boards show one before this version.
CREATE TABLE school_years (number INTEGER PRIMARY KEY);
INSERT INTO school_years SELECT 1 FROM rounds WHERE NOT ranked LIMIT 1;
-- JSON: its names in earlier years, last year's first.
ALTER TABLE classes ADD COLUMN earlier TEXT NOT NULL DEFAULT '[]';

-- Each decision is a row, so that two cabinets' add up. A withdrawn one stays, with no value.
ALTER TABLE corrections RENAME TO whole_corrections;
CREATE TABLE corrections (
    question    TEXT NOT NULL REFERENCES questions ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,  -- it holds while the question has this prompt and answer
    pack        TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    subject     TEXT NOT NULL,  -- 'suspended', 'answer', or 'accepted ' and the answer
    value       TEXT NOT NULL,
    edited      TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (question, fingerprint, subject)
);
INSERT INTO corrections (question, fingerprint, pack, subject, value)
SELECT question, fingerprint, pack, 'suspended', 'yes' FROM whole_corrections WHERE suspended
UNION ALL
SELECT question, fingerprint, pack, 'answer', answer FROM whole_corrections WHERE answer != ''
UNION
SELECT question, fingerprint, pack, 'accepted ' || value, value
FROM whole_corrections, json_each(accepted);
DROP TABLE whole_corrections;

-- Without an index on each foreign key, deleting one row reads a whole table.
CREATE INDEX answers_of_question ON answers (question);
CREATE INDEX answers_of_revision ON answers (revision);
CREATE INDEX aliases_of_question ON aliases (question);
CREATE INDEX assignments_of_class ON assignments (class);
CREATE INDEX classes_of_pack ON classes (pack);
CREATE INDEX corrections_of_pack ON corrections (pack);
CREATE INDEX digests_of_pack ON digests (pack);
CREATE INDEX events_of_pack ON events (pack);
CREATE INDEX packs_of_revision ON packs (revision);
CREATE INDEX players_of_class ON players (class);
CREATE INDEX players_of_event ON players (event) WHERE event NOT NULL;
CREATE INDEX rounds_of_event ON rounds (event) WHERE event NOT NULL;
CREATE INDEX rounds_of_revision ON rounds (revision);
CREATE INDEX saves_of_pack ON saves (pack);
CREATE INDEX visits_of_event ON visits (event) WHERE event NOT NULL;

ALTER TABLE mishaps RENAME TO incidents;
ALTER TABLE digests RENAME TO answer_totals;
ALTER TABLE cabinet RENAME COLUMN unscrubbed TO unpurged;
