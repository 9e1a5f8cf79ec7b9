"""The pictures of the wonders that class goals build on the title screen."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice
from math import cos, sin, tau
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import DARKER, LIGHTER, Layer, polar, veil
from kiosk.ui.art.backdrops import island
from kiosk.ui.art.scenery import stamp, stamps

_SHEET = Path(__file__).with_name("wonders.txt")


def _part(name: str) -> Layer:
    return stamp(name, _SHEET)


def _lighthouse() -> Iterator[Layer]:
    """The lamp turns once. Its beams are shortest when they point at the viewer."""
    for n in range(8):
        picture, reach = Layer((96, 36)), 12 + 35 * abs(cos(n / 16 * tau))
        for side in (-1, 1):
            for ink, spread, share in (("y", 8, 1), ("c", 5, 0.9), ("w", 2, 0.6)):
                far = 48 + side * reach * share
                picture.polygon(ink, [(48, 13), (far, 13 - spread), (far, 13 + spread)])
        picture = picture.within(veil(picture.size, "#", 0, 0.7, 1, 1, 0.7, 0, across=True))
        picture.oval("c", 48.5, 13.5, 7 if reach < 30 else 5)
        picture.put(stamp("far lighthouse").swapped(("RWKS", "RRWm")), 44, 10)
        picture.fill("w", 46, 13, 5, 2)
        yield picture


def _ship() -> Iterator[Layer]:
    for n, pennant in enumerate(stamps("pennant", path=_SHEET)):
        picture = Layer((52, 36))
        picture.polygon("c", [(38, 9), (48, 23), (39, 22)])
        picture.line("p", [(39, 22), (48, 23)])
        for x, top in ((17, 3), (31, 0)):
            picture.fill("K", x, top, 1, 28 - top)
            picture.put(pennant, x + 1, top)
            picture.put(_part("topsail").outlined("K"), x - 6, top + 3)
            picture.put(_part("sail").outlined("K"), x - 8, top + 10)
        picture.put(_part("hull"), 3, 23)
        for x in range(2 + 3 * n, 44, 6):
            picture.fill("w", x, 33, 4)
            picture.fill("v", x + 2, 34 + x % 4 // 2, 4)
        yield picture


def _shaded(body: Layer) -> Layer:
    body.rim(DARKER, 3, 2)
    body.rim(LIGHTER, -1, -1)
    return body.outlined("#")


def _balloon() -> Iterator[Layer]:
    skin, gores = Layer((27, 31)), Layer((27, 31), "R")
    skin.oval("#", 13.5, 13, 13.5, 13)
    skin.polygon("#", [(2, 20), (24, 20), (16, 30), (10, 30)])
    for ink, across in (("y", 11), ("T", 7), ("w", 2.5)):
        gores.oval(ink, 13.5, 15, across, 17)
    gores.fill("R", 0, 28, 27, 3)
    skin.coat(gores)
    for flame in ("yo", "cy"):
        picture = Layer((29, 40))
        picture.put(_part("basket").swapped(("yo", flame)), 10, 32)
        picture.put(_shaded(skin.copy()))
        yield picture


def _castle() -> Iterator[Layer]:
    walls = Layer((42, 40))

    def tower(x: int, top: int, width: int) -> None:
        body = Layer((width + 4, 40 - top))
        body.fill("e", 2, 8, width, 40)
        body.fill("c", 2, 8, 2, 40)
        body.fill("v", width, 8, 2, 40)
        middle = (width + 3) / 2
        body.polygon("B", [(1, 8), (middle, 0), (width + 2, 8)])
        body.polygon("b", [(1, 8), (middle, 0), (middle - 2, 8)])
        for y in range(11, 36 - top, 7):
            body.fill("P", middle - 1, y, 3, 4)
            body.fill("y", middle, y + 1, 1, 3)
        walls.put(body.outlined("N"), x - 3, top - 1)

    tower(17, 4, 9)
    tower(10, 12, 7)
    tower(26, 10, 7)
    walls.fill("N", 5, 28, 32, 12)
    walls.fill("e", 5, 30, 32, 9)
    for x in range(8, 36, 3):
        walls.fill("c", x, 28, 2, 2)
    walls.oval("P", 21.5, 38, 4, 6)
    walls.oval("y", 21.5, 38, 2.5, 5)
    tower(2, 19, 7)
    tower(33, 19, 7)
    for pennant in stamps("pennant", path=_SHEET):
        picture = walls.copy()
        for x, y in ((21, 0), (5, 15), (36, 15)):
            picture.fill("N", x, y, 1, 4)
            picture.put(pennant, x + 1, y)
        yield picture


def _whale() -> Iterator[Layer]:
    for n, spout in enumerate(stamps("spout", path=_SHEET)):
        picture = Layer((44, 26))
        picture.put(_part("whale"), 2, 9 + (n in (0, 3)))
        picture.put(spout, 21, 1)
        picture.fill(".", 0, 23, 44, 3)
        for x in range(n % 2 * 3 + 3, 41, 6):
            picture.fill("w", x, 22 + x % 4 // 2, 5)
        yield picture


def _fireworks() -> Iterator[Layer]:
    """Three shells burst in turn, and each swells and fades."""
    shells = (((16, 17), 15, "wcyo"), ((43, 22), 14, "wibt"), ((33, 13), 12, "wprR"))
    for n in range(12):
        picture = Layer((58, 38))
        for place, (centre, size, inks) in enumerate(shells):
            age = (n + 5 - 4 * place) % 12
            if age >= 10:
                picture.fill("c", centre[0], centre[1] + 5 * (12 - age), 1, 4)
                continue
            reach, sag = size * (1 - 0.62 ** (age + 1)), max(0, age - 5)
            for ray in range(14):
                turn, own = ray / 14, reach * (1, 0.75)[ray % 2]
                tail, tip = (
                    polar((centre[0], centre[1] + sag), own * share, turn)
                    for share in (min(1, 0.15 + age / 9), 1)
                )
                picture.line(inks[2 + (age > 6)], [tail, tip])
                picture.fill(inks[age // 3], *tip, *(2, 2) if age < 7 else (1, 1))
        yield picture


def _wheel() -> Iterator[Layer]:
    """The cabins' colours repeat after a third of a turn."""
    hub, colours = (20, 18), ("prR", "cyo", "ibB")
    for n in range(12):
        picture = Layer((41, 42))
        picture.oval("W", *hub, 17)
        picture.oval("w", *hub, 16)
        picture.oval("W", *hub, 15)
        picture.oval(".", *hub, 14)
        places = [polar(hub, 16, (cabin + n / 4) / 9) for cabin in range(9)]
        for place in places:
            picture.line("W", [hub, place])
        for foot in (11, 29):
            picture.line("N", [hub, (foot, 41)], 3)
            picture.line("w", [hub, (foot, 41)])
        picture.oval("y", *hub, 2.5)
        for cabin, (x, y) in enumerate(places):
            picture.put(_part("cabin").swapped(("wms", colours[cabin % 3])), x - 2, y - 1)
        yield picture


def _airship() -> Iterator[Layer]:
    hull, stripes = Layer((42, 16)), Layer((42, 16), "m")
    hull.oval("#", 21, 8, 21, 8)
    for ink, down in (("w", 6), ("R", 3), ("y", 1)):
        stripes.oval(ink, 21, 8, 23, down)
    hull.coat(stripes)
    for blade in (2, 5):
        picture = Layer((50, 23))
        for tip in (0, 17):
            picture.polygon("#", [(33, 9), (42, tip), (49, tip), (45, 9)])
            picture.polygon("r", [(35, 9), (42, abs(tip - 1)), (47, abs(tip - 1)), (44, 9)])
        picture.put(_part("gondola").mirrored(), 13, 17)
        picture.put(_shaded(hull.copy()))
        picture.fill("w", 30, 20 - blade // 2, 1, blade)
        yield picture


def _dragon() -> Iterator[Layer]:
    for n in range(8):
        picture = Layer((58, 24))
        for ring in range(10, -1, -1):
            part = _part({0: "dragon head", 10: "dragon tail"}.get(ring, "dragon ring"))
            swing = sin((ring / 8 - n / 8) * tau) * min(5, 1 + ring)
            picture.centre(part, 13 + 4 * ring if ring else 10, 12 + round(swing))
        yield picture


def _arch(radius: int, band: int) -> Layer:
    picture = Layer((2 * radius, radius))
    for n, ink in enumerate("RoylbBV."):
        picture.oval(ink, radius, radius, radius - n * band)
    return picture


def _rainbow() -> Iterator[Layer]:
    arch = _arch(76, 2)
    yield arch.within(island().flat(".", around="#"), -98, -33)


class Site(NamedTuple):
    """All places are in pixels of art."""

    paint: Callable[[], Iterator[Layer]]
    corner: tuple[int, int]
    sign: tuple[int, int]
    """The middle of its builders' names. It is clear of the cabinet's name and the prizes."""
    hold: int = 20
    """The ticks for each picture."""
    bob: float = 0


SITES = {
    "rainbow": Site(_rainbow, (98, 33), (228, 63)),
    "fireworks": Site(_fireworks, (255, -1), (268, 33), hold=9),
    "castle": Site(_castle, (190, 66), (211, 111)),
    "wheel": Site(_wheel, (90, 68), (110, 112), hold=12),
    "lighthouse": Site(_lighthouse, (220, 65), (270, 111), hold=14),
    "dragon": Site(_dragon, (38, 62), (76, 62), hold=9, bob=1),
    "balloon": Site(_balloon, (26, 4), (40, 50), bob=2),
    "airship": Site(_airship, (262, 36), (283, 65), hold=10, bob=1.4),
    "whale": Site(_whale, (34, 85), (54, 113), hold=18),
    "ship": Site(_ship, (134, 104), (160, 145), hold=26, bob=0.7),
}
"""From back to front."""


@cache
def pictures(wonder: str) -> Incremental[list[pygame.Surface]]:
    def paint() -> Steps[list[pygame.Surface]]:
        sprites = []
        for layer in SITES[wonder].paint():
            sprites.append(layer.sprite())
            yield
        return sprites

    return Incremental(paint)


@cache
def sample(wonder: str) -> pygame.Surface:
    """A picture at the size of the art, of at most 58×42."""
    layer = _arch(28, 2) if wonder == "rainbow" else next(SITES[wonder].paint())
    if wonder == "lighthouse":
        layer = next(islice(_lighthouse(), 3, None))  # with beams that fit
        rock = Layer((30, 8))
        rock.oval("O", 15, 8, 15, 8)
        rock.rim(("O", "g"), 0, -3)
        layer.put(_shaded(rock), 32, 27)
    return layer.part(((layer.width - 58) // 2, 0, 58, layer.height)).keyed()
