"""What the hero stands on. Ink outlines round bright bodies set it off from the backdrop."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import pygame

from kiosk.engine.painting import Layer
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("tiles.txt")

TileSet = Mapping[tuple[str, bool, bool], Sequence[pygame.Surface]]
"""The variants of each kind, by whether the run ends on the left and on the right."""

_FITTINGS = {
    "floor": ("", "", "vent", "", "", "", "drain", "", "", "hatch", ""),
    "under": ("",),
    "brick": ("", "louvres", "", "seam", ""),
    "pipe": ("", "collar", "label"),
}
"""The decoration on each variant. The counts are prime, so a regular stride meets them all."""


@dataclass(frozen=True)
class TileLook:
    """A zone's materials, as ramps from dark to light."""

    paving: str
    """The name of the floor's pattern."""
    floor: str
    edge: str
    pipe: str
    liquid: str
    splash: str
    misty: bool = False


def tile_set(style: TileLook) -> Generator[None, None, TileSet]:
    tiles = {}
    for kind, left, right in product(_FITTINGS, (False, True), (False, True)):
        fittings = _FITTINGS[kind]
        if kind == "floor" and (left or right):
            fittings = ("",)
        made = {name: _tile(style, kind, left, right, name).sprite() for name in set(fittings)}
        tiles[kind, left, right] = [made[name] for name in fittings]
        yield
    return tiles


def _tile(style: TileLook, kind: str, left: bool, right: bool, fitting: str) -> Layer:
    tile = Layer((16, 16))
    if kind in ("floor", "under"):
        paving = stamp(style.paving, SHEET).toned(style.floor).tiled((16, 32))
        tile.put(paving, 0, 6 if kind == "floor" else -10)
    if kind != "under":
        tile.put(stamp(kind, SHEET).tiled((16, stamp(kind, SHEET).height)))
    if fitting:
        tile.put(stamp(fitting, SHEET))
    if kind != "brick":
        end = stamp(f"{kind} end", SHEET)
        if left:
            tile.put(end)
        if right:
            tile.put(end.mirrored(), 16 - end.width)
    return tile.swapped(("1234!", (style.pipe if kind == "pipe" else style.edge) + "."))
