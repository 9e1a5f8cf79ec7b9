"""Pages of figures: the cabinet's activity, who needs help, progress bars, and the heat map."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.layout import text_width
from kiosk.engine.snapshot import Snapshot
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.reports.figures import Figures
from kiosk.reports.overview import Activity
from kiosk.reports.tally import FEW, Tally
from kiosk.reports.verdicts import (
    Assessment,
    Group,
    Judged,
    Standing,
    basis,
    is_graded,
    of_pupil,
    pupil_titles,
)
from kiosk.reports.wording import grade, grade_labels
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import GUEST, avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.input_filters import Repeater
from kiosk.ui.page import BODY, Action

_INNER = BODY.inflate(-24, -12)
_HEAD, _FOOT, _MARK = 32, 34, 16
_SMALL = Style(palette.MIST, 12)
_FIGURE = Style(size=13, across=RIGHT)
_INKS = {
    Standing.WEAK: palette.CORAL,
    Standing.WEAK_SO_FAR: palette.GOLD,
    Standing.LEARNING: palette.SKY,
    Standing.TOO_FEW: palette.MIST,
    Standing.FINE: palette.WHITE,
    Standing.NOT_BEGUN: palette.MIST,
}


@LEFTOVERS.keep
def _snapshot() -> Snapshot:
    """All charts share one, as only one is showing."""
    return Snapshot(BODY.size)


def _fraction(part: int, whole: int) -> str:
    return f"{part}/{whole}" if whole else "–"


def _draw_mark(canvas: pygame.Surface, standing: Standing, box: pygame.Rect) -> None:
    if standing is Standing.FINE:
        theme.place(canvas, icon("tick", 1), center=box.center)
    elif standing.mark:
        write(canvas, standing.mark, box, Style(_INKS[standing], 13, CENTRE, heavy=True))


class Chart(FullPage):
    """Rows that up and down leaf through, a page at a time."""

    covered, pitch, head = BODY, 19, _HEAD

    def __init__(self, ui: UiContext, heading: str, rows: int, back: Action) -> None:
        super().__init__(ui, heading, back)
        self._room = (_INNER.height - self.head - _FOOT) // self.pitch
        self._rows = rows
        self._first = 0
        self._stick = Repeater()

    def act(self, pad: Input) -> None:
        dx, dy = self._stick.step(pad)
        if dx or dy or pad.pointer:
            self.ui.audio.play(sounds.MOVE)
        pages = max(1, -(-self._rows // self._room))
        self._first = (self._first + (dy + bool(pad.pointer)) * self._room) % (pages * self._room)
        self.steer(dx, pad)
        super().act(pad)

    def steer(self, dx: int, pad: Input) -> None:
        pass

    def hints(self) -> Sequence[theme.Hint]:
        _, back = self.ui.translator, super().hints()[-1]
        return [theme.Hint(theme.STICK, _("Scroll")), back] if self._rows > self._room else [back]

    def shown(self) -> list[tuple[int, int]]:
        """The rows on this page, each with its top."""
        rows = range(self._first, min(self._rows, self._first + self._room))
        return [(row, _INNER.top + self.head + n * self.pitch) for n, row in enumerate(rows)]

    def paint_panel(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, BODY)
        if self._rows > self._room:
            pages = f"{self._first // self._room + 1}/{-(-self._rows // self._room)}"
            box = (_INNER.right - 48, _INNER.bottom - 32, 48, 16)
            write(canvas, pages, box, _SMALL._replace(across=RIGHT))

    def paint_legend(
        self, canvas: pygame.Surface, entries: Sequence[tuple[palette.Colour, str]]
    ) -> None:
        x, y = _INNER.left + 2, _INNER.bottom - 32
        for colour, label in entries:
            canvas.fill(colour, (x, y + 3, 10, 10))
            write(canvas, label, (x + 14, y, width := text_width(label, 12), 16), _SMALL)
            x += width + 26

    def paint_marks(self, canvas: pygame.Surface, titles: Mapping[Standing, str]) -> None:
        """Paint the legend's second row, which explains the marks."""
        x, y = _INNER.left, _INNER.bottom - 16
        for standing, title in titles.items():
            if standing is not Standing.NOT_BEGUN:
                _draw_mark(canvas, standing, pygame.Rect(x, y, _MARK - 2, 16))
                write(canvas, title, (x + _MARK, y, width := text_width(title, 12), 16), _SMALL)
                x += width + 26


class VerdictChart(Chart):
    """The pupils under their verdicts, the weakest first."""

    pitch, head = 21, 0
    _ACROSS, _SCORE = 3, 46

    def __init__(self, ui: UiContext, heading: str, verdict: Assessment, back: Action) -> None:
        super().__init__(ui, heading, 0, back)
        self._all_clear = verdict.all_clear
        self._lines: list[tuple[Group, Sequence[Judged] | None]] = []
        """A line has some of a group's pupils, or None for its title, which each page repeats."""
        for group in verdict.groups:
            for start in range(0, len(group.members), self._ACROSS):
                if not start and (len(self._lines) + 1) % self._room == 0:
                    self._lines.append((group, ()))
                if not start or len(self._lines) % self._room == 0:
                    self._lines.append((group, None))
                self._lines.append((group, group.members[start : start + self._ACROSS]))
        self._rows = len(self._lines)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _snapshot().draw(canvas, BODY, (self, self._first), self._paint)
        for _group, member, cell in self._cells():
            box = (cell.left + self._SCORE, cell.top, cell.width - self._SCORE, cell.height)
            write(canvas, member.name, box, Style(), self.age)

    def _cells(self) -> Iterator[tuple[Group, Judged, pygame.Rect]]:
        width = _INNER.width // self._ACROSS
        for row, top in self.shown():
            group, members = self._lines[row]
            for n, member in enumerate(members or ()):
                yield group, member, pygame.Rect(_INNER.left + n * width, top, width, self.pitch)

    def _paint(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        self.paint_panel(canvas)
        for row, top in self.shown():
            (standing, title, _members), members = self._lines[row]
            if members is None:
                band = pygame.Rect(_INNER.left, top + 1, _INNER.width, self.pitch - 1)
                canvas.fill(palette.INK, band)
                _draw_mark(canvas, standing, pygame.Rect(band.left + 4, band.top, 14, band.height))
                write(canvas, title, band.inflate(-44, 0), Style(_INKS[standing], heavy=True))
        for group, member, cell in self._cells():
            style = _FIGURE._replace(colour=_INKS[group.standing])
            write(canvas, member.score, (cell.topleft, (self._SCORE - 6, cell.height)), style)
        box = (_INNER.left, _INNER.bottom - 32, _INNER.width - 52, 32)
        write(canvas, f"{self._all_clear} {basis(_)}".strip(), box, _SMALL._replace(down=1))


class ChartRow(NamedTuple):
    label: str
    standing: Standing
    progress: Tally
    size: int
    tally: Tally
    time: str = ""


class ProgressChart(Chart):
    _COLUMN, _NARROW = 78, 54

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        lines: Sequence[ChartRow],
        standings: Mapping[Standing, str],
        back: Action,
    ) -> None:
        self._standings = standings
        self._lines, timed = lines, any(line.time for line in lines)
        self.pitch = 19 if timed else 22
        super().__init__(ui, heading, len(lines), back)
        _ = ui.translator
        columns = [
            (_("Mastered"), self._COLUMN),
            (_("Right at first try"), self._COLUMN),
            (_("Shown first"), self._NARROW),
            (_("Right on repeats"), self._COLUMN),
        ]
        if timed:
            columns.append((_("Play time"), self._NARROW))
        self._left = _INNER.right - sum(width for _title, width in columns)
        self._columns: list[tuple[str, int, int]] = []
        """Each column's title, left edge and width."""
        left = self._left
        for title, width in columns:
            self._columns.append((title, left, width))
            left += width
        self._label_width = 170 if timed else 206

    def draw_body(self, canvas: pygame.Surface) -> None:
        _snapshot().draw(canvas, BODY, (self, self._first), self._paint)
        for row, top in self.shown():
            line = self._lines[row]
            _draw_mark(canvas, line.standing, pygame.Rect(_INNER.left, top, _MARK - 2, self.pitch))
            box = (_INNER.left + _MARK, top, self._label_width - _MARK, self.pitch)
            write(canvas, line.label, box, Style(_INKS[line.standing], 14), self.age)

    def _paint(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        self.paint_panel(canvas)
        for title, left, width in self._columns:
            box = (left + 5, _INNER.top, width - 5, _HEAD)
            write(canvas, title, box, _SMALL._replace(across=RIGHT))
        start = _INNER.left + self._label_width + 6
        for row, top in self.shown():
            _label, _standing, progress, size, tally, time = self._lines[row]
            parts = (
                ((progress.known + progress.helped + progress.missed) / size, palette.ORANGE),
                ((progress.known + progress.helped) / size, palette.MIST),
                (progress.known / size, palette.SKY),
                (progress.mastered / size, palette.GOLD),
            )
            theme.bar(canvas, (start, top + self.pitch // 2 - 6, self._left - start, 12), *parts)
            texts = (
                _fraction(progress.mastered, size),
                _fraction(tally.first_right, tally.firsts),
                str(tally.introduced or "–"),
                _fraction(tally.repeats_right, tally.repeats),
                time,
            )
            for text, (_title, left, width) in zip(texts, self._columns, strict=False):
                write(canvas, text, (left, top, width, self.pitch), _FIGURE)
        legend = (
            (palette.GOLD, _("Mastered")),
            (palette.SKY, _("Known")),
            (palette.MIST, _("Shown or helped")),
            (palette.ORANGE, _("Still wrong")),
        )
        self.paint_legend(canvas, legend)
        self.paint_marks(canvas, self._standings)


class HeatMap(Chart):
    """Left and right choose the topic whose title is shown. A shows mastery instead."""

    _NAMES, _COLUMNS = 160, 8
    _WIDTH = (_INNER.width - _NAMES) // _COLUMNS
    _GRADES = (
        (palette.RUST, palette.WHITE),
        (palette.SAND, palette.INK),
        (palette.CREAM, palette.INK),
        (palette.SKY, palette.INK),
    )

    def __init__(self, ui: UiContext, heading: str, figures: Figures, back: Action) -> None:
        super().__init__(ui, heading, len(figures.pupils), back)
        self._figures = figures
        self._topic = 0
        self._mastery = False

    def steer(self, dx: int, pad: Input) -> None:
        self._topic = (self._topic + dx) % len(self._figures.topics)
        if Button.A in pad.pressed:
            self.ui.audio.play(sounds.CARD)
            self._mastery = not self._mastery

    def _measure(self, *, mastery: bool) -> str:
        _ = self.ui.translator
        return _("Mastered") if mastery else _("Right at first try, or learnt")

    def hints(self) -> Sequence[theme.Hint]:
        _, other = self.ui.translator, self._measure(mastery=not self._mastery)
        return [theme.Hint(theme.STICK, _("Move")), theme.Hint(theme.A, other), super().hints()[-1]]

    def _topics(self) -> range:
        """Those whose columns are in sight."""
        first = self._topic - self._topic % self._COLUMNS
        return range(first, min(len(self._figures.topics), first + self._COLUMNS))

    def draw_body(self, canvas: pygame.Surface) -> None:
        _snapshot().draw(
            canvas, BODY, (self, self._first, self._topics(), self._mastery), self._paint
        )
        for n, topic in enumerate(self._topics()):
            style = Style(
                palette.GOLD if topic == self._topic else palette.MIST, 12, CENTRE, heavy=True
            )
            left = _INNER.left + self._NAMES + n * self._WIDTH
            write(canvas, str(topic + 1), (left, _INNER.top + 17, self._WIDTH, 15), style)
        title = f"{self._topic + 1}. {self._figures.topics[self._topic].title}"
        box = (_INNER.left + self._NAMES, _INNER.top, _INNER.width - self._NAMES, 17)
        write(canvas, title, box, Style(palette.GOLD, 14), self.age)
        for row, top in self.shown():
            box = (_INNER.left, top, self._NAMES - 2, self.pitch)
            write(canvas, self._figures.pupils[row].name, box, Style(size=14), self.age)

    def _paint(self, canvas: pygame.Surface) -> None:
        self.paint_panel(canvas)
        chapters, width = self._figures.topics, self._WIDTH
        write(
            canvas,
            self._measure(mastery=self._mastery),
            (*_INNER.topleft, self._NAMES - 4, _HEAD),
            _SMALL,
        )
        for n, topic in enumerate(self._topics()):
            left = _INNER.left + self._NAMES + n * width
            for row, top in self.shown():
                cell = pygame.Rect(left, top, width - 2, self.pitch - 2)
                self._paint_cell(
                    canvas, cell, self._figures.pupils[row].chapters[topic], chapters[topic].size
                )
        faces = (face for face, _ink in self._GRADES)
        self.paint_legend(canvas, [*zip(faces, grade_labels(), strict=True)])
        titles = pupil_titles(self.ui.translator)
        unsure = [Standing.TOO_FEW] if self._mastery else [s for s in Standing if s.is_unsure]
        self.paint_marks(canvas, {standing: titles[standing] for standing in unsure})

    def _paint_cell(
        self, canvas: pygame.Surface, cell: pygame.Rect, tally: Tally, size: int
    ) -> None:
        """Paint one pupil's result in one topic.

        Mastery takes repeated answers, so with few repeats the cell says that there are too few.
        """
        if self._mastery:
            part, whole, graded = tally.mastered, size, tally.repeats >= FEW
            standing = Standing.FINE if graded else Standing.TOO_FEW
        else:
            part, whole, graded = tally.passed, tally.met, is_graded(tally)
            standing = of_pupil(tally)
        face, ink = self._GRADES[grade(part / whole)] if graded else (palette.INK, _INKS[standing])
        canvas.fill(face, cell)
        if tally.met:
            text = f"{part}/{whole} {standing.mark}" if standing.is_unsure else f"{part}/{whole}"
            write(canvas, text, cell, Style(ink, 13, CENTRE))


class ActivityPage(FullPage):
    def __init__(
        self,
        ui: UiContext,
        heading: str,
        columns: Mapping[str, Activity],
        games: Mapping[str, str],
        back: Action,
    ) -> None:
        """`games` maps each game's id to its title."""
        super().__init__(ui, heading, back)
        self._columns, self._games = columns, games

    def hints(self) -> Sequence[theme.Hint]:
        return super().hints()[-1:]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        for n, (title, activity) in enumerate(self._columns.items()):
            area = pygame.Rect(BODY.left + n * 308, BODY.top, 300, BODY.height)
            theme.panel(canvas, area)
            left, top = area.left + 14, area.top + 10
            write(canvas, title, (left, top, 272, 26), Style(palette.GOLD, 20, heavy=True))
            players = _.ngettext("{n} player", "{n} players", activity.players)
            rounds = _.ngettext("{n} round", "{n} rounds", activity.rounds)
            write(canvas, f"{players} · {rounds}", (left, top + 28, 272, 24), Style(size=18))
            for place, leader in enumerate(activity.leaders):
                row = pygame.Rect(left - 4, top + 64 + place * 58, 280, 54)
                theme.panel(canvas, row, theme.BUTTON)
                write(
                    canvas,
                    str(place + 1),
                    (row.left + 8, row.top, 18, 54),
                    Style(palette.GOLD, 22, CENTRE, heavy=True),
                )
                theme.place(
                    canvas,
                    avatar_face(leader.avatar or GUEST),
                    midleft=(row.left + 30, row.centery),
                )
                name = " · ".join(filter(None, (leader.name or _("Guest"), leader.class_name)))
                write(canvas, name, (row.left + 70, row.top + 7, 202, 22), theme.BODY, self.age)
                detail = " · ".join(
                    (
                        _("{score} points", score=leader.score),
                        self._games.get(leader.game, leader.game),
                    )
                )
                write(
                    canvas,
                    detail,
                    (row.left + 70, row.top + 30, 202, 17),
                    Style(palette.SKY, 13),
                    self.age,
                )
