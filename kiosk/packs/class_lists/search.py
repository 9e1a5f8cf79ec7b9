"""Class lists, and the files on a stick that may hold one."""

import re
from pathlib import Path
from typing import NamedTuple

from kiosk.packs.search import Search, files_on

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".docx", ".odt", ".rtf", ".pdf")
"""The suffixes of files that may hold a list. Those that are quickest to read come first."""
_EXPORTED = re.compile(
    r"(?:players|questions|answers|rounds|contacts|(?:times-)?tables|results(?:-by-question)?)"
    r"(?: \(\d+\))?"
)


class NameList(NamedTuple):
    file: str
    part: str
    """The name of the sheet or the class, if the file gives one."""
    class_name: str
    nicknames: tuple[str, ...]
    left_out: tuple[str, ...]
    """The texts that stood where a name was expected, but are not names."""


def possible_lists(place: Path) -> list[Path]:
    """The files that may hold a class list, likeliest first, without the cabinet's own exports."""
    from kiosk.packs.formats.people import PRIVATE_TITLE  # late, for a quicker start-up

    files = (
        file
        for file in files_on(place, Search())
        if file.suffix.lower() in _SUFFIXES
        and not (_EXPORTED.fullmatch(file.stem) and file.with_name("report.html").exists())
    )
    return sorted(
        files, key=lambda f: (not PRIVATE_TITLE.search(f.stem), _SUFFIXES.index(f.suffix.lower()))
    )
