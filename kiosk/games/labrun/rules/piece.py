"""The pieces from which a course of the day is put together: the files in `pieces/`.

A file says what its idea is, and then has the eight rows that end with the floor. They use the
marks of `level.py`, and these:

    P   the block with the zone's pump      G   a place for a clock, if the piece gets one
    w   a foe that walks      h   one that hops      f   one that floats

Each piece gets the same margin of bare floor on both sides, so that all joins are alike.
"""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from kiosk.games.labrun import CACHES
from kiosk.games.labrun.rules.level import BASIN, FLOOR_ROW, GEAR_BLOCK, GROUND

AIR, PUMP = ".", "P"
WALKER, HOPPER, FLOATER = "whf"
MARGIN = 2

Rows = tuple[str, ...]


class Kind(StrEnum):
    """The value is the name of the folder."""

    OPENING = "openings"
    """It begins a zone, and has its pump."""
    EASY = "easy"
    HARD = "hard"
    ARENA = "arenas"


class Piece(NamedTuple):
    name: str
    rows: Rows
    """As many as a level has."""

    @property
    def has_gear(self) -> bool:
        return any(GEAR_BLOCK in row for row in self.rows)


def on_floor(marks: str) -> Rows:
    """Bare floor, on which these marks stand."""
    return _completed([marks, GROUND * len(marks)])


def joined(*parts: Rows) -> Rows:
    return tuple(map("".join, zip(*parts, strict=True)))


def _completed(rows: list[str]) -> Rows:
    """Add the air above the rows, and what lies below the floor."""
    air = [AIR * len(rows[0])] * (FLOOR_ROW + 1 - len(rows))
    return (*air, *rows, "".join(BASIN if mark == BASIN else GROUND for mark in rows[-1]))


def _read(file: Path) -> Piece:
    lines = file.read_text(encoding="utf-8").splitlines()
    rows, margin = [line for line in lines if not line.startswith(";")], on_floor(AIR * MARGIN)
    return Piece(file.stem, joined(margin, _completed(rows), margin))


@CACHES.keep
def pieces(kind: Kind) -> tuple[Piece, ...]:
    return tuple(map(_read, sorted((Path(__file__).with_name("pieces") / kind).glob("*.txt"))))
