"""Puts a hat on a head.

Each hat has a sheet in `hats/`. A grid headed `[large brow -9 -4]` is the hat for the large figure,
with its top left corner 9 pixels left of and 4 above the middle of the brow. `heads.txt` says where
that is on each head. The seats are:

- `above`: the hat hovers.
- `top`: it perches on the head.
- `brow`: it goes round the head.
- `over`: it comes down to the brow and covers the head, so the ears are drawn to show.
- `eyes`: it is worn on the face. Only with this seat does an avatar keep its own headgear.

`front` is for the small heads of lists and of the island. `side`, which faces left, and `back` are
needed only where they differ from it. A moving hat adds `large_0` to `large_2`, which lie behind
`large`.
"""

from functools import cache
from itertools import zip_longest
from pathlib import Path
from typing import Literal, NamedTuple

from kiosk.engine.sprites import sheet

Part = tuple[str, tuple[int, int]]
"""A grid and its top left corner."""
View = Literal["large", "face", "down", "left", "up"]

PHASES = 3
_FOLDER = Path(__file__).parent
_DRAWINGS = {"large": "large", "face": "front", "down": "front", "left": "side", "up": "back"}


class Hatted(NamedTuple):
    head: Part
    """The head as it is under the hat."""
    hats: tuple[Part, ...]
    """The hat in each of `PHASES`."""


def hatted(avatar: str, view: View, head: Part, hat: str) -> Hatted:
    """An avatar's head with a hat. All corners are counted from the same point."""
    drawings, name = _drawings(hat), _DRAWINGS[view]
    if name not in drawings and f"{name}_0" not in drawings:
        name = "front"
    seat = (drawings.get(name) or drawings[f"{name}_0"])[0]
    middle, brow, top, above, *eyes = landmarks(avatar, view)
    x, y = eyes if seat == "eyes" else (middle, {"above": above, "top": top}.get(seat, brow))
    hats = []
    for phase in range(PHASES):
        layers = (drawings[key][1] for key in (f"{name}_{phase}", name) if key in drawings)
        hats.append(_moved(merged(*layers), head[1][0] + x, head[1][1] + y))
    tops = {"eyes": (), "over": ("covered", "bare")}.get(seat, ("bare",))
    for kind in tops:
        if new_top := _tops().get((avatar, view, kind)):
            return Hatted(_with_top(head, new_top), tuple(hats))
    return Hatted(head, tuple(hats))


def eye_row(avatar: str, view: View) -> int:
    """The row of the eyes in the grid of the avatar's own head."""
    return landmarks(avatar, view)[-1]


def merged(*parts: Part) -> Part:
    """The parts as one, from back to front."""
    if len(parts) == 1:
        return parts[0]
    left, top = (min(corner[axis] for _, corner in parts) for axis in (0, 1))
    rows: list[str] = []
    for grid, (x, y) in parts:
        for n, row in enumerate(grid.split(), y - top):
            rows += ["."] * (n + 1 - len(rows))
            rows[n] = _covered(rows[n], "." * (x - left) + row)
    return "\n".join(rows), (left, top)


def _covered(under: str, over: str) -> str:
    if not under.strip("."):  # as most rows are
        return over.ljust(len(under), ".")
    pairs = zip_longest(under, over, fillvalue=".")
    return "".join([old if new == "." else new for old, new in pairs])


def _moved(part: Part, dx: int, dy: int) -> Part:
    grid, (x, y) = part
    return grid, (x + dx, y + dy)


def _with_top(head: Part, top: Part) -> Part:
    grid, (x, y) = head
    replaced = top[1][1] + len(top[0].split())
    return merged(("\n".join(grid.split()[replaced:]), (x, y + replaced)), _moved(top, x, y))


@cache
def _drawings(hat: str) -> dict[str, tuple[str, Part]]:
    """Each drawing's seat and picture."""
    drawings = {}
    for heading, grid in sheet(_FOLDER / "hats" / f"{hat}.txt").items():
        name, seat, x, y = heading.split()
        drawings[name] = seat, (grid, (int(x), int(y)))
    return drawings


@cache
def landmarks(avatar: str, view: View) -> list[int]:
    """The head's line in `heads.txt`. It ends with the point between the eyes."""
    lines = map(str.split, sheet(_FOLDER / "heads.txt")[avatar].splitlines())
    return next([*map(int, numbers)] for name, *numbers in lines if name == view)


@cache
def _tops() -> dict[tuple[str, str, str], Part]:
    tops = {}
    for heading, grid in sheet(_FOLDER / "heads.txt").items():
        if " " in heading:
            avatar, view, kind, x, y = heading.split()
            tops[avatar, view, kind] = grid, (int(x), int(y))
    return tops
