"""Boxes that move among the tiles."""

from dataclasses import dataclass
from itertools import product, starmap

from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.level import FLOOR_ROW, TILE, Cell, Tiles

_EPSILON = 0.001
"""Keeps an edge that touches a tile from counting as inside it."""


@dataclass(eq=False)
class Body:
    """A moving box. `x` is its middle and `y` is its lower edge."""

    x: float
    y: float
    width: float
    height: float
    vx: float = 0
    vy: float = 0
    grounded: bool = False

    @property
    def top(self) -> float:
        return self.y - self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x, self.y - self.height / 2

    @property
    def columns(self) -> range:
        half = self.width / 2
        return range(int((self.x - half) // TILE), int((self.x + half - _EPSILON) // TILE) + 1)

    @property
    def rows(self) -> range:
        return range(int((self.y - self.height) // TILE), int((self.y - _EPSILON) // TILE) + 1)

    def overlaps(self, other: "Body") -> bool:
        beside = abs(self.x - other.x) * 2 >= self.width + other.width
        return not beside and self.y > other.top and other.y > self.top

    def fall(self) -> None:
        self.vy = min(self.vy + tuning.GRAVITY, tuning.FASTEST_FALL)

    def move_across(self, tiles: Tiles) -> bool:
        """Move sideways by one tick. Returns False if a wall has stopped it."""
        if not self.vx:
            return True
        self.x += self.vx
        front = self.x + self.width / 2 - _EPSILON if self.vx > 0 else self.x - self.width / 2
        column = int(front // TILE)
        for row in self.rows:
            if tiles.is_solid(column, row):
                edge = column * TILE if self.vx > 0 else (column + 1) * TILE
                self.x = edge - self.width / 2 if self.vx > 0 else edge + self.width / 2
                return False
        return True

    def move_down(self, tiles: Tiles) -> list[Cell]:
        """Move down or up by one tick. Returns the tiles that its head has hit, nearest first."""
        before, self.grounded = self.y, False
        self.y += self.vy
        if self.vy >= 0:
            row = int(self.y // TILE)
            for column in self.columns if before <= row * TILE else ():
                if tiles.carries(column, row):
                    self.y, self.vy, self.grounded = row * TILE, 0, True
                    break
            return []
        if hit := self.overhead(tiles):
            self.y, self.vy = (hit[0][1] + 1) * TILE + self.height, 0
        return hit

    def overhead(self, tiles: Tiles, reach: float = 0) -> list[Cell]:
        row = int((self.top - reach) // TILE)
        hit = [(column, row) for column in self.columns if tiles.is_solid(column, row)]
        return sorted(hit, key=lambda cell: abs((cell[0] + 0.5) * TILE - self.x))

    def column_ahead(self, facing: int) -> int:
        return int((self.x + facing * (self.width / 2 + 1)) // TILE)

    def at_ledge(self, tiles: Tiles, facing: int) -> bool:
        return self.grounded and not tiles.carries(self.column_ahead(facing), int(self.y // TILE))

    def at_basin(self, tiles: Tiles, facing: int) -> bool:
        """Whether the next step would take the body over a basin, at whatever height it is."""
        return not tiles.is_solid(self.column_ahead(facing), FLOOR_ROW)

    def is_in_wall(self, tiles: Tiles) -> bool:
        return any(starmap(tiles.is_solid, product(self.columns, self.rows)))
