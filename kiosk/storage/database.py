"""The SQLite file: opening it, migrating it, and writing to it beside other processes."""

import sqlite3
import tempfile
import time
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Self

from kiosk.base.i18n import N_, Phrase, Translator
from kiosk.storage.files import FILE_NAME, INCOMING, FolderLock, as_owner_of, backups_in

MIGRATIONS = {
    int(script.name[:3]): script.read_text(encoding="utf-8")
    for script in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
}
"""The scripts, by the version that each leads to. A released script is never edited."""

BUSY_SECONDS = 20

Calendar = Callable[[], str | None]
"""Gives the date and time, or None while the clock cannot be trusted."""


def no_calendar() -> None:
    return None


class StorageError(Exception):
    text = N_(
        "The data in {folder} cannot be used ({reason}). "
        "Check the folder’s permissions and free space, or set KIOSK_DATA_DIR to another folder."
    )

    def __init__(self, folder: Path | None, reason: object = "") -> None:
        super().__init__(folder, str(reason))

    @property
    def phrase(self) -> Phrase:
        return Phrase(self.text, {"folder": self.args[0], "reason": self.args[1]})

    def message(self, _: Translator) -> str:
        return self.phrase.message(_)


class NewerError(StorageError):
    text = N_(
        "The data in {folder} is from a newer version of Arcade Kiosk and was left untouched. "
        "Install that version."
    )


class DamagedError(StorageError):
    pass


def _code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_busy(error: BaseException) -> bool:
    """Whether the error means that another process held the write lock for all of BUSY_SECONDS."""
    return _code(error) == sqlite3.SQLITE_BUSY


def is_disk_error(error: BaseException) -> bool:
    """Whether the error means that the disk is full, read-only or failing."""
    codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR)
    return _code(error) in (*codes, sqlite3.SQLITE_CANTOPEN)


@contextmanager
def translating_errors(folder: Path | None) -> Iterator[None]:
    """Translate the errors of opening and reading the database.

    An error of the machine becomes a StorageError. Any other means bad data, and becomes a
    DamagedError.
    """
    try:
        yield
    except OSError as error:
        raise StorageError(folder, error) from error
    except (sqlite3.Error, ValueError, LookupError, TypeError, AttributeError) as error:
        busy = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
        machine = is_disk_error(error) or _code(error) in (*busy, sqlite3.SQLITE_PERM)
        raise (StorageError if machine else DamagedError)(folder, error) from error


class Database:
    """One connection. Only one thread may use it at a time."""

    def __init__(
        self,
        folder: Path | None,
        calendar: Calendar = no_calendar,
        migrations: Mapping[int, str] = MIGRATIONS,
        *,
        scratch_in: Path | None = None,
    ) -> None:
        """Open the data in `folder`, or with None a database that is forgotten on closing.

        That one is kept in memory, or with `scratch_in` on that folder's disk.
        """
        self.folder, self.calendar = folder, calendar
        self.home = folder
        """The data folder, even if this is a copy in memory."""
        self.has_unnoted_erasure = False
        """Whether the note of an erasure could not be written (see `erasure_notes.py`)."""
        self._boot: tuple[str, int] | None = None
        self._sequence = 0
        with translating_errors(folder), ExitStack() as opened:
            if scratch_in:
                self._connection = opened.enter_context(_nameless_connection(scratch_in))
                self.migrate(migrations)
            elif folder is None:
                self._connection = opened.enter_context(_connection(":memory:"))
                self._prepare(migrations)
            else:
                folder.mkdir(parents=True, exist_ok=True)
                opened.enter_context(FolderLock(folder))
                file = folder / FILE_NAME
                if backups_in(folder) and not (file.exists() and file.stat().st_size):
                    raise DamagedError(folder, "the file is missing or empty")
                with as_owner_of(folder):
                    self._connection = opened.enter_context(_connection(file))
                    self._prepare(migrations)
            self._opened = opened.pop_all()

    def _prepare(self, migrations: Mapping[int, str]) -> None:
        if self.version > max(migrations):
            raise NewerError(self.folder)
        if 0 < self.version < min(migrations):
            raise StorageError(self.folder, f"version {self.version} was never released")
        self._switch_to_wal()
        self.run("PRAGMA synchronous = FULL")
        self.run("PRAGMA foreign_keys = ON")
        if self.version < max(migrations):
            try:
                self.migrate(migrations)
            except sqlite3.OperationalError as error:  # a faulty script is not damaged data
                raise StorageError(self.folder, error) from error
        self._seen_version = self._data_version()

    def move_to(self, folder: Path) -> None:
        """Copy the database into another folder, and use that copy from now on."""
        with ExitStack() as opened:
            copy = opened.enter_context(_connection(folder / FILE_NAME))
            self._connection.backup(copy)
            self.close()
            self._connection, self._opened, self.folder = copy, opened.pop_all(), folder
        self._prepare(MIGRATIONS)

    @property
    def size(self) -> int:
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(self.run(pages).fetchone()[0])

    def _switch_to_wal(self) -> None:
        """Switch to write-ahead logging, with retries.

        This one statement ignores the busy timeout when two processes create the file.
        """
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

    def migrate(self, migrations: Mapping[int, str] = MIGRATIONS) -> None:
        with self._transaction():
            version = self.version  # another process may have got here first
            for script in (script for to, script in migrations.items() if to > version):
                for statement in _statements(script):
                    self.run(statement)
            if version == 0:
                self.insert("cabinet", {"id": str(uuid.uuid4()), "boots": 0})
            self.run(f"PRAGMA user_version = {max(version, *migrations)}")

    @property
    def version(self) -> int:
        return int(self.run("PRAGMA user_version").fetchone()[0])

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    def rows(self, statement: str, *values: object) -> list[dict[str, Any]]:
        """Run a query, and return each row as a dictionary by column name."""
        cursor = self.run(statement, *values)
        columns = [column[0] for column in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor]

    def column(self, statement: str, *values: object) -> list[Any]:
        return [value for (value,) in self.run(statement, *values)]

    def run_many(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        self._connection.executemany(statement, rows)

    def insert(self, table: str, row: Mapping[str, object], otherwise: str = "") -> None:
        """`otherwise` is an ON CONFLICT clause. Only the row's values may come from users."""
        marks = ", ".join("?" * len(row))
        self.run(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) {otherwise}", *row.values()
        )

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A transaction that takes the write lock at once, so that it never has to start over."""
        with self._transaction():
            yield
            self.run("UPDATE cabinet SET writes = writes + 1")

    @property
    def writes(self) -> int:
        return int(self.run("SELECT writes FROM cabinet").fetchone()[0])

    @contextmanager
    def _transaction(self) -> Iterator[None]:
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
        if self._connection.in_transaction:
            yield
            return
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

    @property
    def this_boot(self) -> tuple[str, int] | None:
        """The cabinet and boot in this process's stamps, once it has made one."""
        return self._boot

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        before, self._seen_version = self._seen_version, self._data_version()
        return before != self._seen_version

    def _data_version(self) -> int:
        return int(self.run("PRAGMA data_version").fetchone()[0])

    def close(self) -> None:
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _connection(file: Path | str) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(
        file,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=40,  # each takes 5 KB
    )
    connection.execute("PRAGMA temp_store = MEMORY")  # the cabinet's /tmp is small
    return closing(connection)


@contextmanager
def _nameless_connection(folder: Path) -> Iterator[sqlite3.Connection]:
    """A scratch database whose file is unlinked at once, so not even a killed process leaves it."""
    with tempfile.NamedTemporaryFile(prefix=INCOMING, dir=folder) as file:
        opened = _connection(file.name)
    with opened as connection:
        for pragma in ("journal_mode = OFF", "synchronous = OFF"):
            connection.execute(f"PRAGMA {pragma}")
        yield connection


def _statements(script: str) -> Iterator[str]:
    """Split a script into statements, since `executescript` would commit the open transaction."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
