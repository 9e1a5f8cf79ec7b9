"""The SQLite file: opening it, migrating it, and writing to it beside other processes."""

import os
import sqlite3
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from kiosk.i18n import N_, Translator

FILE_NAME = "kiosk.sqlite3"
MIGRATIONS = tuple(
    script.read_text(encoding="utf-8")
    for script in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
)
"""Migration n leads to version n. A released one is never edited."""

BUSY_SECONDS = 20

Calendar = Callable[[], str | None]
"""Gives the date and time, or None while the clock cannot be trusted."""


def no_calendar() -> None:
    return None


class StorageError(Exception):
    NEWER = N_(
        "The data in {folder} is from a newer version of Arcade Kiosk and was left untouched. "
        "Install that version."
    )
    UNUSABLE = N_(
        "The data in {folder} cannot be used ({reason}). "
        "Check the folder’s permissions and free space, or set KIOSK_DATA_DIR to another folder."
    )

    def __init__(self, text: str, folder: Path, reason: object = "") -> None:
        super().__init__(text, folder, str(reason))

    def message(self, _: Translator) -> str:
        text, folder, reason = self.args
        return _(text, folder=folder, reason=reason)


class Database:
    """One connection. Only one thread may use it at a time."""

    def __init__(
        self,
        folder: Path | None,
        calendar: Calendar = no_calendar,
        migrations: Sequence[str] = MIGRATIONS,
    ) -> None:
        """Open the data in `folder`, or with None a database that is forgotten on closing."""
        self.folder, self.calendar = folder, calendar
        self._boot: tuple[str, int] | None = None
        self._sequence = 0
        if folder is None:
            self._connect(":memory:", Path(), migrations)
            return
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with _as_owner_of(folder):
                self._connect(folder / FILE_NAME, folder, migrations)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(StorageError.UNUSABLE, folder, error) from error

    def _connect(self, file: Path | str, folder: Path, migrations: Sequence[str]) -> None:
        self._connection = sqlite3.connect(
            file, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            if self.version > len(migrations):
                raise StorageError(StorageError.NEWER, folder)
            self._switch_to_wal()
            self.run("PRAGMA synchronous = FULL")
            self.run("PRAGMA foreign_keys = ON")
            if self.version < len(migrations):
                self._migrate(migrations)
            self._seen_version = self._data_version()
        except (sqlite3.Error, StorageError):
            self._connection.close()
            raise

    def _switch_to_wal(self) -> None:
        """This one statement ignores the busy timeout when two processes create the file."""
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self.run("PRAGMA journal_mode = WAL")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return

    def _migrate(self, migrations: Sequence[str]) -> None:
        with self.writing():
            version = self.version  # another process may have got here first
            for script in migrations[version:]:
                for statement in _statements(script):
                    self.run(statement)
            if version == 0:
                self.insert("cabinet", {"id": str(uuid.uuid4()), "boots": 0})
            self.run(f"PRAGMA user_version = {max(version, len(migrations))}")

    @property
    def version(self) -> int:
        return int(self.run("PRAGMA user_version").fetchone()[0])

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    def insert(self, table: str, row: Mapping[str, object], otherwise: str = "") -> None:
        """`otherwise` is an ON CONFLICT clause. Only the row's values may come from users."""
        marks = ", ".join("?" * len(row))
        self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) {otherwise}", *row.values()
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that takes the write lock at once, so that it never has to start over."""
        boot = self._boot
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        except BaseException:
            self._boot = boot
            self._connection.rollback()
            raise

    @contextmanager
    def snapshot(self) -> Iterator[None]:
        """Several reads that agree with each other, whatever is written meanwhile."""
        self.run("BEGIN")
        try:
            yield
        finally:
            self._connection.rollback()

    def stamp(self) -> dict[str, Any]:
        """The columns that say where and when something happened. Call it while `writing`.

        Each process that records anything counts as one boot.
        """
        if self._boot is None:
            self.run("UPDATE cabinet SET boots = boots + 1")
            self._boot = self.run("SELECT id, boots FROM cabinet").fetchone()
        self._sequence += 1
        cabinet, boot = self._boot
        return {"cabinet": cabinet, "boot": boot, "seq": self._sequence, "date": self.calendar()}

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        before, self._seen_version = self._seen_version, self._data_version()
        return before != self._seen_version

    def _data_version(self) -> int:
        return int(self.run("PRAGMA data_version").fetchone()[0])

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _statements(script: str) -> Iterator[str]:
    """One by one, because `executescript` would commit the migration's transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""


@contextmanager
def _as_owner_of(folder: Path) -> Iterator[None]:
    """Under sudo, create the files as the cabinet's user, who could not open root's."""
    owner, group = folder.stat(), os.getegid()
    if os.geteuid() != 0 or owner.st_uid == 0:
        yield
        return
    os.setegid(owner.st_gid)
    os.seteuid(owner.st_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
