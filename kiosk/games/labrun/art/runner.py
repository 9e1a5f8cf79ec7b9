"""Whoever runs: the scientist, or an avatar's small figure with the scientist's equipment.

The small figures face left, and their poses here are made by shifting their parts.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.sprites import blank, enlarged, from_grid, packed, sheet
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art import hero
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.ui.art.avatars import known_avatar
from kiosk.ui.art.outfits.hats import landmarks
from kiosk.ui.art.small_avatars import SIDE, small_frames

SCIENTIST = ""
SHEET = Path(__file__).with_suffix(".txt")
_EDGE = 5
"""The room round a small figure's frame, for the pump and for a hat in a jump."""
_BOOTS = str.maketrans(dict.fromkeys("SsWRODdFGgTUBPV", "o") | dict.fromkeys("mwrpcaeltbiv", "y"))
_GHOST_ALPHA = 150

_Offset = tuple[int, int]
_Placed = tuple[pygame.Surface, _Offset]


class _Frame(NamedTuple):
    source: str
    number: int
    """The small figure's pose, and which of its frames."""
    head: _Offset = (0, 0)
    body: _Offset = (0, 0)
    legs: _Offset = (0, 0)
    extra: str = ""
    """A grid of the sheet that goes with the head."""


_WALK, _STAND = "walk-left", "stand-left"
_POSES = {
    "idle": [_Frame(_STAND, n) for n in (0, 0, 1, 1)],
    "walk": [_Frame(_WALK, n) for n in range(4)],
    "run": [_Frame(_WALK, n, (-3, y + 1), (-1, y), (1, y)) for n, y in enumerate((-2, 0, -2, 0))],
    "jump": [_Frame(_WALK, 0, (0, -2), (0, -1), (1, -1))],
    "fall": [_Frame(_WALK, 1, (1, -1), (0, 0), (-1, 0), "rush")],
    "duck": [_Frame(_WALK, 2, (-3, 7), (1, 3), (3, 0))],
    "vacuum": [_Frame(_WALK, 0, (2, n), (1 + n, 0)) for n in range(2)],
    "vacuum-walk": [_Frame(_WALK, n, (2, 0), (1, 0)) for n in range(4)],
    "hurt": [_Frame(_WALK, 2, (4, -1), (2, -1), (-2, -1), "ouch")],
    "cheer": [_Frame("cheer", 0), _Frame("cheer", 0, (0, -3), (0, -3), (0, -3))],
}


def runner_frame(
    runner: str, pose: str, pump: int, gear: int, left: bool, step: int
) -> pygame.Surface:
    """Like `hero_frame`, for the `SCIENTIST` or a look."""
    if runner == SCIENTIST:
        return hero.hero_frame(pose, pump, gear, left, step)
    frames = _POSES[pose]
    return _frame(runner, frames[step % len(frames)], pump, gear, left)


def runner_frames(
    runner: str, pose: str, pump: int, gear: int, left: bool
) -> Iterator[pygame.Surface]:
    """The frames of a pose. Each is painted only when its turn comes."""
    count = hero.frame_count(pose, pump) if runner == SCIENTIST else len(_POSES[pose])
    return (runner_frame(runner, pose, pump, gear, left, step) for step in range(count))


@CACHES.keep_last(128)
def ghostly(frame: pygame.Surface) -> pygame.Surface:
    """The frame with a pale rim, and half transparent."""
    ghost, shape = blank(frame.get_size()), pygame.mask.from_surface(frame)
    rim = shape.to_surface(blank(frame.get_size()), setcolor="white", unsetcolor=None)
    ghost.fblits([(rim, at) for at in ((-2, 0), (2, 0), (0, -2))])
    shape.to_surface(ghost, setsurface=frame, unsetcolor=None)
    # Each pixel has its own alpha. With `set_alpha`, SDL blends in the colour key as it re-encodes.
    (faint := pygame.Surface(ghost.size, pygame.SRCALPHA)).blit(ghost)
    faint.fill((255, 255, 255, _GHOST_ALPHA), special_flags=pygame.BLEND_RGBA_MULT)
    faint.set_alpha(255, pygame.RLEACCEL)
    return packed(faint)


@CACHES.keep_last(176)
def _frame(look: str, frame: _Frame, pump: int, gear: int, left: bool) -> pygame.Surface:
    picture = blank((SIDE + 2 * _EDGE, SIDE + _EDGE))
    layers = _layers(look, frame, pump, gear)
    picture.fblits([(part, (x + _EDGE, y + _EDGE)) for part, (x, y) in layers])
    return packed(enlarged(pygame.transform.flip(picture, not left, False)))


def _layers(look: str, frame: _Frame, pump: int, gear: int) -> Iterator[_Placed]:
    parts, cheering = _parts(look, frame.source, frame.number), frame.source == "cheer"
    body = next(at for name, (_, at) in parts if name.startswith("body"))
    carried = _moved(frame.body, (0, min(0, body[1] - 21)))
    for name, (grid, corner) in parts:
        kind = name.partition("-")[0]
        if kind == "legs" or (kind == "body" and parts[0][0] == name):
            yield from _on_the_back(pump, gear, carried)
        if kind == "legs":
            yield (
                _painted(_in_boots(grid) if gear >= Gear.BOOTS else grid),
                _moved(corner, frame.legs),
            )
        elif kind == "head":
            yield _painted(grid), (head := _moved(corner, frame.head))
            eyes = _moved(head, _eyes(look, cheering=cheering))
            if gear >= Gear.GOGGLES:
                yield _own("goggles-front" if cheering else "goggles", eyes)
            if frame.extra:
                yield _own(frame.extra, eyes)
        elif kind in ("hat", "ribbon"):
            yield _painted(grid), _moved(corner, frame.head)
        elif cheering or not pump or kind not in ("arm", "hand"):
            yield _painted(grid), _moved(corner, frame.body)
    if pump:
        yield from _in_the_hand(look, pump, gear, carried, cheering=cheering)


def _on_the_back(pump: int, gear: int, offset: _Offset) -> Iterator[_Placed]:
    """An avatar keeps its hat on, so the helmet hangs behind it."""
    if pump:
        yield _equipment(f"pack@pump{pump}"), _moved((20, 13), offset)
    if gear >= Gear.HELMET:
        yield _own("helmet", offset)


def _in_the_hand(
    look: str, pump: int, gear: int, offset: _Offset, *, cheering: bool
) -> Iterator[_Placed]:
    if cheering:
        x, y = next(at for name, (_, at) in _parts(look, "cheer", 0) if name == "arm-raised")
        yield _equipment(f"gun-up@pump{pump}"), _moved((x - 2, y - 9), offset)
        return
    gun = _equipment(f"gun@pump{pump}")
    yield gun, _moved((14 - gun.width, 21), offset)
    grid, corner = next(part for name, part in _parts(look, _WALK, 2) if name.startswith("arm"))
    yield _painted(grid), _moved(corner, offset)
    if gear >= Gear.GLOVES:
        yield _equipment("hand@gloves"), _moved((9, 23), offset)


def _eyes(look: str, *, cheering: bool) -> _Offset:
    *_, x, y = landmarks(known_avatar(look), "down" if cheering else "left")
    return x, y


def _in_boots(legs: str) -> str:
    rows = legs.split()
    return "\n".join([*rows[:-3], *(row.translate(_BOOTS) for row in rows[-3:])])


def _moved(point: _Offset, by: _Offset) -> _Offset:
    return point[0] + by[0], point[1] + by[1]


@CACHES.keep_last(16)
def _parts(look: str, pose: str, number: int) -> list[tuple[str, tuple[str, _Offset]]]:
    return list(small_frames(look, pose)[number])


_painted = CACHES.keep_last(128)(from_grid)


@CACHES.keep
def _equipment(name: str) -> pygame.Surface:
    return pygame.transform.flip(from_grid(sheet(hero.SHEET)[name]), True, False)


def _own(name: str, origin: _Offset) -> _Placed:
    heading, grid = next(item for item in sheet(SHEET).items() if item[0].split()[0] == name)
    x, y = map(int, heading.split()[1:])
    return _painted(grid), _moved(origin, (x, y))
