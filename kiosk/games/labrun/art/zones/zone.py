"""A finished zone: all that the game draws of the building."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from kiosk.engine import decoration
from kiosk.games.labrun.art.zones.parallax import Strip
from kiosk.games.labrun.art.zones.tiles import TileSet


@dataclass(frozen=True)
class Zone:
    strips: Sequence[Strip]
    tiles: TileSet
    basin_back: pygame.Surface
    """The tub's inner wall, one tile wide and two high, from the floor's top down."""
    liquid: Sequence[pygame.Surface]
    """Four frames to lay over `basin_back` and over whoever sinks."""
    splash: str
    """The liquid's three letters, from dark to light."""

    def draw_backdrop(self, canvas: pygame.Surface, camera_x: int, tick: int) -> None:
        """Cover the view down to the floor. `camera_x` is in canvas pixels."""
        blits = []
        for strip in self.strips[:-1] if decoration.is_least() else self.strips:
            blits += strip.blits(camera_x, tick)
        canvas.fblits(blits)

    def tile(self, kind: str, left: bool, right: bool, variant: int) -> pygame.Surface:
        """A "floor", "under", "brick" or "pipe". `left` and `right` say where its run ends."""
        variants = self.tiles[kind, left, right]
        return variants[variant % len(variants)]
