-- JSON: the columns, direction and language that a teacher chose for an imported file.
ALTER TABLE packs ADD COLUMN recipe TEXT;
