"""Painting in palette letters, fast enough to make a whole backdrop between two frames.

A `Layer` holds one byte a pixel, and that byte is the colour's letter. So a text grid is already
a picture, recolouring is `bytes.translate`, and no operation can leave the palette. A `Field` is
a smooth grey image (a gradient, a glow, noise) that becomes a layer by dithering through a ramp.
Ramps are strings of letters, and `.` in a ramp is transparent. `!` is no colour either: it marks
pixels for removal in the middle of an operation.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau
from random import Random

import pygame

from kiosk.base.caches import MATERIALS
from kiosk.engine.sprites import SCALE, blank, enlarged, letter_palette, packed, solid

Point = tuple[float, float]
Size = tuple[int, int]
Area = tuple[int, int, int, int]
Swap = tuple[str, str]
"""Letters, and the letters that replace them."""

WIDTH, HEIGHT = SIZE = (320, 180)

DARKER: Swap = ("NSsmwWRrpOoycKDdaeFGglTtUBbiPVv", "#NSsmKWRrDOoa#KDda#FGgFTNUBbNPV")
LIGHTER: Swap = ("#NSsmWRrpOoycKDdaeFGglTtUBbiPVv", "NSsmwRrpeoycwDdaecGglctiBbiwVvp")

GREYS = "NSsmw"
"""The ramp for small pictures that get their real colours later, from `Layer.toned`."""

_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


class Layer:
    """A picture in palette letters. Verbs paint on it; the other methods return a new layer."""

    def __init__(self, size: Size = SIZE, ink: str = ".") -> None:
        self.width, self.height = self.size = size
        self._surface = pygame.Surface(size, depth=8)
        self._surface.set_palette(letter_palette())
        self._surface.set_colorkey(ord("."))
        # Much faster than SDL's fill, at one byte a pixel.
        self._surface.get_buffer().write(ink.encode() * (self._surface.get_pitch() * self.height))

    @classmethod
    def of_letters(cls, size: Size, letters: bytes) -> "Layer":
        layer = cls(size)
        pitch = layer._surface.get_pitch()
        if pitch != layer.width:
            starts = range(0, len(letters), layer.width)
            letters = b"".join(letters[at : at + layer.width].ljust(pitch, b".") for at in starts)
        layer._surface.get_buffer().write(letters)
        return layer

    @classmethod
    def of_grid(cls, grid: str) -> "Layer":
        rows = grid.split()
        width = max(map(len, rows))
        return cls.of_letters(
            (width, len(rows)), "".join(r.ljust(width, ".") for r in rows).encode()
        )

    @classmethod
    def _of_surface(cls, surface: pygame.Surface) -> "Layer":
        layer = cls.__new__(cls)
        layer.width, layer.height = layer.size = surface.get_size()
        layer._surface = surface
        return layer

    def fill(self, ink: str, x: float, y: float, width: float = 1, height: float = 1) -> None:
        pygame.draw.rect(self._surface, ord(ink), (x, y, width, height))

    def polygon(self, ink: str, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self._surface, ord(ink), points)

    def line(self, ink: str, points: Sequence[Point], width: int = 1) -> None:
        pygame.draw.lines(self._surface, ord(ink), False, points, width)

    def oval(self, ink: str, x: float, y: float, across: float, down: float = 0) -> None:
        """An ellipse by its centre and radii; a disc if `down` is left out."""
        down = down or across
        box = (round(x - across), round(y - down), round(2 * across), round(2 * down))
        pygame.draw.ellipse(self._surface, ord(ink), box)

    def put(self, other: "Layer", x: float = 0, y: float = 0) -> None:
        self._surface.blit(other._surface, (x, y))

    def stand(self, other: "Layer", x: float, y: float) -> None:
        """Put `other` with the middle of its lower edge at x, y."""
        self.put(other, x - other.width // 2, y - other.height)

    def centre(self, other: "Layer", x: float, y: float) -> None:
        self.put(other, x - other.width // 2, y - other.height // 2)

    def coat(self, other: "Layer", x: int = 0, y: int = 0) -> None:
        """Put `other` only where this layer is already painted."""
        self.put(other.within(self, -x, -y), x, y)

    def tint(self, swap: Swap, shape: "Layer", x: int = 0, y: int = 0) -> None:
        """Recolour what lies under `shape`: this is how shadows and light are cast."""
        under = self.part((x, y, *shape.size))
        under.put(shape.flat(".", around="!"))
        self.put(under.swapped((swap[0] + "!", swap[1] + ".")), x, y)

    def rim(self, swap: Swap, dx: int, dy: int) -> None:
        """Recolour the edge that faces dx, dy, as deep as that step is long."""
        edge = self.swapped(swap)
        edge.put(self.flat("!"), -dx, -dy)
        self.put(edge.swapped(("!", ".")))

    def copy(self) -> "Layer":
        return self._of_surface(self._surface.copy())

    def part(self, area: Area) -> "Layer":
        piece = Layer(area[2:])
        piece.put(self, -area[0], -area[1])
        return piece

    def bounds(self) -> Area:
        """The smallest area that holds everything painted."""
        # SDL looks up every pixel's colour, so it is spared the empty rows.
        letters, pitch = self._surface.get_buffer().raw, self._surface.get_pitch()
        top, bottom, empty = 0, self.height, b"." * self.width
        while top < bottom and letters.startswith(empty, top * pitch):
            top += 1
        while top < bottom and letters.startswith(empty, (bottom - 1) * pitch):
            bottom -= 1
        if top == bottom:
            return 0, 0, 0, 0
        rows = self._surface.subsurface((0, top, self.width, bottom - top))
        x, y, width, height = rows.get_bounding_rect()
        return x, top + y, width, height

    def mirrored(self) -> "Layer":
        return self._of_surface(pygame.transform.flip(self._surface, True, False))

    def upside_down(self) -> "Layer":
        return self._of_surface(pygame.transform.flip(self._surface, False, True))

    def stretched(self, size: Size) -> "Layer":
        return self._of_surface(pygame.transform.scale(self._surface, size))

    def swapped(self, swap: Swap) -> "Layer":
        return self._translated(bytes.maketrans(swap[0].encode(), swap[1].encode()))

    def toned(self, ramp: str) -> "Layer":
        """This layer, drawn in `GREYS`, in the colours of a ramp from dark to light."""
        return self.swapped((GREYS, ramp.ljust(len(GREYS), ramp[-1])))

    def flat(self, ink: str, around: str = ".") -> "Layer":
        """The silhouette."""
        return self._translated((ink * ord(".") + around).ljust(256, ink).encode())

    def within(self, shape: "Layer", x: int = 0, y: int = 0) -> "Layer":
        """The part of this layer that `shape` would cover if it were put at x, y."""
        stencil = Layer(self.size)
        stencil.put(shape, x, y)
        piece = self.copy()
        piece.put(stencil.flat(".", around="!"))
        return piece.swapped(("!", "."))

    def outlined(self, ink: str) -> "Layer":
        """A copy with an outline, which makes it one pixel larger on every side."""
        framed = Layer((self.width + 2, self.height + 2))
        shape = self.flat(ink)
        for x, y in ((0, 1), (2, 1), (1, 0), (1, 2)):
            framed.put(shape, x, y)
        framed.put(self, 1, 1)
        return framed

    def tiled(self, size: Size) -> "Layer":
        row = Layer((size[0], self.height))
        for x in range(0, size[0], self.width):
            row.put(self, x, 0)
        whole = Layer(size)
        for y in range(0, size[1], self.height):
            whole.put(row, 0, y)
        return whole

    def keyed(self) -> pygame.Surface:
        """The layer as an ordinary colour-keyed surface at art size."""
        surface = blank(self.size)
        surface.blit(self._surface, (0, 0))
        return surface

    def sprite(self) -> pygame.Surface:
        return packed(enlarged(self.keyed()))

    def opaque(self) -> pygame.Surface:
        """The layer as a surface at canvas size. It must have no transparent pixels."""
        surface = pygame.Surface(self.size)
        surface.blit(self._surface, (0, 0))
        return solid(enlarged(surface))

    def indexed(self, scale: int = SCALE) -> pygame.Surface:
        """Like `opaque`, in a quarter of the memory. It suits a picture that scrolls."""
        surface = pygame.transform.scale_by(self._surface, scale)
        surface.set_colorkey(None)
        return surface

    def _translated(self, table: bytes) -> "Layer":
        layer = self.copy()
        layer._surface.get_buffer().write(self._surface.get_buffer().raw.translate(table))
        return layer


class Field:
    """A level from 0 to 1 for each pixel."""

    def __init__(self, surface: pygame.Surface) -> None:
        self._surface = surface
        self.size = surface.get_size()

    @classmethod
    def of_levels(cls, size: Size, levels: bytes) -> "Field":
        pixels = bytearray(4 * len(levels))
        pixels[1::4] = levels
        surface = pygame.Surface(size, depth=32)
        surface.get_buffer().write(bytes(pixels))
        return cls(surface)

    @classmethod
    def slope(cls, size: Size, *stops: float, across: bool = False) -> "Field":
        """A gradient through evenly spaced levels, from the top down or from the left across."""
        shape = (len(stops), 1) if across else (1, len(stops))
        strip = cls.of_levels(shape, bytes(round(255 * stop) for stop in stops))._surface
        strip = pygame.transform.smoothscale(strip, (size[0], 1) if across else (1, size[1]))
        return cls(pygame.transform.scale(strip, size))

    @classmethod
    def glow(cls, size: Size) -> "Field":
        """1 in the middle, falling to 0 on the ellipse that touches the edges."""
        surface = pygame.Surface(size, depth=32)
        for step in range(1, 25):
            ring = surface.get_rect().scale_by(1 - (step - 1) / 24)
            pygame.draw.ellipse(surface, (0, 255 * step // 24, 0), ring)
        return cls(surface)

    @classmethod
    def noise(cls, size: Size, cell: Size, rng: Random, smooth: bool = True) -> "Field":
        """Random blotches about as large as `cell`."""
        cells = (size[0] // cell[0] + 2, size[1] // cell[1] + 2)
        coarse = cls.of_levels(cells, rng.randbytes(cells[0] * cells[1]))._surface
        scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
        return cls(scale(coarse, size))

    def mixed(self, other: "Field", share: float) -> "Field":
        surface = self._surface.copy()
        other._surface.set_alpha(round(255 * share))
        surface.blit(other._surface, (0, 0))
        other._surface.set_alpha(None)
        return Field(surface)

    def times(self, other: "Field") -> "Field":
        surface = self._surface.copy()
        surface.blit(other._surface, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return Field(surface)

    def lit(self, glow: "Field", x: int, y: int, strength: float) -> "Field":
        """A copy with `glow` added, centred on x, y."""
        light = glow.times(Field.slope(glow.size, strength, strength))._surface
        surface = self._surface.copy()
        surface.blit(light, light.get_rect(center=(x, y)), special_flags=pygame.BLEND_RGB_ADD)
        return Field(surface)

    def inked(self, ramp: str, blend: float = 0.6, grain: "Field | None" = None) -> Layer:
        """Equal bands of the ramp's colours, `blend` of each dithered into its neighbours.

        The dither is ordered, unless a `grain` gives it the texture of grass, sand or water.
        """
        share = blend / (len(ramp) + blend)
        levels = self.mixed(grain or _ordered_dither(), share)._surface.get_buffer().raw[1::4]
        table = b""
        for band, ink in enumerate(ramp.encode(), 1):
            end = round(255 * ((1 - share) * band / len(ramp) + share / 2))
            table = table.ljust(end, bytes([ink]))
        return Layer.of_letters(self.size, levels.translate(table.ljust(256, table[-1:])))


@MATERIALS.keep
def _ordered_dither() -> Field:
    rows = (bytes(16 * n + 8 for n in _BAYER[at : at + 4]) * (WIDTH // 4) for at in (0, 4, 8, 12))
    return Field.of_levels(SIZE, b"".join(rows) * (HEIGHT // 4))


def gradient(size: Size, ramp: str, blend: float = 0.6, across: bool = False) -> Layer:
    return Field.slope(size, 0, 1, across=across).inked(ramp, blend)


def veil(size: Size, ink: str, *density: float, across: bool = False) -> Layer:
    """One colour, dithered to the given densities from top to bottom or from left to right."""
    stops = (0.25 + share / 2 for share in density)
    return Field.slope(size, *stops, across=across).inked("." + ink, blend=1)


def trace(text: str) -> list[Point]:
    """Points written as `x,y x,y`, which keeps a long outline on one line."""
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def jagged(points: Sequence[Point], rough: float, rng: Random, step: float = 4) -> list[Point]:
    """A path through the points that strays by up to `rough` pixels every `step`."""
    path = [points[0]]
    for (x0, y0), (x1, y1) in pairwise(points):
        count = max(1, round(max(abs(x1 - x0), abs(y1 - y0)) / step))
        for n in range(1, count):
            x, y = x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
            path.append((x + rough * (2 * rng.random() - 1), y + rough * (2 * rng.random() - 1)))
        path.append((x1, y1))
    return path


def curved(points: Sequence[Point], rounds: int = 3) -> list[Point]:
    """A smooth path from the first point to the last, made by cutting the corners between."""
    path = list(points)
    for _ in range(rounds):
        cuts = [
            (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
            for (x0, y0), (x1, y1) in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [path[0], *cuts[1:-1], path[-1]]
    return path


def polar(centre: Point, radius: float, turn: float) -> Point:
    """The point `turn` of a full circle clockwise from twelve o'clock."""
    return centre[0] + radius * sin(turn * tau), centre[1] - radius * cos(turn * tau)


def shape(points: Sequence[Point], ink: str = "#", size: Size = SIZE) -> Layer:
    layer = Layer(size)
    layer.polygon(ink, points)
    return layer


def land(skyline: Sequence[Point], ink: str = "#", bottom: int = HEIGHT) -> Layer:
    """Everything under a skyline that runs from left to right."""
    return shape([*skyline, (skyline[-1][0], bottom), (skyline[0][0], bottom)], ink)
