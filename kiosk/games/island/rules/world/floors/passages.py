"""A proven puzzle with its signpost, beside the passage whose gate it opens.

The passage is the last two rows, and is joined to the rest of the floor at its two ends.
"""

from itertools import count
from random import Random

from kiosk.games.island.rules.world.area import BANK, GATE, SIGN, SWITCH, WATER, Area
from kiosk.games.island.rules.world.floors.drafts import DRAFTERS, Draft
from kiosk.games.island.rules.world.floors.proof import Steps, fewest_moves
from kiosk.games.island.rules.world.terrain import Terrain

_DRAFTS_A_MOVE = 8
"""Each time that so many drafts have failed, a solution may be a move shorter."""
_PIECES_A_STEP = 10
_TURNED_ROUND = str.maketrans("rl", "lr")


def passage(kind: int, difficulty: float, rng: Random, *, eastward: bool) -> Steps[list[str]]:
    """Its steps are each about as much work as a frame can take while loading."""
    search = _search(kind, difficulty, rng, eastward=eastward)
    try:
        while True:
            for _ in range(_PIECES_A_STEP):
                next(search)
            yield
    except StopIteration as done:
        rows: list[str] = done.value
        return rows


def _search(kind: int, difficulty: float, rng: Random, *, eastward: bool) -> Steps[list[str]]:
    for tries in count():
        draft = DRAFTERS[kind - 1](rng, difficulty)
        rows = _bridged(draft, *draft.crossing) if draft.crossing else _walled(draft, eastward)
        if not eastward:
            rows = [row[::-1].translate(_TURNED_ROUND) for row in rows]
        area = Area(kind, "\n".join(rows))
        ends = [(0, area.height - 1), (area.width - 1, area.height - 1)][:: 1 if eastward else -1]
        at_least = draft.fewest_moves - tries // _DRAFTS_A_MOVE
        if (yield from fewest_moves(Terrain(area), ends[0], ends[1], at_least)):
            break
        yield
    return rows


def _bridged(draft: Draft, bank: int, switch: int) -> list[str]:
    """A puzzle to be crossed lies in water, beside a bridge with the gate at its near end."""
    rows = [
        (SIGN if y == bank else ".") + "." + (BANK if y == bank else WATER)
        + row + (SWITCH if y == switch else WATER) + "."
        for y, row in enumerate(draft.rows())
    ]  # fmt: skip
    water = f"#.{WATER * (draft.width + 2)}."
    return [water, *rows, water, *[f"::{GATE}{'=' * (draft.width + 1)}:"] * 2]


def _walled(draft: Draft, eastward: bool) -> list[str]:
    """Any other puzzle lies in an alcove. It is to end up as drafted, since a beam goes east."""
    *rows, last = (row if eastward else row[::-1] for row in draft.rows())
    way = f"{':' * (draft.width + 2)}{GATE}:"
    return [*(f"##{row}##" for row in rows), f"#{SIGN}{last}##", way, way]
