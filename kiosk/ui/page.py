"""What all menu pages have in common."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pygame

from kiosk.base.controls import Button, Input, Inputs
from kiosk.engine.layout import text_width
from kiosk.engine.motion import ease_out
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.scenes import WIDTH
from kiosk.engine.sprites import NOWHERE
from kiosk.engine.text import RIGHT, Style, write
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.backdrops import draw_menu_backdrop, paint_menu_backdrop
from kiosk.ui.art.wardrobe.name_frames import draw_name, frame_room
from kiosk.ui.context import UiContext
from kiosk.ui.screen import Screen

BODY = pygame.Rect(theme.MARGIN, 58, WIDTH - 2 * theme.MARGIN, 256)
ABOVE_THE_FOOTER = pygame.Rect(0, 0, WIDTH, theme.FOOTER_TOP)
_SLIDE_TICKS, _REHEARSAL_TICKS = 10, 6

Action = Callable[[], object]


def rehearse_page(draw: Callable[[pygame.Surface], None]) -> Iterator[None]:
    """The steps for `get_ready` of a screen on the menus' backdrop."""
    yield from paint_menu_backdrop()
    yield from rehearse(draw, _REHEARSAL_TICKS)


class Badge(NamedTuple):
    """Who is signed in."""

    name: str
    avatar: str


class Page(Screen):
    """A heading, a body that slides in, and button hints. B and Start go back."""

    heading_width = BODY.width - 4
    covered = NOWHERE
    """The place of a large panel. The backdrop is left out there, but for the cut corners."""

    def __init__(
        self, ui: UiContext, heading: str, back: Action, badge: Badge | None = None
    ) -> None:
        self.ui, self.heading, self.badge = ui, heading, badge
        self._back = back
        self._rehearsal = rehearse_page(self.draw)

    def enter(self) -> None:
        self.age = 0
        self.ui.audio.music(sounds.MENU)

    def get_ready(self) -> None:
        next(self._rehearsal, None)

    def update(self, inputs: Inputs) -> None:
        """Act on one command a tick: a second would act on the page that the first has opened."""
        pad = inputs.pad
        if Button.START in pad.pressed:
            self.go_back()
        elif (back := self._says_back(pad)) or pad.pointer:
            pointer = None if back else pad.pointer
            self.act(replace(pad, pressed=pad.pressed & ~Button.A, pointer=pointer))
        else:
            self.act(pad)

    def _says_back(self, pad: Input) -> bool:
        return Button.B in (pad.released if self.admits_teacher else pad.pressed)

    def act(self, pad: Input) -> None:
        if self._says_back(pad):
            self.go_back()

    def go_back(self) -> None:
        self.ui.audio.play(sounds.BACK)
        self._back()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return (
            theme.Hint(theme.STICK, _("Choose")),
            theme.Hint(theme.A, _("OK")),
            theme.Hint(theme.B, _("Back")),
        )

    def draw(self, canvas: pygame.Surface) -> None:
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip(ABOVE_THE_FOOTER))
        shift = round(48 * (1 - ease_out(self.age, _SLIDE_TICKS)))
        hidden = self.covered and self.covered.move(shift, 0).inflate(-4, -4)
        draw_menu_backdrop(canvas, self.age, hidden)
        if shift and canvas.get_clip():
            self._draw_sliding(canvas, shift)
        else:
            self._draw_heading(canvas)
            self.draw_body(canvas)
        canvas.set_clip(clip)
        theme.footer(canvas, self.hints())

    def _draw_sliding(self, canvas: pygame.Surface, shift: int) -> None:
        """The body is drawn in its place, while the backdrop is moved to the left.

        On a subsurface, SDL would encode every sprite anew in every frame.
        """
        left_edge = canvas.subsurface(ABOVE_THE_FOOTER.move_to(width=shift)).copy()
        canvas.scroll(-shift, 0)
        self.draw_body(canvas)
        canvas.scroll(shift, 0)
        canvas.blit(left_edge, (0, 0))
        self._draw_heading(canvas)

    def _draw_heading(self, canvas: pygame.Surface) -> None:
        heading = pygame.Rect(theme.MARGIN + 2, theme.MARGIN, self.heading_width, 32)
        if self.badge:
            face = avatar_face(self.badge.avatar)
            theme.place(canvas, face, midright=(BODY.right, heading.centery))
            width = min(160, text_width(self.badge.name, 16)) + frame_room(self.badge.avatar, 1)
            name = pygame.Rect(0, heading.top + 4, width, 24)
            name.right = BODY.right - face.width - 6
            draw_name(canvas, *self.badge, name, Style(across=RIGHT), self.age)
            heading.width = name.left - heading.left - 12
        write(canvas, self.heading, heading, theme.HEADING, self.age)

    def draw_body(self, canvas: pygame.Surface) -> None:
        pass
