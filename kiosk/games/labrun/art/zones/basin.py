"""The tubs that are sunk into the floor, and what is in them."""

from math import sin, tau

import pygame

from kiosk.engine.painting import Layer, gradient
from kiosk.games.labrun.art.zones.tiles import SHEET, TileLook
from kiosk.ui.art.scenery import stamp

SIZE = (16, 32)
LEVEL = 6


def basin_back(style: TileLook) -> pygame.Surface:
    wall = Layer(SIZE, "N")
    wall.put(stamp("tub", SHEET).swapped(("1", style.liquid[0])))
    return wall.sprite()


def liquid(style: TileLook) -> list[pygame.Surface]:
    return [_frame(style, n).sprite() for n in range(4)]


def _frame(style: TileLook, n: int) -> Layer:
    deep, body, light, foam = tuple(style.liquid)
    layer = Layer(SIZE)
    layer.put(gradient((16, 18), body * 3 + deep * 3, 1.4), 0, LEVEL + 2)
    layer.fill(deep, 0, LEVEL + 20, 16, 6)
    for x in range(16):
        top = LEVEL + round(0.9 * sin((x / 16 + n / 4) * tau))
        layer.fill(body, x, top, 1, 3)
        layer.fill(light, x, top, 1, 2 + x % 2)
        layer.fill(foam, x, top)
    inks = ("123", body + light + foam)
    for x, y in ((3, 20), (11, 28), (8, 12)):
        rise = 9 + (y - 2 * n - 9) % 16
        layer.put(stamp("fizz", SHEET).swapped(inks) if x != 8 else Layer((1, 1), foam), x, rise)
    if style.misty:
        layer.put(stamp(f"mist {n + 1}", SHEET).swapped(("23", "sm")))
    else:
        layer.put(stamp(f"bubble {n + 1}", SHEET).swapped(inks))
    return layer
