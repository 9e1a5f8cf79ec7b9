"""The plates below the hearts that name the friend's move and the trainer's trick."""

import pygame

from kiosk.engine import palette
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import arc
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import TOP, Style, write
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

_HEIGHT, _WIDEST_LINE = 24, 244
_DOT = 11
_READING_TICKS = 150
_NAME, _LINE = Style(palette.GOLD, 13, heavy=True), Style(size=12, down=TOP)


class Badge:
    """A name and a row of dots. For a while it can open, to show the explanation too."""

    def __init__(self, name: str, line: str, top: int, *, on_the_right: bool) -> None:
        self.name, self.line = name, line
        self._top, self._on_the_right = top, on_the_right
        self._line_size = (
            min(_WIDEST_LINE, text_width(line, _LINE.size) + 2),
            wrap(line, _WIDEST_LINE, _LINE.size).height,
        )
        self._lit = self._dots = self._open_for = self._since_change = 0

    def set_gauge(self, lit: int, dots: int) -> None:
        if lit != self._lit:
            self._since_change = 0
        self._lit, self._dots = lit, dots

    def open(self) -> None:
        self._open_for = _READING_TICKS

    def update(self, *, may_open: bool) -> None:
        self._open_for -= may_open and self._open_for > 0
        self._since_change += 1

    def draw(self, canvas: pygame.Surface, floor: int, *, may_open: bool) -> None:
        """It keeps above `floor`, so as never to meet a question."""
        if self._top + _HEIGHT > floor:
            return
        name_width = text_width(self.name, _NAME.size, heavy=True)
        plate = pygame.Rect(8, self._top, name_width + self._dots * _DOT + 26, _HEIGHT)
        line = pygame.Rect((17, plate.top + 21), self._line_size)
        if is_open := may_open and self._open_for > 0 and line.bottom + 5 <= floor:
            plate.union_ip(line.inflate(18, 10))
        if self._on_the_right:
            plate.right = WIDTH - 8
        theme.panel(canvas, plate)
        write(canvas, self.name, (plate.left + 9, plate.top + 3, name_width, 18), _NAME)
        for n in range(self._dots):
            hop = round(5 * arc(self._since_change, 14)) * (n == self._lit - 1)
            centre = (plate.left + name_width + 19 + n * _DOT, plate.top + 12 - hop)
            theme.place(canvas, icon("dot" if n < self._lit else "dot_empty"), center=centre)
        if is_open:
            write(canvas, self.line, line.move(plate.left - 8, 0), _LINE)
