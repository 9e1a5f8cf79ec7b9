"""What is seen of errands in an area: marks, lost things, the runaway, wisps and the counter."""

from collections.abc import Iterator

import pygame

from kiosk.engine.motion import arc, looping, wave
from kiosk.engine.recording import Recording
from kiosk.games.island.art import sheets
from kiosk.games.island.art.lands.land import MapFigure
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.errand import Errand, Kind
from kiosk.games.island.rules.errand_board import ErrandBoard
from kiosk.games.island.rules.outdoors import Outdoors
from kiosk.games.island.rules.world.area import TRAINER
from kiosk.games.island.rules.world.quarries import Hopper, LostThings, Runaway, Wisp
from kiosk.games.island.scenes.floor_hud import HEIGHT
from kiosk.games.island.scenes.pieces import feet, foot
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

_COUNTER = Recording()
_DOT = 11
_REACH = (80, 300)
"""A leaping thing and its wisp can be seen from so far beyond the view, both sides together."""


def _lift(hopper: Hopper) -> int:
    return round((70 if hopper.is_leaping else 12) * arc(hopper.flown, hopper.flight))


def _lost_near(
    quarry: LostThings, view: pygame.Rect
) -> Iterator[tuple[int, Hopper, tuple[int, int]]]:
    near = view.inflate(_REACH)
    for number, lost in quarry.things.items():
        if near.collidepoint(place := feet(lost.position)):
            yield number, lost, place


class ErrandView:
    def __init__(self, board: ErrandBoard, outdoors: Outdoors) -> None:
        self._board, self._outdoors = board, outdoors
        self._errand: Errand | None = None
        self._giver = 0
        self.catch_up()

    def catch_up(self) -> None:
        board, here = self._board, self._outdoors.area.number
        self._errand, self._giver = board.errand if board.guided_to() else None, board.giver
        self._is_under_way = board.marks().get(here)
        """None if this area's trainer has no mark."""

    def _runaway(self, tick: int, *, right: bool) -> pygame.Surface:
        poses = sheets.creature(self._board.runaway_of(self._giver).id)
        return looping(poses("mini-right" if right else "mini"), tick, 8)

    def figures(self, tick: int, view: pygame.Rect) -> Iterator[MapFigure]:
        quarry, errand = self._outdoors.quarry, self._errand
        if isinstance(quarry, LostThings):
            for n, lost, (x, y) in _lost_near(quarry, view):
                lift = 4 + _lift(lost) + wave(tick + 20 * n, 60, 2)
                yield MapFigure(thing("token")[self._giver - 1], x, y, lift)
        elif isinstance(quarry, Runaway):
            hopper = quarry.hopper
            image = self._runaway(tick, right=hopper.cell[0] > hopper.origin[0])
            yield MapFigure(image, *feet(hopper.position), _lift(hopper))
        elif errand and errand.kind is Kind.RUNAWAY and errand.is_done:
            steps, pupil = self._outdoors.footsteps, self._outdoors.walker.position
            behind = feet((2 * steps[0][0] - steps[-1][0], 2 * steps[0][1] - steps[-1][1] - 2))
            yield MapFigure(self._runaway(tick, right=pupil[0] > steps[0][0]), *behind)

    def overhead(self, tick: int, view: pygame.Rect) -> Iterator[tuple[pygame.Surface, int, int]]:
        outdoors, quarry, bob = self._outdoors, self._outdoors.quarry, wave(tick, 50, 2)
        if self._is_under_way is not None:
            x, y = foot(outdoors.area.spot(TRAINER))
            yield thing("errand")[self._is_under_way], x + 2, y - 74 + bob
        if self._errand and self._errand.kind is Kind.PARCEL:
            x, y = feet(outdoors.footsteps[0][:2])
            yield thing("parcel")[0], x, y - 50 + bob
        if quarry is None:
            return
        wisp = looping(thing("wisp"), tick, 14)
        if isinstance(quarry, LostThings):
            for n, lost, (x, y) in _lost_near(quarry, view):
                yield wisp, x + wave(tick + 40 * n, 160, 10), y - 50 - _lift(lost) + bob
        elif isinstance(quarry, Runaway):
            x, y = feet(quarry.hopper.position)
            bubble = thing("sweat")[0] if quarry.is_out_of_breath else thing("errand")[1]
            yield bubble, x + 10, y - 56 - _lift(quarry.hopper) + bob
        elif isinstance(quarry, Wisp) and quarry.position:
            x, y = feet(quarry.position)
            yield wisp, x, y - 44 + 2 * bob

    def draw_counter(self, canvas: pygame.Surface, top: int) -> None:
        """A dot for each right answer that the errand takes."""
        if (errand := self._errand) is None:
            return
        plate = pygame.Rect(8, top, 42 + errand.needed * _DOT, HEIGHT)

        def paint(surface: pygame.Surface) -> None:
            theme.panel(surface, plate)
            theme.place(surface, thing("token", 1)[self._giver - 1], center=(26, plate.centery))
            for n in range(errand.needed):
                dot = icon("dot" if n < errand.steps else "dot_empty")
                theme.place(surface, dot, center=(45 + n * _DOT, plate.centery))

        _COUNTER.draw(canvas, (top, self._giver, errand.steps, errand.needed), paint)
