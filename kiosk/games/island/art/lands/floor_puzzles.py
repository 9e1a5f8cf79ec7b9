"""The ground under a floor's puzzle. What moves or can be used is drawn by the scene."""

from kiosk.engine.painting import Layer
from kiosk.games.island.art.floor_styles import rock_of, scenery
from kiosk.games.island.art.lands.area_canvas import AreaCanvas, Steps
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.rules.world import puzzles
from kiosk.games.island.rules.world.area import BANK, SWITCH, TILE
from kiosk.games.island.rules.world.floors.drafts import BOULDER, ISLET, PIER
from kiosk.games.island.rules.world.floors.layout import Floor

_ON_LAND = (puzzles.Chimes, puzzles.Mirrors, puzzles.Gears)


def marks_in_water(floor: Floor) -> str:
    kind = puzzles.KINDS[floor.puzzle_kind - 1]
    return "" if kind in _ON_LAND else kind.marks + ISLET


def paint(canvas: AreaCanvas, floor: Floor) -> Steps:
    kind, face = puzzles.KINDS[floor.puzzle_kind - 1], rock_of(floor.facts.stratum).face
    own = Mask.squares(floor.cells(kind.marks + PIER))
    if kind is puzzles.Gusts:
        _chasm(canvas, canvas.mask("~=") & Mask.squares(floor.puzzle_box.cells()), face)
    elif kind is puzzles.Springs:
        for x, y in canvas.feet("+"):
            for ink, across, down in (("t", 10, 5), ("T", 9, 4), ("#", 7, 3)):
                canvas.picture.oval(ink, x, y - 2, across, down)
    elif kind is puzzles.Ice:
        _rink(canvas, own)
    elif kind is puzzles.Stars:
        _platform(canvas, own.grown(2), "#Smm")
        canvas.fill(own, "N")
    elif kind is puzzles.Gears:
        canvas.fill(own.grown(3), "K")
        canvas.fill(own.grown(2), Layer.of_grid("yyKK yKKy KKyy KyyK"))
        canvas.fill(own, scenery("ruins/plate")[0])
        canvas.place(PIER, scenery("ruins/pier"))
    elif kind is puzzles.Mirrors:
        _court(canvas, own | canvas.mask("_", 0))
    elif kind is puzzles.Chimes:
        _platform(canvas, own.shrunk(4).grown(7), "KDae")
    canvas.place(BOULDER, scenery("stamps/boulder", face))
    yield
    if landings := floor.cells(ISLET + BANK + SWITCH):
        _platform(canvas, Mask.squares(landings).shrunk(3).grown(3), "#Ssm")
    yield


def _platform(canvas: AreaCanvas, shape: Mask, ramp: str) -> None:
    outline, side, top, light = tuple(ramp)
    canvas.fill(shape.swept(0, 1, 4).grown(1), outline)
    canvas.fill(shape.swept(0, 1, 4), side)
    canvas.fill(shape, top)
    canvas.fill(shape - shape.moved(1, 1) | shape & grain(3, 1, 0.06), light)
    canvas.built |= shape.swept(0, 1, 4).grown(1)


def _chasm(canvas: AreaCanvas, chasm: Mask, face: str) -> None:
    canvas.fill(chasm, "#")
    canvas.fill(chasm & blotches(30, 0.3) & pattern("# ."), "N")
    wall = chasm - chasm.moved(0, 7)
    canvas.fill(chasm & wall.swept(0, 1, 7) & grain(3, 7), face[1])
    canvas.fill(wall & grain(3, 7, 0.8), face[2])


def _rink(canvas: AreaCanvas, ice: Mask) -> None:
    """A rim of snow shows where a slide ends."""
    _platform(canvas, ice.grown(4), "UBiw")
    sheen = Layer((64, 64), "B")
    for start, width in ((0, 10), (16, 3), (40, 2)):
        for wrap in (0, 64):
            x = start + wrap
            sheen.polygon("b", [(x, 0), (x + width, 0), (x + width - 63, 63), (x - 63, 63)])
    canvas.fill(ice, sheen)
    canvas.fill(ice - ice.moved(2, 2), "U")
    canvas.scatter(ice.shrunk(6), scenery("lake/gloss"), 0.3)


def _court(canvas: AreaCanvas, court: Mask) -> None:
    """Dark tiles let the beam shine."""
    tile = Layer((TILE, TILE), "#")
    tile.fill("U", 0, 0, 15, 15)
    tile.line("N", [(7, 3), (11, 7), (7, 11), (3, 7), (7, 3)])
    tile.line("B", [(0, 2), (0, 0), (4, 0)])
    canvas.fill(court.grown(2), "y")
    canvas.fill(court.grown(1), "#")
    canvas.fill(court, tile)
