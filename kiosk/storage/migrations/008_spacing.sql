-- The seconds since the cabinet was switched on. They space a question's repeats when there is no
-- date. NULL in answers from before this version.
ALTER TABLE answers ADD COLUMN running INTEGER;

-- The totals hold Leitner boxes, whose rules have changed. They are counted anew from the answers.
DELETE FROM answer_totals;

-- Whether the lesson's turns ask choices only. NULL leaves it to the class's setting.
ALTER TABLE lesson ADD COLUMN choices_only INTEGER;
