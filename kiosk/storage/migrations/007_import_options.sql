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
