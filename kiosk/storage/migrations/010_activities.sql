-- A lesson, class quiz or practice test of one class.
CREATE TABLE activities (
    id        TEXT PRIMARY KEY,
    kind      TEXT NOT NULL,  -- 'lesson', 'quiz' or 'test'
    class     TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    pack      TEXT NOT NULL REFERENCES packs ON DELETE CASCADE,
    revision  TEXT NOT NULL REFERENCES revisions ON DELETE CASCADE,
    answering TEXT NOT NULL,  -- 'cards', 'hands' or 'joysticks'; empty: in turns at the cabinet
    questions TEXT NOT NULL,  -- JSON: the ids of those that were planned, in order
    finished  INTEGER NOT NULL,
    cabinet   TEXT NOT NULL,
    boot      INTEGER NOT NULL,
    seq       INTEGER NOT NULL,
    date      TEXT,
    edited    TEXT NOT NULL DEFAULT ''  -- set when it follows its pupils into another class
);
CREATE INDEX activities_of_class ON activities (class);
CREATE INDEX activities_of_pack ON activities (pack);
CREATE INDEX activities_of_revision ON activities (revision);

ALTER TABLE visits ADD COLUMN activity TEXT REFERENCES activities ON DELETE SET NULL;
CREATE INDEX visits_of_activity ON visits (activity) WHERE activity NOT NULL;

-- NULL in a lesson that was begun before this version.
ALTER TABLE lesson ADD COLUMN activity TEXT REFERENCES activities ON DELETE SET NULL;
-- Whether it calls two pupils at a time.
ALTER TABLE lesson ADD COLUMN pairs INTEGER NOT NULL DEFAULT 0;

-- What a class answered by show of hands or in teams: a row for each option that was shown.
CREATE TABLE class_answers (
    activity TEXT NOT NULL REFERENCES activities ON DELETE CASCADE,
    asking   INTEGER NOT NULL,  -- counts from 0; a question that returns is another asking
    place    INTEGER NOT NULL,  -- 0 is A
    question TEXT NOT NULL REFERENCES questions ON DELETE CASCADE,
    given    TEXT NOT NULL,     -- the option's text
    count    INTEGER NOT NULL,  -- the hands or teams that chose it
    correct  INTEGER NOT NULL,
    PRIMARY KEY (activity, asking, place)
) WITHOUT ROWID;
CREATE INDEX class_answers_of_question ON class_answers (question);

-- The answer card that a pupil was given in a class. After a merge two rows can name one card.
-- Then the later holds (`storage/pupils/card_numbers.py`).
CREATE TABLE card_numbers (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    class  TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    edited TEXT NOT NULL,
    PRIMARY KEY (player, class)
) WITHOUT ROWID;
CREATE INDEX card_numbers_of_class ON card_numbers (class);

-- The latest edit stamp of a deleted row. A pupil who is restored must not take a card back.
ALTER TABLE cabinet ADD COLUMN card_freed TEXT NOT NULL DEFAULT '';
CREATE TRIGGER card_freed AFTER DELETE ON card_numbers BEGIN
    UPDATE cabinet SET card_freed = max(card_freed, old.edited);
END;
