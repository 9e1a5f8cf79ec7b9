"""A painted area, and the drawing of it with figures in it. All is in canvas pixels here."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from operator import itemgetter
from typing import NamedTuple

from pygame import Rect, Surface

from kiosk.engine.painting import Layer
from kiosk.engine.sprites import SCALE
from kiosk.ui.art.ambience import Placed

Effect = Callable[[int, Rect], Iterable[Placed]]
"""What to draw at a tick, given the view. Both the view and the places are in art pixels."""

_Blit = tuple[Surface, tuple[int, int]] | tuple[Surface, tuple[int, int], Rect]

_BAND, _BANDS_KEPT = 16, 26
"""The ground is enlarged only round the view, in thin bands: all of it would take 5 MB."""


class Figure(NamedTuple):
    """It stands with its feet at x, y, or hovers `lift` above that spot."""

    image: Surface
    x: int
    y: int
    lift: int = 0
    shadow: bool = True


class Prop(NamedTuple):
    """It hides whatever has its feet above row `foot`."""

    frames: Sequence[Surface]
    box: Rect
    foot: int
    hold: int = 1
    phase: int = 0

    def image(self, tick: int) -> Surface:
        return self.frames[(tick + self.phase) // self.hold % len(self.frames)]


class _Props:
    """From back to front, and quick to search."""

    def __init__(self, props: Iterable[Prop]) -> None:
        self.all = sorted(props, key=lambda prop: prop.foot)
        self.boxes = [prop.box for prop in self.all]

    def touching(self, box: Rect) -> list[Prop]:
        return [self.all[n] for n in box.collidelistall(self.boxes)]

    def hiding(self, box: Rect, foot: int) -> list[tuple[Prop, Rect, Rect]]:
        """Those in front of a box, each with the overlap in the world and in its own image."""
        found = []
        for n in box.collidelistall(self.boxes):
            if (prop := self.all[n]).foot > foot:
                at = prop.box.clip(box)
                found.append((prop, at, at.move(-prop.box.x, -prop.box.y)))
        return found


class Land:
    def __init__(
        self,
        ground: Layer,
        *,
        still: Sequence[Prop] = (),
        flat: Sequence[Prop] = (),
        grass: Sequence[Prop] = (),
        moving: Sequence[Prop] = (),
        below: Sequence[Effect] = (),
        above: Sequence[Effect] = (),
    ) -> None:
        """The `still` props are already in the picture of the ground."""
        self.size = ground.width * SCALE, ground.height * SCALE
        self._band = lru_cache(maxsize=_BANDS_KEPT)(partial(_band, ground))
        self._below, self._above = below, above
        low = _Props([*flat, *grass])
        self._low_boxes, self._moving = low.boxes, _Props(moving)
        self._screens = _Props([*still, *grass])
        baked = _Props(still)
        # Plain tuples, as a hundred of them can be in view.
        self._low = [
            (frames, len(frames), box.x, box.y, hold, phase, baked.hiding(box, foot))
            for frames, box, foot, hold, phase in low.all
        ]

    def draw(
        self,
        canvas: Surface,
        camera: tuple[int, int],
        tick: int,
        floor: Sequence[tuple[Surface, tuple[int, int]]],
        figures: Sequence[Figure],
    ) -> None:
        """`camera` is the place in the world of the canvas's top left corner.

        The `floor` sprites lie under every figure, and are placed by their top left corners.
        """
        left, top = camera
        view = Rect(camera, canvas.get_size())
        rows = range(max(0, top - top % _BAND), min(view.bottom, self.size[1]), _BAND)
        blits: list[_Blit] = [(self._band(y), (-left, y - top)) for y in rows]
        for n in view.collidelistall(self._low_boxes):
            frames, count, x, y, hold, phase, repairs = self._low[n]
            blits.append((frames[(tick + phase) // hold % count], (x - left, y - top)))
            for prop, at, part in repairs:
                blits.append((prop.frames[0], (at.x - left, at.y - top), part))
        blits += _effects(self._below, tick, view)
        blits += [(image, (x - left, y - top)) for image, (x, y) in floor]
        for foot, image, box in self._upright(view, tick, figures):
            blits.append((image, (box.x - left, box.y - top)))
            for prop, at, part in self._screens.hiding(box, foot):
                blits.append((prop.image(tick), (at.x - left, at.y - top), part))
        blits += _effects(self._above, tick, view)
        canvas.blits(blits, doreturn=False)

    def _upright(
        self, view: Rect, tick: int, figures: Sequence[Figure]
    ) -> list[tuple[int, Surface, Rect]]:
        found = [(prop.foot, prop.image(tick), prop.box) for prop in self._moving.touching(view)]
        for image, x, y, lift, shadow in figures:
            if shadow:
                pool = _shadow(min(max(image.get_width() // 6, 4), 12))
                found.append((y - SCALE, pool, pool.get_rect(center=(x, y - SCALE))))
            found.append((y, image, image.get_rect(midbottom=(x, y - lift))))
        return sorted((thing for thing in found if view.colliderect(thing[2])), key=itemgetter(0))


def _band(ground: Layer, top: int) -> Surface:
    return ground.part((0, top // SCALE, ground.width, _BAND // SCALE)).opaque()


def _effects(effects: Sequence[Effect], tick: int, view: Rect) -> list[_Blit]:
    left, top, width, height = view
    seen = Rect(left // SCALE, top // SCALE, width // SCALE + 1, height // SCALE + 1)
    return [
        (sprite, (round(x) * SCALE - left, round(y) * SCALE - top))
        for effect in effects
        for sprite, x, y in effect(tick, seen)
    ]


@cache
def _shadow(reach: int) -> Surface:
    pool = Layer((2 * reach + 2, 6))
    pool.oval("N", reach + 1, 3, reach + 1, 3)
    pool = pool.within(Layer.of_grid("#. .#").tiled(pool.size))
    pool.oval("N", reach + 1, 3, reach - 1, 2)
    return pool.sprite()
