"""An area as its text map in `maps/` lays it out: one character a tile, `;` starts a comment.

    . , : =   ground, other ground, path, planks     ~ # ^     water or void, rock, the mountain
    "         tall grass                             1 2 3     tall grass, and a creature's lair
    a to z    scenery to walk over                   A to Z    scenery in the way
    < >       the ways back and on, at the edge      0         the door into the mountain
    @ *       the trainer, the beacon                & ?       a stone with a note, the signpost
    |         a gate that the puzzle opens           ! %       the puzzle's switch, and its bank
    $         where a new game starts                ]         stairs that lead down
    { }       a chest and a visitor, on the floors

Each puzzle claims a few more characters; see `puzzles.py`.
"""

from collections.abc import Iterable
from pathlib import Path

from kiosk.games.island import CACHES

Cell = tuple[int, int]
Step = tuple[int, int]

TILE = 16
UP, RIGHT, DOWN, LEFT = STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))

NAMES = ("bay", "forest", "moor", "dunes", "cliffs", "ruins", "lake", "meadow", "cave")
BAY, MEADOW, CAVE = 1, 8, 9

BACK, ONWARD, DOOR, STAIRS = EXITS = "<>0]"
TRAINER, BEACON, STONE, SIGN, CHEST, VISITOR = THINGS = "@*&?{}"
GATE, SWITCH, BANK, START = "|!%$"
LAIRS = "123"
GRASS = '"' + LAIRS
WATER = "~"

FOG_DEPTH = 2
"""The fog covers this many tiles round a closed way."""

_SOLID = "~#^/\\" + THINGS
_MAPS = Path(__file__).with_name("maps")


def beside(cell: Cell, step: Step, times: int = 1) -> Cell:
    return cell[0] + step[0] * times, cell[1] + step[1] * times


def around(cell: Cell) -> tuple[Cell, ...]:
    """The neighbours, in the order of `STEPS`."""
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def within(cells: Iterable[Cell], distance: int) -> set[Cell]:
    reach = range(-distance, distance + 1)
    return {(x + dx, y + dy) for x, y in cells for dx in reach for dy in reach}


class Area:
    def __init__(self, number: int, text: str) -> None:
        rows = [row for row in text.split("\n") if row.strip() and not row.startswith(";")]
        self.number, self.width, self.height = number, len(rows[0]), len(rows)
        self.puzzle_kind = self.habitat = number
        """The areas whose kind of puzzle and whose creatures are found here."""
        self.marks = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}
        self._cells: dict[str, list[Cell]] = {}
        for cell, mark in self.marks.items():
            self._cells.setdefault(mark, []).append(cell)
        firm = (mark for mark in self._cells if not (mark in _SOLID or mark.isupper()))
        self.floor = frozenset(self.cells("".join(firm)))

    def mark(self, cell: Cell) -> str:
        """The map's character at a cell. Everything beyond the edge counts as rock."""
        return self.marks.get(cell, "#")

    def cells(self, marks: str) -> list[Cell]:
        """The cells with any of these marks, grouped by mark and then in reading order."""
        return [cell for mark in marks for cell in self._cells.get(mark, ())]

    def spot(self, mark: str) -> Cell:
        """The middle one of the cells with this mark."""
        cells = self._cells[mark]
        return cells[len(cells) // 2]

    def before(self, mark: str) -> tuple[Cell, Step]:
        """The ground in front of a thing or just inside an exit, and the step from there to it."""
        thing = self.spot(mark)
        for step in (UP, RIGHT, LEFT, DOWN):
            if (cell := beside(thing, step, -1)) in self.floor and self.mark(cell) != mark:
                return cell, step
        raise LookupError(f"area {self.number} has no ground beside its {mark}")

    @property
    def entrance(self) -> Cell:
        """The cell where a pupil arrives by the map. It is clear of any fog on the way back."""
        if self.number == BAY:
            return self.spot(START)
        fog, way_in = self.barred_by(BACK), [self.before(BACK)[0]]
        for cell in way_in:
            way_in += [
                c for c in around(cell) if c in self.floor and c not in way_in and cell in fog
            ]
        return next(cell for cell in way_in if cell not in fog)

    def beyond(self, way: str) -> tuple[int, str]:
        """The area to which an exit leads, and the exit by which one comes into it."""
        if way == DOOR:
            return CAVE, BACK
        if self.number == CAVE:
            return BAY, DOOR
        if way == ONWARD:
            return self.number % MEADOW + 1, BACK
        return (self.number - 2) % MEADOW + 1, ONWARD

    def barred_by(self, way: str) -> set[Cell]:
        """The cells that cannot be entered while this exit is closed."""
        return within(self.cells(way), 0 if way in (DOOR, STAIRS) else FOG_DEPTH)

    def patch(self, lair: str) -> list[Cell]:
        """The tall grass in which a creature roams."""
        found = [self.spot(lair)]
        for cell in found:
            found += [c for c in around(cell) if self.mark(c) in GRASS and c not in found]
        return found


@CACHES.keep_last(2)
def area(number: int) -> Area:
    """Load an area. 1 to 8 lie clockwise round the mountain from the south, and 9 is inside it."""
    return Area(number, (_MAPS / f"{NAMES[number - 1]}.txt").read_text(encoding="utf-8"))
