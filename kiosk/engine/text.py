"""Draw text inside a box, and never outside it."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.engine.fonts import font
from kiosk.engine.layout import Layout, Line, fit, text_width
from kiosk.engine.motion import ease_out
from kiosk.engine.palette import GOLD, INK, STEEL, WHITE, Colour
from kiosk.engine.sprites import Blit

LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = 1.0

_READING_TICKS_A_CHARACTER = 3
_SHORTEST_READING_TICKS = 80
_GLIDE_TICKS = 14
_SCROLLBAR = 6


class Style(NamedTuple):
    colour: Colour = WHITE
    size: int = 16
    across: float = LEFT
    down: float = CENTRE
    heavy: bool = False
    outline: int = 0
    """Pixels of ink round the letters, for text that stands on a picture."""


class Block:
    """A text laid out in its box."""

    def __init__(self, text: str, box: pygame.Rect, style: Style, layout: Layout) -> None:
        self.text, self.box, self.style, self.layout = text, box, style, layout
        lines, pitch = len(layout.lines), layout.line_height
        self.hidden_lines = max(0, lines - max(1, box.height // pitch))
        self._top = box.top + max(0, round((box.height - lines * pitch) * style.down))
        self._area = box.inflate(4, 4) if style.outline else box
        """Nothing is drawn outside this area."""
        if self.hidden_lines:
            shown = (lines - self.hidden_lines) * pitch
            self._area = pygame.Rect(box.topleft, (box.width, min(box.height, shown)))
        self._blits: list[Blit] = []

    def _at_rest(self) -> list[Blit]:
        """The blits for a text that stands still, as nearly all do.

        They are worked out only once.
        """
        blits, edge = [], self.style.outline
        for row, line in enumerate(self.layout.lines):
            image, x = self._placed(line)
            whole = image.get_rect(x=x - edge, y=self._top + row * self.layout.line_height - edge)
            seen = whole.clip(self._area)
            blits.append((image, seen.topleft, seen.move(-whole.x, -whole.y)))
        self._blits = blits
        return blits

    def _placed(self, line: Line) -> tuple[pygame.Surface, int]:
        style = self.style
        image = _image(line.text.rstrip(" "), self.layout.size, style)
        room = self.box.width - (_SCROLLBAR if self.hidden_lines else 0) + 2 * style.outline
        return image, self.box.left + round((room - image.get_width()) * style.across)

    def paint(
        self,
        canvas: pygame.Surface,
        tick: int = 0,
        *,
        marks: frozenset[int] = frozenset(),
        revealed: int | None = None,
        at_end: bool = False,
    ) -> tuple[int, int]:
        """Draw it. With `at_end`, return where the next letter would go.

        Too long a text scrolls with `tick`, or stays `at_end`. Characters at the places in
        `marks` are highlighted. With `revealed`, only that many characters show.
        """
        if not (self.hidden_lines or marks or at_end) and revealed is None:
            canvas.blits(self._blits or self._at_rest(), False)
            return 0, 0
        layout, box, top, area = self.layout, self.box, self._top, self._area
        clip = canvas.get_clip()
        if self.hidden_lines:
            scrolled = self.hidden_lines if at_end else self._scrolled(tick)
            shown = len(layout.lines) - self.hidden_lines
            thumb = max(4, area.height * shown // len(layout.lines))
            y = top + round((area.height - thumb) * scrolled / self.hidden_lines)
            canvas.fill(STEEL, (box.right - 2, y, 2, thumb))
            top -= round(scrolled * layout.line_height)
        canvas.set_clip(area.clip(clip))
        end = box.topleft
        for row, line in enumerate(layout.lines):
            y = top + row * layout.line_height
            count = len(line.text) if revealed is None else revealed - line.start
            if count >= 0 and area.top - layout.line_height < y < area.bottom:
                end = (self._paint_line(canvas, line, y, count, marks), y)
        canvas.set_clip(clip)
        return end

    def _paint_line(
        self, canvas: pygame.Surface, line: Line, y: int, count: int, marks: frozenset[int]
    ) -> int:
        style, size = self.style, self.layout.size
        image, x = self._placed(line)
        width = image.get_width()
        if count < len(line.text) or line.text.endswith(" "):
            width = text_width(line.text[:count], size, heavy=style.heavy)
        canvas.blit(image, (x - style.outline, y - style.outline), (0, 0, width, image.height))
        for place in marks:
            if 0 <= (n := place - line.start) < len(line.text):
                left, right = (
                    text_width(line.text[:m], size, heavy=style.heavy) for m in (n, n + 1)
                )
                spot = pygame.Rect(x + left, y, right - left, self.layout.line_height)
                canvas.fill(GOLD, spot)
                marked = _image(line.text, size, Style(INK, heavy=style.heavy))
                canvas.blit(marked, spot, spot.move(-x, -y))
        return x + width

    def _scrolled(self, tick: int) -> float:
        """How many lines the text has scrolled by at `tick`.

        It moves line by line at reading pace, rests at both ends, and then starts from the top
        again.
        """
        pace = max(
            _SHORTEST_READING_TICKS, len(self.layout.lines[0].text) * _READING_TICKS_A_CHARACTER
        )
        step, within = divmod(tick % (pace * (self.hidden_lines + 3)), pace)
        return min(self.hidden_lines, max(0, step - 2 + ease_out(within, _GLIDE_TICKS)))


def block(text: str, box: pygame.typing.RectLike, style: Style) -> Block:
    return _block(text, *pygame.Rect(box), style)


@lru_cache(maxsize=160)
def _block(text: str, x: int, y: int, width: int, height: int, style: Style) -> Block:
    box = pygame.Rect(x, y, width, height)
    layout = fit(text, box.width, box.height, style.size, heavy=style.heavy)
    if layout.height > box.height and len(layout.lines) > 1:
        layout = fit(text, box.width - _SCROLLBAR, box.height, style.size, heavy=style.heavy)
    return Block(text, box, style, layout)


def write(
    canvas: pygame.Surface, text: str, box: pygame.typing.RectLike, style: Style, tick: int = 0
) -> None:
    _block(text, *pygame.Rect(box), style).paint(canvas, tick)


@lru_cache(maxsize=48)
def lettering(text: str, style: Style) -> pygame.Surface:
    """One short line as a picture, for text that flies about."""
    return _image(text, style.size, style)


@lru_cache(maxsize=64)
def _image(text: str, size: int, style: Style) -> pygame.Surface:
    face, edge = font(text, size, heavy=style.heavy), style.outline
    if not text_width(text, size, heavy=style.heavy):  # SDL_ttf refuses, say, a lone accent
        return pygame.Surface((0, 0))
    letters = face.render(text, True, style.colour)
    if not edge:
        return letters
    ink = face.render(text, True, INK)
    widened = pygame.Surface((ink.width + 2 * edge, ink.height), pygame.SRCALPHA)
    widened.fblits([(ink, (x, 0)) for x in range(2 * edge + 1)])
    image = pygame.Surface((widened.width, ink.height + 2 * edge + 1), pygame.SRCALPHA)
    image.fblits([(widened, (0, y)) for y in range(2 * edge + 2)])
    image.blit(letters, (edge, edge))
    return image
