"""A floor under the mountain: caverns in dark rock, lit by torches and crystals."""

from collections.abc import Generator
from random import Random

from kiosk.engine.painting import LIGHTER
from kiosk.games.island.art.floor_styles import habitat_of, landmark, rock_of, scenery
from kiosk.games.island.art.lands import floor_puzzles, grounds, rocks, waters, weather
from kiosk.games.island.art.lands.area_canvas import AreaCanvas, Steps
from kiosk.games.island.art.lands.land import Land
from kiosk.games.island.art.lands.masks import Mask, blotches, grain, pattern
from kiosk.games.island.art.sheets import DEPTHS
from kiosk.games.island.rules.world.area import (
    BACK,
    BEACON,
    CHEST,
    LAIRS,
    SIGN,
    STAIRS,
    TILE,
    TRAINER,
    VISITOR,
)
from kiosk.games.island.rules.world.floors import layout
from kiosk.games.island.rules.world.floors.layout import Floor
from kiosk.ui.art.ambience import twinkle
from kiosk.ui.art.scenery import stamp, stamps

_HALL = layout.PAVING + layout.GOLD + TRAINER + STAIRS + CHEST
_LIGHTS = (
    (layout.TORCH + layout.CRYSTALS + SIGN + VISITOR, 18),
    (BEACON + layout.LANDMARK + BACK, 26),
    (TRAINER + CHEST + LAIRS, 36),
)
"""The marks on which light falls, and how far it reaches."""


def painting(floor: Floor) -> Generator[None, None, Land]:
    painter = _Painter(floor)
    for stage in (
        painter.ground, painter.pools, painter.halls, painter.light, painter.walls, painter.props
    ):  # fmt: skip
        yield from stage()
    return (yield from painter.canvas.finish())


class _Painter:
    def __init__(self, floor: Floor) -> None:
        self.canvas = canvas = AreaCanvas(floor)
        self._floor, self._habitat = floor, habitat_of(floor.facts)
        self._rock = rock_of(floor.facts.stratum)
        canvas.rng = Random(floor.facts.depth)
        canvas.shade = self._habitat.dusk
        canvas.treat(floor_puzzles.marks_in_water(floor), "~")
        self._whole = Mask.box(0, 0, *canvas.picture.size)
        self._puzzle = Mask.squares(floor.puzzle_box.cells())
        self._lava = Mask()

    def ground(self) -> Steps:
        canvas, habitat = self.canvas, self._habitat
        yield
        canvas.cells(".")  # finds the ground under each thing
        yield
        if habitat.surface == "paving":
            yield from grounds.paving(canvas, self._whole, "K" + habitat.ground)
            canvas.tint(self._whole & blotches(22, 0.35), ("K", "G"))
        else:
            cover = grounds.lawn if habitat.surface == "turf" else grounds.sand
            yield from cover(canvas, self._whole, habitat.ground)
        yield
        way = canvas.mask(":").shrunk(3)
        yield
        yield from grounds.path(canvas, way, habitat.path, habitat.dusk)
        flat = habitat.flowers()
        canvas.scatter(self._whole - way.grown(4) - self._puzzle, flat, 0.2)
        canvas.strew(layout.FLOWERS, flat, 3)
        yield

    def pools(self) -> Steps:
        """The puzzle lies in water even where the other pools are lava."""
        canvas, ramp, bank = self.canvas, self._habitat.water, self._rock.face[:3]
        pools = canvas.mask("~=")
        yield
        if self._rock.lava:
            self._lava = pools - self._puzzle.grown(8)
            yield from waters.water(
                canvas, self._lava, "Roy", reaches=(14, 4), foam="", bank="#KW", waves="yc"
            )
            crust = self._lava.shrunk(9) & blotches(8)
            canvas.fill(crust.grown(1), "o")
            canvas.fill(crust, "W")
        yield from waters.water(
            canvas, pools - self._lava, ramp, reaches=(14, 4), foam="", bank=bank, waves=ramp[1:]
        )
        yield from floor_puzzles.paint(canvas, self._floor)
        yield from grounds.planks(canvas, ramp="KDdae")

    def halls(self) -> Steps:
        canvas, crystal = self.canvas, self._rock.crystal
        hall = canvas.mask(_HALL, 0)
        canvas.fill(hall.grown(2), "#")
        canvas.fill(hall.grown(1), crystal[2])
        yield from grounds.paving(canvas, hall, "#NSs")
        [(x, y)] = canvas.feet(TRAINER)
        for ink, across, drop in (("#", 25, 0), (crystal[0], 24, -1), (crystal[2], 24, -3),
                                  ("S", 21, -3), (crystal[1], 16, -3), ("N", 15, -3)):  # fmt: skip
            canvas.picture.oval(ink, x, y + drop - 1, across, across * 0.45)
        yield

    def light(self) -> Steps:
        """All lies in shadow but the puzzle, and the ground round what shines."""
        canvas, lit = self.canvas, self._puzzle.shrunk(14).grown(10) | self._lava.grown(8)
        for marks, reach in _LIGHTS:
            middles = Mask.squares(canvas.area.cells(marks)).shrunk(6).swept(1, 0, 12).moved(-6, 2)
            lit |= middles.grown(reach // 2).grown(reach // 2) & self._whole
        yield
        half_lit = lit.grown(6) & pattern("#. .#") | lit.grown(12) & pattern("#... .... ..#. ....")
        yield
        canvas.tint(self._whole - lit - half_lit - canvas.mask("~"))
        yield

    def walls(self) -> Steps:
        canvas, (face, crystal, _), rng = self.canvas, self._rock, self.canvas.rng
        width, height = canvas.picture.size
        rock = canvas.mask("#") | Mask.box(0, height, width, 48)
        yield
        canvas.tint(rock.grown(5).frayed(pattern("#. .#"), 4) - self._lava)
        yield
        faces = (~rock).swept(0, -1, 30).frayed(grain(4, 3), 1) & rock
        inner = rock - faces
        canvas.built |= rock
        canvas.fill(rock.grown(1), "#")
        yield
        canvas.fill(faces & rock.shrunk(1), rocks.strata().toned(face))
        yield
        lee = ~rock.moved(-7, 0) | ~rock.moved(0, -4) | inner.moved(0, 3)
        canvas.tint(faces & lee, (face[1:], face[:-1]))
        yield
        canvas.fill(inner & (grain(4, 3, 0.06) | ~rock.shrunk(4)) & rock.shrunk(1), face[1])
        yield
        boulders = scenery("stamps/boulder", "#" + face[1] + face[1:4])
        brink = ((inner - inner.shrunk(6)) & rock.shrunk(6)).pieces(11)
        yield
        for x, y in brink:
            canvas.picture.centre(
                rng.choice(boulders), x + rng.randint(3, 7), y + rng.randint(3, 7)
            )
        yield
        shards = scenery("cave/shard", crystal)
        canvas.scatter(rock.shrunk(6) & (faces | blotches(30, 0.3)), shards, 0.7)
        yield

    def props(self) -> Steps:
        canvas, habitat, rng = self.canvas, self._habitat, self.canvas.rng
        yield from grounds.tall_grass(canvas, habitat.grass[:4], habitat.grass[4])
        canvas.place(layout.TALL, scenery(habitat.tall), stray=2)
        yield
        canvas.place(layout.LOW, scenery(habitat.low), stray=1)
        canvas.place(layout.LANDMARK, [landmark(self._floor.facts)], (3, 2))
        yield
        crystals = scenery("cave/crystals", self._rock.crystal)
        canvas.place(layout.CRYSTALS, crystals, shadow=False)
        canvas.place(layout.GOLD, [stamp(f"gold_{n}", DEPTHS) for n in (0, 1)])
        fire = scenery("stamps/brazier")
        for x, y in canvas.feet(layout.TORCH):
            canvas.animate(fire, x, y, 8, shadow=False)
        yield
        [(x, y)] = canvas.feet(BACK, (2, 1))
        beam = Mask.box(x - 14, y - 76, 28, 40).grown(4) & pattern("#. .#")
        canvas.tint(beam, LIGHTER)
        canvas.picture.stand(stamp("stairs_up_0", DEPTHS), x, y + 1)
        sparks = stamps("spark", self._rock.crystal[2] * 3 + self._rock.crystal[3:])
        for n, (x, y) in enumerate(canvas.feet(layout.CRYSTALS + layout.GOLD)):
            glint = twinkle(sparks, [(x, y - 14)], 150 + 13 * n)
            canvas.above(glint, (x - 8, y - 22, TILE, TILE))
        for room in self._floor.rooms[::2]:
            x, y = (TILE * at for at in room.middle)
            bat = weather.circling(scenery("cave/bat"), (x, y - 40), (40, 12), 380)
            canvas.above(bat, (x - 48, y - 60, 96, 40))
        motes = stamps("spark", habitat.motes)[:2]
        canvas.weather(weather.drift(motes, 9, (2, -3), rng, (6, 2), 40))
        yield
