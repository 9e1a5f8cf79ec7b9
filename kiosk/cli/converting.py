"""Writing a converted pack into a folder, without touching what is there."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePath

import click

from kiosk.base.i18n import Translator
from kiosk.cli.common import refuse


def write_into(folder: Path, files: Mapping[PurePath, bytes], _: Translator) -> None:
    """Nothing is written if any file's place is taken by something else."""
    try:
        if taken := [name for name, data in files.items() if _is_taken(folder, name, data)]:
            text = _(
                "{file} is there already, with other content. Nothing was written."
                " Choose an empty folder.",
                file=click.format_filename(folder / taken[0]),
            )
            refuse(text)
        for name, data in files.items():
            if not (path := folder / name).exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as file:
                    file.write(data)
    except OSError as error:
        text = _(
            "The folder {folder} could not be written ({reason}). Choose another.",
            folder=click.format_filename(folder),
            reason=error.strerror,
        )
        refuse(text)


def _is_taken(folder: Path, name: PurePath, data: bytes) -> bool:
    if any((folder / step).is_symlink() for step in (name, *name.parents[:-1])):
        return True
    path = folder / name
    same = path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return os.path.lexists(path) and not same
