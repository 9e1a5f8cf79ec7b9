"""Class lists, and the files on a stick that may hold one."""

import re
from pathlib import Path
from typing import NamedTuple

from kiosk.packs.search import Search, files_on

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".docx", ".odt", ".rtf", ".pdf")
"""The quickest to read come first."""
_EXPORTED = re.compile(r"(?:players|questions|answers|rounds|contacts|tables)(?: \(\d+\))?")


class NameList(NamedTuple):
    file: str
    part: str
    """The sheet or the class, if the file tells."""
    class_name: str
    nicknames: tuple[str, ...]
    left_out: tuple[str, ...]
    """What stands in the place of a name, and is none."""


def possible_lists(place: Path) -> list[Path]:
    """The likeliest first, and without the tables that the cabinet has exported."""
    from kiosk.packs.formats.people import PRIVATE_TITLE  # late, to spare the cabinet's start

    files = (
        file
        for file in files_on(place, Search())
        if file.suffix.lower() in _SUFFIXES
        and not (_EXPORTED.fullmatch(file.stem) and file.with_name("report.html").exists())
    )
    return sorted(
        files, key=lambda f: (not PRIVATE_TITLE.search(f.stem), _SUFFIXES.index(f.suffix.lower()))
    )
