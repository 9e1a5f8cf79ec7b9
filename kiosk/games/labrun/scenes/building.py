"""The laboratory's walls, floors and doors on screen."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from math import inf
from typing import NamedTuple

import pygame

from kiosk.engine.motion import arc, looping
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import SCALE, blank, solid
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art import machines
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.art.zones import Zone, painting
from kiosk.games.labrun.rules import level as marks
from kiosk.games.labrun.rules.level import FLOOR, FLOOR_ROW, TILE, Cell, Level
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.tuning import BELT_SPEED
from kiosk.games.labrun.rules.words import ZONES
from kiosk.ui import theme

VIEW = pygame.Rect(0, 0, WIDTH, theme.FOOTER_TOP)
SIDE = TILE * SCALE
DOOR_TICKS = 28

Blit = tuple[pygame.Surface, tuple[int, int]]

_SKY = 20
"""Rows of art pixels above the view."""
_KINDS = {marks.BRICK: "brick", marks.PIPE: "pipe"}
_BLOCKS = {marks.GEAR_BLOCK: "block_gear", marks.ASPIRATOR_BLOCK: "block_aspirator"}
_MACHINES = "".join((marks.SPRING, marks.STEAM, *marks.BELTS))
_BUMP_TICKS, _COLUMNS_A_STEP = 12, 24
_LONG_AGO = -1000


def on_canvas(x: float, y: float) -> tuple[int, int]:
    """Convert a place in the level to canvas pixels, before the camera is subtracted."""
    return round(x * SCALE), round((y - _SKY) * SCALE)


FLOOR_Y, _TOP = on_canvas(0, FLOOR)[1], on_canvas(0, 0)[1]


def painting_zones(zones: list[Zone]) -> Iterator[None]:
    """Paint the zones into the list, a step a tick. They serve every course."""
    for number in range(1, len(ZONES) + 1):
        zones.append((yield from painting(number)))


def _within(cells: list[Cell], columns: range) -> list[Cell]:
    """The `cells` are sorted from left to right."""
    return cells[bisect_left(cells, (columns.start,)) : bisect_left(cells, (columns.stop,))]


@CACHES.keep_last(64)
def _ground(floor: pygame.Surface, under: pygame.Surface) -> pygame.Surface:
    """A floor tile, and as much of the tile under it as is in view."""
    ground = blank((SIDE, VIEW.bottom - FLOOR_Y))
    ground.fblits([(floor, (0, 0)), (under, (0, SIDE))])
    return solid(ground)


class _Sight(NamedTuple):
    """What stands in some columns."""

    columns: range
    fixtures: list[tuple[pygame.Surface, int, int]]
    machines: list[Cell]
    blocks: list[Cell]
    basins: list[int]


class Building:
    """A level's scenery during one run."""

    def __init__(self, level: Level, zones: Sequence[Zone]) -> None:
        self._level, self.zones = level, zones
        self._column = cache(lambda x: [(image, x * SIDE, y) for image, y in self._fixtures(x)])
        self._sight = _Sight(range(0), [], [], [], [])
        self._basins = {x for x, y in level.cells(marks.BASIN) if y == FLOOR_ROW}
        self._blocks = level.cells(marks.BLOCKS)
        self._machines = level.cells(_MACHINES)
        self._edges = [start * SIDE + (SIDE // 2 if start else 0) for start in level.zone_starts]
        self._doors = [x for x, _ in level.cells(marks.AIRLOCK)]
        self._exit = level.cells(marks.EXIT)[0][0]
        self.moved_at: dict[Cell | int, int] = {}
        """When each block was bumped, each spring was jumped on, and each door opened."""

    def zone_of(self, column: int) -> Zone:
        return self.zones[self._level.zone_at(column * TILE) - 1]

    def _fixtures(self, x: int) -> Iterator[tuple[pygame.Surface, int]]:
        zone, rows = self.zone_of(x), self._level.rows
        for y, row in enumerate(rows):
            mark, top = row[x], on_canvas(0, y * TILE)[1]
            if mark == marks.GROUND:
                ends = (x - 1 in self._basins, x + 1 in self._basins)
                under = zone.tile("under", *ends, x)
                if y == FLOOR_ROW:
                    yield _ground(zone.tile("floor", *ends, x), under), top
                elif y < FLOOR_ROW or rows[FLOOR_ROW][x] != marks.GROUND:
                    yield under, top
            elif mark in _KINDS:
                yield zone.tile(_KINDS[mark], row[x - 1] != mark, row[x + 1] != mark, x), top
            elif mark == marks.SIGN:
                yield (post := sprite("signpost")[0]), top + SIDE - post.height
            elif mark == marks.STEAM and rows[y + 1][x] == marks.GROUND:
                yield machines.vent(), top + SIDE - 4
        if x in self._basins:
            yield zone.basin_back, FLOOR_Y
        elif x + 1 in self._basins and rows[FLOOR_ROW - 1][x] + rows[FLOOR_ROW][x] == ".#":
            yield (post := sprite("hazard")[0]), FLOOR_Y - post.height

    def laying_out(self) -> Iterator[None]:
        """Work out what stands in each column, some columns a step."""
        for column in range(self._level.columns):
            self._column(column)
            if column % _COLUMNS_A_STEP == 0:
                yield

    def _in_view(self, camera: int) -> _Sight:
        columns = range(camera // SIDE, min(self._level.columns, (camera + WIDTH) // SIDE + 1))
        if columns != self._sight.columns:
            self._sight = _Sight(
                columns,
                list(chain.from_iterable(map(self._column, columns))),
                _within(self._machines, columns),
                _within(self._blocks, columns),
                list(self._basins.intersection(columns)),
            )
        return self._sight

    def draw(self, canvas: pygame.Surface, run: Run, camera: int, tick: int) -> None:
        """Draw everything that is behind the figures."""
        self._draw_backdrops(canvas, camera, tick)
        columns, fixtures, machines, blocks, _ = self._in_view(camera)
        blits = [(image, (x - camera, y)) for image, x, y in fixtures]
        for cell in machines:
            blits.append(self._machine(cell, camera, tick))
        for cell in blocks:
            blits.append(self._block(run, cell, camera, tick))
        for door in self._doors:
            if columns.start - 1 <= door <= columns.stop:
                blits += self._door(run, door, camera, tick)
        if self._exit <= columns.stop:
            frames = sprite("exit")
            image = looping(frames[1:], tick, 24) if run.tally.boss_beaten else frames[0]
            blits.append((image, (self._exit * SIDE - SIDE // 2 - camera, FLOOR_Y - image.height)))
        canvas.set_clip(VIEW)
        canvas.fblits(blits)
        canvas.set_clip(None)

    def _draw_backdrops(self, canvas: pygame.Surface, camera: int, tick: int) -> None:
        """Draw the backdrop of each zone in view. Two zones meet behind the wall of an airlock."""
        first, left = bisect_right(self._edges, camera) - 1, 0
        for zone, edge in zip(self.zones[first:], [*self._edges[first + 1 :], inf], strict=True):
            right = int(min(WIDTH, edge - camera))
            canvas.set_clip((left, 0, right - left, VIEW.height))
            zone.draw_backdrop(canvas, camera, tick)
            if (left := right) == WIDTH:
                break

    def _block(self, run: Run, cell: Cell, camera: int, tick: int) -> Blit:
        mark, x, y = run.tiles.mark(*cell), cell[0] * SIDE, _TOP + cell[1] * SIDE
        name = "block_empty" if mark == marks.SPENT else _BLOCKS.get(mark, f"block{mark}")
        jolt = round(10 * arc(tick - self.moved_at.get(cell, _LONG_AGO), _BUMP_TICKS))
        return looping(sprite(name), tick, 24), (x - camera, y - jolt)

    def _machine(self, cell: Cell, camera: int, tick: int) -> Blit:
        mark, x, y = self._level.rows[cell[1]][cell[0]], cell[0] * SIDE, _TOP + cell[1] * SIDE
        if mark == marks.SPRING:
            image = machines.spring(
                stretched=tick - self.moved_at.get(cell, _LONG_AGO) < _BUMP_TICKS
            )
        elif mark == marks.STEAM:
            image = machines.steam((tick // 2 + cell[0] * 3) % machines.PHASES, cell[0] % 2 == 0)
        else:
            image = machines.belt(marks.BELTS[mark], int(tick * BELT_SPEED) % machines.PHASES)
        return image, (x - camera, y + SIDE - image.height)

    def _door(self, run: Run, column: int, camera: int, tick: int) -> Sequence[Blit]:
        since = 0 if column in run.tiles.shut else tick - self.moved_at.get(column, _LONG_AGO)
        door, wall = sprite("airlock")[min(3, since * 4 // DOOR_TICKS)], sprite("bulkhead")[0]
        x, top = column * SIDE + (SIDE - door.width) // 2 - camera, FLOOR_Y - door.height
        return [(door, (x, top)), *((wall, (x, y)) for y in range(top - SIDE, -SIDE, -SIDE))]

    def draw_liquids(self, canvas: pygame.Surface, camera: int, tick: int) -> None:
        """Draw the liquids. They go in front of the figures, so that a hero sinks into them."""
        for x in self._in_view(camera).basins:
            canvas.blit(looping(self.zone_of(x).liquid, tick, 10), (x * SIDE - camera, FLOOR_Y))
