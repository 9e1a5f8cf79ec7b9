"""The plates below the hearts that name the friend's move and the trainer's trick."""

from functools import partial

import pygame

from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import arc
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import TOP, Style, write
from kiosk.games.island import CACHES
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
        self._name_width = text_width(name, _NAME.size, heavy=True)
        self._line_box = pygame.Rect(
            17,
            top + 21,
            min(_WIDEST_LINE, text_width(line, _LINE.size) + 2),
            wrap(line, _WIDEST_LINE, _LINE.size).height,
        )
        self._lit = self._dots = self._open_for = self._since_change = 0
        self._picture, self._plates = CachedImage(keep=2), (self._plate(False), self._plate(True))

    def set_gauge(self, lit: int, dots: int) -> None:
        if lit != self._lit:
            self._since_change = 0
        self._lit, self._dots = lit, dots
        self._plates = self._plate(False), self._plate(True)

    def open(self) -> None:
        self._open_for = _READING_TICKS

    def update(self, *, may_open: bool) -> None:
        self._open_for -= may_open and self._open_for > 0
        self._since_change += 1

    def draw(self, canvas: pygame.Surface, floor: int, *, may_open: bool) -> None:
        """It keeps above `floor`, so as never to meet a question."""
        if self._top + _HEIGHT > floor:
            return
        is_open = may_open and self._open_for > 0 and self._line_box.bottom + 5 <= floor
        plate = self._plates[is_open]
        self._picture.draw(canvas, plate, (is_open, self._dots), partial(self._paint, is_open))
        x, y = plate.left + self._name_width + 19, plate.top + 12
        hop = round(5 * arc(self._since_change, 14))
        canvas.fblits(_dots(x, y, self._lit, self._dots, hop))

    def _plate(self, is_open: bool) -> pygame.Rect:
        plate = pygame.Rect(8, self._top, self._name_width + self._dots * _DOT + 26, _HEIGHT)
        if is_open:
            plate.union_ip(self._line_box.inflate(18, 10))
        if self._on_the_right:
            plate.right = WIDTH - 8
        return plate

    def _paint(self, is_open: bool, canvas: pygame.Surface) -> None:
        theme.panel(canvas, plate := self._plates[is_open])
        write(canvas, self.name, (plate.left + 9, plate.top + 3, self._name_width, 18), _NAME)
        if is_open:
            write(canvas, self.line, self._line_box.move(plate.left - 8, 0), _LINE)


@CACHES.keep_last(16)
def _dots(
    x: int, y: int, lit: int, count: int, hop: int
) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """The first has its centre at x, y. The last one that is lit hops."""
    images = [icon("dot" if n < lit else "dot_empty") for n in range(count)]
    return [
        (image, image.get_rect(center=(x + n * _DOT, y - hop * (n == lit - 1))).topleft)
        for n, image in enumerate(images)
    ]
