"""The collector's book: a column for each area."""

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.sprites import shadowed, silhouette
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import arena_thumbnail, coming_thumbnail
from kiosk.games.island.rules.bestiary import CREATURES, EACH_AREA, Creature
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import theme
from kiosk.ui.input_filters import pointed_at

_ALL = list(CREATURES.values())
_SLOTS = [
    pygame.Rect(16 + n // EACH_AREA * 52, 54 + n % EACH_AREA * 58, 52, 58) for n in range(len(_ALL))
]
_PORTRAIT = pygame.Rect(438, 54, 186, 174)
_TEXT = pygame.Rect(16, 232, 608, 84)
_ALL_SHOWN_AT = len(_SLOTS) // 2
"""After this many ticks every slot is shown."""


class BookPage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        _, save = session.play.ui.translator, session.save
        heading = _("Friends: {count} of {total}", count=len(save.friends), total=len(_ALL))
        super().__init__(session, heading)
        self.index = list(CREATURES).index(save.friends[-1]) if save.friends else 0

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        before, (column, row) = self.index, divmod(self.index, EACH_AREA)
        self.index = ((column + dx) * EACH_AREA + (row + dy) % EACH_AREA) % len(_ALL)
        if (hit := pointed_at(_SLOTS, pad)) is not None:
            self.index = hit
        if self.age > _ALL_SHOWN_AT:
            self._paint_ahead()
        return self.index != before

    def _paint_ahead(self) -> None:
        """Paint one step of the first missing thumbnail in the cursor's column or beside it."""
        for step in (0, EACH_AREA, -EACH_AREA):
            area = _ALL[(self.index + step) % len(_ALL)].area
            if self.save.is_open(area):
                for _ in coming_thumbnail(area).steps():
                    return

    def _picture(self, creature: Creature, pose: str, tick: int) -> pygame.Surface:
        frames = sheets.creature(creature.id)(pose)
        if creature.id in self.save.friends:
            return looping(frames, tick, 14)
        return _veiled(frames[0], seen=creature.id in self.save.seen)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, creature, dwell = self.ui.translator, _ALL[self.index], self.age - self.moved_at
        for n, slot in enumerate(_SLOTS):
            if n <= self.age * 2:  # slots appear gradually, so no frame paints them all
                chosen, friend = n == self.index, _ALL[n].id in self.save.friends
                theme.panel(
                    canvas,
                    slot,
                    theme.FOCUS if chosen else theme.BUTTON if friend else theme.GREYED,
                )
                picture = self._picture(_ALL[n], "mini", dwell * chosen)
                theme.place(canvas, picture, midbottom=(slot.centerx, slot.bottom - 9))
        theme.panel(canvas, _PORTRAIT)
        window = _PORTRAIT.inflate(-8, -8)
        if self.save.is_open(creature.area):
            canvas.blit(arena_thumbnail(creature.area), window, ((70, 0), window.size))
        else:
            canvas.fill(palette.SLATE, window)
        feet = (window.centerx, window.bottom - 16)
        theme.standing(
            canvas, self._picture(creature, "idle", dwell), feet, round(8 * arc(dwell, 14))
        )
        self._draw_text(canvas, creature, dwell)

    def _draw_text(self, canvas: pygame.Surface, creature: Creature, tick: int) -> None:
        _, seen = self.ui.translator, creature.id in self.save.seen
        theme.panel(canvas, _TEXT, theme.PAPER)
        name = Style(palette.RUST, 22, heavy=True)
        write(canvas, creature.name if seen else "???", (30, 240, 190, 30), name)
        write(
            canvas, _(AREAS[creature.area]), (230, 246, 270, 20), Style(palette.SLATE, 14, CENTRE)
        )
        if seen:
            theme.place(canvas, theme.hearts(creature.hearts, creature.hearts), midright=(612, 256))
        if creature.id in self.save.friends:
            text = _(creature.lore)
        elif seen:
            text = _("Still shy. Win with one mistake at most to make friends.")
        else:
            text = _("Look for it in the tall grass.")
        write(canvas, text, (30, 272, 580, 38), Style(palette.INK, down=TOP), tick)


@CACHES.keep_last(32)
def _veiled(picture: pygame.Surface, *, seen: bool) -> pygame.Surface:
    if seen:
        return shadowed(picture, (palette.INK, palette.SLATE, palette.STEEL, palette.MIST))
    return silhouette(picture, palette.INK)
