"""The sun that melts the snowman, and the cloud it comes out of."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from kiosk.engine.painting import Layer, polar
from kiosk.games.hangman import CACHES
from kiosk.ui.art.ambience import Placed, wave
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("snowman.txt")

_SIDE = 46
_CLOUDS = ((42, 22, 49), (40, 20, 54), (36, 17, 58), (28, 13, 62), (22, 11, 64))
"""The cloud's width, height and top row after each mistake, until the cloud is gone."""

_PUFFS = (
    (0.72, 0.42, 0.17), (0.42, 0.36, 0.2), (0.85, 0.68, 0.14),
    (0.16, 0.62, 0.15), (0.62, 0.7, 0.16), (0.37, 0.72, 0.15),
)  # fmt: skip
"""Centres and radii, in shares of the cloud's size."""


def placed(step: int, mood: str, tick: int) -> Iterator[Placed]:
    if mood == "fright" or step == 11:
        face = "laugh"
    elif step == 0:
        face = "asleep"
    elif mood == "cheer":
        face = "sulk"
    else:
        face = "tongue" if tick % 240 > 240 - 16 * step else "sly"
    rise = wave(tick, 24 if face == "laugh" else 200)
    yield _sun(11 + step // 2, step > 1, face, tick // 24 % 2), 72, 26 + rise
    if step < len(_CLOUDS):
        width, height, top = _CLOUDS[step]
        yield _cloud(width, height), 115 - width + wave(tick, 310), top


@CACHES.keep
def _sun(radius: int, blazing: bool, face: str, frame: int) -> pygame.Surface:
    sun = _faceless(radius, blazing, frame).copy()
    sun.put(stamp(f"sun {face}", SHEET), _SIDE // 2 - 9, _SIDE // 2 - 6)
    return sun.sprite()


@CACHES.keep_last(2)
def _faceless(radius: int, blazing: bool, frame: int) -> Layer:
    middle = _SIDE // 2
    centre = (middle - 0.5, middle - 0.5)
    sun = Layer((_SIDE, _SIDE))
    for ray in range(12):
        long = (ray + frame) % 2
        reach = min(22, radius + 4 + 2 * blazing + 2 * long)
        for ink, half, tip in (("o", 0.04, reach), ("yc"[long], 0.024, reach - 2)):
            corners = ((radius - 1, -half), (tip, 0), (radius - 1, half))
            points = [polar(centre, far, ray / 12 + turn) for far, turn in corners]
            sun.polygon(ink, [(round(x), round(y)) for x, y in points])
    for ink, shift, inset in (("O", 0, 0), ("o", 0, 1), ("c", 1, 2), ("y", 0, 3)):
        sun.oval(ink, middle - shift, middle - shift, radius - inset)
    return sun


@CACHES.keep
def _cloud(width: int, height: int) -> pygame.Surface:
    layer = Layer((width, height))
    for x, y, radius in _PUFFS:
        for ink, shift in (("m", 0), ("i", 0.6), ("w", 1.4)):
            across, down = radius * width - shift, radius * height * 1.8 - shift
            layer.oval(ink, x * width - shift, y * height - shift, across, down)
    return layer.outlined("s").sprite()
