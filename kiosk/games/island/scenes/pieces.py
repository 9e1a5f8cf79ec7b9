"""How each puzzle looks. Places are canvas pixels of the whole area."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import pairwise

import pygame

from kiosk.engine import palette
from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.sprites import SCALE
from kiosk.games.island.art.lands.land import MapFigure
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.world import puzzles
from kiosk.games.island.rules.world.area import TILE, Cell
from kiosk.games.island.rules.world.puzzles import Pieces, Puzzle
from kiosk.games.island.rules.world.walking import Point, Walker

SIDE = TILE * SCALE
Flat = tuple[pygame.Surface, tuple[int, int]]

_LYING: dict[type[Puzzle], dict[str, str]] = {
    puzzles.SteppingStones: {"+": "firm_stone", "x": "loose_stone"},
    puzzles.Springs: {"+": "spring"},
    puzzles.Gusts: {"u": "gust_up", "r": "gust_right", "d": "gust_down", "l": "gust_left"},
    puzzles.Gears: {"x": "axle"},
    puzzles.Stars: {"+": "star_tile"},
}
_ROLL_TICKS = 10
_BEAM_HEIGHT = 24


def feet(position: Point) -> tuple[int, int]:
    return round(position[0] * SCALE), round(position[1] * SCALE) + 10


def foot(cell: Cell) -> tuple[int, int]:
    return cell[0] * SIDE + SIDE // 2, (cell[1] + 1) * SIDE - SCALE


def flat(image: pygame.Surface, cell: Cell) -> Flat:
    """Place an image flat on the ground, centred on a cell."""
    centre = (cell[0] * SIDE + SIDE // 2, cell[1] * SIDE + SIDE // 2)
    return image, image.get_rect(center=centre).topleft


def _tiles(puzzle: Puzzle, frame: int) -> dict[Cell, Flat]:
    """The parts of a puzzle that lie on the ground, all in one frame of their animation."""
    names, tiles = _LYING.get(type(puzzle), {}), {}
    for mark, name in names.items():
        for cell in puzzle.area.cells(mark):
            variant = sum(cell) % 2 if isinstance(puzzle, puzzles.SteppingStones) else frame
            tiles[cell] = flat(thing(name)[variant], cell)
    return tiles


def _rays(beam: list[Cell]) -> list[pygame.Rect]:
    """The straight parts of a beam, as lines of no width."""
    return [
        pygame.Rect(min(x0, x1), min(y0, y1) - _BEAM_HEIGHT, abs(x1 - x0), abs(y1 - y0))
        for (x0, y0), (x1, y1) in pairwise(map(foot, beam))
    ]


class PuzzleView:
    def __init__(self, puzzle: Puzzle, pieces: Pieces) -> None:
        self._puzzle, self._area = puzzle, puzzle.area
        self._pieces = self._before = pieces
        self._since = 100
        cells = self._area.cells(puzzle.marks.replace("_", ""))  # floors are in the area's picture
        stands = isinstance(puzzle, puzzles.Chimes | puzzles.Mirrors | puzzles.Ice)
        self._upright = [(cell, self._area.mark(cell)) for cell in cells] if stands else []
        self._beam = self._traced()
        self._rays = _rays(self._beam)
        tiles = [pygame.Rect(foot(cell), (0, 0)).inflate(96, 128) for cell in cells]
        self.bounds = tiles[0].unionall(tiles) if tiles else pygame.Rect()
        self._tiles = cache(partial(_tiles, puzzle))

    def update(self, pieces: Pieces) -> None:
        self._since += 1
        if pieces != self._pieces:
            self._before, self._pieces, self._since = self._pieces, pieces, 0
            self._beam = self._traced()
            self._rays = _rays(self._beam)

    def _traced(self) -> list[Cell]:
        return self._puzzle.beam(self._pieces) if isinstance(self._puzzle, puzzles.Mirrors) else []

    def floor(self, walker: Walker, tick: int) -> Iterable[Flat]:
        puzzle, trodden = self._puzzle, (int(walker.place[0] // TILE), int(walker.place[1] // TILE))
        if isinstance(puzzle, puzzles.SteppingStones):
            sunk = trodden if walker.lift < 0 else None
            return [tile for cell, tile in self._tiles(0).items() if cell != sunk]
        if isinstance(puzzle, puzzles.Springs):
            squashed, tiles = trodden if walker.lift < 8 else None, self._tiles
            return [
                tiles(1 if cell == squashed else 2 * ((tick + cell[0] * 23) % 90 < 8))[cell]
                for cell in tiles(0)
            ]
        if isinstance(puzzle, puzzles.Stars):
            lit = self._pieces
            return [
                self._tiles(1 + (tick // 24 + sum(cell)) % 2)[cell] if cell in lit else dark
                for cell, dark in self._tiles(0).items()
            ]
        return self._tiles(tick // 6 % 4 if isinstance(puzzle, puzzles.Gusts) else 0).values()

    def figures(self, tick: int) -> Iterator[MapFigure]:
        puzzle, changed = self._puzzle, {*self._pieces} ^ {*self._before}
        if isinstance(puzzle, puzzles.Gears):
            yield from self._gears(tick)
            return
        for cell, mark in self._upright:
            hop = round(6 * arc(self._since, 12)) if cell in changed else 0
            if isinstance(puzzle, puzzles.Chimes):
                image = thing(f"chime{puzzle.marks.index(mark) + 1}")[cell in self._pieces]
            elif isinstance(puzzle, puzzles.Mirrors) and mark in "LX":
                lit = self._beam[-1] == cell if mark == "X" else tick // 30 % 2
                image = thing("crystal" if mark == "X" else "lens")[lit]
            elif isinstance(puzzle, puzzles.Mirrors):
                image = thing("mirror")[puzzle.leans_back(self._pieces, cell)]
            else:
                image = thing("boulder")[sum(cell) % 2]
            yield MapFigure(image, *foot(cell), hop)

    def _gears(self, tick: int) -> Iterator[MapFigure]:
        left = iter(cell for cell in self._before if cell not in self._pieces)
        rolled = ease_out(self._since, _ROLL_TICKS)
        for cell in self._pieces:
            (x0, y0), (x1, y1) = foot(cell if cell in self._before else next(left)), foot(cell)
            turning = self._area.mark(cell) == "x" or (rolled < 1 and cell not in self._before)
            image = looping(thing("gear"), tick * turning, 5)
            yield MapFigure(
                image, round(x0 + (x1 - x0) * rolled), round(y0 + (y1 - y0) * rolled) + 2
            )

    def draw_beam(self, canvas: pygame.Surface, camera: tuple[int, int], tick: int) -> None:
        if not self._rays:
            return
        view = canvas.get_clip().move(camera)
        rays = [ray for ray in self._rays if view.colliderect(ray.inflate(6, 6))]
        for colour, width in ((palette.ORANGE, 6), (palette.CREAM, 2 + tick // 20 % 2 * 2)):
            for ray in rays:
                seen = ray.inflate(width, width).clip(view)
                canvas.fill(colour, seen.move(-camera[0], -camera[1]))
