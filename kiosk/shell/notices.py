"""Banners that drop in over any screen. They take no input, and wait while a pupil is answering."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from kiosk.controls import ticks
from kiosk.engine import palette
from kiosk.engine.audio import Audio
from kiosk.engine.layout import wrap
from kiosk.engine.motion import ease_out, wave
from kiosk.engine.text import TOP, Style, write
from kiosk.i18n import Translator
from kiosk.packs.problems import Problem, Severity
from kiosk.storage.intake import Arrival, Report
from kiosk.storage.library import Status
from kiosk.ui import look, sounds
from kiosk.ui.art.icons import icon

_WIDTH, _TEXT_WIDTH, _TALLEST_TEXT = 624, 552, 144
_DETAIL = Style(size=14, down=TOP)
_SLIDE_TICKS = 12
_LINES_A_NOTICE, _MOST_PROBLEMS, _MOST_FILES = 4, 12, 5
_MOST_QUEUED = 60
_GLANCE_TICKS, _OUT_OF_THE_WAY_TICKS = ticks(2), ticks(8)


@dataclass(frozen=True)
class Notice:
    heading: str
    lines: Sequence[str] = ()
    good: bool = True

    @property
    def ticks(self) -> int:
        """Long enough to read it, and to note down a line number."""
        return ticks(min(30, 3.5 + sum(map(len, (self.heading, *self.lines))) / 22))


class Notices:
    def __init__(self, audio: Audio) -> None:
        self.queue: deque[Notice] = deque(maxlen=_MOST_QUEUED)
        self._audio = audio
        self._shown = 0
        self._aside = 0
        self._held = False

    def clear(self) -> None:
        self.queue.clear()
        self._shown = self._aside = 0

    def post(self, *notices: Notice) -> None:
        self.queue.extend(notice for notice in notices if notice not in self.queue)

    def update(self, *, hold: bool, in_use: bool) -> None:
        """A tall notice would hide the menu, so it steps aside while the cabinet is `in_use`."""
        tall = self._shown > _GLANCE_TICKS and len(self.queue[0].lines) > 1
        self._aside = max(0, self._aside - 1)
        if in_use and (tall or self._aside):
            self._aside = _OUT_OF_THE_WAY_TICKS
        self._held = hold or self._aside > 0
        if self._held or not self.queue:
            self._shown = 0  # a notice that was cut short starts again
            return
        if self._shown == 0:
            self._audio.play(sounds.NOTICE)
        self._shown += 1
        if self._shown >= self.queue[0].ticks:
            self.queue.popleft()
            self._shown = 0

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.queue:
            return
        if self._held:
            look.place(canvas, icon("usb"), midleft=(look.MARGIN, look.FOOTER_TOP + 16))
            return
        notice, shown = self.queue[0], self._shown
        detail = "\n".join(notice.lines)
        heading = min(40, wrap(notice.heading, _TEXT_WIDTH, 16, heavy=True).height)
        body = min(_TALLEST_TEXT, wrap(detail, _TEXT_WIDTH, _DETAIL.size).height) if detail else 0
        rect = pygame.Rect(0, 0, _WIDTH, max(52, heading + body + 24))
        out = 1 - ease_out(min(shown, notice.ticks - shown), _SLIDE_TICKS)
        rect.midtop = (canvas.width // 2, 8 - round((rect.height + 8) * out))
        look.panel(canvas, rect, look.GOOD if notice.good else look.BAD)
        picture = icon("usb" if notice.good else "warning")
        look.place(canvas, picture, center=(rect.left + 28, rect.top + 26 + wave(shown, 60, 1.4)))
        top = rect.centery - (heading + body) // 2
        title = Style(palette.CREAM, heavy=True)
        write(canvas, notice.heading, (rect.left + 52, top, _TEXT_WIDTH, heading), title, shown)
        if detail:
            write(
                canvas,
                detail,
                (rect.left + 52, top + heading + 2, _TEXT_WIDTH, body),
                _DETAIL,
                shown,
            )


def notices_for(report: Report, _: Translator) -> Iterator[Notice]:
    """What came from a stick: the good news first, and then what needs mending."""
    loaded = report.having(Status.NEW, Status.UPDATED)
    rest = report.having(Status.OUTRANKED) + report.having(Status.KNOWN, Status.OUTDATED)
    lines = [arrival.summary(_) for arrival in loaded + rest]
    if len(lines) > _LINES_A_NOTICE + 1:
        totals = _(
            "New: {new} · Updated: {updated} · Already here: {known}",
            new=len(report.having(Status.NEW)),
            updated=len(report.having(Status.UPDATED)),
            known=len(report.having(Status.KNOWN, Status.OUTDATED)),
        )
        yield Notice(totals, [*lines[:_LINES_A_NOTICE], "…"])
        if outranked := report.having(Status.OUTRANKED):
            yield Notice(
                outranked[0].summary(_), [a.summary(_) for a in outranked[1:_LINES_A_NOTICE]]
            )
    elif lines:
        yield Notice(lines[0], [*lines[1:], _("You can take the stick out.")])
    refused = report.having(Status.REFUSED)
    for arrival in refused[:_MOST_FILES]:
        yield from _listing(
            arrival.summary(_),
            arrival.of_severity(Severity.ERROR) + arrival.of_severity(Severity.SKIPPED),
            _,
        )
    if more := refused[_MOST_FILES:]:
        yield Notice(_("Not loaded: {file}", file=_named(more)), [_see_all(_)], False)
    flawed = [arrival for arrival in loaded if arrival.problems]
    flawed.sort(key=lambda arrival: not arrival.of_severity(Severity.SKIPPED))
    for arrival in flawed[:_MOST_FILES]:
        yield from _flaws(arrival, _)
    if more := flawed[_MOST_FILES:]:
        yield Notice(_("Please check too: {files}", files=_named(more)), [_see_all(_)], False)
    if remarks := report.remarks(_):
        yield Notice(remarks[0], remarks[1:], good=False)


def _flaws(arrival: Arrival, _: Translator) -> Iterator[Notice]:
    """A pack that plays, though not quite as it was written."""
    skipped, warnings = (arrival.of_severity(s) for s in (Severity.SKIPPED, Severity.WARNING))
    if skipped:
        heading = _.ngettext(
            "{file}: {n} question was left out",
            "{file}: {n} questions were left out",
            len(skipped),
            file=arrival.file,
        )
        yield from _listing(heading, skipped, _)
    if warnings:
        heading = _.ngettext(
            "{file}: {n} tip", "{file}: {n} tips", len(warnings), file=arrival.file
        )
        yield from _listing(heading, warnings, _, most=_LINES_A_NOTICE - 1, good=True)


def _listing(
    heading: str,
    problems: Sequence[Problem],
    _: Translator,
    most: int = _MOST_PROBLEMS,
    *,
    good: bool = False,
) -> Iterator[Notice]:
    lines = [problem.with_place(_) for problem in problems[:most]]
    if len(problems) > most:
        lines.append(_see_all(_))
    for first in range(0, len(lines), _LINES_A_NOTICE):
        yield Notice(heading, lines[first : first + _LINES_A_NOTICE], good)


def _named(arrivals: Sequence[Arrival]) -> str:
    return ", ".join(arrival.file for arrival in arrivals[:8]) + (", …" if arrivals[8:] else "")


def _see_all(_: Translator) -> str:
    return _("There is more. On a computer, “kiosk check” lists everything.")
