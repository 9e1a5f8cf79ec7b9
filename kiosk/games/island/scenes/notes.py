"""Morrow's notes, to be read again."""

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.motion import arc
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.story import NOTES
from kiosk.games.island.scenes.page import JournalPage
from kiosk.games.island.scenes.session import IslandSession
from kiosk.ui import theme
from kiosk.ui.input_filters import pointed_at

_COLUMNS = 12
_SLOTS = [
    pygame.Rect(20 + n % _COLUMNS * 50, 54 + n // _COLUMNS * 46, 50, 46) for n in range(len(NOTES))
]
_SHEET = pygame.Rect(70, 156, 500, 154)
_PARCHMENT = theme.Tone(palette.CREAM, palette.WHITE, palette.SAND, palette.BARK, palette.TAN)


class NotesPage(JournalPage):
    still = True

    def __init__(self, session: IslandSession) -> None:
        _, self._found = session.play.ui.translator, len(session.save.stones)
        super().__init__(
            session, _("Notes: {count} of {total}", count=self._found, total=len(NOTES))
        )
        self.index = max(0, self._found - 1)

    def steer(self, pad: Input, dx: int, dy: int) -> bool:
        before, hit = self.index, pointed_at(_SLOTS, pad)
        self.index = (before + dx + dy * _COLUMNS) % len(NOTES) if hit is None else hit
        return self.index != before

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, dwell = self.ui.translator, self.age - self.moved_at
        for n, slot in enumerate(_SLOTS):
            found = n < self._found
            theme.panel(
                canvas,
                slot,
                theme.FOCUS if n == self.index else theme.BUTTON if found else theme.DARK,
            )
            theme.place(canvas, thing("scroll" if found else "rune")[0], center=slot.center)
        sheet = _SHEET.move(0, -round(4 * arc(dwell, 10)))
        theme.panel(canvas, sheet, _PARCHMENT)
        found = self.index < self._found
        theme.place(
            canvas, thing("paper" if found else "stone")[0], center=(sheet.left + 50, sheet.centery)
        )
        text = _(NOTES[self.index]) if found else _("This note is still lying under a stone.")
        style = Style(_PARCHMENT.text if found else palette.BROWN, 20, across=CENTRE)
        write(canvas, text, (sheet.left + 92, sheet.top + 12, 388, sheet.height - 24), style, dwell)
