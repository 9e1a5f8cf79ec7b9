"""Dust, ripples, confetti and the splash, each as the frames of one movement."""

from math import cos, pi, sin
from random import Random

from kiosk.engine.painting import Layer

SPLASH_FRAMES = 9
_SPLASH = (84, 54)


def dust() -> list[Layer]:
    frames = []
    for radius, hole in ((2, 0), (3, 0), (4, 0), (4, 2), (4, 3)):
        puff = Layer((12, 10))
        puff.oval("a", 6, 5, radius + 1, radius)
        puff.oval("w", 5, 4, radius, radius - 1)
        if hole:
            puff.oval(".", 7, 6, hole + 2, hole + 1)
        frames.append(puff)
    return frames


def ripples() -> list[Layer]:
    frames = []
    for reach, ink in ((17, "w"), (19, "i"), (21, "i"), (23, "b")):
        ring = Layer((56, 14))
        ring.oval(ink, 28, 7, reach, reach // 4)
        ring.oval(".", 28, 7, reach - 2, reach // 4 - 1)
        frames.append(ring)
    return frames


def streaks() -> list[Layer]:
    """The frames of a speed line."""
    return [Layer((length, 1), "w") for length in (6, 12, 14, 8, 3)]


def confetti(inks: str) -> list[Layer]:
    """A scrap of paper that tumbles, in a light and a dark ink."""
    turns = ("LLL. LLLD .DDD", "LLLD", ".LL LLD LLD DD.", "L L D")
    return [Layer.of_grid(grid).swapped(("LD", inks)) for grid in turns]


def splash(frame: int) -> Layer:
    """A crown of jets that shoots up, tears into drops and falls. It stands on its lower edge."""
    water, rng = Layer(_SPLASH), Random(2)
    x, y = _SPLASH[0] / 2, _SPLASH[1] - 5
    time = (frame + 1) / (SPLASH_FRAMES + 1)
    rise = sin(pi * time**0.7)
    for lean in (-1, 1, -0.68, 0.68, -0.35, 0.35, 0):
        tall = (42 - 22 * abs(lean)) * rng.uniform(0.88, 1)
        jet = Layer(_SPLASH)
        for step in range(9):
            along = step / 8
            out = lean * (10 + (12 + 16 * time) * along**2)
            girth = (5.5 - 3.5 * sin(along * 2.2)) * (1.15 - 0.6 * time)
            if time < 0.55 or step < 4 or step % 2 == 0:
                jet.oval("i", x + out, y - tall * rise * along, girth, girth * 1.3)
        jet.rim(("i", "b"), 2, 0)
        jet.rim(("ib", "ww"), -1, -2)
        water.put(jet)
    for n in range(9):
        out = cos(n * pi / 8) * (13 + 13 * time)
        water.oval("i", x + out + 1, y + 1, 5 - 2 * time, 4 - 2 * time)
        water.oval("w", x + out, y, 4 - 2 * time, 3.5 - 2 * time)
    return water.outlined("B")
