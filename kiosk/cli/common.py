"""What the commands share: the language, the database, and how to refuse."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

import click

from kiosk.i18n import LANGUAGES, Translator, translator
from kiosk.settings import LANGUAGE

if TYPE_CHECKING:
    from kiosk.packs.problems import Problem
    from kiosk.storage.database import Database

T = TypeVar("T")

language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), help="Use this language instead of the cabinet's."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
any_path = click.Path(path_type=Path, readable=False)
"""A missing file is refused input (status 1), not wrong usage."""


def peek(read: Callable[["Database"], T]) -> T | None:
    """Something from the database, if there is a sound one. It is never created or repaired."""
    from kiosk.folders import data_folder
    from kiosk.storage.database import Database, StorageError, translating_errors
    from kiosk.storage.files import FILE_NAME

    with suppress(StorageError), translating_errors(data_folder()):
        if (data_folder() / FILE_NAME).exists():
            with Database(data_folder()) as database:
                return read(database)
    return None


def speaker_of(language: str | None) -> Translator:
    """The chosen language, or the cabinet's."""
    from kiosk.storage.preferences import load_settings

    language = language or peek(lambda database: load_settings(database).get(LANGUAGE))
    return translator(language or LANGUAGE.default)


@contextmanager
def refusing_storage_errors(_: Translator) -> Iterator[None]:
    import sqlite3

    from kiosk.folders import data_folder
    from kiosk.storage.database import StorageError

    try:
        yield
    except sqlite3.Error as error:
        refuse(StorageError(data_folder(), error).message(_))
    except StorageError as error:
        refuse(error.message(_))


@contextmanager
def open_database(_: Translator, *, writes: bool = False) -> Iterator["Database"]:
    """The cabinet's database: checked first, and backed up after a command that `writes`."""
    from kiosk.folders import data_folder
    from kiosk.hardware.clock import trusted_date
    from kiosk.storage import concerns, safekeeping
    from kiosk.storage.inspection import Depth

    depth = Depth.THOROUGH if writes else Depth.QUICK  # no backup may be made of damage
    with (
        refusing_storage_errors(_),
        safekeeping.open_checked(data_folder(), trusted_date, depth) as database,
    ):
        for mishap in safekeeping.mishaps(database):
            click.echo(concerns.of_mishap(mishap).message(_), err=True)
        yield database
        if writes:
            safekeeping.back_up(database, safekeeping.COMMANDS)


def refuse(*lines: str) -> NoReturn:
    click.echo("\n".join(lines), err=True)
    raise SystemExit(1)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def problem_line(problem: "Problem", _: Translator) -> str:
    return f"  [{_(problem.severity.label)}] {problem.with_place(_)} ({problem.kind.code})"
