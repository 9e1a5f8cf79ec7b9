"""Where each boss lives: a sky in three moods, land behind the boss, and a ledge before it."""

from collections.abc import Callable
from enum import IntEnum
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import (
    DARKER,
    HEIGHT,
    LIGHTER,
    SIZE,
    WIDTH,
    Field,
    Layer,
    curved,
    jagged,
    polar,
    trace,
)
from kiosk.engine.palette import LETTERS
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Backdrop, Motion, swarm

LEDGE = 142
"""The art row behind which the boss rises, and before which the class stands."""

_HALO = (WIDTH // 2, 76)
_DAWN = "BBbbiecc"
_NIGHTFALL = (
    "".join(LETTERS),
    "".join("#NS"[(sum(colour) > 200) + (sum(colour) > 600)] for colour in LETTERS.values()),
)


class Mood(IntEnum):
    GLOOM, RAGE, DAWN = range(3)


class Lair(NamedTuple):
    backdrops: tuple[Backdrop, ...]
    """By mood."""
    dark: pygame.Surface
    """So dark and plain that text can be read on it."""


class _Plan(NamedTuple):
    gloom: str
    rage: str
    land: Callable[[Layer, Random], Steps[Motion]]
    floor: str


def paint_lair(boss: str) -> Steps[Lair]:
    plan, rng, land = _PLANS[boss], Random(boss), Layer()
    weather = yield from plan.land(land, rng)
    yield
    land.put(_floor(plan.floor, rng), 0, LEDGE)
    pictures = []
    for mood, ramp in zip(Mood, (plan.gloom, plan.rage, _DAWN), strict=True):
        yield
        sky = yield from _sky(mood, ramp)
        sky.put(land.swapped(LIGHTER) if mood is Mood.DAWN else land)
        pictures.append(sky)
    yield
    backdrops = [Backdrop(picture, [weather]) for picture in pictures[: Mood.DAWN]]
    dark = pictures[Mood.GLOOM].swapped(_NIGHTFALL).opaque()
    return Lair((*backdrops, Backdrop(pictures[Mood.DAWN], [])), dark)


def _sky(mood: Mood, ramp: str) -> Steps[Layer]:
    rng = Random(1)
    light = Field.slope(SIZE, 0.04, 0.3, 0.62, 0.8).lit(Field.glow((280, 190)), *_HALO, 0.42)
    yield
    sky = light.inked(ramp, 0.8)
    yield
    if mood is Mood.GLOOM:
        scenery.speckle(sky, "sm" + ramp[-1], (0, 0, WIDTH, 60), 50, rng)
    else:
        rays = Layer()
        for n in range(16):
            rays.polygon("#", [_HALO, *(polar(_HALO, 300, (n + d) / 16) for d in (-0.2, 0.2))])
        sky.tint(LIGHTER if mood is Mood.DAWN else DARKER, rays)
    yield
    clouds = "wi" if mood is Mood.DAWN else ramp[2] + ramp[4]
    scenery.overcast(sky, "30,30 286,24 70,58 270,64", (110, 13), clouds, rng)
    if mood is Mood.GLOOM:
        sky.oval("m", 284, 42, 16)
        sky.oval("w", 283, 41, 15)
        for x, y, radius in ((278, 36, 3), (290, 46, 4), (277, 49, 2), (289, 33, 2)):
            sky.oval("i", x, y, radius)
    return sky


def _floor(ramp: str, rng: Random) -> Layer:
    """Slabs in perspective, lit from the boss's side."""
    size = (WIDTH, HEIGHT - LEDGE)
    floor = Field.slope(size, 0.9, 0.45, 0.1).mixed(Field.noise(size, (9, 2), rng), 0.2).inked(ramp)
    joints, rows = Layer(size), (2, 7, 14, 23, 34, 48)
    for row, (top, bottom) in enumerate(pairwise(rows)):
        joints.fill("#", 0, top, WIDTH)
        for n in range(-8, 8):
            ends = [(160 + (n + row % 2 / 2) * (24 + y * 0.7), y) for y in (top, bottom)]
            joints.line("#", ends)
    floor.tint(DARKER, joints)
    floor.fill("#", 0, 0, WIDTH)
    floor.fill(ramp[-1], 0, 1, WIDTH)
    return floor


def _volcano(land: Layer, rng: Random) -> Steps[Motion]:
    for x, size in ((52, (150, 62)), (262, (170, 74))):
        peak = scenery.mountain(size, "#KWR", rng)
        for stray in (-14, 10):
            middle = size[0] // 2
            flow = jagged([(middle, 3), (middle + stray // 3, 26), (middle + stray, 74)], 2, rng)
            lava = Layer(size)
            lava.line("o", flow, 2)
            lava.line("y", flow)
            peak.coat(lava)
        land.stand(peak, x, 122)
        yield
    land.put(scenery.water((WIDTH, 24), "cyyooO", rng), 0, 119)
    scenery.speckle(land, "cOW", (0, 122, WIDTH, 19), 60, rng, 7)
    for outline in (
        "-8,144 -8,52 4,44 12,78 22,96 30,144",
        "288,144 298,104 308,88 316,50 328,144",
    ):
        yield
        rock = scenery.crag(trace(outline), "##KKW", rng)
        yield
        rock.rim(("#KW", "OOo"), 1 if outline[0] == "-" else -1, 0)
        land.put(rock)
    embers = [Layer.of_grid(grid) for grid in ("yo oO", "y", "o", "c")]
    return swarm(embers, (0, 0, WIDTH, 130), 14, (4, -22), rng, wander=(5, 0))


def _sea(land: Layer, rng: Random) -> Steps[Motion]:
    land.stand(scenery.mountain((110, 26), "NNUU", rng), 30, 108)
    yield
    land.put(scenery.water((WIDTH, 37), "tTTUUN", rng), 0, 106)
    scenery.speckle(land, "tiT", (0, 108, WIDTH, 26), 70, rng, 8)
    scenery.speckle(land, "wi", (270, 107, 26, 22), 26, rng, 7)
    yield
    land.put(scenery.crag(trace("284,122 294,98 304,90 328,88 328,122"), "##NNS", rng))
    yield
    tower = Layer((14, 44))
    tower.polygon("m", trace("1,43 3,12 10,12 12,43"))
    for y in (18, 32):
        tower.coat(Layer((14, 7), "R"), 0, y)
    tower.rim(DARKER, 3, 0)
    tower.fill("c", 4, 5, 6, 6)
    tower.fill("N", 1, 11, 12, 2)
    tower.polygon("R", trace("2,5 7,0 11,5"))
    land.stand(tower.outlined("#"), 310, 92)
    for x in range(-6, WIDTH, 22):
        crest = curved([(x, 142), (x + 8, 140), (x + 13, 134), (x + 15, 140), (x + 24, 142)], 2)
        land.polygon("T", crest)
        land.line("i", crest[: len(crest) * 2 // 3])
    drop = Layer.of_grid("..b ..b .b. .b. i.. i..")
    return swarm([drop], (0, -6, WIDTH, 136), 16, (-60, 150), rng)


def _city(land: Layer, rng: Random) -> Steps[Motion]:
    for wall, edge, lamps, tops in (("P", "V", "Vv", (80, 106)), ("N", "U", "yyUcU", (100, 126))):
        x = -4
        while x < WIDTH:
            width, top = rng.randint(14, 26), rng.randint(*tops) - abs(x - 150) // 14
            land.fill(wall, x, top, width, LEDGE - top)
            land.fill(edge, x, top, 1, LEDGE - top)
            land.fill(edge, x, top, width)
            land.fill(wall, x + 4, top - 3, width - 8, 3)
            if rng.random() < 0.4:
                land.fill(wall, x + width // 2, top - 12, 1, 9)
                land.fill("r", x + width // 2, top - 13)
            for y in range(top + 4, LEDGE, 5):
                for column in range(x + 3, x + width - 2, 4):
                    if rng.random() < 0.5:
                        land.fill(rng.choice(lamps), column, y, 2, 2)
            x += width + rng.randint(0, 3)
        yield
    pages = [Layer.of_grid(grid) for grid in ("www wmw www", ".ww wm. w..", "mww", "w.. wm. .ww")]
    return swarm(pages, (0, 10, WIDTH, 116), 10, (34, 8), rng, wander=(0, 7), hold=12)


_PLANS = {
    "dragon": _Plan("#KWWROoy", "#WRRroyc", _volcano, "#KDO"),
    "kraken": _Plan("#NNUUTTt", "#KWWRRro", _sea, "KDDd"),
    "robot": _Plan("#NNUUBBb", "#KWWRRoy", _city, "#NSs"),
}
