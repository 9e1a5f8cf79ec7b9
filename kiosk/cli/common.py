"""What the commands share: the language, the database, and how to refuse."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from kiosk.i18n import LANGUAGES, Translator, translator
from kiosk.settings import LANGUAGE

if TYPE_CHECKING:
    from kiosk.packs.problems import Problem
    from kiosk.storage.database import Database

language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), help="Use this language instead of the cabinet's."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
any_path = click.Path(path_type=Path, readable=False)
"""A missing file is refused input (status 1), not wrong usage."""


def speaker_of(language: str | None) -> Translator:
    """The chosen language, or the cabinet's. Looking it up never creates a database."""
    from kiosk.folders import data_folder
    from kiosk.storage.database import FILE_NAME, Database, StorageError
    from kiosk.storage.preferences import load_settings

    if language is None:
        with suppress(StorageError, OSError):
            if (data_folder() / FILE_NAME).exists():
                with Database(data_folder()) as database:
                    language = load_settings(database).get(LANGUAGE)
    return translator(language or LANGUAGE.default)


@contextmanager
def open_database(
    _: Translator, *, keep: bool = True, writes: bool = False
) -> Iterator["Database"]:
    """The cabinet's database or, unless `keep`, one that is forgotten afterwards."""
    import sqlite3

    from kiosk.folders import data_folder
    from kiosk.hardware.clock import trusted_date
    from kiosk.storage.database import Database, StorageError

    try:
        with Database(data_folder() if keep else None, trusted_date) as database:
            yield database
    except sqlite3.Error as error:
        refuse(StorageError(StorageError.UNUSABLE, data_folder(), error).message(_))
    except StorageError as error:
        refuse(error.message(_))


def refuse(*lines: str) -> NoReturn:
    click.echo("\n".join(lines), err=True)
    raise SystemExit(1)


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def problem_line(problem: "Problem", _: Translator) -> str:
    label = {"error": _("Error"), "skipped": _("Left out"), "warning": _("Tip")}[problem.severity]
    return f"  [{label}] {problem.with_place(_)} ({problem.kind.code})"
