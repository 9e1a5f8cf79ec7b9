"""The level, as `level.txt` lays it out: a block of twelve rows for each zone, left to right.

    #   floor         B   steel block     -   pipe, to jump through from below     ~   basin
    1 to 4   a block with that pump       ?   with protective gear      V   with the aspirator
    G   time gauge    !   sign            |   airlock      S   start      X   boss      E   exit
    J   spring        < >   belts         :   rising steam

Other letters are foes; see `tuning.SPECIES`.
"""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from kiosk.games.labrun import CACHES

TILE = 16
ROWS, FLOOR_ROW = 12, 10
FLOOR = FLOOR_ROW * TILE

GROUND, BRICK, PIPE, BASIN, SPENT = "#B-~U"
PUMP_BLOCKS, GEAR_BLOCK, ASPIRATOR_BLOCK = "1234", "?", "V"
BLOCKS = PUMP_BLOCKS + GEAR_BLOCK + ASPIRATOR_BLOCK
GAUGE, SIGN, AIRLOCK, START, BOSS, EXIT = "G!|SXE"
SPRING, STEAM = "J", ":"
BELTS = {"<": -1, ">": 1}
SOLID = frozenset((GROUND, BRICK, *BLOCKS, SPENT, SPRING, *BELTS))

Cell = tuple[int, int]


@dataclass(frozen=True)
class Level:
    rows: tuple[str, ...]
    zone_starts: tuple[int, ...]
    """The first column of each zone."""

    @property
    def columns(self) -> int:
        return len(self.rows[0])

    def cells(self, marks: str) -> list[Cell]:
        """The cells with any of these marks, from left to right."""
        find = re.compile(f"[{re.escape(marks)}]").finditer
        return sorted((at.start(), y) for y, row in enumerate(self.rows) for at in find(row))

    def columns_of(self, zone: int) -> range:
        """Beyond the last zone there are none."""
        edges = (*self.zone_starts, self.columns, self.columns)
        return range(edges[zone - 1], edges[zone])

    def zone_at(self, x: float) -> int:
        """The number of the zone at `x`, counted from 1."""
        return max(1, bisect_right(self.zone_starts, x // TILE))


def parse(text: str) -> Level:
    lines = [line for line in text.split("\n") if line and not line.startswith(";")]
    zones = [lines[first : first + ROWS] for first in range(0, len(lines), ROWS)]
    widths = [len(zone[0]) for zone in zones]
    rows = tuple("".join(parts) for parts in zip(*zones, strict=True))
    return Level(rows, tuple(sum(widths[:n]) for n in range(len(zones))))


@CACHES.keep
def laboratory() -> Level:
    return parse(Path(__file__).with_name("level.txt").read_text(encoding="utf-8"))


class Tiles:
    """The level during a run, in which blocks are spent and airlocks open."""

    def __init__(self, level: Level) -> None:
        self.rows = [list(row) for row in level.rows]
        self.shut = {x for x, _ in level.cells(AIRLOCK)}
        """The columns of the airlocks that are still shut. Each is a wall from top to bottom."""
        self._columns = level.columns

    def mark(self, column: int, row: int) -> str:
        return self.rows[row][column] if 0 <= row < ROWS and 0 <= column < self._columns else " "

    def is_solid(self, column: int, row: int) -> bool:
        if column in self.shut or not 0 <= column < self._columns:
            return True
        return 0 <= row < ROWS and self.rows[row][column] in SOLID

    def carries(self, column: int, row: int) -> bool:
        return self.is_solid(column, row) or self.mark(column, row) == PIPE
