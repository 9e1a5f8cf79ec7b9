"""Paints sprites during the briefing, so that their first use costs no frame in a run."""

import string
from collections.abc import Iterator
from itertools import product

from kiosk.engine import fonts
from kiosk.engine.sprites import sheet
from kiosk.games.labrun.art import boss, foes, hero, machines, objects, wind

_NUMBERS = string.digits + "+−× s"
_HEAVY = {
    15: fonts.COMMON + _NUMBERS + "!₂₃₅",
    16: _NUMBERS,
    18: _NUMBERS,
    20: _NUMBERS,
    56: string.digits,
}
_HEADLINE_SIZES = (26,)


def for_briefing() -> Iterator[None]:
    """Preload the briefing's art, one step for each tick of the wipe that leads to it."""
    for module in (hero, foes, objects):
        sheet(module.SHEET)
        yield
    for pose in ("run", "vacuum"):
        hero.hero_frames(pose, 1, 0, False)
    yield
    for name in ("airlock", "gauge", "block1", "dust"):
        objects.sprite(name)
    yield


def for_run() -> Iterator[None]:
    """Preload a run's art in steps of a fraction of a frame, the most useful first."""
    for size, glyphs in _HEAVY.items():
        yield from fonts.preloading(size, glyphs, heavy=True)
    for size in _HEADLINE_SIZES:
        yield from fonts.preloading(size, string.ascii_lowercase, heavy=True)
    for grid in sheet(objects.SHEET):
        if grid.endswith("_0") and not grid.startswith(("medal", "touch")):
            objects.sprite(grid.removesuffix("_0"))
            yield
    for pose in boss.POSES:
        boss.boss_frames(pose, False)
        yield
    for name in sheet(foes.SHEET):
        if not name.endswith("-left"):
            for pose, right in product(foes.POSES, (False, True)):
                foes.foe_frames(name, pose, right)
            yield
    for phase in range(machines.PHASES):
        for way in (-1, 1):
            machines.belt(way, phase)
            machines.steam(phase, way > 0)
        yield
    for first in range(0, wind.DIRECTIONS, 4):
        for direction, length in product(range(first, first + 4), wind.LENGTHS):
            wind.streak(direction, length)
        yield
