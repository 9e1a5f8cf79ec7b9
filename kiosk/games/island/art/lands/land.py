"""A painted area, and the drawing of it with figures in it. All is in canvas pixels here."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from operator import attrgetter, itemgetter
from typing import NamedTuple

from pygame import Rect, Surface

from kiosk.engine import decoration
from kiosk.engine.painting import Layer
from kiosk.engine.spatial_index import SpatialIndex
from kiosk.engine.sprites import NOWHERE, SCALE
from kiosk.games.island import CACHES
from kiosk.games.island.art.lands.scrolling import ScrollingPicture
from kiosk.ui.art.ambience import Placed

Effect = Callable[[int, Rect], Iterable[Placed]]
"""What to draw at a tick, given the view. Both the view and the places are in art pixels."""

_Sprite = tuple[Surface, tuple[int, int]]
_Blit = _Sprite | tuple[Surface, tuple[int, int], Rect]
_Low = tuple[Sequence[Surface], int, int, int, int, int]
"""Frames, their number, x, y, hold and phase. It is a plain tuple, as a hundred can be in view."""

_REACHES = range(4, 13)
_SQUARE = 64
"""Props that may hide a figure are looked up once for each square of this size that it enters."""


class MapFigure(NamedTuple):
    """A figure that stands with its feet at x, y, or hovers `lift` above that spot."""

    image: Surface
    x: int
    y: int
    lift: int = 0
    shadow: bool = True


class Prop(NamedTuple):
    """A piece of scenery, which hides any figure whose feet are above row `foot`."""

    frames: Sequence[Surface]
    box: Rect
    foot: int
    hold: int = 1
    phase: int = 0


class Sight(NamedTuple):
    """An effect, which is drawn while its `bounds` are in view. They are in art pixels."""

    effect: Effect
    bounds: Rect
    hold: int = 3
    """It is worked out once in so many ticks, which suits up to 30 art pixels a second."""


class _Showing:
    """A sight's sprites. Its `phase` keeps an area's sights from all being due in one frame."""

    def __init__(self, sight: Sight, phase: int) -> None:
        self._effect, self._hold, self._phase = sight.effect, sight.hold, phase
        self._moment: object = None
        self._placed: list[tuple[Surface, int, int]] = []
        self._camera: tuple[int, int] | None = None
        self._sprites: list[_Sprite] = []

    def sprites(self, tick: int, camera: tuple[int, int], seen: Rect) -> list[_Sprite]:
        tick -= (tick + self._phase) % self._hold
        if (moment := (tick, decoration.level)) != self._moment:
            placed = self._effect(max(0, tick), seen)
            self._placed = [(one, round(x) * SCALE, round(y) * SCALE) for one, x, y in placed]
            self._moment, self._camera = moment, None
        if camera != self._camera:
            left, top = self._camera = camera
            self._sprites = [(one, (x - left, y - top)) for one, x, y in self._placed]
        return self._sprites


def _showings(sights: Sequence[Sight]) -> SpatialIndex[_Showing]:
    return SpatialIndex((_Showing(sight, n), sight.bounds) for n, sight in enumerate(sights))


def _in_sight(showings: SpatialIndex[_Showing], view: Rect, tick: int) -> list[_Sprite]:
    left, top = camera = view.topleft
    seen = Rect(left // SCALE, top // SCALE, view.width // SCALE + 1, view.height // SCALE + 1)
    sprites = []
    for showing in showings.touching(seen):
        sprites += showing.sprites(tick, camera, seen)
    return sprites


def _back_to_front(props: Iterable[Prop]) -> SpatialIndex[Prop]:
    return SpatialIndex((prop, prop.box) for prop in sorted(props, key=attrgetter("foot")))


def _neighbourhood(props: SpatialIndex[Prop], *squares: int) -> SpatialIndex[Prop]:
    """The props in a block of squares, given by its left, top, right and bottom square."""
    left, top, right, bottom = (_SQUARE * n for n in squares)
    block = Rect(left, top, right + _SQUARE - left, bottom + _SQUARE - top)
    return _back_to_front(props.touching(block))


def _hiding(
    screens_in: Callable[..., SpatialIndex[Prop]], foot: int, *box: int
) -> list[tuple[Sequence[Surface], int, int, int, int, Rect]]:
    """The props in front of a picture: frames, hold, phase, and the overlap's corner and part."""
    x, y, width, height = picture = Rect(box)
    near = screens_in(x // _SQUARE, y // _SQUARE, (x + width) // _SQUARE, (y + height) // _SQUARE)
    return [
        (frames, hold, phase, (at := picture.clip(own)).x, at.y, at.move(-own.x, -own.y))
        for frames, own, row, hold, phase in near.touching(picture)
        if row > foot
    ]


class Land:
    def __init__(
        self,
        ground: Layer,
        *,
        still: Sequence[Prop] = (),
        flat: Sequence[Prop] = (),
        grass: Sequence[Prop] = (),
        moving: Sequence[Prop] = (),
        below: Sequence[Sight] = (),
        above: Sequence[Sight] = (),
    ) -> None:
        """The `still` props are already in the ground, and cut out of what lies behind them."""
        self._ground = ScrollingPicture(ground.indexed(1))
        self.size = self._ground.size
        self._below, self._above = _showings(below), _showings(above)
        self._moving = _back_to_front(moving)
        screens = _back_to_front([*still, *grass])
        screens_in = lru_cache(maxsize=64)(partial(_neighbourhood, screens))
        self._hiding = lru_cache(maxsize=128)(partial(_hiding, screens_in))
        self._placed = lru_cache(maxsize=48)(_placed)
        self._looking, self._low_in_view = NOWHERE, list[_Low]()
        self._low = SpatialIndex(
            ((frames, len(frames), box.x, box.y, hold, phase), box)
            for frames, box, _, hold, phase in sorted([*flat, *grass], key=attrgetter("foot"))
        )

    def draw_ground(self, canvas: Surface, view: Rect) -> None:
        """`view` is the part of the world that the canvas shows."""
        self._ground.draw(canvas, view)

    def draw_floor(self, canvas: Surface, view: Rect, tick: int, floor: Iterable[_Sprite]) -> None:
        """All that lies under every figure. `floor` adds sprites, with their top left corners."""
        left, top = view.topleft
        blits = [
            (frames[(tick + phase) // hold % count], (x - left, y - top))
            for frames, count, x, y, hold, phase in self._low_in(view)
        ]
        blits += _in_sight(self._below, view, tick)
        blits += [(image, (x - left, y - top)) for image, (x, y) in floor]
        canvas.fblits(blits)

    def draw_figures(
        self, canvas: Surface, view: Rect, tick: int, figures: Sequence[MapFigure]
    ) -> None:
        canvas.blits(self._upright(view, tick, figures), False)

    def draw_air(self, canvas: Surface, view: Rect, tick: int) -> None:
        canvas.fblits(_in_sight(self._above, view, tick))

    def _low_in(self, view: Rect) -> list[_Low]:
        if view != self._looking:
            self._looking, self._low_in_view = view, [*self._low.touching(view)]
        return self._low_in_view

    def _upright(self, view: Rect, tick: int, figures: Sequence[MapFigure]) -> list[_Blit]:
        """The figures and moving props, from back to front.

        Each is followed by the parts of still props and grass that hide it.
        """
        found = [
            (foot, box, [(frames[(tick + phase) // hold % len(frames)], box.x, box.y)])
            for frames, box, foot, hold, phase in self._moving.touching(view)
        ]
        found += map(self._placed, figures)
        found.sort(key=itemgetter(0))
        blits: list[_Blit] = []
        left, top = view.topleft
        for foot, box, sprites in found:
            if view.colliderect(box):
                for image, x, y in sprites:
                    blits.append((image, (x - left, y - top)))
                for frames, hold, phase, x, y, part in self._hiding(foot, *box):
                    image = frames[(tick + phase) // hold % len(frames)]
                    blits.append((image, (x - left, y - top), part))
        return blits


def _placed(figure: MapFigure) -> tuple[int, Rect, list[tuple[Surface, int, int]]]:
    """The row of its feet, the room that it takes, and its sprites with their corners."""
    image, x, y, lift, shadow = figure
    width, height = image.size
    body = Rect(x - width // 2, y - lift - height, width, height)
    if not shadow:
        return y, body, [(image, body.x, body.y)]
    pool, box = _shadow(min(max(width // 6, _REACHES[0]), _REACHES[-1]))
    box = box.move(x, y)
    return y, body.union(box), [(pool, box.x, box.y), (image, body.x, body.y)]


def prepare_shadows() -> None:
    for reach in _REACHES:
        _shadow(reach)


@CACHES.keep
def _shadow(reach: int) -> tuple[Surface, Rect]:
    """A shadow that reaches so far to each side, and its rectangle when the feet are at 0, 0."""
    pool = Layer((2 * reach + 2, 6))
    pool.oval("N", reach + 1, 3, reach + 1, 3)
    pool = pool.within(Layer.of_grid("#. .#").tiled(pool.size))
    pool.oval("N", reach + 1, 3, reach - 1, 2)
    return (sprite := pool.sprite()), sprite.get_rect(center=(0, -SCALE))
