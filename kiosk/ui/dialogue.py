"""A figure speaks, line by line, in a box at the foot of the screen."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import wave
from kiosk.engine.text import CENTRE, Style, block, write
from kiosk.session.aids import Aids
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

_BOX = pygame.Rect(8, 258, 624, 64)
_TEXT = pygame.Rect(24, 268, 572, 46)


class Dialogue:
    """A first press shows the whole line, a second moves on. B skips the rest."""

    top = theme.FOOTER_TOP
    """The scenery shows beside the box."""

    def __init__(self, ui: UiContext, speaker: str, lines: Sequence[str]) -> None:
        """An empty `speaker` means narration, which has no name tag."""
        self._ui, self.speaker = ui, speaker
        self._pages = [page for line in lines for page in _pages(line, ui.aids)]
        self._style = Style(theme.PAPER.text, ui.aids.size(18))
        self._page = self._revealed = self._age = 0
        self.closed = False

    @property
    def page(self) -> str:
        return self._pages[self._page]

    @property
    def speaking(self) -> bool:
        return self._revealed < len(self.page)

    def hints(self) -> list[theme.Hint]:
        _ = self._ui.translator
        return [theme.Hint(theme.A, _("Next")), theme.Hint(theme.B, _("Skip"))]

    def update(self, pad: Input) -> None:
        self._age += 1
        advance = Button.A in pad.pressed or pad.pointer is not None
        if Button.B in pad.pressed and Button.DOWN not in pad.held:
            self._ui.audio.play(sounds.BACK)
            self.closed = True
        elif self.speaking:
            self._revealed += len(self.page) if advance else 1 + self._ui.aids.large_text
            if advance or self._age % 4 == 0:
                self._ui.audio.play(sounds.TALK)
        elif advance:
            self._ui.audio.play(sounds.CONFIRM)
            if self._page + 1 < len(self._pages):
                self._page, self._revealed = self._page + 1, 0
            else:
                self.closed = True

    def draw(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, _BOX, theme.PAPER)
        if self.speaker:
            tag = pygame.Rect(0, 0, min(220, text_width(self.speaker, 14, heavy=True) + 26), 26)
            tag.bottomright = (_BOX.right - 10, _BOX.top + 9)
            theme.panel(canvas, tag, theme.FOCUS)
            name = Style(theme.FOCUS.text, 14, across=CENTRE, heavy=True)
            write(canvas, self.speaker, tag.inflate(-16, -6), name, self._age)
        block(self.page, _TEXT, self._style).paint(
            canvas, revealed=self._revealed if self.speaking else None
        )
        if not self.speaking:
            centre = (_BOX.right - 20, _BOX.bottom - 20 + wave(self._age, 40, 2))
            theme.place(canvas, icon("arrow_down"), center=centre)


def _pages(line: str, aids: Aids) -> list[str]:
    """Split a long speech into pages of two rows, so that it keeps a readable size.

    A row with a tall formula has a page to itself.
    """
    layout = wrap(aids.spaced(line), _TEXT.width, 18 if aids.large_text else 16)
    pages: list[str] = []
    has_room = False
    for row, height in zip(layout.lines, layout.heights, strict=True):
        is_low = height < _TEXT.height * 2 // 3
        if has_room and is_low:
            pages[-1] += row.text
        else:
            pages.append(row.text)
        has_room = is_low and not has_room
    return [page.strip() for page in pages]
