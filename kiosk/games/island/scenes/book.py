"""The collector's book: a column for each area. Here the pupil picks the friend who comes along."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping
from kiosk.engine.sprites import shadowed, silhouette
from kiosk.engine.text import CENTRE, TOP, Style, write
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.arenas import arena_thumbnail, coming_thumbnail
from kiosk.games.island.rules.bestiary import CREATURES, EACH_AREA, Creature
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.collection import NOBODY, friend_along
from kiosk.games.island.rules.moves import FRIEND_SLOT, MOVES
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound import effects
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import pointed_at

_ALL = list(CREATURES.values())
_SLOTS = [
    pygame.Rect(16 + n // EACH_AREA * 52, 54 + n % EACH_AREA * 58, 52, 58) for n in range(len(_ALL))
]
_PORTRAIT = pygame.Rect(438, 54, 186, 174)
_TEXT = pygame.Rect(16, 232, 356, 84)
_MOVE = pygame.Rect(376, 232, 248, 84)
_ON_THE_PORTRAIT = Style(palette.WHITE, 14, CENTRE, heavy=True, outline=1)
_CHEERING_TICKS = 50
_ALL_SHOWN_AT = len(_SLOTS) // 2
"""After this many ticks every slot is shown."""


class BookPage(JournalPage):
    def __init__(self, session: IslandSession) -> None:
        _, save = session.play.ui.translator, session.save
        heading = _("Friends: {count} of {total}", count=len(save.friends), total=len(_ALL))
        super().__init__(session, heading)
        self.index = list(CREATURES).index(save.friends[-1]) if save.friends else 0
        self._belongings = session.participant.tutor.belongings
        self.along, self._picked_at = friend_along(self._belongings), -_CHEERING_TICKS

    def act(self, pad: Input) -> None:
        if Button.A in pad.pressed or pointed_at([_SLOTS[self.index], _PORTRAIT], pad) is not None:
            self._pick(_ALL[self.index].id)
        super().act(pad)

    def _pick(self, creature: str) -> None:
        """Take a friend along, or leave it at home if it is along already."""
        self.moved_at = self.age
        if creature not in self.save.friends:
            self.ui.audio.play(sounds.DENIED)
            return
        self.along, self._picked_at = "" if creature == self.along else creature, self.age
        self._belongings.pick(FRIEND_SLOT, self.along or NOBODY)
        self.ui.audio.play(effects.FRIEND if self.along else sounds.BACK)

    def hints(self) -> Sequence[theme.Hint]:
        _, creature, (stick, back) = self.ui.translator, _ALL[self.index].id, super().hints()
        if creature not in self.save.friends:
            return stick, back
        action = _("Leave at home") if creature == self.along else _("Take along")
        return stick, theme.Hint(theme.A, action), back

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
                if _ALL[n].id == self.along:
                    theme.place(canvas, icon("swords", 1), topright=(slot.right - 2, slot.top + 2))
        theme.panel(canvas, _PORTRAIT)
        window = _PORTRAIT.inflate(-8, -8)
        if self.save.is_open(creature.area):
            canvas.blit(arena_thumbnail(creature.area), window, ((70, 0), window.size))
        else:
            canvas.fill(palette.SLATE, window)
        feet = (window.centerx, window.bottom - 16)
        is_along = creature.id == self.along
        pose = "cheer" if is_along and self.age - self._picked_at < _CHEERING_TICKS else "idle"
        theme.standing(
            canvas, self._picture(creature, pose, dwell), feet, round(8 * arc(dwell, 14))
        )
        label = pygame.Rect(window.left + 2, window.top + 2, window.width - 4, 20)
        write(canvas, _(AREAS[creature.area]), label, _ON_THE_PORTRAIT)
        if is_along:
            label.bottom = window.bottom
            write(canvas, _("Comes along"), label, _ON_THE_PORTRAIT._replace(colour=palette.GOLD))
        self._draw_text(canvas, creature, dwell)
        self._draw_move(canvas, creature, dwell)

    def _draw_move(self, canvas: pygame.Surface, creature: Creature, tick: int) -> None:
        """A creature that has been seen shows its move, as a reason to befriend it."""
        _, move, left = self.ui.translator, MOVES[creature.id], _MOVE.left + 12
        theme.panel(canvas, _MOVE, theme.BUTTON if creature.id == self.along else theme.DARK)
        if creature.id not in self.save.seen:
            theme.place(canvas, _veiled(sheets.thing("paw")[0], seen=True), center=_MOVE.center)
            return
        name = (left, 240, 220 - 12 * move.needs, 24)
        write(canvas, _(move.name), name, Style(palette.GOLD, 18, heavy=True))
        for n in range(move.needs):
            theme.place(canvas, icon("dot"), center=(_MOVE.right - 16 - 12 * n, 252))
        write(canvas, _(move.line), (left, 266, 226, 44), Style(size=14, down=TOP), tick)

    def _draw_text(self, canvas: pygame.Surface, creature: Creature, tick: int) -> None:
        _, seen = self.ui.translator, creature.id in self.save.seen
        theme.panel(canvas, _TEXT, theme.PAPER)
        name = Style(palette.RUST, 22, heavy=True)
        write(canvas, creature.name if seen else "???", (30, 238, 190, 28), name)
        if seen:
            theme.place(canvas, theme.hearts(creature.hearts, creature.hearts), midright=(360, 252))
        if creature.id in self.save.friends:
            text = _(creature.lore)
        elif seen:
            text = _("Still shy. Win with one mistake at most to make friends.")
        else:
            text = _("Look for it in the tall grass.")
        write(canvas, text, (30, 266, 332, 44), Style(palette.INK, 14, down=TOP), tick)


@CACHES.keep_last(32)
def _veiled(picture: pygame.Surface, *, seen: bool) -> pygame.Surface:
    if seen:
        return shadowed(picture, (palette.INK, palette.SLATE, palette.STEEL, palette.MIST))
    return silhouette(picture, palette.INK)
