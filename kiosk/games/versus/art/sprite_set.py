"""Every sprite but the pullers, painted once and a little at a time."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import Layer
from kiosk.engine.particles import Frames
from kiosk.games.versus import CACHES
from kiosk.games.versus.art import crowd, effects, field
from kiosk.games.versus.art.ground_plan import SHEET, TEAMS
from kiosk.ui.art.scenery import cloud, stamp, stamps


@dataclass(frozen=True)
class SpriteSet:
    """Fans, pennants, flags, spots and rope ends come as a pair: left, then right."""

    field: pygame.Surface
    fans: list[Frames]  # two frames at rest, then two cheering
    bunting: Frames
    pennants: Frames
    flags: list[Frames]
    spots: Frames
    rope: pygame.Surface
    rope_ends: Frames
    ribbon: Frames
    ducks: Frames  # two frames that face right, then two that face left
    glitter: Frames
    clouds: Frames
    trophy: pygame.Surface
    star: pygame.Surface
    drop: Frames
    dust: Frames
    streaks: Frames
    ripples: Frames
    splash: Frames
    confetti: list[Frames]


def _sprites(layers: Iterable[Layer]) -> Steps[Frames]:
    sprites = []
    for layer in layers:
        sprites.append(layer.sprite())
        if layer.width > 16:
            yield
    yield
    return sprites


def _for_teams(layer: Layer) -> list[Layer]:
    return [layer, layer.mirrored().swapped(TEAMS[1])]


def _spot() -> Layer:
    """A puller's shadow, ringed in the team's colour."""
    spot = Layer((38, 9))
    for ink, across, down in (("U", 19, 4.5), ("b", 18, 3.5), ("B", 15, 2.5), ("U", 13, 2)):
        spot.oval(ink, 19, 4.5, across, down)
    return spot


def _paint() -> Steps[SpriteSet]:
    picture = (yield from field.paint()).opaque()
    yield
    fans, flags = [], []
    for side, team in enumerate(TEAMS):
        frames = (crowd.fans(side, n % 2, cheering=n > 1) for n in range(4))
        fans.append((yield from _sprites(frames)))
        cloths = (flag if side else flag.mirrored() for flag in stamps("flag", path=SHEET))
        flags.append((yield from _sprites(cloth.swapped(team) for cloth in cloths)))
    confetti: list[Frames] = []
    for inks in ("yo", "wm", "rR", "ib", "vV", "lg"):
        confetti.append([*(yield from _sprites(effects.confetti(inks)))] * 3)
    clouds = (cloud(size, "biw", Random(1)) for size in ((46, 13), (30, 10)))
    ducks = stamps("duck", path=SHEET)
    return SpriteSet(
        field=picture,
        fans=fans,
        bunting=(yield from _sprites(map(crowd.bunting, range(2)))),
        pennants=(yield from _sprites(_for_teams(stamp("pennant won", SHEET)))),
        flags=flags,
        spots=(yield from _sprites(_for_teams(_spot()))),
        rope=stamp("rope", SHEET).sprite(),
        rope_ends=(yield from _sprites(_for_teams(stamp("rope end", SHEET)))),
        ribbon=(yield from _sprites(stamps("ribbon", path=SHEET))),
        ducks=(yield from _sprites([*ducks, *(duck.mirrored() for duck in ducks)])),
        glitter=(yield from _sprites(stamps("glitter", "bbbiw"))),
        clouds=(yield from _sprites(clouds)),
        trophy=stamp("trophy", SHEET).outlined("w").sprite(),
        star=stamp("star", SHEET).sprite(),
        drop=[stamp("drop", SHEET).sprite()],
        dust=(yield from _sprites(effects.dust())),
        streaks=(yield from _sprites(effects.streaks())),
        ripples=(yield from _sprites(effects.ripples())),
        splash=(yield from _sprites(map(effects.splash, range(effects.SPLASH_FRAMES)))),
        confetti=confetti,
    )


@CACHES.keep
def coming_sprites() -> Incremental[SpriteSet]:
    return Incremental(_paint)
