"""A bin as the question and its solution show it: its colour, its direction and its face."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from kiosk.base.controls import Button
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.formats.truth import truth_of
from kiosk.packs.model import Question
from kiosk.ui import theme
from kiosk.ui.art import depot
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

HEADROOM = 16
"""The eyes and the thrown items stand so far above a bin's box."""
RIMS = 12
"""The part of a bin's height that its name cannot use."""
EYE_ROOM = 28

_PUSHES = {
    2: (Button.LEFT, Button.RIGHT),
    3: (Button.LEFT, Button.UP, Button.RIGHT),
    4: (Button.LEFT, Button.UP, Button.RIGHT, Button.DOWN),
}
_COLOURS = {
    Button.LEFT: depot.BLUE,
    Button.RIGHT: depot.ORANGE,
    Button.UP: depot.VIOLET,
    Button.DOWN: depot.TEAL,
}
_ARROWS = {push: f"arrow_{str(push.name).lower()}" for push in _COLOURS}
_SIGN_ROOM, _EDGE, _FEET = 22, 8, 12


class BinLook(NamedTuple):
    name: str
    push: Button
    colours: str
    size: int
    """Of its name's letters."""
    truth: bool | None = None
    """Whether it stands for “right” or for “wrong”, if it is one of such a pair."""

    @property
    def arrow(self) -> pygame.Surface:
        return icon(_ARROWS[self.push])

    def name_height(self, width: int) -> int:
        return wrap(self.name, width - _SIGN_ROOM - 2 * _EDGE, self.size, heavy=True).height

    def draw_mouth(self, canvas: pygame.Surface, box: pygame.Rect) -> None:
        theme.place(canvas, depot.mouth(box.width, self.colours), bottomleft=box.topleft)

    def draw_front(
        self, canvas: pygame.Surface, box: pygame.Rect, eyes: str, tick: int, *, arrow: bool = False
    ) -> None:
        """`eyes` is side, up, down, wide, shut or glad."""
        eye = depot.sprite(f"eye_{eyes}", self.colours, mirrored=self.push is Button.RIGHT)
        theme.place(canvas, eye, bottomleft=(box.left + 4, box.top + 2))
        theme.place(canvas, eye, bottomright=(box.right - 4, box.top + 2))
        has_feet = box.height - self.name_height(box.width) >= RIMS + _FEET
        size = box.width, box.height + depot.TEETH
        canvas.blit(depot.belly(size, self.colours, with_feet=has_feet), box.move(0, -depot.TEETH))
        room = pygame.Rect(box.left, box.top + 6, box.width, box.height - RIMS + 2 - 6 * has_feet)
        signed = _SIGN_ROOM * (arrow or self.truth is not None)
        wanted = text_width(self.name, self.size, heavy=True) + signed + 4
        room.inflate_ip(min(wanted - room.width, -2 * _EDGE), 0)
        middle = (room.left + 9, room.centery)
        if self.truth is not None:
            theme.place(canvas, depot.sprite("badge"), center=middle)
            theme.place(canvas, icon("tick" if self.truth else "cross"), center=middle)
        elif arrow:
            theme.place(canvas, self.arrow, center=middle)
        room.left, room.width = room.left + signed, room.width - signed
        write(canvas, self.name, room, Style(size=self.size, across=CENTRE, heavy=True), tick)


def paint_ahead(looks: Sequence[BinLook], boxes: Sequence[pygame.Rect]) -> Iterator[None]:
    """Draw the bins out of sight, so that their parts are ready."""
    for look, box in zip(looks, boxes, strict=True):
        yield from rehearse(partial(look.draw_mouth, box=box), 1)
        yield from rehearse(partial(look.draw_front, box=box, eyes="up", tick=0), 1)


def looks_of(ui: UiContext, question: Question) -> list[BinLook]:
    names, size = [own.name for own in question.bins], ui.aids.size(16)
    truths = [truth_of(name) for name in names]
    looks = [
        BinLook(ui.aids.spaced(name), push, _COLOURS[push], size)
        for name, push in zip(names, _PUSHES[len(names)], strict=True)
    ]
    if truths not in ([True, False], [False, True]):
        return looks
    return [
        look._replace(colours=depot.GREEN if truth else depot.RED, truth=truth)
        for look, truth in zip(looks, truths, strict=True)
    ]
