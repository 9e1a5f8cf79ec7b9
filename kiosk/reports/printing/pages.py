"""Fills pages with rows that are never split. Every page has a head, and fits US Letter too."""

from collections.abc import Sequence
from itertools import groupby

from kiosk.reports.printing.boxes import GREY, PALE, Box, filled, row, rule, together, widened
from kiosk.reports.printing.document import Document
from kiosk.reports.printing.typesetting import Style, Typesetter, runs_backwards

LEFT, WIDTH = 20, 174
_HEAD, _TOP, _BOTTOM = 15, 32, 274
_HEADING = 10
TALLEST = _BOTTOM - _TOP - _HEADING
"""Of a row, so that it fits a page below a heading."""
GUTTER = 6
_NAME_WIDTH = 68


def column_width(columns: int) -> float:
    return (WIDTH - GUTTER * (columns - 1)) / columns


def rows_of(boxes: Sequence[Box], *, mirrored: bool = False) -> list[Box]:
    """Neighbours of one width stand side by side, as far as there is room."""
    rows: list[Box] = []
    for _width, alike in groupby(boxes, lambda box: round(box.width)):
        own = list(alike)
        lines = filled([box.width for box in own], WIDTH, GUTTER)
        rows += (row(own[line], GUTTER, mirrored=mirrored) for line in lines)
    return [widened(one, WIDTH, mirrored=mirrored) for one in rows]


class Pages:
    def __init__(self, title: str, *, two_sided: bool = False) -> None:
        self._pdf, self._two_sided = Document(title, two_sided=two_sided), two_sided
        self.setter = Typesetter(self._pdf)
        self._y, self._number, self._head = 0.0, 0, Box(0, 0)

    def begin(self, title: str, subtitle: str, name: str, *, blank: bool = False) -> None:
        """Start on a new sheet, with a new head. A `blank` follows the name, to be filled in."""
        if self._two_sided and self._pdf.pages_count % 2:
            self._pdf.add_page()
        self._head, self._number = self._head_of(title, subtitle, name, blank=blank), 0
        self._turn()

    def add(self, heading: str, rows: Sequence[Box], gap: float, *, whole: bool = False) -> None:
        """The heading is repeated on each page. Rows that are to stay `whole` do, if they can."""
        title = self.setter.one_line(heading, WIDTH, Style(12.5, heavy=True))
        title = widened(title, WIDTH, mirrored=runs_backwards(heading))
        height = sum(one.height + gap for one in rows)
        if whole and height <= TALLEST and self._y + _HEADING + height > _BOTTOM:
            self._turn()
        for place, one in enumerate(rows):
            above = min(_HEADING, title.height + 2) if heading else 0
            if self._y > _TOP and self._y + (0 if place else above) + one.height > _BOTTOM:
                self._turn()
            if not place or self._y == _TOP:
                title.draw(self._pdf, LEFT, self._y)
                self._y += above
            one.draw(self._pdf, LEFT, self._y)
            self._y += one.height + gap
        self._y += 2

    def as_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def _turn(self) -> None:
        self._pdf.add_page()
        self._y, self._number = _TOP, self._number + 1
        self._head.draw(self._pdf, LEFT, _HEAD)
        if self._number > 1:
            number = self.setter.text(str(self._number), WIDTH, Style(9, shade=GREY))
            number.draw(self._pdf, LEFT + WIDTH - number.width, _HEAD + 8)

    def _head_of(self, title: str, subtitle: str, name: str, *, blank: bool) -> Box:
        line = self.setter.one_line
        named = line(name, _NAME_WIDTH, Style(11.5 if blank else 13, heavy=not blank))
        if blank:
            named = row([named, rule(_NAME_WIDTH - named.width - 2)._replace(baseline=-0.8)], 2)
        room = WIDTH - named.width - GUTTER
        titled = line(title, room, Style(15, heavy=True))
        return together(
            [
                (0, 6 - titled.baseline, titled),
                (WIDTH - named.width, 6 - named.baseline, named),
                (0, 8, line(subtitle, WIDTH - 15, Style(9, shade=GREY))),
                (0, 13, rule(WIDTH, shade=PALE)),
            ]
        )
