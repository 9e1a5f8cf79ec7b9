"""How each puzzle looks. Places are canvas pixels of the whole area."""

from collections.abc import Iterator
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

_WINDS = {"u": "gust_up", "r": "gust_right", "d": "gust_down", "l": "gust_left"}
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


class PuzzleView:
    def __init__(self, puzzle: Puzzle, pieces: Pieces) -> None:
        self._puzzle, self._area = puzzle, puzzle.area
        self._pieces = self._before = pieces
        self._since = 100
        cells = self._area.cells(puzzle.marks.replace("_", ""))  # floors are in the area's picture
        self._parts = [(cell, self._area.mark(cell)) for cell in cells]
        self._beam = self._traced()
        tiles = [pygame.Rect(foot(cell), (0, 0)).inflate(96, 128) for cell, _ in self._parts]
        self.bounds = tiles[0].unionall(tiles) if tiles else pygame.Rect()
        self._tiles: dict[tuple[str, int, Cell], Flat] = {}

    def _tile(self, name: str, frame: int, cell: Cell) -> Flat:
        if (key := (name, frame, cell)) not in self._tiles:
            self._tiles[key] = flat(thing(name)[frame], cell)
        return self._tiles[key]

    def update(self, pieces: Pieces) -> None:
        self._since += 1
        if pieces != self._pieces:
            self._before, self._pieces, self._since = self._pieces, pieces, 0
            self._beam = self._traced()

    def _traced(self) -> list[Cell]:
        return self._puzzle.beam(self._pieces) if isinstance(self._puzzle, puzzles.Mirrors) else []

    def floor(self, walker: Walker, tick: int) -> Iterator[Flat]:
        puzzle, trodden = self._puzzle, (int(walker.place[0] // TILE), int(walker.place[1] // TILE))
        for cell, mark in self._parts:
            variant = sum(cell) % 2
            if isinstance(puzzle, puzzles.SteppingStones):
                if not (cell == trodden and walker.lift < 0):
                    yield self._tile("firm_stone" if mark == "+" else "loose_stone", variant, cell)
            elif isinstance(puzzle, puzzles.Springs):
                squashed = cell == trodden and walker.lift < 8
                idle = 2 if (tick + cell[0] * 23) % 90 < 8 else 0
                yield self._tile("spring", 1 if squashed else idle, cell)
            elif isinstance(puzzle, puzzles.Gusts):
                yield self._tile(_WINDS[mark], tick // 6 % 4, cell)
            elif isinstance(puzzle, puzzles.Gears) and mark == "x":
                yield self._tile("axle", 0, cell)
            elif isinstance(puzzle, puzzles.Stars):
                twinkle = 1 + (tick // 24 + variant) % 2
                yield self._tile("star_tile", twinkle if cell in self._pieces else 0, cell)

    def figures(self, tick: int) -> Iterator[MapFigure]:
        puzzle, changed = self._puzzle, {*self._pieces} ^ {*self._before}
        if isinstance(puzzle, puzzles.Gears):
            yield from self._gears(tick)
            return
        for cell, mark in self._parts:
            hop = round(6 * arc(self._since, 12)) if cell in changed else 0
            if isinstance(puzzle, puzzles.Chimes):
                image = thing(f"chime{puzzle.marks.index(mark) + 1}")[cell in self._pieces]
            elif isinstance(puzzle, puzzles.Mirrors) and mark in "LX":
                lit = self._beam[-1] == cell if mark == "X" else tick // 30 % 2
                image = thing("crystal" if mark == "X" else "lens")[lit]
            elif isinstance(puzzle, puzzles.Mirrors):
                image = thing("mirror")[puzzle.leans_back(self._pieces, cell)]
            elif isinstance(puzzle, puzzles.Ice) and mark == "B":
                image = thing("boulder")[sum(cell) % 2]
            else:
                continue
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
        if not self._beam:
            return
        points = [(x - camera[0], y - camera[1] - _BEAM_HEIGHT) for x, y in map(foot, self._beam)]
        for colour, width in ((palette.ORANGE, 6), (palette.CREAM, 2 + tick // 20 % 2 * 2)):
            for (x0, y0), (x1, y1) in pairwise(points):
                ray = pygame.Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
                canvas.fill(colour, ray.inflate(width, width).clip(canvas.get_rect()))
