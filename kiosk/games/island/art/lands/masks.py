"""Shapes as large as an area, at one bit a pixel.

A mask is one long integer, so `a | b`, `a & b`, `a - b`, `~a` and `moved` take a hundredth of a
millisecond. Work out shapes freely, and paint few: that takes up to a hundred times as long.

    shore = water.grown(3) - water                a band round a shape
    south_edge = lawn - lawn.moved(0, -2)         the edge that faces one way
    patches = lawn & blotches(40, 0.3)            a part of it

Masks go on for `MARGIN` pixels beyond the map, so that its edge is no edge to them. Moving or
growing one further than that sideways brings in the opposite side of the map.
"""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from random import Random

import pygame

from kiosk.base.caches import MATERIALS
from kiosk.engine.painting import Area, Layer
from kiosk.games.island import CACHES
from kiosk.games.island.rules.world.area import TILE, Cell

COLUMNS, ROWS = 40, 30
"""The size of the largest map, in tiles."""

MARGIN = 2 * TILE
_WIDTH, _HEIGHT = COLUMNS * TILE + 2 * MARGIN, ROWS * TILE + 2 * MARGIN
_PITCH = _WIDTH // 8
_ALL = (1 << _WIDTH * _HEIGHT) - 1
_BAND = 80
"""Rows that are painted at a time. Larger blocks of memory come fresh from the system."""
_CHUNK = 1 << 15
"""Bytes of a surface that are copied at a time, as a whole copy would take 1.5 MB."""


class Mask:
    def __init__(self, bits: int = 0) -> None:
        self._bits = bits

    @classmethod
    def of_rows(cls, rows: list[bytes]) -> "Mask":
        return cls(int.from_bytes(b"".join(rows)))

    @classmethod
    def box(cls, x: int, y: int, width: int, height: int) -> "Mask":
        row = (((1 << width) - 1) << (_WIDTH - MARGIN - x - width)).to_bytes(_PITCH)
        return cls(cls.of_rows([row] * height)._bits << (_HEIGHT - MARGIN - y - height) * _WIDTH)

    @classmethod
    def squares(cls, cells: Collection[Cell]) -> "Mask":
        """A mask of exactly these tiles, with square corners, for buildings and paving."""
        rows = [bytearray(_PITCH) for _ in range(_HEIGHT // TILE)]
        for x, y in cells:
            rows[y + 2][2 * x + 4 : 2 * x + 6] = b"\xff\xff"
        return cls.of_rows([bytes(row) * TILE for row in rows])

    @classmethod
    def rounded(cls, cells: Collection[Cell], rough: float) -> "Mask":
        """The tiles with their corners worn off, and an edge that strays by up to `rough`."""
        if not cells:
            return cls()
        # Only the rows in use are smoothed. Each sample stands at the middle of its tile.
        first, last = min(y for _, y in cells) - 1, max(y for _, y in cells) + 1
        tiles = pygame.Surface((_WIDTH // TILE + 1, last - first + 1), depth=32)
        for x, y in cells:
            tiles.set_at((x + 2, y - first), (0, 255, 0))
        height = (last - first) * TILE
        coarse = pygame.transform.smoothscale(tiles, (_WIDTH // 4 + 1, height // 4 + 1))
        wobble = _wobble()
        wobble.set_alpha(round(255 * rough / (8 + rough)))
        coarse.blit(wobble, (0, -4 * (first + 3)))
        bits = _above(pygame.transform.smoothscale(coarse, (_WIDTH, height)), 126)
        shift = (_HEIGHT - MARGIN - last * TILE - TILE // 2) * _WIDTH - TILE // 2 + 1
        return cls((bits << shift if shift > 0 else bits >> -shift) & _ALL)

    def __or__(self, other: "Mask") -> "Mask":
        return Mask(self._bits | other._bits)

    def __and__(self, other: "Mask") -> "Mask":
        return Mask(self._bits & other._bits)

    def __sub__(self, other: "Mask") -> "Mask":
        return Mask(self._bits ^ (self._bits & other._bits))

    def __invert__(self) -> "Mask":
        return Mask(self._bits ^ _ALL)

    def __bool__(self) -> bool:
        return bool(self._bits)

    def moved(self, dx: int, dy: int) -> "Mask":
        shift = dy * _WIDTH + dx
        return Mask(self._bits >> shift if shift >= 0 else (self._bits << -shift) & _ALL)

    def swept(self, dx: int, dy: int, steps: int) -> "Mask":
        """Everything that the mask passes over when it is moved `steps` times by dx, dy."""
        mask, done = self, 0
        while done < steps:
            stride = min(done + 1, steps - done)
            mask, done = mask | mask.moved(dx * stride, dy * stride), done + stride
        return mask

    def grown(self, reach: int) -> "Mask":
        """The mask enlarged by `reach` on every side, with round corners."""
        slant = (reach + 1) // 4
        straight = reach - 2 * slant
        if reach == 1:
            return (
                self | self.moved(1, 0) | self.moved(-1, 0) | self.moved(0, 1) | self.moved(0, -1)
            )
        mask = self.swept(1, 0, 2 * straight).moved(-straight, 0)
        mask = mask.swept(0, 1, straight).swept(0, -1, straight)
        return mask.swept(1, 1, 2 * slant).swept(1, -1, 2 * slant).moved(-2 * slant, 0)

    def shrunk(self, reach: int) -> "Mask":
        return ~(~self).grown(reach)

    def frayed(self, grain: "Mask", reach: int = 2) -> "Mask":
        """The mask with a ragged edge: it grows only where `grain` is set."""
        return self | (self.grown(reach) & grain)

    def spots(self, tries: int, rng: Random) -> list[tuple[int, int]]:
        """Try random points all over the map, and return those in the mask, from back to front."""
        data, width = self._bits.to_bytes(_PITCH * _HEIGHT), COLUMNS * TILE
        random = rng.random
        places = [divmod(int(random() * width * ROWS * TILE), width) for _ in range(tries)]
        return [(x, y) for y, x in sorted([(y, x) for y, x in places if _is_set(data, x, y)])]

    def pieces(self, size: int) -> list[tuple[int, int]]:
        """The corners of the squares that the mask touches, in a grid of `size` over the map."""
        data = self.swept(-1, 0, size - 1).swept(0, -1, size - 1)._bits.to_bytes(_PITCH * _HEIGHT)
        rows, columns = range(0, ROWS * TILE, size), range(0, COLUMNS * TILE, size)
        return [(x, y) for y in rows for x in columns if _is_set(data, x, y)]

    def stencil(self, inks: str = "#.") -> tuple[Layer, Area]:
        """A layer in one ink inside and one outside, cut to size, and where on the map it lies."""
        return next(self.stencils(inks, _HEIGHT), None) or (Layer((1, 1), inks[1]), (0, 0, 1, 1))

    def stencils(self, inks: str, band: int = _BAND) -> Iterator[tuple[Layer, Area]]:
        """A `stencil` for each band of rows in which there is something."""
        data = self._bits.to_bytes(_PITCH * _HEIGHT)[MARGIN * _PITCH : -MARGIN * _PITCH]
        first, end = (len(data) - len(data.lstrip(b"\0"))) // _PITCH, len(data.rstrip(b"\0"))
        for top in range(first, -(-end // _PITCH), band):
            starts = range(top * _PITCH, min(end, (top + band) * _PITCH), _PITCH)
            rows = [data[at + MARGIN // 8 : at + _PITCH - MARGIN // 8] for at in starts]
            if not (columns := reduce(or_, map(int.from_bytes, set(rows)))):
                continue
            left = 2 * COLUMNS - (columns.bit_length() + 7) // 8
            right = 2 * COLUMNS - ((columns & -columns).bit_length() - 1) // 8
            packed = b"".join([row[left:right] for row in rows])
            letters = bytearray(8 * len(packed))
            for bit, table in enumerate(_tables(inks)):
                letters[bit::8] = packed.translate(table)
            size = (8 * (right - left), len(rows))
            yield Layer.of_letters(size, bytes(letters)), (8 * left, top, *size)


@MATERIALS.keep
def pattern(grid: str) -> Mask:
    """A small grid of `#` and `.` repeated everywhere: `pattern("#. .#")` is a dither."""
    digits = grid.translate(str.maketrans("#.", "10")).split()
    rows = [int((row * _WIDTH)[:_WIDTH], 2).to_bytes(_PITCH) for row in digits]
    return Mask.of_rows((rows * _HEIGHT)[:_HEIGHT])


@MATERIALS.keep_last(10)
def grain(across: int, down: int, share: float = 0.5) -> Mask:
    """Random flecks of this size that cover this share.

    Tall flecks look like grass, and wide ones like ripples.
    """
    rng = Random(across * 100 + down)
    rows, fleck = [], ("0" * across, "1" * across)
    for _ in range(29):
        flecks = "".join([fleck[rng.random() < share] for _ in range(67)])
        rows += [int((flecks * 11)[:_WIDTH], 2).to_bytes(_PITCH)] * down
    return Mask.of_rows((rows * 19)[:_HEIGHT])


@MATERIALS.keep_last(4)
def blotches(size: int, share: float = 0.5) -> Mask:
    """Soft patches about `size` across, and a little flattened, that cover about this share."""
    width, height = _WIDTH // 2, _HEIGHT // 2
    columns, rows = width // size + 1, 3 * height // (2 * size) + 1
    levels = pygame.image.frombytes(
        Random(size).randbytes(4 * columns * rows), (columns, rows), "RGBX"
    )
    seamless = pygame.Surface((columns + 1, rows + 1), depth=32)
    seamless.blits([(levels, (x, y)) for x in (0, columns) for y in (0, rows)])
    smooth = pygame.transform.smoothscale(seamless, (width, height))
    data = _above(smooth, round(215 - 175 * share)).to_bytes(width * height // 8)
    half = _PITCH // 2
    return Mask.of_rows([data[at : at + half] * 2 for at in range(0, len(data), half)] * 2)


def _is_set(data: bytes, x: int, y: int) -> int:
    return data[(y + MARGIN) * _PITCH + (x + MARGIN) // 8] << x % 8 & 128


def _above(surface: pygame.Surface, level: int) -> int:
    """A bit for each pixel, set where its green is above the level."""
    pixels, bits = memoryview(surface.get_buffer()), 0  # type: ignore[arg-type]
    chunks = (bytes(pixels[at : at + _CHUNK]) for at in range(0, len(pixels), _CHUNK))
    planes = zip(*([chunk[at::32] for at in range(1, 32, 4)] for chunk in chunks), strict=True)
    for bit, plane in enumerate(planes):
        table = bytes(level + 1).ljust(256, bytes([128 >> bit]))
        bits |= int.from_bytes(b"".join(plane).translate(table))
    return bits


@MATERIALS.keep
def _wobble() -> pygame.Surface:
    size = (_WIDTH // 13, _HEIGHT // 11)
    levels = pygame.image.frombytes(Random(0).randbytes(4 * size[0] * size[1]), size, "RGBX")
    coarse = pygame.Surface(size, depth=32)
    coarse.blit(levels, (0, 0))
    return pygame.transform.smoothscale(coarse, (_WIDTH // 4 + 1, _HEIGHT // 4 + 16))


@CACHES.keep
def _tables(inks: str) -> list[bytes]:
    inside, outside = (ink.encode() for ink in inks)
    return [(outside * (128 >> bit) + inside * (128 >> bit)) * (1 << bit) for bit in range(8)]
