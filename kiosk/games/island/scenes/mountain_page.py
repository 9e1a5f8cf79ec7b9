"""The mountain cut open, from which the pupil travels up, or to any floor already reached."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import approach, arc, looping
from kiosk.engine.sprites import SCALE, flood, silhouette
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.island import CACHES
from kiosk.games.island.art import cross_section, sheets
from kiosk.games.island.art.cross_section import CAVE_ROW, SURFACE, middle_of, strip
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.world.area import CAVE
from kiosk.games.island.rules.world.floors.catalogue import FLOORS_A_STRATUM, STRATA, FloorFacts
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import Guard

_WINDOW = pygame.Rect(0, 0, cross_section.WIDTH * SCALE, theme.FOOTER_TOP)
_ROW = cross_section.HEIGHT * SCALE
_CARD = pygame.Rect(452, 10, 180, 304)
_NUMBER = Style(palette.WHITE, 26, across=CENTRE, heavy=True, outline=2)
_CAPTION = Style(palette.MIST, 14, CENTRE)


class MountainPage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        super().__init__(session, "")
        self._progress = self.save.descent
        self._here = self._progress.floor if self.save.area == CAVE else SURFACE
        self.destination: int | None = None
        self.row = self._progress.deepest
        if self._here == self.row:
            self.row = SURFACE
        elif self._here == SURFACE and self.save.destination == CAVE:
            self.row = CAVE_ROW
        self._guard, self._top = Guard(), self._wanted_top()

    def _wanted_top(self) -> float:
        return max(SURFACE * _ROW, self.row * _ROW - (_WINDOW.height - _ROW) // 2)

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        """Left and right leap a stratum, and the two ends join up."""
        before, pad, rows = self.row, self._guard.filter(pad), self._progress.deepest - SURFACE + 1
        tapped = pad.pointer is not None and _WINDOW.collidepoint(pad.pointer)
        if dy:
            self.row = (before - SURFACE + dy) % rows + SURFACE
        elif dx:
            self.row = max(SURFACE, min(self._progress.deepest, before + dx * FLOORS_A_STRATUM))
        elif pad.pointer and tapped:
            self.row = min(self._progress.deepest, (round(self._top) + pad.pointer[1]) // _ROW)
        if Button.A in pad.pressed or (tapped and self.row == before):
            self.ui.audio.play(sounds.CONFIRM)
            self.destination = self.row
            self.session.play.stage.pop()
        wanted = self._wanted_top()
        self._top = approach(max(wanted - 2 * _ROW, min(wanted + 2 * _ROW, self._top)), wanted)
        return self.row != before

    def hints(self) -> Sequence[theme.Hint]:
        _, (choose, back) = self.ui.translator, super().hints()
        return [choose, theme.Hint(theme.A, _("Travel")), back]

    def draw(self, canvas: pygame.Surface) -> None:
        flood(canvas, palette.INK, canvas.get_rect())
        top = round(self._top / SCALE) * SCALE
        rows = range(top // _ROW, (top + _WINDOW.height) // _ROW + 1)
        for row in rows[: self.age + 1]:  # they appear one by one, so no frame paints them all
            self._draw_row(canvas, row, row * _ROW - top)
        self._draw_card(canvas)
        theme.footer(canvas, self.hints())

    def _draw_row(self, canvas: pygame.Surface, row: int, y: int) -> None:
        reached = row <= self._progress.deepest
        canvas.blit(strip(row, reached=reached), (0, y))
        x, ground = middle_of(row) * SCALE, y + cross_section.GROUND * SCALE
        side, number = 1 if row % 2 else -1, pygame.Rect(theme.MARGIN, y + 28, 64, 36)
        if row > CAVE_ROW and _WINDOW.inflate(0, -2 * theme.MARGIN).contains(number):
            colour = (
                palette.GOLD if row == self.row else palette.WHITE if reached else palette.STEEL
            )
            write(canvas, str(row), number, _NUMBER._replace(colour=colour))
        if not reached:
            theme.place(canvas, icon("lock", 2), center=(x, y + _ROW // 2))
        elif row == CAVE_ROW:
            morrow = sheets.morrow(sheets.FREED if self.save.morrow_freed else 1)("mini")
            theme.place(canvas, looping(morrow, self.age, 18), midbottom=(x - 4, ground))
        if row == self._here:
            hero = sheets.walker(self.session.participant.avatar)("stand-down")
            theme.place(canvas, looping(hero, self.age, 32), midbottom=(x + 44 * side, ground))
        if row == self.row:
            bounce = round(8 * arc((self.age - self.moved_at) % 40, 24))
            arrow = sheets.thing("guide")[6 if side > 0 else 2]
            theme.place(canvas, arrow, center=(x + (116 + bounce) * side, y + _ROW // 2))

    def _draw_card(self, canvas: pygame.Surface) -> None:
        _, left, width = self.ui.translator, _CARD.left + 10, _CARD.width - 20
        theme.panel(canvas, _CARD)
        title = Style(palette.GOLD, 18, across=CENTRE, heavy=True)
        if self.row > CAVE_ROW:
            facts = FloorFacts(self.row)
            write(canvas, _("Floor {depth}", depth=self.row), (left, 18, width, 24), title)
            write(canvas, _(facts.name), (left, 42, width, 42), Style(across=CENTRE, heavy=True))
            write(canvas, _(STRATA[facts.stratum].name), (left, 86, width, 20), _CAPTION)
            self._draw_creatures(canvas, facts)
        else:
            name = _(AREAS[CAVE]) if self.row == CAVE_ROW else _("Up to the island")
            write(canvas, name, (left, 18, width, 48), title)
            morrow = sheets.morrow(sheets.FREED if self.save.morrow_freed else 1)("mini")[0]
            picture = morrow if self.row == CAVE_ROW else sheets.thing("map", 4)[0]
            theme.place(canvas, picture, center=(_CARD.centerx, 120))
        write(canvas, _("Treasures"), (left, 196, width, 20), _CAPTION)
        for n in range(len(STRATA)):
            well = pygame.Rect(_CARD.centerx - 82 + n % 4 * 41, 218 + n // 4 * 43, 41, 43)
            theme.panel(canvas, well, theme.WELL)
            found = n < self._progress.treasures
            theme.place(canvas, _treasure(n, found=found), center=well.center)

    def _draw_creatures(self, canvas: pygame.Surface, facts: FloorFacts) -> None:
        for n, creature in enumerate(creatures := facts.creatures):
            x = _CARD.centerx + (2 * n + 1 - len(creatures)) * 27
            theme.panel(canvas, (x - 26, 118, 52, 58), theme.WELL)
            if creature.id in self.save.friends:
                theme.place(canvas, sheets.creature(creature.id)("mini")[0], midbottom=(x, 168))
            else:
                theme.place(canvas, sheets.thing("paw", 1)[0], center=(x, 147))


@CACHES.keep
def _treasure(stratum: int, *, found: bool) -> pygame.Surface:
    picture = sheets.thing("treasure")[stratum]
    return picture if found else silhouette(picture, palette.NIGHT)
