"""The picture of an area with all who are in it, and the camera that follows the pupil."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Generic, TypeVar

import pygame

from kiosk.engine.motion import approach, arc, ease_out, looping, wave
from kiosk.engine.particles import Frames, Particles
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH
from kiosk.engine.spatial_index import SpatialIndex
from kiosk.engine.sprites import NOWHERE, SCALE
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.fog import bank
from kiosk.games.island.art.lands.land import Land, MapFigure
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.guide import stone_id
from kiosk.games.island.rules.outdoors import Outdoors
from kiosk.games.island.rules.world.area import (
    BEACON,
    CAVE,
    DOOR,
    DOWN,
    GATE,
    LEFT,
    RIGHT,
    SIGN,
    STAIRS,
    STONE,
    SWITCH,
    THINGS,
    UP,
    Cell,
    beside,
)
from kiosk.games.island.rules.world.wildlife import HOP_TICKS, Roamer
from kiosk.games.island.scenes.errand_view import ErrandView
from kiosk.games.island.scenes.pieces import SIDE, Flat, PuzzleView, feet, flat, foot
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.trails import Trail

VIEW = pygame.Rect(0, 0, WIDTH, theme.FOOTER_TOP)
GATE_TICKS, FOG_TICKS = 32, 70

_FACING = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
_LONG_AGO = -1000
_SWAY = [wave(tick, 200, 2) for tick in range(200)]
_RISE = 44
"""How far the camera shifts, so that the pupil stands above a question."""
_PACE = 7
"""The camera follows the pupil by at least so many pixels a tick."""
_HOLD = 4
"""No thing on the map changes its picture more often than once in twice as many ticks."""

T = TypeVar("T")
_Centred = tuple[pygame.Surface, int, int]


@CACHES.keep
def _arch(count: int) -> list[tuple[int, int]]:
    """Places on an arch, as steps across and up from its middle."""
    turns = [(n - (count - 1) / 2) * 0.42 for n in range(count)]
    return [(2 * round(21 * math.sin(turn)), 2 * round(21 * math.cos(turn))) for turn in turns]


def _glided(value: float, target: float, pace: int) -> float:
    """A tenth of the way, but at least `pace` pixels."""
    if abs(way := target - value) > 10 * pace:
        return approach(value, target, 0.1)
    return target if abs(way) <= pace else value + math.copysign(pace, way)


def _draw_centred(
    canvas: pygame.Surface, sprites: Iterable[_Centred], camera: tuple[int, int]
) -> None:
    left, top = camera
    canvas.fblits(
        [
            (image, (x - left - image.width // 2, y - top - image.height // 2))
            for image, x, y in sprites
        ]
    )


class _Nearby(Generic[T]):
    """What is in or near the view. It is looked up every few ticks, or if the camera jumps."""

    def __init__(self, phase: int) -> None:
        self._phase, self._found = phase, list[T]()
        self._turn, self._seen = -1, NOWHERE

    def get(
        self, find: Callable[[pygame.Rect], Iterable[T]], camera: tuple[int, int], tick: int
    ) -> list[T]:
        view, turn = VIEW.move(camera), (tick + self._phase) // _HOLD
        if turn != self._turn or not self._seen.contains(view):
            self._turn, self._seen = turn, view.inflate(SIDE, SIDE)
            self._found = [*find(self._seen)]
        return self._found


class View:
    def __init__(self, session: IslandSession, outdoors: Outdoors, land: Land) -> None:
        self._session, self._save, self._outdoors, self._land = (
            session,
            session.save,
            outdoors,
            land,
        )
        self._area, self._walker = outdoors.area, outdoors.walker
        self._puzzle = PuzzleView(outdoors.terrain.puzzle, self._walker.now.pieces)
        self._hero = sheets.walker(session.participant.avatar)
        self._standing = self._scatter(self._area.cells(GATE + THINGS) + self._area.cells(DOOR)[:1])
        self._lying = self._scatter(self._area.cells(SWITCH + GATE) + self._area.cells(STAIRS)[-1:])
        self._standing_near, self._lying_near = _Nearby[MapFigure](0), _Nearby[Flat](1)
        self._roaming_near, self._fog_near = _Nearby[Roamer](2), _Nearby[_Centred](3)
        self._recordings = Recording(), Recording(), Recording()
        self._rows_shown = self._uncoverings = 0
        """A recording holds only what a panel leaves in view, so it is void once more shows."""
        self.particles = Particles()
        self.errand = ErrandView(session.errands, outdoors)
        self._trail = Trail(session.participant.avatar)
        self.tick = 0
        self.focus: Cell | None = None
        """What the camera shows instead of the pupil."""
        self.raised = False
        self.find: pygame.Surface | None = None
        """What the pupil is holding up."""
        self.catch_up()
        self.opened_at = _LONG_AGO if self._walker.now.solved else None
        self.fog = outdoors.terrain.closed
        """The ways that still look closed."""
        self._lifting, self._lifted_at = "", _LONG_AGO
        self._banks = {
            way: (foot(self._area.spot(way)), bank(self._area, way))
            for way in self.fog
            if way not in (DOOR, STAIRS)
        }
        self._feet = feet(self._walker.position)
        x, y = self._camera = self._wanted_camera()
        self.camera = round(x), round(y)
        self._camera_moves = self._companion_faces_right = False

    def catch_up(self) -> None:
        self.lit = self._area.number != CAVE and self._save.is_beaten(self._area.number)

    def _scatter(self, cells: list[Cell]) -> SpatialIndex[tuple[str, Cell, tuple[int, int]]]:
        """Index each cell's mark, position and foot. No picture reaches beyond three tiles."""
        reach = pygame.Rect(0, 0, 0, 0).inflate(6 * SIDE, 6 * SIDE)
        return SpatialIndex(((self._area.mark(c), c, foot(c)), reach.move(foot(c))) for c in cells)

    def lift_fog(self, way: str) -> None:
        self.fog, self._lifting, self._lifted_at = self.fog.replace(way, ""), way, self.tick
        self._fog_near = _Nearby(3)

    def burst(self, cell: Cell, count: int = 10, frames: Frames = ()) -> None:
        x, y = foot(cell)
        sparkle = [icon(f"sparkle_{n}") for n in range(3)]
        self.particles.burst([frames or sparkle], (x, y - SIDE // 2), count, force=3)

    def puff(self, name: str, life: int) -> None:
        """Show a particle at the pupil's feet."""
        x, y = feet(self._walker.position)
        self.particles.toss(thing(name), (x, y - thing(name)[0].height // 3), life=life)

    # The camera

    def _wanted_camera(self) -> tuple[float, float]:
        x, y = foot(self.focus) if self.focus else self._feet
        (width, height), rise = self._land.size, _RISE * self.raised
        return (
            min(max(0, x - VIEW.centerx), width - VIEW.width),
            min(max(0, y - VIEW.centery - 24 + rise), height - VIEW.height + rise),
        )

    def _move_camera(self) -> None:
        self._camera_moves = (wanted := self._wanted_camera()) != self._camera
        if not self._camera_moves:
            return
        (x, y), (to_x, to_y), pace = self._camera, wanted, 0 if self.focus else _PACE
        x, y = _glided(x, to_x, pace), _glided(y, to_y, pace)
        self._camera, self.camera = (x, y), (round(x), round(y))

    @property
    def pupil_on_screen(self) -> tuple[int, int]:
        (x, y), (left, top) = self._feet, self.camera
        return x - left, y - top - 20

    def _sees(self, place: tuple[int, int], margin: int) -> bool:
        """Whether a place is on the screen, or within `margin` tiles of it."""
        x, y, reach = place[0] - self._camera[0], place[1] - self._camera[1], margin * SIDE
        return -reach < x < VIEW.width + reach and -reach < y < VIEW.height + reach

    def cell_at(self, position: tuple[int, int]) -> Cell:
        left, top = self.camera
        return (position[0] + left) // SIDE, (position[1] + top) // SIDE

    def update(self) -> None:
        self.tick += 1
        x, y = self._feet = feet(self._walker.position)
        self._move_camera()
        self._puzzle.update(self._walker.now.pieces)
        self.particles.update()
        self._trail.follow((x, y - max(0, self._walker.lift) * SCALE))
        if gap := self._walker.place[0] - self._outdoors.footsteps[0][0]:
            self._companion_faces_right = gap > 0

    # Drawing

    def draw(self, canvas: pygame.Surface, *, free: bool, goal: Cell | None) -> None:
        """Unless the pupil is `free` to walk, the layers take turns at being worked out."""
        camera, tick, view = self.camera, self.tick, VIEW.move(self.camera)
        self._land.draw_ground(canvas, view)
        layers = self._draw_floor, self._draw_figures, self._draw_overhead
        shown = canvas.get_clip().move(camera)
        self._uncoverings += shown.height > self._rows_shown
        self._rows_shown = shown.height
        if free or self._camera_moves or tick - self._lifted_at < 2 * FOG_TICKS:
            for layer in layers:
                layer(shown, canvas)
        else:
            for turn, (layer, recording) in enumerate(zip(layers, self._recordings, strict=True)):
                key = camera, self._uncoverings, self.find, (tick + turn) // len(layers)
                recording.draw(canvas, key, partial(layer, shown))
        if free:
            _draw_centred(canvas, self._guidance(goal), camera)
        self._puzzle.draw_beam(canvas, camera, tick)
        self.particles.draw(canvas, -view.top, -view.left)

    def _draw_floor(self, view: pygame.Rect, canvas: pygame.Surface) -> None:
        floor = [*self._lying_near.get(self._floor, self.camera, self.tick)]
        if self._puzzle.bounds.colliderect(view):
            floor += self._puzzle.floor(self._walker, self.tick)
        self._land.draw_floor(canvas, view, self.tick, floor + self._trail.blits())

    def _draw_figures(self, view: pygame.Rect, canvas: pygame.Surface) -> None:
        camera, tick = self.camera, self.tick
        figures = [*self._standing_near.get(self._things, camera, tick), *self._party()]
        figures += self._wild(self._roaming_near.get(self._roamers_near, camera, tick))
        figures += self.errand.figures(tick, view)
        if self._puzzle.bounds.colliderect(view):
            figures += self._puzzle.figures(tick)
        self._land.draw_figures(canvas, view, tick, figures)

    def _draw_overhead(self, view: pygame.Rect, canvas: pygame.Surface) -> None:
        camera, tick = self.camera, self.tick
        self._land.draw_air(canvas, view, tick)
        overhead = [*self._fog_near.get(self._fog, camera, tick), *self._lifting_fog()]
        overhead += self.errand.overhead(tick, view)
        overhead += self._bubbles(self._roaming_near.get(self._roamers_near, camera, tick))
        _draw_centred(canvas, overhead, view.topleft)

    def _gate_frame(self) -> int:
        since = 0 if self.opened_at is None else self.tick - self.opened_at
        return min(3, since * 4 // GATE_TICKS)

    def _floor(self, seen: pygame.Rect) -> Iterator[Flat]:
        for mark, cell, place in self._lying.touching(seen):
            if mark == SWITCH:
                pressed = self._walker.now.solved and not self._walker.riding
                yield flat(thing("switch")[pressed], cell)
            elif mark == STAIRS:
                stairs = thing("stairs")[STAIRS not in self.fog]
                yield stairs, stairs.get_rect(midbottom=(place[0] - SIDE // 2, place[1])).topleft
            elif mark == GATE and self._gate_frame() == 3:
                yield thing("gate")[3], thing("gate")[3].get_rect(midbottom=place).topleft

    def _things(self, seen: pygame.Rect) -> Iterator[MapFigure]:
        for mark, cell, place in self._standing.touching(seen):
            if mark == GATE:
                if self._gate_frame() < 3:
                    yield MapFigure(thing("gate")[self._gate_frame()], *place, shadow=False)
            elif mark == DOOR:
                yield from self._seal()
            else:
                yield MapFigure(self._picture_of(mark, cell), *place)

    def _picture_of(self, mark: str, cell: Cell) -> pygame.Surface:
        area, save, tick = self._area, self._save, self.tick
        if mark == STONE:
            turned = stone_id(area, cell) in save.stones
            return looping(thing("stone_turned" if turned else "stone"), tick)
        if mark == BEACON:
            return looping(thing("beacon_lit" if self.lit else "beacon"), tick, 8)
        if mark == SIGN:
            return thing("sign")[0]
        if area.number == CAVE:
            return looping(
                sheets.morrow(sheets.FREED if save.morrow_freed else 1)("mini"), tick, 18
            )
        waving = self.lit and tick % 240 < 72
        return looping(sheets.walking_trainer(area.number)("cheer" if waving else "idle"), tick, 18)

    def _seal(self) -> Iterator[MapFigure]:
        """The slab that seals the door, and over it a gem for each trainer of the pack."""
        doors, count = self._area.cells(DOOR), self._session.trainers
        x, y = (foot(doors[0])[0] + foot(doors[-1])[0]) // 2, foot(doors[0])[1] + 6
        since = self.tick - self._lifted_at if self._lifting == DOOR else FOG_TICKS
        if (frame := 0 if DOOR in self.fog else since * 4 // FOG_TICKS) < 4:
            yield MapFigure(thing("seal")[frame], x, y, shadow=False)
        for n, (across, up) in enumerate(_arch(count)):
            gem = thing("rune")[self._save.is_beaten(n + 1)]
            yield MapFigure(gem, x + across, y + 1, 45 + up, shadow=False)

    def _party(self) -> Iterator[MapFigure]:
        walker, save = self._walker, self._save
        x, y, lift = self._outdoors.footsteps[0]
        mini = sheets.companion(save.chosen, save.stage)(
            "mini-right" if self._companion_faces_right else "mini"
        )
        pace = 7 if walker.strides else 24
        yield MapFigure(looping(mini, self.tick, pace), *feet((x, y - 1)), round(lift * SCALE))
        if self.find:
            image = self._hero("cheer")[0]
        elif walker.strides:
            image = looping(self._hero(f"walk-{_FACING[walker.facing]}"), walker.strides + 5, 6)
        else:
            image = looping(self._hero(f"stand-{_FACING[walker.facing]}"), self.tick, 32)
        if walker.lift >= 0:
            yield MapFigure(image, *feet(walker.position), round(walker.lift * SCALE))
        elif (showing := image.height + round(walker.lift * SCALE)) > 0:
            # A subsurface of a run-length encoded sprite would point at freed pixels.
            sunk = image.copy().subsurface((0, 0, image.width, showing))
            yield MapFigure(sunk, *feet(walker.position), shadow=False)

    def _roamers_near(self, seen: pygame.Rect) -> list[Roamer]:
        """Those that may be seen, with their bubbles."""
        near, roamers = seen.inflate(5 * SIDE, 7 * SIDE), self._outdoors.wildlife.roamers
        return [one for one in roamers if not one.away and near.collidepoint(foot(one.cell))]

    def _wild(self, roamers: list[Roamer]) -> Iterator[MapFigure]:
        for roamer in roamers:
            right = roamer.cell[0] > roamer.origin[0]
            frames = sheets.creature(roamer.creature.id)("mini-right" if right else "mini")
            lift = 6 + round(10 * arc(roamer.hop, HOP_TICKS))
            yield MapFigure(looping(frames, self.tick, 16), *feet(roamer.position), lift, False)

    def _bubble_of(self, roamer: Roamer) -> pygame.Surface | None:
        friend = roamer.creature.id in self._save.friends
        if roamer.curious or friend:
            return thing("love" if friend else "alarm")[0]
        return None

    def _bubbles(self, roamers: list[Roamer]) -> Iterator[_Centred]:
        bob = wave(self.tick, 50, 2)
        for roamer in roamers:
            if bubble := self._bubble_of(roamer):
                x, y = feet(roamer.position)
                yield bubble, x + 10, y - 58 + bob
        if self.find:
            x, y = feet(self._walker.position)
            yield self.find, x, y - 54 - self.find.height // 2 + bob

    def _guidance(self, goal: Cell | None) -> Iterator[_Centred]:
        if not self.find and (step := self._outdoors.within_reach()):
            x, y = foot(beside(self._outdoors.cell, step))
            yield icon(theme.A), x + (-26 if step == LEFT else 26), y - 44 + wave(self.tick, 50, 2)
        if goal and not (self._outdoors.at_puzzle or self._walker.riding):
            yield from self._arrow(goal)

    def _arrow(self, target: Cell) -> Iterator[_Centred]:
        """The arrow that floats ahead of the pupil. It points along the way, not through walls."""
        x, y = self._feet
        if math.dist(foot(target), (x, y)) < 2.5 * SIDE:
            return
        to_x, to_y = foot(self._outdoors.towards(target, 4) or target)
        eighth = round(math.atan2(to_x - x, y - to_y + 4) / math.tau * 8) % 8
        reach, turn = 46 + wave(self.tick, 44, 4), eighth / 8 * math.tau
        dx, dy = round(reach * math.sin(turn)), round(reach * math.cos(turn))
        yield thing("guide")[eighth], x + dx, y - 20 - dy

    def _fog(self, seen: pygame.Rect) -> Iterator[_Centred]:
        for way in self.fog:
            for n, (image, x, y) in enumerate(self._banks[way][1] if way in self._banks else ()):
                if seen.colliderect(image.get_rect(center=(x, y))):
                    yield image, x + self._sway(n), y

    def _lifting_fog(self) -> Iterator[_Centred]:
        gone = ease_out(self.tick - self._lifted_at, FOG_TICKS * 2)
        if gone <= 0.9 and self._lifting in self._banks:
            (middle, _), billows = self._banks[self._lifting]
            for n, (image, x, y) in enumerate(billows):
                if n * 7 % 10 >= gone * 11:
                    yield (
                        image,
                        x + round((x - middle) * gone * 2) + self._sway(n),
                        y - round(60 * gone),
                    )

    def _sway(self, billow: int) -> int:
        return _SWAY[(self.tick + billow * 37) % len(_SWAY)]
