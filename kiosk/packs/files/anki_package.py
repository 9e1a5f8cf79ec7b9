"""Anki's .apkg: a table for each note type, with the deck and the fields of each note."""

import json
import sqlite3
import zipfile
from collections import defaultdict
from contextlib import closing
from typing import IO

import zstandard

from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.document import Row, Section, Table, Text
from kiosk.packs.problems import RefusedError

_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The database's names, newest format first.

Beside a newer one, the oldest is a stub that only says “Please update”.
"""
_NOTES = (
    "SELECT mid, flds, (SELECT did FROM cards WHERE nid = notes.id) FROM notes ORDER BY id LIMIT ?"
)


def read(file: IO[bytes]) -> Section:
    """The first row of each table has the fields' names. The fields are still HTML."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        database.deserialize(_collection(file))
        database.execute("PRAGMA trusted_schema = OFF")
        decks, fields = _names(database)
        notes = database.execute(_NOTES, [limits.QUESTIONS + 1]).fetchall()
    if len(notes) > limits.QUESTIONS:
        raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
    tables: dict[int, list[Row]] = defaultdict(list)
    for line, (kind, content, deck) in enumerate(notes, 1):
        if kind not in tables:
            tables[kind].append(Row(0, [Text(name) for name in ("Deck", *fields[kind])]))
        cells = (decks.get(deck, "").replace("\x1f", "::"), *content.split("\x1f"))
        tables[kind].append(Row(line, [Text(cell) for cell in cells[: limits.COLUMNS]]))
    return Section([Table(rows) for rows in tables.values()])


def _collection(file: IO[bytes]) -> bytes:
    with zipfile.ZipFile(file) as archive:
        name = next(name for name in _COLLECTIONS if name in archive.namelist())
        data = archive.read(name)
    if name == _COLLECTIONS[0]:
        data = zstandard.ZstdDecompressor().stream_reader(data).read(limits.UNPACKED_BYTES + 1)
    if len(data) > limits.UNPACKED_BYTES:
        raise RefusedError(import_problems.TOO_LARGE_UNPACKED, limit=limits.UNPACKED_MEGABYTES)
    return data[:18] + b"\1\1" + data[20:]  # a database in memory cannot be in WAL mode


def _names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    """The names of the decks, and the field names of each note type, both by id."""
    fields: dict[int, list[str]] = defaultdict(list)
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[kind].append(name)
        return dict(database.execute("SELECT id, name FROM decks")), fields
    decks, kinds = map(json.loads, database.execute("SELECT decks, models FROM col").fetchone())
    for number, kind in kinds.items():
        fields[int(number)] = [field["name"] for field in kind["flds"]]
    return {int(number): deck["name"] for number, deck in decks.items()}, fields
