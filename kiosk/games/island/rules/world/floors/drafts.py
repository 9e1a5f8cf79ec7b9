"""Random puzzles of the eight kinds, in the marks of `puzzles.py`. A draft may be unsolvable.

Each function takes a random generator and a difficulty from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from kiosk.games.island.rules.world.area import (
    DOWN,
    LEFT,
    RIGHT,
    STEPS,
    UP,
    WATER,
    Cell,
    around,
    beside,
    within,
)
from kiosk.games.island.rules.world.floors.catalogue import between
from kiosk.games.island.rules.world.puzzles import Springs

ISLET, PIER, BOULDER = ",OR"

_WINDS = dict(zip(STEPS, "urdl", strict=True))


@dataclass
class Draft:
    width: int
    height: int
    ground: str
    fewest_moves: int = 0
    """A shorter solution would be too easy. Moves count from the start of the passage."""
    crossing: tuple[int, int] | None = None
    """The rows of the bank and of the switch, if the puzzle is crossed from west to east."""
    marks: dict[Cell, str] = field(default_factory=dict)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.width and 0 <= cell[1] < self.height

    def free(self, margin: int = 0) -> list[Cell]:
        columns, rows = range(margin, self.width - margin), range(margin, self.height - margin)
        return [(x, y) for y in rows for x in columns if (x, y) not in self.marks]

    def rows(self) -> list[str]:
        columns = range(self.width)
        return [
            "".join(self.marks.get((x, y), self.ground) for x in columns)
            for y in range(self.height)
        ]

    def spread(self, marks: str, rng: Random, margin: int = 0) -> None:
        """Put each mark where it touches no other, as long as there is room."""
        for mark in marks:
            taken = within(self.marks, 1)
            if room := [cell for cell in self.free(margin) if cell not in taken]:
                self.marks[rng.choice(room)] = mark


def _stepping_stones(rng: Random, difficulty: float) -> Draft:
    """A path that never touches itself, and a few firm stones that lead nowhere."""
    draft = Draft(between(6, 9, difficulty), between(5, 7, difficulty), "x")
    path = [(0, rng.randrange(draft.height))]
    while path[-1][0] < draft.width - 1:
        ways = [
            cell
            for cell in (beside(path[-1], step) for step in (UP, UP, DOWN, DOWN, RIGHT))
            if cell in draft and cell not in path and sum(c in path for c in around(cell)) == 1
        ]
        path.append(rng.choice(ways))
    draft.marks = dict.fromkeys(path, "+")
    draft.spread("+" * between(1, 5, difficulty), rng)
    draft.crossing, draft.fewest_moves = (path[0][1], path[-1][1]), between(18, 28, difficulty)
    return draft


def _chimes(rng: Random, difficulty: float) -> Draft:
    draft = Draft(between(8, 11, difficulty), between(5, 6, difficulty), ".")
    draft.spread("ABCD" + BOULDER * between(1, 6, difficulty), rng)
    draft.fewest_moves = between(18, 30, difficulty)
    return draft


def _springs(rng: Random, difficulty: float) -> Draft:
    """Islets that are joined by springs. Other springs throw the pupil into the water."""
    draft, bank = Draft(10, 7, WATER), rng.randrange(7)
    islets: list[list[Cell]] = []

    def is_clear(cell: Cell, *own: Cell) -> bool:
        return cell in draft and all(c in own or c not in draft.marks for c in within([cell], 1))

    def raise_islet(cell: Cell) -> None:
        islet = [cell]
        for step in rng.sample(STEPS, 2):
            if is_clear(other := beside(cell, step), *islet):
                islet.append(other)
        draft.marks |= dict.fromkeys(islet, ISLET)
        islets.append(islet)

    def leaps(islet: list[Cell]) -> list[tuple[Cell, Cell]]:
        """Each place for a spring that can be entered from one side only, and where it throws."""
        return [
            (spring, landing)
            for cell in islet
            for step in STEPS
            if (spring := beside(cell, step)) in draft and spring not in draft.marks
            if sum(c in draft.marks for c in around(spring)) == 1 and spring != (0, bank)
            if is_clear(landing := beside(spring, step, Springs.LEAP))
        ]

    raise_islet((0, bank))
    while max(islets[-1])[0] < draft.width - 1 and (ways := leaps(islets[-1])):
        spring, landing = rng.choice(ways)
        draft.marks[spring] = "+"
        raise_islet(landing)
    for islet in islets[:-1] * between(1, 2, difficulty):
        if ways := leaps(islet):
            draft.marks[rng.choice(ways)[0]] = "+"
    draft.crossing, draft.fewest_moves = (bank, max(islets[-1])[1]), between(11, 17, difficulty)
    return draft


def _mirrors(rng: Random, difficulty: float) -> Draft:
    """A beam is laid first. Then most of the mirrors at its corners are turned the wrong way."""
    draft = Draft(between(8, 9, difficulty), 5, "_", between(12, 18, difficulty))
    cell, step, lit = (0, rng.randrange(4)), RIGHT, set[Cell]()
    draft.marks[cell] = "L"
    for corners_left in range(between(3, 6, difficulty), -1, -1):
        ray = [beside(cell, step)]
        while ray[-1] in draft and ray[-1] not in draft.marks:
            ray.append(beside(ray[-1], step))
        if not (stops := [c for c in ray[1:-1] if c not in lit]):
            return _mirrors(rng, difficulty)
        cell = rng.choice(stops)
        lit.update(ray[: ray.index(cell)])
        turned = rng.choice((UP, DOWN) if step[0] else (LEFT, RIGHT))
        leans_back = (turned == step[::-1]) == (rng.random() < 0.25)
        draft.marks[cell], step = "/\\"[leans_back] if corners_left else "X", turned
    return draft


def _gusts(rng: Random, difficulty: float) -> Draft:
    """Lanes of wind between the points of a grid. A point is an islet, or bends the wind."""
    draft = Draft(7 if difficulty < 0.2 else 10, 7, WATER)
    points = [(x, y) for x in range(0, draft.width, 3) for y in (0, 3, 6)]
    way = [first := rng.choice(points[:3])]
    while way[-1][0] < draft.width - 1:
        ahead = (beside(way[-1], step, 3) for step in (UP, UP, DOWN, DOWN, RIGHT))
        way.append(rng.choice([point for point in ahead if point in draft and point not in way]))
    for point in points:
        sides = [step for step in STEPS if beside(point, step, 3) in draft]
        sides = [step for step in sides if beside(point, step) not in draft.marks]
        if point in way[:-1]:
            onward = way[way.index(point) + 1]
            out = next(step for step in STEPS if beside(point, step, 3) == onward)
        else:
            out = rng.choice(sides or STEPS)
        calm = point in (first, way[-1]) or (point in way and rng.random() < 0.6)
        draft.marks[point] = ISLET if calm else _WINDS[out]
        for step in (out, *(s for s in sides if calm and s != out and rng.random() < 0.7)):
            for cell in (beside(point, step), beside(point, step, 2)):
                if cell in draft:
                    draft.marks[cell] = _WINDS[step]
    draft.crossing, draft.fewest_moves = (first[1], way[-1][1]), between(9, 13, difficulty)
    return draft


def _gears(rng: Random, difficulty: float) -> Draft:
    """The gears start on their axles, and are pulled away. Pushing them back is a solution."""
    draft = Draft(5, 4, "_", between(14, 20, difficulty))
    draft.spread(PIER, rng, margin=1)
    axles = rng.sample([cell for cell in draft.free() if cell[1] < draft.height - 1], 2)
    gears, free = axles.copy(), set(draft.free())
    for _ in range(30):
        n, step = rng.randrange(2), rng.choice(STEPS)
        to, behind = beside(gears[n], step), beside(gears[n], step, 2)
        if to in free and behind in free and to not in gears and behind not in gears:
            gears[n] = to
    gaps = [abs(x - u) + abs(y - v) for x, y in gears for u, v in axles]
    if min(gaps) == 0 or min(gaps[0] + gaps[3], gaps[1] + gaps[2]) < between(3, 5, difficulty):
        return _gears(rng, difficulty)
    draft.marks |= dict.fromkeys(axles, "x") | dict.fromkeys(gears, "g")
    return draft


def _ice(rng: Random, difficulty: float) -> Draft:
    draft = Draft(between(7, 10, difficulty), between(5, 7, difficulty), "_")
    bank, switch = rng.sample(range(1, draft.height - 1), 2)
    draft.marks[rng.randrange(2, draft.width), bank] = "B"
    draft.marks[rng.randrange(draft.width - 1), switch + rng.choice((-1, 1))] = "B"
    draft.marks |= dict.fromkeys(rng.sample(draft.free(), between(3, 7, difficulty)), "B")
    draft.crossing = bank, switch
    draft.fewest_moves = draft.height - bank + between(8, 11, difficulty)
    return draft


def _stars(rng: Random, difficulty: float) -> Draft:
    """The stars are laid along a random walk from the shore, which is a solution."""
    draft = Draft(7, 6, WATER)
    walk = [shore := (rng.randint(2, 4), 5)]
    while len(walk) <= between(9, 15, difficulty):
        ways = [c for c in around(walk[-1]) if 0 < c[0] < 6 and 0 < c[1] < 5 and c not in walk]
        walk = [*walk, rng.choice(ways)] if ways else [shore]
    if sum(cell in walk for star in walk for cell in around(star)) < 2 * len(walk) + 2:
        return _stars(rng, difficulty)  # a mere line of stars leaves nothing to choose
    draft.marks = dict.fromkeys(walk, "+") | {shore: ISLET}
    return draft


DRAFTERS: tuple[Callable[[Random, float], Draft], ...] = (
    _stepping_stones,
    _chimes,
    _springs,
    _mirrors,
    _gusts,
    _gears,
    _ice,
    _stars,
)
"""In the order of `puzzles.KINDS`."""
