"""What the commands share: the language, the database, and how to refuse."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

import click

from kiosk.base.i18n import Translator, translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import LANGUAGE

if TYPE_CHECKING:
    from kiosk.packs.problems import Problem
    from kiosk.storage.database import Database

T = TypeVar("T")

language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES), help="Use this language instead of the cabinet's."
)
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
any_path = click.Path(path_type=Path, readable=False)
"""A missing file is refused input (status 1), not wrong usage."""


def peek(read: Callable[["Database"], T]) -> T | None:
    """Something from the database, if there is a sound one. It is never created or repaired."""
    from kiosk.base.folders import data_folder
    from kiosk.storage.database import Database, StorageError, translating_errors
    from kiosk.storage.files import FILE_NAME

    with suppress(StorageError), translating_errors(data_folder()):
        if (data_folder() / FILE_NAME).exists():
            with Database(data_folder()) as database:
                return read(database)
    return None


def translator_for(language: str | None) -> Translator:
    """A translator for the chosen language, or else for the cabinet's."""
    from kiosk.storage.preferences import load_settings

    language = language or peek(lambda database: load_settings(database).get(LANGUAGE))
    return translator(language or LANGUAGE.default)


@contextmanager
def refusing_storage_errors(_: Translator) -> Iterator[None]:
    import sqlite3

    from kiosk.base.folders import data_folder
    from kiosk.storage.database import StorageError

    try:
        yield
    except sqlite3.Error as error:
        refuse(StorageError(data_folder(), error).message(_))
    except StorageError as error:
        refuse(error.message(_))


@contextmanager
def open_database(_: Translator, *, writes: bool = False) -> Iterator["Database"]:
    """The cabinet's database, checked. A backup or a purge follows a command that `writes`."""
    from kiosk.base.folders import data_folder
    from kiosk.hardware.clock import trusted_date
    from kiosk.storage.backup import repair, warnings
    from kiosk.storage.backup.inspection import Depth
    from kiosk.storage.backup.own_backups import COMMANDS, BackupResult, check_and_back_up
    from kiosk.storage.backup.purge import is_purge_due, purge

    depth = Depth.THOROUGH if writes else Depth.QUICK  # damage is repaired before it is built on
    with (
        refusing_storage_errors(_),
        repair.open_checked(data_folder(), trusted_date, depth) as database,
    ):
        for incident in repair.incidents(database):
            click.echo(warnings.of_incident(incident).message(_), err=True)
        purge_was_due = is_purge_due(database)
        if purge_was_due and not writes:
            click.echo(warnings.PURGE_UNFINISHED.message(_), err=True)
        yield database
        purge_due = is_purge_due(database)
    if writes and purge_due:
        if purge(data_folder(), COMMANDS) is not BackupResult.DONE:
            click.echo(warnings.PURGE_UNFINISHED.message(_), err=True)
            if not purge_was_due:
                raise SystemExit(1)
    elif writes and check_and_back_up(data_folder(), COMMANDS) is BackupResult.FAILED:
        click.echo(warnings.NO_BACKUP.message(_), err=True)


def refuse(*lines: str) -> NoReturn:
    click.echo("\n".join(lines), err=True)
    raise SystemExit(1)


def confirm(question: str, _: Translator) -> None:
    """Without an answer, as in a script, the answer is no."""
    try:
        answer = click.prompt(f"{question} [{_('y/n')}]", default="", show_default=False, err=True)
    except click.Abort:
        answer = ""
    if answer.strip().lower()[:1] not in ("y", _("y/n")[0]):
        refuse(_("Nothing was changed. With “--yes” the command does not ask."))


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def problem_line(problem: "Problem", _: Translator) -> str:
    return f"  [{_(problem.severity.label)}] {problem.with_place(_)} ({problem.kind.code})"


class LateChoice(click.Choice[str]):
    """Its choices are listed only when they are needed, since that imports all the games."""

    def __init__(self, list_choices: Callable[[], Sequence[str]]) -> None:
        self._list_choices, self.case_sensitive = list_choices, True

    @property
    def choices(self) -> Sequence[str]:  # type: ignore[override]
        return self._list_choices()
