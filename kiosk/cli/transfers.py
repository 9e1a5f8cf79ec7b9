"""Commands that take data out of the cabinet, or bring it back: export, backup and restore."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.base.export_files import ExportFile, ExportFiles, WriteError, write_to_folder
from kiosk.base.i18n import Translator
from kiosk.base.progress import Progress, part_of
from kiosk.cli.common import (
    any_path,
    confirm,
    language_option,
    open_database,
    refuse,
    translator_for,
    yes_option,
)

if TYPE_CHECKING:
    from kiosk.storage.backup.transfer.preview import ErasedItem
    from kiosk.storage.backup.transfer.restoring import Restore
    from kiosk.storage.database import Database

_STEPS = 200


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """A progress bar, which shows only on a terminal."""
    with click.progressbar(length=_STEPS, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda share: bar.update(round(share * _STEPS) - bar.pos)
        bar.update(_STEPS - bar.pos)


def write_files(folder: Path, files: ExportFiles, _: Translator) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return [folder / name for name in write_to_folder(folder, files)]
    except (OSError, WriteError) as error:
        reason = error.cause if isinstance(error, WriteError) else error.strerror
        place = click.format_filename(folder)
        refuse(
            _(
                "Cannot write to {folder}: {reason}. Choose another folder.",
                folder=place,
                reason=reason,
            )
        )


@click.command()
@click.argument("folder", metavar="DIR", type=any_path)
@click.option(
    "--pupil-pages/--no-pupil-pages",
    default=True,
    help="Whether the report has a part for each pupil, as it does by default.",
)
@language_option
def export(folder: Path, pupil_pages: bool, lang: str | None) -> None:
    """Write the report, the tables and a backup. No file is overwritten."""
    from kiosk.games.catalogue import GAME_WORDS
    from kiosk.reports.export import export as reports
    from kiosk.storage.backup.transfer.document import write_backup

    _ = translator_for(lang)
    with (
        open_database(_) as database,
        _progress_bar() as progress,
        closing(
            reports(
                database, None, GAME_WORDS, _, part_of(progress, 0, 0.6), pupil_pages=pupil_pages
            )
        ) as entries,
        closing(write_backup(database, part_of(progress, 0.6, 1))) as content,
    ):
        written = write_files(folder, chain(entries, [ExportFile("backup.json", content)]), _)
    click.echo("\n".join(map(click.format_filename, written)))


@click.command()
@click.argument("file", type=any_path)
@language_option
def backup(file: Path, lang: str | None) -> None:
    """Write all packs, pupils, answers and settings to a JSON file, without the PIN.

    An earlier backup of that name is replaced once the new one is whole. If it has anything
    that this cabinet lacks, it is kept under another name.
    """
    from kiosk.base.durability import move_durably
    from kiosk.packs.reading import head_of
    from kiosk.storage.backup.transfer.document import looks_like_backup, write_backup

    _, name = translator_for(lang), click.format_filename(file)
    try:
        head = head_of(file, 1024) if file.is_file() else b""
        if (head and not looks_like_backup(head)) or (file.exists() and not file.is_file()):
            refuse(_("{file} is there already, and is no backup. Choose another name.", file=name))
        with (
            open_database(_) as database,
            _progress_bar() as progress,
            closing(write_backup(database, progress)) as content,
        ):
            (draft,) = write_files(file.parent, [ExportFile(".kiosk-backup.part", content)], _)
            if head and _has_more(file, database):
                names = (file.with_stem(f"{file.stem} ({number})") for number in count(2))
                move_durably(file, kept := next(one for one in names if not one.exists()))
                said = _(
                    "The earlier backup has data that this cabinet lacks. It is kept as {file}.",
                    file=click.format_filename(kept),
                )
                click.echo(said, err=True)
        move_durably(draft, file)
    except OSError as error:
        refuse(
            _(
                "Cannot write to {folder}: {reason}. Choose another folder.",
                folder=name,
                reason=error.strerror,
            )
        )
    click.echo(name)


def _has_more(file: Path, database: "Database") -> bool:
    """Whether the backup has data that this cabinet lacks, as when it is another cabinet's or the
    command was run on the wrong data folder.
    """
    from kiosk.storage.backup.transfer.document import TOO_NEW, BackupError
    from kiosk.storage.backup.transfer.restoring import restoring

    try:
        with restoring(database, file) as earlier:
            preview = earlier.preview()
    except BackupError as error:
        return error.phrase.text == TOO_NEW
    packs = preview.packs + preview.updated_packs + preview.different_packs
    return bool(packs or preview.pupils or preview.answers or preview.activities)


@click.command()
@click.argument("file", type=any_path)
@click.option("--dry-run", is_flag=True, help="Only show what it would add.")
@click.option(
    "--bring-back",
    metavar="NAME",
    multiple=True,
    help="Add a pupil, event or pack that was erased here, named as the list has it.",
)
@click.option("--erase-too", is_flag=True, help="Then erase here what was erased elsewhere.")
@click.option("--same-year", is_flag=True, help="The backup's classes have this year's names.")
@yes_option
@language_option
def restore(
    file: Path,
    dry_run: bool,
    bring_back: tuple[str, ...],
    erase_too: bool,
    same_year: bool,
    yes: bool,
    lang: str | None,
) -> None:
    """Add what is new in a backup. Nothing is deleted, and nobody erased here comes back."""
    from kiosk.storage.backup.transfer.document import BackupError
    from kiosk.storage.backup.transfer.merge import RestoreChoices
    from kiosk.storage.pupils.erasing import Eraser

    _, choices = translator_for(lang), RestoreChoices(same_year=same_year)
    with open_database(_, writes=not dry_run) as database, _opened(database, file, _) as backup:
        preview = backup.preview(choices)
        if bring_back:
            wanted = {_mark_of(name, preview.erased_here, _) for name in bring_back}
            preview = backup.preview(choices := choices._replace(wanted=wanted))
        for heading, names in preview.lists(_).items():
            click.echo(f"{heading}: {', '.join(names)}")
        for remark in preview.remarks(_):
            click.echo(remark)
        if dry_run:
            click.echo(_("This will be added.") + " " + preview.counts(_))
            return
        to_erase = [named.note for named in preview.erased_elsewhere] if erase_too else []
        if to_erase and not yes:
            confirm(_("Erase here too: {count}", count=len(to_erase)), _)
        try:
            with _progress_bar() as progress:
                backup.add(choices, progress)
        except BackupError as error:
            refuse(error.phrase.message(_))
        Eraser(database).erase(to_erase)
    click.echo(_("Added.") + " " + preview.counts(_))
    if to_erase:
        click.echo(_("Erased here too: {count}.", count=len(to_erase)))
    elif preview.erased_elsewhere:
        click.echo(_("“--erase-too” erases here what was erased elsewhere."))
    if preview.erased_here:
        click.echo(_("“--bring-back NAME” adds what was erased here."))


@contextmanager
def _opened(database: "Database", file: Path, _: Translator) -> Iterator["Restore"]:
    from kiosk.packs.problems import UNREADABLE, Problem
    from kiosk.storage.backup.transfer.document import BackupError
    from kiosk.storage.backup.transfer.restoring import restoring

    name = click.format_filename(file)
    with ExitStack() as opened:
        try:
            with _progress_bar() as progress:
                backup = opened.enter_context(restoring(database, file, progress))
        except BackupError as error:
            refuse(f"{name}: {error.phrase.message(_)}")
        except OSError as error:
            refuse(f"{name}: {Problem(UNREADABLE, None, {'reason': error.strerror}).message(_)}")
        yield backup


def _mark_of(name: str, erased: Sequence["ErasedItem"], _: Translator) -> str:
    """The mark of the erased item with this name. The class may be left out if it is unique."""
    from kiosk.packs.text import tidy

    wanted = tidy(name).casefold()
    fitting = [one for one in erased if wanted in (one.name.casefold(), one.label.casefold())]
    if len(fitting) != 1:
        choices = ", ".join(one.label for one in fitting or erased) or "–"
        refuse(f"--bring-back {name}: " + _("Write one of: {choices}.", choices=choices))
    return fitting[0].note.mark
