"""The latest files that did not load, with their problems, until they do."""

import json
from collections.abc import Sequence

from kiosk.base.i18n import Translator
from kiosk.packs.problems import Kind, Problem, Severity
from kiosk.packs.reading import Reading
from kiosk.storage.database import Database

KEPT = 20


def note_refusal(database: Database, file: str, reading: Reading) -> None:
    _note(database, file, reading.public_problems)


def _note(database: Database, file: str, problems: Sequence[Problem]) -> None:
    stored = [(p.severity, p.kind.code, p.kind.text, p.line, dict(p.fields)) for p in problems]
    with database.writing():
        database.run("INSERT OR REPLACE INTO refusals VALUES (?, ?)", file, json.dumps(stored))
        database.run(
            "DELETE FROM refusals WHERE rowid NOT IN"
            " (SELECT rowid FROM refusals ORDER BY rowid DESC LIMIT ?)",
            KEPT,
        )


def note_doubt(database: Database, file: str, doubt: Problem) -> None:
    """Store why a file is in doubt, without quoting it: even a sheet's name could be a pupil's."""
    fields = {name: value for name, value in doubt.fields.items() if name in ("count", "columns")}
    _note(database, file, [Problem(doubt.kind, doubt.line, fields)])


def forget_refusal(database: Database, file: str) -> None:
    if database.run("SELECT 1 FROM refusals WHERE file = ?", file).fetchone():
        with database.writing():
            database.run("DELETE FROM refusals WHERE file = ?", file)


def load_refusals(database: Database) -> dict[str, list[Problem]]:
    """The problems of each refused file, the latest file first."""
    return {
        file: [
            Problem(Kind(Severity(severity), code, text), line, fields)
            for severity, code, text, line, fields in json.loads(problems)
        ]
        for file, problems in database.run("SELECT * FROM refusals ORDER BY rowid DESC")
    }


def refusal_report(database: Database, _: Translator) -> Sequence[str]:
    lines = []
    for file, problems in load_refusals(database).items():
        lines += [_("Not loaded: {file}", file=file), *(p.with_place(_) for p in problems), ""]
    return lines


def count_refusals(database: Database) -> int:
    return int(database.run("SELECT count(*) FROM refusals").fetchone()[0])
