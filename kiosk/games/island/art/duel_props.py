"""The things that moves and tricks bring into a duel, besides what their owners throw."""

from collections.abc import Callable

import pygame

from kiosk.engine.painting import Layer, polar, trace
from kiosk.games.island import CACHES


def _life_ring() -> Layer:
    ring = Layer((46, 22))
    ring.oval("m", 23, 11, 21, 9)
    ring.oval("w", 23, 10, 21, 8)
    for x in (6, 20, 34):
        stripe = Layer(ring.size)
        stripe.fill("#", x, 0, 7, 22)
        ring.tint(("wm", "rR"), stripe)
    ring.oval(".", 23, 8, 13, 4)
    return ring.outlined("#")


def _ice() -> Layer:
    block = Layer((62, 62))
    for y in range(4, 60):
        for x in range(3 + y % 2, 59, 2):
            block.fill("i", x, y)
    block.line("b", trace("2,5 6,1 56,1 60,5 60,60 2,60 2,5"), 2)
    block.line("w", trace("5,20 5,6 8,3 30,3"), 2)
    block.line("w", trace("44,56 56,44"), 2)
    block.line("w", trace("51,56 56,51"))
    return block


def _lightning() -> Layer:
    bolt = Layer((26, 62))
    bolt.polygon("y", trace("12,1 23,1 15,20 23,20 12,39 19,39 3,60 8,43 2,43 10,25 3,25"))
    bolt.line("w", trace("16,3 8,22 16,23 7,41 12,42"), 2)
    return bolt.outlined("O")


def _letter() -> Layer:
    letter = Layer((20, 15))
    letter.fill("c", 1, 1, 18, 13)
    letter.line("d", trace("1,1 9,8 10,8 18,1"))
    letter.oval("R", 10, 8, 2.5)
    return letter.outlined("K")


def _net() -> Layer:
    mesh, hoop = Layer((30, 58)), Layer((30, 58))
    for n in range(-30, 40, 5):
        mesh.line("w", [(0, n), (30, n + 30)])
        mesh.line("m", [(0, n + 30), (30, n)])
    hoop.fill("d", 14, 36, 2, 21)
    hoop.oval("a", 15, 20, 13, 18)
    hoop.oval(".", 15, 20, 11, 16)
    inside = Layer(hoop.size)
    inside.oval("#", 15, 20, 11, 16)
    net = mesh.within(inside)
    net.put(hoop.outlined("K"))
    return net


def _sights() -> Layer:
    sights = Layer((46, 46))
    sights.oval("r", 23, 23, 17)
    sights.oval(".", 23, 23, 15)
    for box in ((22, 2, 2, 11), (22, 33, 2, 11), (2, 22, 11, 2), (33, 22, 11, 2)):
        sights.fill("r", *box)
    return sights.outlined("W")


def _arrow() -> Layer:
    arrow = Layer((34, 11))
    arrow.fill("a", 7, 5, 24)
    arrow.polygon("m", trace("1,5 8,2 8,8"))
    arrow.polygon("r", trace("24,5 28,1 32,1 29,5 32,9 28,9"))
    return arrow.outlined("#")


def _gear_plate() -> Layer:
    gear, centre = Layer((36, 36)), (18, 18)
    gear.polygon("s", [polar(centre, 16 if n % 4 < 2 else 12, n / 32) for n in range(32)])
    gear.rim(("s", "w"), -1, -1)
    for ink, radius in (("S", 9), ("m", 8), ("O", 4), ("y", 3)):
        gear.oval(ink, *centre, radius)
    return gear.outlined("#")


def _floe() -> Layer:
    floe = Layer((76, 24))
    floe.oval("U", 38, 12, 37, 11)
    outline = trace("8,10 18,4 40,3 61,5 68,10 58,15 34,16 15,14")
    floe.polygon("B", [(x, y + 2) for x, y in outline])
    floe.polygon("i", outline)
    floe.line("w", trace("11,9 19,5 39,4"))
    return floe.outlined("b")


def _cracked_floe() -> Layer:
    floe = _floe()
    for crack in (
        "9,10 19,9 25,12 37,9 48,12 55,8 67,10",
        "25,12 21,17",
        "48,12 52,17",
        "55,8 51,4",
    ):
        floe.line("U", trace(crack), 2)
    return floe


_PAINTERS: dict[str, Callable[[], Layer]] = {
    "life ring": _life_ring,
    "ice": _ice,
    "lightning": _lightning,
    "letter": _letter,
    "net": _net,
    "sights": _sights,
    "arrow": _arrow,
    "gear plate": _gear_plate,
    "floe": _floe,
    "cracked floe": _cracked_floe,
}


@CACHES.keep_last(4)
def prop(name: str) -> tuple[pygame.Surface]:
    return (_PAINTERS[name]().sprite(),)
