"""Commands that take data out of the cabinet, or bring it back: export, backup and restore."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

import click

from kiosk.cli.common import any_path, language_option, open_database, refuse, speaker_of
from kiosk.i18n import Translator
from kiosk.parcels import DeliveryError, Entry, Parcel, unpack
from kiosk.progress import Progress, part_of

_STEPS = 200


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """On a terminal only."""
    with click.progressbar(length=_STEPS, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        yield lambda share: bar.update(round(share * _STEPS) - bar.pos)
        bar.update(_STEPS - bar.pos)


def _write(folder: Path, parcel: Parcel, _: Translator) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return [folder / name for name in unpack(folder, parcel)]
    except (OSError, DeliveryError) as error:
        reason = error.cause if isinstance(error, DeliveryError) else error.strerror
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
@language_option
def export(folder: Path, lang: str | None) -> None:
    """Write the report, the CSV tables and a backup. No file is overwritten."""
    from kiosk.reports.export import export as reports
    from kiosk.storage.transfer.document import write_backup

    _ = speaker_of(lang)
    with (
        open_database(_) as database,
        _progress_bar() as progress,
        closing(reports(database, None, _, part_of(progress, 0, 0.6))) as entries,
        closing(write_backup(database, part_of(progress, 0.6, 1))) as content,
    ):
        written = _write(folder, chain(entries, [Entry("backup.json", content)]), _)
    click.echo("\n".join(map(click.format_filename, written)))


@click.command()
@click.argument("file", type=any_path)
@language_option
def backup(file: Path, lang: str | None) -> None:
    """Write all packs, pupils, answers and settings to a JSON file, without the PIN.

    An earlier backup of that name is replaced once the new one is whole. No other file is.
    """
    from kiosk.packs.reading import head_of
    from kiosk.storage.files import move_durably
    from kiosk.storage.transfer.document import looks_like_backup, write_backup

    _, name = speaker_of(lang), click.format_filename(file)
    try:
        head = head_of(file, 1024) if file.is_file() else b""
        if (head and not looks_like_backup(head)) or (file.exists() and not file.is_file()):
            refuse(_("{file} is there already, and is no backup. Choose another name.", file=name))
        with (
            open_database(_) as database,
            _progress_bar() as progress,
            closing(write_backup(database, progress)) as content,
        ):
            (draft,) = _write(file.parent, [Entry(".kiosk-backup.part", content)], _)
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


@click.command()
@click.argument("file", type=any_path)
@language_option
def restore(file: Path, lang: str | None) -> None:
    """Add what is new in a backup. Nothing is overwritten, and nobody erased comes back."""
    from kiosk.packs.problems import UNREADABLE, Problem
    from kiosk.storage.safekeeping import COMMANDS
    from kiosk.storage.scrubbing import scrub, unscrubbed
    from kiosk.storage.transfer import restoring
    from kiosk.storage.transfer.document import BackupError

    _, name = speaker_of(lang), click.format_filename(file)
    with open_database(_, writes=True) as database, _progress_bar() as progress:
        try:
            gain = restoring.restore(database, file, progress)
        except BackupError as error:
            refuse(f"{name}: {error.phrase.message(_)}")
        except OSError as error:
            refuse(f"{name}: {Problem(UNREADABLE, None, {'reason': error.strerror}).message(_)}")
        if database.folder and unscrubbed(database):
            scrub(database.folder, COMMANDS)
    click.echo("\n".join(gain.lines(_)))
