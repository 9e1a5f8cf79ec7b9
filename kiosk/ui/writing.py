"""A page on which one text is typed."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Input
from kiosk.engine import palette
from kiosk.engine.text import Style, write
from kiosk.packs.text import tidy
from kiosk.ui import keys, sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.keyboard import Keyboard, draw_field
from kiosk.ui.page import BODY, Action


class WritingPage(FullPage):
    """B deletes, and goes back once there is nothing left to delete."""

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        text: str,
        longest: int,
        *,
        done: Callable[[str], str | None],
        back: Action,
        note: str = "",
        extras: str = "",
        pages: Sequence[keys.KeyPage] = (),
        optional: bool = False,
    ) -> None:
        """`done` returns what is wrong with the text, if anything."""
        super().__init__(ui, heading, back)
        pages = pages or keys.writing_pages(ui.translator.language, extras)
        self.keyboard = Keyboard(
            ui, pages, pygame.Rect(BODY.left + 40, 154, BODY.width - 80, 160), longest
        )
        self.keyboard.text, self.keyboard.optional = text, optional
        self._done, self._note, self._colour = done, note, palette.MIST

    def act(self, pad: Input) -> None:
        if not self.keyboard.text:
            super().act(pad)
        text = self.keyboard.update(pad)
        if text is not None and (tidy(text) or self.keyboard.optional):
            complaint = self._done(tidy(text))
            self.ui.audio.play(sounds.DENIED if complaint else sounds.CONFIRM)
            self._note, self._colour = complaint or self._note, palette.PINK

    def hints(self) -> Sequence[theme.Hint]:
        hints = self.keyboard.hints()
        return hints if self.keyboard.text else [*hints[:-1], super().hints()[-1]]

    def draw_body(self, canvas: pygame.Surface) -> None:
        write(
            canvas,
            self._note,
            (BODY.left + 42, 54, BODY.width - 84, 44),
            Style(self._colour),
            self.age,
        )
        draw_field(
            canvas,
            self.keyboard.text,
            pygame.Rect(BODY.left + 40, 102, BODY.width - 80, 46),
            self.age,
            20,
        )
        self.keyboard.draw(canvas)
