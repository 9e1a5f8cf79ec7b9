"""The backup's JSON. It has a part on each line, since it can be larger than a Pi's memory.

    {"format": "arcade-kiosk-backup", "schema": 7, "parts": [
    {"table": "players", "columns": ["id", …], "rows": [[…], …]},
    {"sha256": "…"}]}

`schema` is the database's version, so an old backup goes through the usual migrations.
"""

import base64
import hashlib
import json
import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, Any

from kiosk.base.i18n import N_, Phrase
from kiosk.base.progress import Progress, unwatched
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.database import MIGRATIONS, DamagedError, Database, is_disk_error

FORMAT = "arcade-kiosk-backup"
TABLES = (
    "rewordings",  # before the aliases, whose trigger adds to them
    "packs", "revisions", "questions", "aliases", "corrections", "classes", "assignments",
    "events", "players", "contacts", "erased", "settings", "saves", "visits", "rounds", "answers",
    "doubles", "school_years", "pack_sticks", "media", "activities", "class_answers",
    "card_numbers", "earnings", "gains", "picks", "ghosts", "goal_shares", "steps",
)  # fmt: skip
"""The tables in a backup. The PIN and all else that belongs to one cabinet are left out."""

Part = dict[str, Any]

_OPENING, _CLOSING = b'"parts": [', b"]}"
_ROWS_A_PART = {"revisions": 1, "media": 1, "questions": 200, "saves": 200, "ghosts": 100}
_USUAL_ROWS = 2000
_HEAD_BYTES = 200
_TYPES = {"TEXT": "text", "INTEGER": "integer", "BLOB": "blob"}

NO_BACKUP = N_("This is not a backup of the cabinet. Nothing was changed.")
DAMAGED = N_("This backup is damaged or incomplete. Nothing was changed. Try another copy.")
TOO_NEW = N_("This backup is from a newer version. Nothing was changed. Update this cabinet first.")
NO_ROOM = N_(
    "The cabinet’s storage is too full for this backup’s pictures and sounds. Nothing was changed."
    " Delete packs that you no longer need for good, or use a larger SD card."
)


class BackupError(Exception):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.phrase = Phrase(text)


def _canonical(part: object) -> bytes:
    def as_text(blob: bytes) -> str:
        return base64.b64encode(blob).decode()

    text = json.dumps(
        part, ensure_ascii=False, separators=(",", ":"), sort_keys=True, default=as_text
    )
    return text.encode()


def write_backup(
    database: Database, progress: Progress = unwatched
) -> Generator[bytes, None, None]:
    checksum, done = hashlib.sha256(), 0
    with database.snapshot():
        total = sum(database.run(f"SELECT count(*) FROM {table}").fetchone()[0] for table in TABLES)
        yield f'{{"format": "{FORMAT}", "schema": {database.version}, "parts": [\n'.encode()
        for table in TABLES:
            cursor = database.run(f"SELECT * FROM {table}")
            columns = [column[0] for column in cursor.description]
            while rows := cursor.fetchmany(_ROWS_A_PART.get(table, _USUAL_ROWS)):
                part = _canonical({"table": table, "columns": columns, "rows": rows})
                checksum.update(part)
                yield part + b",\n"
                progress((done := done + len(rows)) / total)
    yield _canonical({"sha256": checksum.hexdigest()}) + _CLOSING + b"\n"


def looks_like_backup(head: bytes) -> bool:
    return FORMAT.encode() in head[:_HEAD_BYTES]


@contextmanager
def opened_backup(path: Path, scratch: Path, progress: Progress = unwatched) -> Iterator[Database]:
    """Open a backup as a checked, temporary database in the folder `scratch`.

    Raises BackupError.
    """
    with ExitStack() as opened:
        file = opened.enter_context(path.open("rb"))
        if not looks_like_backup(file.read(_HEAD_BYTES)):
            raise BackupError(NO_BACKUP)
        file.seek(0)
        try:
            schema, parts = _schema_and_parts(file, path.stat().st_size, progress)
            if schema > max(MIGRATIONS):
                raise BackupError(TOO_NEW)
            then = {version: script for version, script in MIGRATIONS.items() if version <= schema}
            database = opened.enter_context(Database(None, migrations=then, scratch_in=scratch))
            _fill(database, _checked(parts))
            database.migrate()
            inspect(database, Depth.THOROUGH)
        except (
            DamagedError,
            sqlite3.Error,
            LookupError,
            TypeError,
            ValueError,
            OverflowError,
            RecursionError,
            MemoryError,
        ) as error:
            if is_disk_error(error):
                raise
            raise BackupError(DAMAGED) from error
        yield database


def _schema_and_parts(file: IO[bytes], size: int, progress: Progress) -> tuple[int, Iterable[Part]]:
    """The backup's schema version and its parts.

    They are read a line at a time, unless another program has reformatted the file.
    """
    first = file.readline(_HEAD_BYTES).rstrip()
    if not (first.endswith(_OPENING) and b'"schema"' in first):
        file.seek(0)
        whole = json.load(file)
        return whole["schema"], whole["parts"]

    def parts() -> Iterator[Part]:
        for line in filter(None, map(bytes.strip, file)):
            progress(file.tell() / size)
            yield json.loads(line[:-1] if line.endswith(b",") else line.removesuffix(_CLOSING))

    return json.loads(first + _CLOSING)["schema"], parts()


def _checked(parts: Iterable[Part]) -> Iterator[Part]:
    checksum, stated = hashlib.sha256(), None
    for part in parts:
        if "sha256" in part:
            stated = part["sha256"]
        else:
            checksum.update(_canonical(part))
            yield part
    if stated != checksum.hexdigest():
        raise ValueError("the checksum differs")


def _fill(database: Database, parts: Iterator[Part]) -> None:
    """Insert the parts into the scratch database, and check their types.

    It is read only once from front to back, so the answers' indexes and triggers are dropped first.
    """
    extras = (
        "SELECT type, name FROM sqlite_master"
        " WHERE tbl_name = 'answers' AND type != 'table' AND sql NOT NULL"
    )
    for kind, name in database.run(extras).fetchall():
        database.run(f"DROP {kind} {name}")
    database.run("BEGIN")
    for part in parts:
        table = TABLES[TABLES.index(part["table"])]
        types = _types_in(database, table)
        if part["columns"] != list(types):
            raise ValueError(f"the columns of {table} differ")
        rows = part["rows"]
        if "BLOB" in types.values():
            rows = [
                [
                    base64.b64decode(v) if t == "BLOB" else v
                    for v, t in zip(row, types.values(), strict=True)
                ]
                for row in rows
            ]
        database.run_many(f"INSERT INTO {table} VALUES ({', '.join('?' * len(types))})", rows)
    database.run("COMMIT")
    for table in TABLES:
        odd = (
            f"typeof({c}) NOT IN ('null', '{_TYPES[t]}')"
            for c, t in _types_in(database, table).items()
        )
        if (
            _types_in(database, table)
            and database.run(f"SELECT 1 FROM {table} WHERE {' OR '.join(odd)}").fetchone()
        ):
            raise ValueError(f"a value in {table} has the wrong type")


def _types_in(database: Database, table: str) -> dict[str, str]:
    return dict(database.run("SELECT name, type FROM pragma_table_info(?)", table))
