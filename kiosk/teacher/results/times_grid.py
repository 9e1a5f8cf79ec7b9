"""The times-table grid of a class or a pupil, with what is known of the fact under the cursor."""

from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.layout import text_width
from kiosk.engine.text import CENTRE, RIGHT, TOP, Style, write
from kiosk.reports.figures import Pupil
from kiosk.reports.times_tables import Fact, Grid, Level, TimesTables
from kiosk.reports.wording import level_titles
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.input_filters import Repeater
from kiosk.ui.page import BODY, Action

_PANEL = pygame.Rect(BODY.topleft, (404, BODY.height))
_SIDE = pygame.Rect(_PANEL.right + 4, BODY.top, BODY.width - _PANEL.width - 4, BODY.height)
_AREA, _NOTE = _PANEL.inflate(-14, -14), _SIDE.inflate(-16, -14)
_LABELS = 22, 18
"""The width of the rows' factors, and the height of the columns'."""
_LARGEST_CELL, _MOST_CELLS = (46, 32), 13
_MARK, _LEGEND_ROW = 9, 17
_LOOKS = {
    Level.KNOWN: (palette.BLUE, palette.WHITE),
    Level.WEAK: (palette.ORANGE, palette.INK),
    Level.TOO_FEW: (palette.SLATE, palette.WHITE),
    Level.NOT_ASKED: (palette.INK, palette.STEEL),
}
"""Face and ink."""


def _paint_cell(canvas: pygame.Surface, box: pygame.Rect, level: Level | None, text: str) -> None:
    """A mark shows the level too. A fact that the pack has not is only a dot."""
    if level is None:
        canvas.fill(palette.SLATE, pygame.Rect(0, 0, 2, 2).move_to(center=box.center))
        return
    face, ink = _LOOKS[level]
    canvas.fill(face, box)
    width = text_width(text, 12)
    gap = 0 if level is Level.NOT_ASKED else _MARK + 2 * bool(text)
    left = box.centerx - (gap + width) // 2
    if text:
        write(canvas, text, (left + gap, box.top, width, box.height), Style(ink, 12))
    if level is Level.KNOWN:
        theme.place(canvas, icon("tick", 1), center=(left + _MARK // 2, box.centery))
    elif level is Level.WEAK:
        canvas.fill(ink, (left + 3, box.centery - 5, 3, 7))
        canvas.fill(ink, (left + 3, box.centery + 3, 3, 2))
    elif level is Level.TOO_FEW:
        for step in range(3):
            canvas.fill(ink, (left + 3 * step, box.centery + 2, 2, 2))


def _part(factors: Sequence[int], place: int) -> range:
    """The places that are in sight with this one. A long side is shown in two halves."""
    size = len(factors) if len(factors) <= _MOST_CELLS else -(-len(factors) // 2)
    first = place - place % size
    return range(first, min(len(factors), first + size))


class TimesGrid(FullPage):
    """The stick moves from fact to fact. A leads from the class through its pupils."""

    def __init__(
        self, ui: UiContext, tables: TimesTables, pupils: Sequence[Pupil], who: int, back: Action
    ) -> None:
        """`who` is 0 for the class, and counts the pupils from 1."""
        super().__init__(ui, "", back)
        self._tables, self._pupils = tables, pupils
        self._stick, self._picture = Repeater(), CachedImage()
        self._row = self._column = 0
        self._show(who)

    def _show(self, who: int) -> None:
        _, tables = self.ui.translator, self._tables
        self._who = who
        pupil = self._pupils[who - 1] if who else None
        self._grid: Grid = tables.of_pupil[pupil.id] if pupil else tables.of_class
        self.heading = _("Times tables") + " · " + (pupil.name if pupil else _("Whole class"))
        self._point(self._row, self._column)

    def _point(self, row: int, column: int) -> None:
        rows, columns = self._tables.rows, self._tables.columns
        self._row, self._column = row % len(rows), column % len(columns)
        self._rows, self._columns = _part(rows, self._row), _part(columns, self._column)
        self._fact = self._fact_at(self._row, self._column)
        self._details = self._describe(self._fact)

    def _fact_at(self, row: int, column: int) -> Fact:
        return self._tables.fact_at(self._tables.rows[row], self._tables.columns[column])

    def _describe(self, fact: Fact) -> str:
        _, cell = self.ui.translator, self._grid.get(fact)
        lines = [level_titles(_)[cell.level if cell else None]]
        if cell and cell.asked and not self._who:
            grids = self._tables.of_pupil
            lines.append(_("Asked: {count} of {total}", count=cell.asked, total=len(grids)))
            lines.append(_("Known by: {count}", count=cell.known))
            if weak := [p.name for p in self._pupils if grids[p.id][fact].level is Level.WEAK]:
                lines.append(_("Weak for: {names}", names=", ".join(weak)))
        return "\n".join(lines)

    def act(self, pad: Input) -> None:
        dx, dy = self._stick.step(pad)
        if dx or dy:
            self.ui.audio.play(sounds.MOVE)
            self._point(self._row + dy, self._column + dx)
        elif pad.pointer:
            self.ui.audio.play(sounds.MOVE)
            self._touch(pad.pointer)
        elif Button.A in pad.pressed:
            self.ui.audio.play(sounds.CARD)
            self._show((self._who + 1) % (len(self._pupils) + 1))
        super().act(pad)

    def _touch(self, point: tuple[int, int]) -> None:
        """A cell gets the cursor. The factors along a side lead to its other half."""
        for row, column in self._places():
            if self._box(row, column).collidepoint(point):
                self._point(row, column)
                return
        corner = self._box(self._rows.start, self._columns.start)
        if point[1] < corner.top:
            self._point(self._row, self._columns.stop)
        elif point[0] < corner.left:
            self._point(self._rows.stop, self._column)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        following = _("Whole class") if self._who == len(self._pupils) else _("Next pupil")
        moving = theme.Hint(theme.STICK, _("Move"))
        return [moving, theme.Hint(theme.A, following), super().hints()[-1]]

    def _places(self) -> Iterator[tuple[int, int]]:
        return ((row, column) for row in self._rows for column in self._columns)

    def _box(self, row: int, column: int) -> pygame.Rect:
        across, down = len(self._columns), len(self._rows)
        width = min(_LARGEST_CELL[0], (_AREA.width - _LABELS[0]) // across)
        height = min(_LARGEST_CELL[1], (_AREA.height - _LABELS[1]) // down)
        left = _AREA.centerx + (_LABELS[0] - across * width) // 2
        top = _AREA.centery + (_LABELS[1] - down * height) // 2
        left += (column - self._columns.start) * width
        return pygame.Rect(left, top + (row - self._rows.start) * height, width - 1, height - 1)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self._picture.draw(canvas, BODY, (self._who, self._rows, self._columns), self._paint)
        pygame.draw.rect(canvas, palette.WHITE, self._box(self._row, self._column).inflate(4, 4), 2)
        style = Style(palette.GOLD, 20, heavy=True)
        write(
            canvas, f"{self._fact} = {self._fact.product}", (*_NOTE.topleft, _NOTE.width, 26), style
        )
        box = (_NOTE.left, _NOTE.top + 28, _NOTE.width, _NOTE.height - 34 - 5 * _LEGEND_ROW)
        write(canvas, self._details, box, Style(size=14, down=TOP), self.age)

    def _paint(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, _PANEL)
        theme.panel(canvas, _SIDE)
        self._paint_factors(canvas)
        widest = max(text_width(str(self._fact_at(*place).product), 12) for place in self._places())
        has_room = _MARK + widest + 4 <= self._box(self._row, self._column).width
        for place in self._places():
            cell = self._grid.get(fact := self._fact_at(*place))
            text = str(fact.product) if has_room else ""
            _paint_cell(canvas, self._box(*place), cell.level if cell else None, text)
        titles, legend = level_titles(self.ui.translator), self._tables.legend(self._grid)
        for line, (level, count) in enumerate(legend, -len(legend)):
            row = pygame.Rect(_NOTE.left, _NOTE.bottom + line * _LEGEND_ROW, _NOTE.width, 16)
            _paint_cell(canvas, pygame.Rect(row.topleft, (15, 15)), level, "")
            number = row.move_to(width=text_width(str(count), 12)).move_to(right=row.right)
            write(canvas, str(count), number, Style(size=12, across=RIGHT))
            box = (row.left + 18, row.top, number.left - row.left - 18, row.height)
            write(canvas, titles[level], box, Style(palette.MIST, 12))

    def _paint_factors(self, canvas: pygame.Surface) -> None:
        tables, style = self._tables, Style(palette.GOLD, 13, CENTRE, heavy=True)
        corner = self._box(self._rows.start, self._columns.start)
        left, top = corner.left - _LABELS[0], corner.top - _LABELS[1]
        write(canvas, "×", ((left, top), _LABELS), style)
        for row in self._rows:
            box = (left, self._box(row, self._column).top, _LABELS[0] - 2, corner.height)
            write(canvas, str(tables.rows[row]), box, style)
        for column in self._columns:
            box = (self._box(self._row, column).left, top, corner.width, _LABELS[1] - 1)
            write(canvas, str(tables.columns[column]), box, style)
        for name, more, anchor in (
            ("arrow_up", self._rows.start, _PANEL.midtop),
            ("arrow_down", self._rows.stop < len(tables.rows), _PANEL.midbottom),
            ("arrow_left", self._columns.start, _PANEL.midleft),
            ("arrow_right", self._columns.stop < len(tables.columns), _PANEL.midright),
        ):
            if more:
                arrow = icon(name, 1)
                canvas.blit(arrow, arrow.get_rect(center=anchor).clamp(_PANEL))
