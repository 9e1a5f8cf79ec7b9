"""Draw text inside a box, and never outside it."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

import pygame

from kiosk.base.mixed_numbers import as_printed
from kiosk.engine.fonts import latin_font
from kiosk.engine.formulas import LAID_OUT
from kiosk.engine.layout import Layout, Line, fit, latin_width, wrap
from kiosk.engine.mixed_layout import UNLIMITED, is_mixed
from kiosk.engine.mixed_line import MixedLine
from kiosk.engine.motion import ease_out, steps
from kiosk.engine.palette import GOLD, INK, STEEL, WHITE, Colour
from kiosk.engine.recording import draw_moving, forbid_replay
from kiosk.engine.rehearsal import Rehearsal
from kiosk.engine.sprites import Blit, band_of

LEFT = TOP = 0.0
CENTRE = 0.5
RIGHT = 1.0

_READING_TICKS_A_CHARACTER = 3
_SHORTEST_READING_TICKS = 80
_GLIDE_TICKS = 14
_SCROLLBAR = 6
_THUMB = (2, 360)
_SMALL = 120
"""Characters times their size."""
_CARET = 4
"""A caret's width, with the space on both sides."""


class Style(NamedTuple):
    colour: Colour = WHITE
    size: int = 16
    across: float = LEFT
    """LEFT is the side at which the paragraph begins: the right, in Arabic."""
    down: float = CENTRE
    heavy: bool = False
    outline: int = 0
    """Pixels of ink round the letters, for text that stands on a picture."""


class Block:
    """A text laid out in its box."""

    def __init__(self, text: str, box: pygame.Rect, style: Style, layout: Layout) -> None:
        self.text, self.box, self.style, self.layout = text, box, style, layout
        self._tops = tops = layout.tops
        spare = box.height - tops[-1]
        self.hidden_lines = 0 if spare >= 0 else min(len(tops) - 2, bisect_left(tops, -spare))
        self._top = box.top + round(spare * style.down) if spare > 0 else box.top
        self._area = box.inflate(4, 4) if style.outline else box
        """Nothing is drawn outside this area."""
        self._blits: list[Blit] = []
        self._in_window: tuple[float, list[Blit]] = -1, []

    def at_rest(self) -> list[Blit]:
        """The blits for a text that stands still, as nearly all do.

        They are worked out only once.
        """
        if self._blits:
            return self._blits
        blits, edge = [], self.style.outline
        for row, line in enumerate(self.layout.lines):
            image, x = self._placed(line)
            whole = image.get_rect(x=x - edge, y=self._top + self._tops[row] - edge)
            seen = whole.clip(self._area)
            blits.append((image, seen.topleft, seen.move(-whole.x, -whole.y)))
        self._blits = blits
        return blits

    def _scrolling(self, tick: int) -> list[Blit]:
        """The blits for a text that is too long. They are kept while it rests between two lines."""
        if (scrolled := self._scrolled(tick)) == self._in_window[0]:
            return self._in_window[1]
        (offset, height), box, tops = self._window(scrolled), self.box, self._tops
        blits, edge = [self._thumb(scrolled, height)], self.style.outline
        area = pygame.Rect(box.topleft, (box.width, height))
        for row in range(int(scrolled), bisect_left(tops, offset + height)):
            image, x = self._placed(self.layout.lines[row])
            x, y = x - edge, self._top - offset + tops[row] - edge
            seen = area.clip((x, y), image.size)
            blits.append((image, seen.topleft, seen.move(-x, -y)))
        self._in_window = scrolled, blits
        return blits

    def _thumb(self, scrolled: float, height: int) -> Blit:
        count = len(self.layout.lines)
        length = max(4, height * (count - self.hidden_lines) // count)
        y = self.box.top + round((height - length) * scrolled / self.hidden_lines)
        return band_of(STEEL, _THUMB), (self.box.right - 2, y), pygame.Rect(0, 0, 2, length)

    def _placed(self, line: Line) -> tuple[pygame.Surface, int]:
        style, mixed = self.style, line.mixed
        image = _image(mixed or line.text.rstrip(" "), self.layout.size, style)
        room = self.box.width - (_SCROLLBAR if self.hidden_lines else 0) + 2 * style.outline
        across = RIGHT if mixed and mixed.right_to_left and style.across == LEFT else style.across
        return image, self.box.left + round((room - image.get_width()) * across)

    def paint(
        self,
        canvas: pygame.Surface,
        tick: int = 0,
        *,
        marks: frozenset[int] = frozenset(),
        revealed: int | None = None,
        at_end: bool = False,
    ) -> tuple[int, int]:
        """Draw it. With `at_end`, return the top left of a caret's place at the next letter.

        Too long a text scrolls with `tick`, or stays `at_end`. Characters at the places in
        `marks` are highlighted. With `revealed`, only that many characters show.
        """
        if isinstance(canvas, Rehearsal):
            canvas.put_off.append(self.at_rest)
            return 0, 0
        if not (marks or at_end) and revealed is None:
            if self.hidden_lines:
                draw_moving(canvas, self._scrolling, tick)
            else:
                canvas.blits(self._blits or self.at_rest(), False)
            return 0, 0
        forbid_replay(canvas)
        lines, box, top, area = self.layout.lines, self.box, self._top, self._area
        clip = canvas.get_clip()
        if self.hidden_lines:
            scrolled = self.hidden_lines if at_end else self._scrolled(tick)
            offset, height = self._window(scrolled)
            area, top = pygame.Rect(box.topleft, (box.width, height)), top - offset
            canvas.blit(*self._thumb(scrolled, height))
        canvas.set_clip(area.clip(clip))
        end = box.topleft
        for row, line in enumerate(lines):
            y = top + self._tops[row]
            count = len(line.text) if revealed is None else revealed - line.start
            if count >= 0 and top + self._tops[row + 1] > area.top and y < area.bottom:
                if line.mixed:
                    end = (self._paint_mixed(canvas, line, line.mixed, y, revealed, marks), y)
                else:
                    end = (self._paint_line(canvas, line, y, count, marks), y)
        canvas.set_clip(clip)
        return end

    def _window(self, scrolled: float) -> tuple[int, int]:
        """The offset and the height of what shows. At rest, that is only whole lines."""
        tops, room, row = self._tops, self.box.height, int(scrolled)
        if isinstance(tops, range):  # its lines are all alike
            return round(scrolled * tops.step), room - room % tops.step or room

        def height(first: int) -> int:
            last = max(first + 1, bisect_right(tops, tops[first] + room) - 1)
            return min(room, tops[last] - tops[first])

        share, following = scrolled - row, min(row + 1, self.hidden_lines)
        return (
            round(tops[row] + share * (tops[following] - tops[row])),
            round(height(row) + share * (height(following) - height(row))),
        )

    def _paint_line(
        self, canvas: pygame.Surface, line: Line, y: int, count: int, marks: frozenset[int]
    ) -> int:
        style, size = self.style, self.layout.size
        image, x = self._placed(line)
        width = image.get_width()
        if count < len(line.text) or line.text.endswith(" "):
            width = latin_width(line.text[:count], size, style.heavy)
        canvas.blit(image, (x - style.outline, y - style.outline), (0, 0, width, image.height))
        for left, right in _marked_spans(line, marks, size, style.heavy) if marks else ():
            spot = pygame.Rect(x + left, y, right - left, self.layout.line_height)
            self._mark(canvas, line.text, spot, x)
        return x + width

    def _paint_mixed(
        self,
        canvas: pygame.Surface,
        line: Line,
        mixed: MixedLine,
        y: int,
        revealed: int | None,
        marks: frozenset[int],
    ) -> int:
        image, x = self._placed(line)
        edge = self.style.outline
        whole = revealed is None or revealed >= line.start + len(line.text)
        for left, right in [(0, image.width)] if whole else mixed.before(revealed or 0):
            canvas.blit(image, (x - edge + left, y - edge), (left, 0, right - left, image.height))
        for place in marks:
            for left, right in mixed.at(place):
                self._mark(canvas, mixed, pygame.Rect(x + left, y, right - left, mixed.height), x)
        end, leftwards = mixed.end()
        return max(self.box.left, x + end) - _CARET if leftwards else x + end

    def _mark(
        self, canvas: pygame.Surface, text: str | MixedLine, spot: pygame.Rect, x: int
    ) -> None:
        canvas.fill(GOLD, spot)
        marked = _image(text, self.layout.size, Style(INK, heavy=self.style.heavy))
        canvas.blit(marked, spot, spot.move(-x, -spot.top))

    def _scrolled(self, tick: int) -> float:
        """How many lines the text has scrolled by at `tick`.

        It moves line by line at reading pace, rests at both ends, and then starts from the top
        again.
        """
        pace = max(
            _SHORTEST_READING_TICKS, len(self.layout.lines[0].text) * _READING_TICKS_A_CHARACTER
        )
        step, within = steps(tick, pace) % (self.hidden_lines + 3), tick % pace
        return min(self.hidden_lines, max(0, step - 2 + ease_out(within, _GLIDE_TICKS)))


@lru_cache(maxsize=16)
def _marked_spans(
    line: Line, marks: frozenset[int], size: int, heavy: bool
) -> list[tuple[int, int]]:
    """From where to where each run of marked characters reaches, in pixels."""
    marked = {place - line.start for place in marks} & {*range(len(line.text))}
    edges = sorted(marked ^ {n + 1 for n in marked})
    reach = [latin_width(line.text[:edge], size, heavy) for edge in edges]
    return list(zip(reach[::2], reach[1::2], strict=True))


def block(text: str, box: pygame.typing.RectLike, style: Style) -> Block:
    x, y, width, height = pygame.Rect(box)
    return _block(text, x, y, width, height, style)


@LAID_OUT.keep_last(128)
def _block(text: str, x: int, y: int, width: int, height: int, style: Style) -> Block:
    box = pygame.Rect(x, y, width, height)
    layout = fit(text, box.width, box.height, style.size, heavy=style.heavy)
    if layout.height > box.height and len(layout.lines) > 1:
        layout = fit(text, box.width - _SCROLLBAR, box.height, style.size, heavy=style.heavy)
    return Block(text, box, style, layout)


def write(
    canvas: pygame.Surface, text: str, box: pygame.typing.RectLike, style: Style, tick: int = 0
) -> None:
    x, y, width, height = pygame.Rect(box)
    if isinstance(canvas, Rehearsal):
        canvas.put_off.append(lambda: _block(text, x, y, width, height, style).at_rest())
    else:
        _block(text, x, y, width, height, style).paint(canvas, tick)


@LAID_OUT.keep_last(48)
def lettering(text: str, style: Style) -> pygame.Surface:
    """One short line as a picture, for text that flies about."""
    mixed = is_mixed(text) and wrap(text, UNLIMITED, style.size, heavy=style.heavy).lines[0].mixed
    return _image(mixed or as_printed(text, style.size), style.size, style)


def _image(text: str | MixedLine, size: int, style: Style) -> pygame.Surface:
    """Labels of keys and buttons are small and come again, so long lines do not displace them."""
    is_a_label = isinstance(text, str) and len(text) * size <= _SMALL
    return (_labels if is_a_label else _lines)(text, size, style)


def _has_width(text: str | MixedLine, size: int, heavy: bool) -> bool:
    if not isinstance(text, str):
        return text.width > 0
    return (text.isascii() and text[:1].isalnum()) or latin_width(text, size, heavy) > 0


def _rendered(text: str | MixedLine, size: int, style: Style) -> pygame.Surface:
    if not _has_width(text, size, style.heavy):
        return pygame.Surface((0, 0))  # SDL_ttf refuses, say, a lone accent
    letters, edge = _letters(text, size, style.heavy, style.colour), style.outline
    if not edge:
        return letters
    ink = _letters(text, size, style.heavy, INK)
    widened = pygame.Surface((ink.width + 2 * edge, ink.height), pygame.SRCALPHA)
    widened.fblits([(ink, (x, 0)) for x in range(2 * edge + 1)])
    image = pygame.Surface((widened.width, ink.height + 2 * edge + 1), pygame.SRCALPHA)
    image.fblits([(widened, (0, y)) for y in range(2 * edge + 2)])
    image.blit(letters, (edge, edge))
    return image


_labels, _lines = lru_cache(160)(_rendered), lru_cache(32)(_rendered)


def _letters(text: str | MixedLine, size: int, heavy: bool, colour: Colour) -> pygame.Surface:
    if isinstance(text, str):
        return latin_font(text, size, heavy).render(text, True, colour)
    return text.image(colour)
