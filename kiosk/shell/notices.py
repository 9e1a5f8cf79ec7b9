"""Banners that drop in over any screen. They take no input, and wait while a pupil is answering."""

from collections import deque

import pygame

from kiosk.base.controls import ticks
from kiosk.engine import palette
from kiosk.engine.audio import Audio
from kiosk.engine.layout import wrap
from kiosk.engine.motion import ease_out, wave
from kiosk.engine.text import RIGHT, TOP, Style, write
from kiosk.session.notice import Notice, Work
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.pictures import draw_picture

_WIDTH, _TEXT_WIDTH, _TALLEST_TEXT = 624, 552, 144
_HEADING, _DETAIL = Style(palette.CREAM, heavy=True), Style(size=14, down=TOP)
_QUOTED = (88, 60)
"""The room for a question's picture."""
_SLIDE_TICKS = 12
_BRIEF_WORK_TICKS = ticks(0.7)
_MOST_QUEUED = 60
_GLANCE_TICKS, _OUT_OF_THE_WAY_TICKS = ticks(2), ticks(8)


def _picture(notice: Notice) -> pygame.Surface:
    small = notice.icon in (theme.STICK, "clock")
    return icon(notice.icon, 4 if small else 2) if notice.good else icon("warning")


def _text_width(notice: Notice) -> int:
    return _TEXT_WIDTH - (_QUOTED[0] + 8 if notice.picture else 0)


def _is_tall(notice: Notice) -> bool:
    lines = wrap("\n".join(notice.lines), _TEXT_WIDTH, _DETAIL.size).lines
    return len(lines) > 1 or notice.picture is not None


def _banner(canvas: pygame.Surface, height: int, ticks_in: int, tone: theme.Tone) -> pygame.Rect:
    rect = pygame.Rect(0, 0, _WIDTH, height)
    out = 1 - ease_out(ticks_in, _SLIDE_TICKS)
    rect.midtop = (canvas.width // 2, 8 - round((height + 8) * out))
    theme.panel(canvas, rect, tone)
    return rect


def _draw_work(canvas: pygame.Surface, work: Work, shown: int) -> None:
    rect = _banner(canvas, 52, shown, theme.GOOD)
    theme.place(canvas, icon("usb"), center=(rect.left + 28, rect.centery + wave(shown, 40, 2)))
    words = pygame.Rect(rect.left + 52, rect.top + 8, _TEXT_WIDTH - 56, 20)
    write(canvas, work.heading, words, _HEADING, shown)
    percent = Style(palette.GOLD, across=RIGHT, heavy=True)
    write(canvas, f"{int(100 * work.share)} %", (words.right, words.top, 56, 20), percent)
    theme.bar(canvas, (words.left, words.bottom + 3, _TEXT_WIDTH, 12), (work.share, palette.GOLD))


def ticks_shown(notice: Notice) -> int:
    """How long a notice stays: long enough to read it, and to note down a line number."""
    return ticks(min(30, 3.5 + sum(map(len, (notice.heading, *notice.lines))) / 22))


class Notices:
    def __init__(self, audio: Audio) -> None:
        self.queue: deque[Notice] = deque(maxlen=_MOST_QUEUED)
        self.work: Work | None = None
        """Once it has lasted a while, it is shown instead of the notices."""
        self._audio = audio
        self._working = 0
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
        self._working = self._working + 1 if self.work else 0
        if self._working > _BRIEF_WORK_TICKS:
            self._held, self._shown, self._aside = hold, 0, 0
            return
        tall = self._shown > _GLANCE_TICKS and _is_tall(self.queue[0])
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
        if self._shown >= ticks_shown(self.queue[0]):
            self.queue.popleft()
            self._shown = 0

    def watched(self) -> object:
        """It changes whenever the picture may."""
        return self._shown, self._working, self._held, self.queue[0] if self.queue else None

    def draw(self, canvas: pygame.Surface) -> None:
        work = self.work if self._working > _BRIEF_WORK_TICKS else None
        if self._held and (work or self.queue):
            sign = icon("usb") if work else _picture(self.queue[0])
            theme.place(canvas, sign, midleft=(theme.MARGIN, theme.FOOTER_TOP + 16))
        elif work:
            _draw_work(canvas, work, self._working - _BRIEF_WORK_TICKS)
        elif self.queue:
            self._draw_notice(canvas)

    def _draw_notice(self, canvas: pygame.Surface) -> None:
        notice, shown = self.queue[0], self._shown
        detail, width = "\n".join(notice.lines), _text_width(notice)
        heading = min(40, wrap(notice.heading, width, 16, heavy=True).height)
        body = min(_TALLEST_TEXT, wrap(detail, width, _DETAIL.size).height) if detail else 0
        height = max(_QUOTED[1] + 16 if notice.picture else 52, heading + body + 24)
        tone = theme.GOOD if notice.good else theme.BAD
        rect = _banner(canvas, height, min(shown, ticks_shown(notice) - shown), tone)
        picture = _picture(notice)
        theme.place(canvas, picture, center=(rect.left + 28, rect.top + 26 + wave(shown, 60, 1.4)))
        top = rect.centery - (heading + body) // 2
        write(canvas, notice.heading, (rect.left + 52, top, width, heading), _HEADING, shown)
        if detail:
            write(canvas, detail, (rect.left + 52, top + heading + 2, width, body), _DETAIL, shown)
        if notice.picture:
            box = pygame.Rect((0, 0), _QUOTED).move_to(midright=(rect.right - 12, rect.centery))
            draw_picture(canvas, *notice.picture, box)
