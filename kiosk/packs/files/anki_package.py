"""Anki's .apkg: a table for each note type, with the deck and the fields of each note."""

import io
import json
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import zstandard

from kiosk.packs import import_problems, limits, problems
from kiosk.packs.files.archives import Archive
from kiosk.packs.files.document import Mark, Row, Section, Table, Text
from kiosk.packs.files.figures import Figures
from kiosk.packs.problems import RefusedError
from kiosk.packs.text import clean

_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The database's names, newest format first.

Beside a newer one, the oldest is a stub that only says “Please update”.
"""
_NOTES = (
    "SELECT mid, flds, (SELECT did FROM cards WHERE nid = notes.id) FROM notes ORDER BY id LIMIT ?"
)


_ZSTANDARD = b"\x28\xb5\x2f\xfd"
_NAME, _MEMBER = 1, 255
"""The numbers of two fields of a `MediaEntry`."""
_SIDES = (1, 2)
"""The numbers of `q_format` and `a_format` in a template's `Config`."""
_SHOWN_FIELD = re.compile(r"\{\{\s*(?![#^/]|type:|hint:)(?:[^{}:]*:)*\s*([^{}:]*?)\s*\}\}")


def read(archive: Archive, figures: Figures) -> Section:
    """The first row of each table has the fields' names, in bold those on the front of the first
    card. The fields are still HTML.
    """
    for member, name in _media(archive).items():
        held = archive.held(member)
        load = partial(_medium, held.load)
        figures.shelf[clean(name)] = held._replace(name=name, load=load)
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        database.deserialize(_collection(archive))
        database.execute("PRAGMA trusted_schema = OFF")
        decks, fields = _names(database)
        cards = _cards(database)
        notes = database.execute(_NOTES, [limits.QUESTIONS + 1]).fetchall()
    if len(notes) > limits.QUESTIONS:
        raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
    tables: dict[int, list[Row]] = defaultdict(list)
    for line, (kind, content, deck) in enumerate(notes, 1):
        if kind not in tables:
            front = _SHOWN_FIELD.findall("".join(cards[kind][:1]))
            names = (Text(n, bytes([Mark.BOLD] * len(n) * (n in front))) for n in fields[kind])
            tables[kind].append(Row(0, [Text("Deck"), *names]))
        cells = (decks.get(deck, "").replace("\x1f", "::"), *content.split("\x1f"))
        tables[kind].append(Row(line, [Text(cell) for cell in cells[: limits.COLUMNS]]))
    return Section([_without_its_id(rows, "".join(cards[kind])) for kind, rows in tables.items()])


def _without_its_id(rows: list[Row], templates: str) -> Table:
    """A first field that no card shows is only there to tell the notes apart."""
    names = rows[0].texts[1:]
    shown = [bool(re.search(rf"[{{:]\s*{re.escape(name)}\s*\}}", templates)) for name in names]
    firsts = {text for row in rows[1:] for text in row.texts[1:2]}
    if sum(shown) < 2 or shown[0] or len(firsts) < len(rows) - 1:
        return Table(rows)
    return Table([row._replace(cells=[row.cells[0], Text(), *row.cells[2:]]) for row in rows])


def _unpacked(data: bytes, most: int) -> bytes:
    """In the newest format, every member is packed once more."""
    if not data.startswith(_ZSTANDARD):
        return data
    return zstandard.ZstdDecompressor().stream_reader(data).read(most + 1)


def _medium(load: Callable[[], bytes]) -> bytes:
    return _unpacked(load(), limits.MEDIUM_BYTES)


def _part(archive: Archive, name: str, most: int) -> bytes:
    fits = archive.members[name].file_size <= most
    if fits and len(data := _unpacked(archive.read(name), most)) <= most:
        return data
    raise RefusedError(import_problems.TOO_LARGE_UNPACKED, limit=limits.UNPACKED_MEGABYTES)


def _media(archive: Archive) -> dict[str, str]:
    """The name of each picture and sound, by its member. The list is JSON or protobuf."""
    listing = _part(archive, "media", limits.FILE_BYTES) if "media" in archive.members else b""
    if listing.startswith(b"{"):
        return dict(json.loads(listing))
    names = {}
    for place, (_number, entry) in enumerate(_fields(listing)):
        fields = dict(_fields(entry)) if isinstance(entry, bytes) else {}
        if isinstance(name := fields.get(_NAME), bytes):
            names[str(fields.get(_MEMBER, place))] = name.decode(errors="replace")
    return names


def _fields(message: bytes) -> Iterator[tuple[int, int | bytes]]:
    """The fields of a protobuf message that has only numbers, strings and messages."""
    stream = io.BytesIO(message)

    def number() -> int:
        value = 0
        for shift in range(0, 70, 7):
            (byte,) = stream.read(1)
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return value

    while stream.tell() < len(message):
        key, value = number(), number()
        yield key >> 3, stream.read(value) if key & 7 == 2 else value


def _collection(archive: Archive) -> bytes:
    name = next(name for name in _COLLECTIONS if name in archive.members)
    data = _part(archive, name, limits.UNPACKED_BYTES)
    return data[:18] + b"\1\1" + data[20:]  # a database in memory cannot be in WAL mode


def _names(database: sqlite3.Connection) -> tuple[dict[int, str], dict[int, list[str]]]:
    """The names of the decks, and the field names of each note type, both by id."""
    fields: dict[int, list[str]] = defaultdict(list)
    if _has_table(database, "fields"):
        for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            fields[kind].append(name)
        return dict(database.execute("SELECT id, name FROM decks")), fields
    decks, kinds = map(json.loads, database.execute("SELECT decks, models FROM col").fetchone())
    for number, kind in kinds.items():
        fields[int(number)] = [field["name"] for field in kind["flds"]]
    return {int(number): deck["name"] for number, deck in decks.items()}, fields


def _cards(database: sqlite3.Connection) -> dict[int, list[str]]:
    """By the id of each note type, the templates for the front and the back of card after card."""
    cards: dict[int, list[str]] = defaultdict(list)
    if _has_table(database, "fields"):
        for kind, config in database.execute("SELECT ntid, config FROM templates ORDER BY ord"):
            sides = (text for number, text in _fields(config) if number in _SIDES)
            cards[kind] += [s.decode(errors="replace") for s in sides if isinstance(s, bytes)]
        return cards
    for number, kind in json.loads(
        database.execute("SELECT models FROM col").fetchone()[0]
    ).items():
        cards[int(number)] = [card[side] for card in kind["tmpls"] for side in ("qfmt", "afmt")]
    return cards


def _has_table(database: sqlite3.Connection, name: str) -> bool:
    return bool(database.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [name]).fetchone())
