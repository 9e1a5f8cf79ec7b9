"""Class lists, as teachers keep them: one pupil a line, perhaps in a table with more columns."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kiosk.packs.files.text import read_lines
from kiosk.packs.reading import head_of
from kiosk.packs.search import Search, files_on, shown
from kiosk.packs.spelling import unaccented
from kiosk.packs.text import tidy

MOST_NAMES, _MOST_FILES, _LARGEST_FILE = 300, 60, 64 * 1024
_SUFFIXES = {".txt", ".csv", ".tsv"}
_FIRST = {
    "vorname",
    "vornamen",
    "rufname",
    "spitzname",
    "firstname",
    "givenname",
    "forename",
    "nickname",
    "prenom",
    "nombre",
}
_LAST = {"nachname", "familienname", "lastname", "surname", "familyname", "apellido", "apellidos"}
_WHOLE = {
    "name",
    "namen",
    "names",
    "nom",
    "schuler",
    "schulerin",
    "schulerinnen",
    "pupil",
    "student",
    "eleve",
    "alumno",
}
_NAME = re.compile(r"[^\W\d_]+(?:[ ,.'’-]+[^\W\d_]+){0,5}\.?")
_NUMBERING = re.compile(r"^(?:\d+[.)]?|[-*•])\s+")


class NameList(NamedTuple):
    file: str
    nicknames: tuple[str, ...]
    left_out: tuple[str, ...]
    """Lines that hold no name."""


class _Name(NamedTuple):
    first: str
    last: str


def find_name_lists(places: Sequence[Path], longest: int) -> list[NameList]:
    """The teacher picks one by its preview, so a list of words does no harm here."""
    found: list[NameList] = []
    for place in places:
        for file in files_on(place, Search()):
            if file.suffix.lower() in _SUFFIXES and len(found) < _MOST_FILES:
                try:
                    data = head_of(file, _LARGEST_FILE + 1)
                except OSError:
                    continue
                listed = read_names(shown(file.relative_to(place)), data, longest)
                if (
                    len(data) <= _LARGEST_FILE
                    and len(listed.left_out) < len(listed.nicknames) <= MOST_NAMES
                ):
                    found.append(listed)
    return found


def read_names(file: str, data: bytes, longest: int) -> NameList:
    """A nickname is the first name, with as much of the surname as tells it from the others."""
    lines = [
        line
        for line in read_lines(data)
        if line.strip(" \t;,") and not line.lower().startswith("sep=")
    ]
    separator = max(";\t,", key=lambda sign: sum(sign in line for line in lines))
    rows = [
        [tidy(cell) for cell in row]
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True)
    ]
    header = next((n for n, row in enumerate(rows[:6]) if _columns(row)), -1)
    columns = _columns(rows[header]) if header >= 0 else None
    names, left_out = [], []
    for row in rows[header + 1 :]:
        if name := _name_in(row, columns, surname_first=separator == ","):
            names.append(name)
        else:
            left_out.append(" ".join(row).strip())
    return NameList(file, _nicknames(list(dict.fromkeys(names)), longest), tuple(left_out))


def _columns(header: Sequence[str]) -> list[int] | None:
    """The first name's and the surname's, or that of the whole name."""
    labels = [re.sub("[^a-z]", "", unaccented(cell.lower())) for cell in header]
    first, last, whole = (
        [n for n, label in enumerate(labels) if label in kind][:1]
        for kind in (_FIRST, _LAST, _WHOLE)
    )
    return (first + (last or whole)) if first else whole or None


def _name_in(row: Sequence[str], columns: list[int] | None, *, surname_first: bool) -> _Name | None:
    cells = [_NUMBERING.sub("", cell) for cell in row]
    if columns is not None and not (surname_first and len(columns) == 1 and len(cells) == 2):
        cells, surname_first = [cells[n] for n in columns if n < len(cells)], False
    parts = [cell for cell in cells if _NAME.fullmatch(cell) and (columns or len(cell) > 1)][:2]
    if len(parts) == 1 and "," in parts[0]:
        parts, surname_first = (
            [part.strip() for part in parts[0].split(",") if part.strip()][:2],
            True,
        )
    if len(parts) == 2:
        first, last = parts[::-1] if surname_first else parts
        return _Name(first.split()[0], last)
    words = parts[0].split() if parts else []
    return _Name(words[0], words[-1] * (len(words) > 1)) if words else None


def _nicknames(names: Sequence[_Name], longest: int) -> tuple[str, ...]:
    def nickname(name: _Name, letters: int) -> str:
        initial = f" {name.last[:letters]}" * bool(letters and name.last)
        return name.first[: longest - len(initial)] + initial

    chosen = [nickname(name, 0) for name in names]
    for letters in (1, 2, 3):
        counts = Counter(nick.casefold() for nick in chosen)
        chosen = [
            nickname(name, letters) if counts[nick.casefold()] > 1 else nick
            for name, nick in zip(names, chosen, strict=True)
        ]
    seen: Counter[str] = Counter()
    for n, nick in enumerate(chosen):
        seen[nick.casefold()] += 1
        if (count := seen[nick.casefold()]) > 1:
            chosen[n] = f"{nick[: longest - 3]} {count}"
    return tuple(chosen)
