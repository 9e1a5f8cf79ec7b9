"""An area while it is being painted. Everything here is in art pixels, 16 to a tile.

A painter works from the ground up: grounds, paths, water, rock, planks, then details and props.
Whatever returns `Steps` does nothing without `yield from`, and makes its own pauses. Between
other calls, `yield` after about 3 ms of work. An area should take no more than about 50 steps.
Ramps are strings of palette letters from dark to light. Draw random numbers only from `canvas.rng`.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from pygame import Rect, Surface

from kiosk.engine import painting
from kiosk.engine.painting import DARKER, Layer, Swap
from kiosk.engine.spatial_index import SpatialIndex
from kiosk.engine.sprites import SCALE
from kiosk.games.island.art.lands.land import Effect, Land, Prop, Sight
from kiosk.games.island.art.lands.masks import Mask
from kiosk.games.island.rules.world.area import (
    BANK,
    DOOR,
    EXITS,
    GATE,
    START,
    TILE,
    Area,
    Cell,
    around,
)
from kiosk.ui.art.ambience import Motion

Steps = Iterator[None]
Where = str | Mask
"""Either a mask, or marks of the map, which stand for `canvas.mask(marks)`."""

STAMPS = Path(__file__).with_name("stamps.txt")
"""The sheet to pass to `scenery.stamp(name, STAMPS)` and `scenery.stamps(name, ramp, STAMPS)`."""

_GROUNDS = ".,:=~#^"
_ON_THE_WAY = EXITS + GATE + BANK + START
_SPRITES_A_STEP = 36


class _Sketch(NamedTuple):
    """A prop in art pixels."""

    frames: Sequence[Layer]
    corner: tuple[int, int]
    foot: int
    hold: int = 1
    phase: int = 0


class AreaCanvas:
    def __init__(self, area: Area) -> None:
        self.area, self.rng = area, Random(area.number)
        self.picture = Layer((area.width * TILE, area.height * TILE), "#")
        """The picture of the ground. Painters may also draw on it directly."""
        self.shade = DARKER
        """How colours change in the shadow of props and rock."""
        self.built = Mask()
        """The pixels covered by rock and planks, which surf must keep off."""
        self.later: list[Callable[[], Steps]] = []
        """Work that has to wait until the painter is done."""
        self._under = {DOOR: "^"}
        self._grounds: dict[Cell, str] = {}
        self._masks: dict[tuple[str, float], Mask] = {}
        self._sprites: dict[Layer, Surface] = {}
        self._shadows: dict[Layer, Layer] = {}
        self._baked: list[tuple[Layer, int, int]] = []
        self._still: list[Prop] = []
        self._moving: list[Prop] = []
        self._flat: list[_Sketch] = []
        self._grass: list[_Sketch] = []
        self._below: list[Sight] = []
        self._above: list[Sight] = []

    def treat(self, marks: str, ground: str) -> None:
        """Say which ground is under these marks, before any mask is made: `treat("+xB", "~")`.

        All other things, and tall grass, take the `.` or `,` of their neighbours. Exits, gates,
        the bank and the start take a path or planks if they touch one. `treat("_B", "_")` makes
        a new kind of ground.
        """
        self._under |= dict.fromkeys(marks, ground)

    def cells(self, marks: str) -> set[Cell]:
        """The cells that have one of the marks, or have it as their ground."""
        self._grounds = self._grounds or self._find_grounds()
        under = {cell for cell, ground in self._grounds.items() if ground in marks}
        return under.union(self.area.cells(marks))

    def mask(self, where: Where, rough: float = 2) -> Mask:
        """The rounded shape of `cells(marks)`, or with `rough=0` their exact squares."""
        if isinstance(where, Mask):
            return where
        if (where, rough) not in self._masks:
            cells = self.cells(where)
            for edge, step in ((0, -1), (self.area.width - 1, 1)):
                cells |= {(x + step * n, y) for x, y in cells if x == edge for n in (1, 2)}
            for edge, step in ((0, -1), (self.area.height - 1, 1)):
                cells |= {(x, y + step * n) for x, y in cells if y == edge for n in (1, 2)}
            self._masks[where, rough] = Mask.rounded(cells, rough) if rough else Mask.squares(cells)
        return self._masks[where, rough]

    def fill(self, where: Where, paint: str | Layer) -> None:
        """Fill a shape with one ink, or with a texture that repeats from the map's corner."""
        if isinstance(paint, str):
            for layer, (x, y, _, _) in self.mask(where).stencils(paint + "."):
                self.picture.put(layer, x, y)
            return
        row = paint.tiled((self.picture.width, paint.height))
        for outside, (x, y, width, height) in self.mask(where).stencils(".!"):
            layer = Layer((width, height))
            for top in range(-(y % paint.height), height, paint.height):
                layer.put(row, -x, top)
            layer.put(outside)
            self.picture.put(layer.swapped(("!", ".")), x, y)

    def tint(self, where: Where, swap: Swap | None = None) -> None:
        """Recolour the ground there, by default into shadow."""
        old, new = swap or self.shade
        for outside, box in self.mask(where).stencils(".!"):
            under = self.picture.part(box)
            under.put(outside)
            self.picture.put(under.swapped((old + "!", new + ".")), *box[:2])

    def scatter(self, where: Where, things: Sequence[Layer], density: float) -> None:
        """Strew small flat things about, `density` to a tile."""
        for n, (x, y) in enumerate(self.mask(where).spots(round(1200 * density), self.rng)):
            self.picture.centre(things[n % len(things)], x, y)

    def strew(self, marks: str, things: Sequence[Layer], count: int = 1) -> None:
        """Put `count` flat things, such as flowers or shells, on each cell with these marks."""
        for x, y in self.area.cells(marks):
            for n in range(count):
                across, down = self.rng.randint(1, 15), (n + self.rng.random()) * TILE / count
                self.picture.centre(self.rng.choice(things), x * TILE + across, y * TILE + down)

    def feet(self, marks: str, span: Cell = (1, 1)) -> list[tuple[int, int]]:
        """For each block of `span` cells with one of the marks, the middle of its lower edge."""
        left, found = set(self.area.cells(marks)), []
        for x, y in self.area.cells(marks):
            if (x, y) in left:
                left -= {(x + dx, y + dy) for dx in range(span[0]) for dy in range(span[1])}
                found.append((x * TILE + span[0] * TILE // 2, (y + span[1]) * TILE - 1))
        return found

    def place(
        self,
        marks: str,
        things: Sequence[Layer],
        span: Cell = (1, 1),
        *,
        stray: int = 0,
        shadow: bool = True,
    ) -> None:
        """Stand one of the things on each block of cells, up to `stray` pixels out of line."""
        for x, y in self.feet(marks, span):
            dx, dy = self.rng.randint(-stray, stray), self.rng.randint(-stray, 0)
            self.stand(self.rng.choice(things), x + dx, y + dy, shadow=shadow)

    def stand(self, thing: Layer, x: int, y: int, *, shadow: bool = True) -> None:
        """Add a still prop that figures can walk behind. Reusing one layer costs little."""
        if shadow:
            self.cast_shadow(thing, x, y)
        self._baked.append((thing, x, y))
        corner = (x - thing.width // 2, y - thing.height)
        self._still.append(self._prop(_Sketch([thing], corner, y)))

    def animate(
        self, frames: Sequence[Layer], x: int, y: int, hold: int = 12, *, shadow: bool = True
    ) -> None:
        """Like `stand`, for frames of one size that each show for `hold` ticks."""
        if shadow:
            self.cast_shadow(frames[0], x, y)
        corner = (x - frames[0].width // 2, y - frames[0].height)
        phase = self.rng.randrange(hold * len(frames))
        self._moving.append(self._prop(_Sketch(frames, corner, y, hold, phase)))

    def shimmer(self, frames: Sequence[Layer], x: int, y: int, hold: int, phase: int = 0) -> None:
        """Frames that lie on the ground, under all else, with their top left corner at x, y."""
        self._flat.append(_Sketch(frames, (x, y), -TILE, hold, phase))

    def sway(self, frames: Sequence[Layer], x: int, y: int, hold: int, phase: int = 0) -> None:
        """Like `animate`, but cheaper and without a shadow, for low plants in great numbers."""
        corner = (x - frames[0].width // 2, y - frames[0].height)
        self._grass.append(_Sketch(frames, corner, y, hold, phase))

    def below(self, motion: Motion, bounds: painting.Area) -> None:
        """Add a motion of `ambience.py` under the figures, drawn while `bounds` are in view."""
        self._below.append(Sight(lambda tick, view: motion(tick), Rect(bounds)))

    def above(self, motion: Motion, bounds: painting.Area) -> None:
        """Like `below`, but drawn over everything, as for smoke or a beam of light."""
        self._above.append(Sight(lambda tick, view: motion(tick), Rect(bounds)))

    def weather(self, effect: Effect, hold: int = 3) -> None:
        """Add an effect over everything that needs to know the view; see `weather.py`.

        What is faster than 30 pixels a second needs a shorter `hold`, in ticks.
        """
        self._above.append(Sight(effect, Rect((0, 0), self.picture.size), hold))

    def cast_shadow(self, thing: Layer, x: int, y: int) -> None:
        """Paint a thing's shadow: its silhouette, laid flat towards the lower right."""
        if thing not in self._shadows:
            depth = max(4, min(thing.height // 3, 16))
            squat = thing.stretched((thing.width, depth))
            self._shadows[thing] = pool = Layer((thing.width + depth + 2, depth))
            for row in range(depth):
                pool.put(squat.part((0, row, thing.width, 1)), 2 + (depth - row) * 2 // 3, row)
        pool = self._shadows[thing]
        self.picture.tint(self.shade, pool, x - thing.width // 2, y + 2 - pool.height)

    def finish(self) -> Generator[None, None, Land]:
        while self.later:  # these refer to the canvas, and left here would keep it alive
            yield from self.later.pop(0)()
        for thing, x, y in sorted(self._baked, key=lambda baked: baked[2]):
            self.picture.stand(thing, x, y)
        flat = yield from self._behind_the_still(self._flat)
        grass = yield from self._behind_the_still(self._grass)
        yield
        return Land(
            self.picture,
            still=self._still,
            flat=flat,
            grass=grass,
            moving=self._moving,
            below=self._below,
            above=self._above,
        )

    def _behind_the_still(self, sketches: list[_Sketch]) -> Generator[None, None, list[Prop]]:
        """Turn sketches into props, with holes wherever a still prop stands in front.

        The still prop then need not be drawn again.
        """
        cutters = {thing: thing.flat("!") for thing in {thing for thing, _, _ in self._baked}}
        still = SpatialIndex(
            ((cutters[thing], x, y), Rect((x - thing.width // 2, y - thing.height), thing.size))
            for thing, x, y in self._baked
        )
        props, pause = [], len(self._sprites) + _SPRITES_A_STEP
        for sketch in sketches:
            frames, (left, top), foot, _, _ = sketch
            box = Rect(left, top, *frames[0].size)
            if near := [(cutter, x, y) for cutter, x, y in still.touching(box) if y > foot]:
                holes = Layer(box.size)
                for cutter, x, y in near:
                    holes.stand(cutter, x - left, y - top)
                cut = {frame: _without(frame, holes) for frame in set(frames)}
                frames = [cut[frame] for frame in frames]
            props.append(self._prop(sketch._replace(frames=frames)))
            if len(self._sprites) >= pause:
                pause += _SPRITES_A_STEP
                yield
        return props

    def _prop(self, sketch: _Sketch) -> Prop:
        frames, (x, y), foot, hold, phase = sketch
        for frame in frames:
            if frame not in self._sprites:
                self._sprites[frame] = frame.sprite()
        sprites = [self._sprites[frame] for frame in frames]
        return Prop(
            sprites, Rect((x * SCALE, y * SCALE), sprites[0].size), foot * SCALE, hold, phase
        )

    def _find_grounds(self) -> dict[Cell, str]:
        marks = self.area.marks
        under = {mark: mark for mark in _GROUNDS} | self._under
        known = {cell: under[mark] for cell, mark in marks.items() if mark in under}
        unknown = marks.keys() - known.keys()
        while True:
            found = {}
            for cell in unknown:
                near = [known[other] for other in around(cell) if other in known]
                ways = [g for g in "=:" if g in near and marks[cell] in _ON_THE_WAY]
                if choice := ways or [g for g in near if g in ".,"]:
                    found[cell] = max(choice, key=choice.count)
            if not found:
                return dict.fromkeys(marks, ".") | known
            known |= found
            unknown -= found.keys()


def _without(frame: Layer, holes: Layer) -> Layer:
    (cut := frame.copy()).put(holes)
    return cut.swapped(("!", "."))
