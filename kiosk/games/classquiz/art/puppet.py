"""A boss as a cut-out puppet, painted from its sheet in `bosses/`.

A section headed `[visor head armour2]` is the piece `visor`. It moves with the joint `head`, and
shows only while the tag `armour2` is set; with several tags, any will do. Later pieces lie in
front. Pieces on `wings`, `shoulders` and `hands` are mirrored to make a pair. A first line
`sway x,y,degrees` bends the piece about that point, in frames. `shapes.py` explains the rest.
"""

from collections.abc import Mapping, Set
from functools import partial
from math import dist
from pathlib import Path
from typing import NamedTuple

import pygame

from kiosk.engine.incremental import Steps
from kiosk.engine.painting import SIZE, WIDTH, Layer, Point
from kiosk.engine.sprites import SCALE, sheet
from kiosk.games.classquiz.art.shapes import Shape, paint_shape, read_shapes

_PAIRS = {"wings": ("back", "back"), "shoulders": ("body", "body"), "hands": ("right", "left")}
_BENDS = (-1, -0.5, 0, 0.5, 1)
_SWAY = (0, 0, 1, 2, 3, 4, 4, 3, 2, 1)
_PIXELS_A_STEP, _PIXELS_A_SHAPE = 16_000, 2_500


class Cutout(NamedTuple):
    layer: Layer
    sprite: pygame.Surface
    x: int
    y: int


class Piece(NamedTuple):
    joint: str
    tags: frozenset[str]
    frames: tuple[Cutout, ...]


class Puppet:
    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces

    def only_with(self, tag: str) -> list[Cutout]:
        return [piece.frames[0] for piece in self._pieces if tag in piece.tags]

    def draw(
        self,
        canvas: pygame.Surface,
        tags: Set[str],
        joints: Mapping[str, tuple[int, int]],
        sway: int,
    ) -> None:
        """`joints` says by how many art pixels each has moved."""
        blits = []
        for n, (joint, needs, frames) in enumerate(self._pieces):
            if not needs or needs & tags:
                _, sprite, x, y = frames[_SWAY[(sway + n // 2 * 3) % len(_SWAY)] % len(frames)]
                dx, dy = joints[joint]
                blits.append((sprite, ((x + dx) * SCALE, (y + dy) * SCALE)))
        canvas.fblits(blits)

    def portrait(self, tags: Set[str]) -> Layer:
        """The whole figure at rest, on a layer as large as the screen."""
        whole = Layer()
        for _, needs, frames in self._pieces:
            if not needs or needs & tags:
                layer, _, x, y = frames[len(frames) // 2]
                whole.put(layer, x, y)
        return whole


def paint_puppet(path: Path) -> Steps[Puppet]:
    pieces = []
    for heading, text in sheet(path).items():
        _, joint, *tags = heading.split()
        layers = []
        for shapes in _poses(text):
            layers.append((yield from paint_shapes(shapes)))
        for side, name in enumerate(_PAIRS.get(joint, (joint,))):
            frames = []
            for layer, x, y in layers:
                shown = layer.mirrored() if side else layer
                left = WIDTH - x - layer.width if side else x
                frames.append(Cutout(shown, shown.sprite(), left, y))
                if layer.width * layer.height > _PIXELS_A_SHAPE:
                    yield
            pieces.append(Piece(name, frozenset(tags), tuple(frames)))
    return Puppet(pieces)


def paint_shapes(shapes: list[Shape]) -> Steps[tuple[Layer, int, int]]:
    """The picture without its empty margins, and its corner."""
    layer, work = Layer(SIZE), 0.0
    for shape in shapes:
        paint_shape(layer, shape)
        xs, ys = [spot[0] for spot in shape.spots], [spot[1] for spot in shape.spots]
        work += _PIXELS_A_SHAPE + (max(xs) - min(xs)) * (max(ys) - min(ys))
        if work > _PIXELS_A_STEP:
            work = 0
            yield
    area = layer.bounds()
    yield
    return layer.part(area), area[0], area[1]


def _poses(text: str) -> list[list[Shape]]:
    if not text.startswith("sway"):
        return [read_shapes(text)]
    first, _, rest = text.partition("\n")
    x, y, degrees = map(float, first.split()[1].split(","))
    shapes = read_shapes(rest)
    return [[s.moved(partial(_bent, (x, y), degrees * bend)) for s in shapes] for bend in _BENDS]


def _bent(pivot: Point, degrees: float, point: Point) -> Point:
    """What is a hundred pixels from the pivot turns by `degrees`, and what is nearer by less."""
    arm = (pygame.Vector2(point) - pivot).rotate(degrees * dist(point, pivot) / 100)
    return pivot[0] + arm.x, pivot[1] + arm.y
