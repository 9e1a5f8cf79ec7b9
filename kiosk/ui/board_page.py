"""One board of best scores, or two side by side."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette, stillness
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.motion import ease_out
from kiosk.engine.text import CENTRE, RIGHT, Block, Style, block, write
from kiosk.learning.boards import Board, Placing
from kiosk.ui import theme
from kiosk.ui.art.avatars import GUEST, avatar_face, half_size_face
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.name_frames import draw_name, has_frame
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.page import BODY, Action, Page

_MEDALS = (palette.GOLD, palette.MIST, palette.TAN)
_TITLE_HEIGHT, _WIDEST = 26, 420
_ROW_TICKS = 4


class BoardPage(Page):
    admits_teacher = still = True

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        boards: Sequence[tuple[str, Board]],
        size: int,
        back: Action,
        own_round: str = "",
        remarks: Sequence[str] = (),
    ) -> None:
        """Each board comes with its title, and has room for `size` places."""
        super().__init__(ui, heading, back)
        self.heading_width = 300
        self._boards, self._size, self._own = boards, size, own_round
        self._remarks = remarks
        self._guard, self._cached_boards = Guard(), CachedImage()
        self._scrolling: list[Block] = []
        """Names that are too long for their rows, and therefore scroll."""
        self._framed: list[tuple[str, str, pygame.Rect, Style]] = []
        """Names whose frames move, each with its look, box and style."""

    def enter(self) -> None:
        pass  # the game's music plays on

    def act(self, pad: Input) -> None:
        if Button.A in self._guard.filter(pad).pressed:
            self.go_back()
        else:
            super().act(pad)

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[1:2]

    def draw_body(self, canvas: pygame.Surface) -> None:
        for n, remark in enumerate(self._remarks):
            box = (324, 16 + n * 19, 300, 19)
            write(canvas, remark, box, Style(palette.CREAM, 14, RIGHT), self.age)
        if self.age > (self._size + 3) * _ROW_TICKS:
            self._cached_boards.draw(canvas, BODY, self.heading, self._draw_boards)
        else:
            stillness.changes_in(1)
            self._draw_boards(canvas)
        for name in self._scrolling:
            name.paint(canvas, self.age)
        for framed in self._framed:
            draw_name(canvas, *framed, self.age)

    def _draw_boards(self, canvas: pygame.Surface) -> None:
        self._scrolling, self._framed = [], []
        width = min(_WIDEST, (BODY.width + 6) // len(self._boards) - 6)
        left = BODY.centerx - ((width + 6) * len(self._boards) - 6) // 2
        pitch = (BODY.height - _TITLE_HEIGHT - 8) // self._size
        for column, (title, board) in enumerate(self._boards):
            frame = pygame.Rect(left + column * (width + 6), BODY.top, width, BODY.height)
            theme.panel(canvas, frame)
            style = Style(palette.SKY, across=CENTRE, heavy=True)
            write(canvas, title, (frame.left + 10, frame.top + 6, width - 20, 20), style)
            for n in range(min(self._size, self.age // _ROW_TICKS)):
                row = pygame.Rect(frame.left + 6, frame.top + _TITLE_HEIGHT + 2 + n * pitch, 0, 0)
                row.size = (width - 12, pitch - 2)
                row.y += round(6 * (1 - ease_out(self.age - (n + 1) * _ROW_TICKS, 8)))
                self._draw_row(canvas, row, n, board[n] if n < len(board) else None)

    def _draw_row(
        self, canvas: pygame.Surface, row: pygame.Rect, n: int, placing: Placing | None
    ) -> None:
        _, own = self.ui.translator, placing is not None and placing.round == self._own
        roomy = row.height >= 36
        size, inset = (20, 44) if roomy else (14, 22)
        canvas.fill(palette.GOLD if own else palette.NAVY if placing else palette.INK, row)
        ink = palette.INK if own else palette.WHITE
        medal = ink if own else _MEDALS[n] if n < len(_MEDALS) and placing else palette.STEEL
        write(
            canvas,
            str(n + 1),
            (row.topleft, (30, row.height)),
            Style(medal, size, CENTRE, heavy=True),
        )
        if placing is None:
            return
        look = placing.avatar or GUEST
        face = avatar_face(look) if roomy else _halved(look, row.height)
        theme.place(canvas, face, midleft=(row.left + 32, row.centery))
        if roomy and not n:
            theme.place(canvas, icon("trophy"), midright=(row.right - 96, row.centery))
        name = pygame.Rect(row.left + 32 + inset, row.top, 0, row.height)
        name.width = row.right - (132 if roomy else 70) - name.left
        if placing.name and has_frame(look):
            self._framed.append((placing.name, look, name, Style(size=size)))
        elif (text := block(placing.name or _("Guest"), name, Style(ink, size))).hidden_lines:
            self._scrolling.append(text)
        else:
            text.paint(canvas)
        points = (row.right - (90 if roomy else 68), row.top, 82 if roomy else 62, row.height)
        write(canvas, str(placing.score), points, Style(ink, size, RIGHT, heavy=True))


_halved = lru_cache(maxsize=48)(half_size_face)
