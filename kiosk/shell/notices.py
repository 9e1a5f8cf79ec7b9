"""Banners that drop in over any screen. They take no input, and wait while a pupil is answering."""

from collections import deque

import pygame

from kiosk.base.controls import ticks
from kiosk.engine import palette
from kiosk.engine.audio import Audio
from kiosk.engine.layout import wrap
from kiosk.engine.motion import ease_out, wave
from kiosk.engine.text import TOP, Style, write
from kiosk.session.notice import Notice
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon

_WIDTH, _TEXT_WIDTH, _TALLEST_TEXT = 624, 552, 144
_DETAIL = Style(size=14, down=TOP)
_SLIDE_TICKS = 12
_MOST_QUEUED = 60
_GLANCE_TICKS, _OUT_OF_THE_WAY_TICKS = ticks(2), ticks(8)


def _picture(notice: Notice) -> pygame.Surface:
    small = notice.icon in (theme.STICK, "clock")
    return icon(notice.icon, 4 if small else 2) if notice.good else icon("warning")


def _is_tall(notice: Notice) -> bool:
    return len(wrap("\n".join(notice.lines), _TEXT_WIDTH, _DETAIL.size).lines) > 1


def ticks_shown(notice: Notice) -> int:
    """How long a notice stays: long enough to read it, and to note down a line number."""
    return ticks(min(30, 3.5 + sum(map(len, (notice.heading, *notice.lines))) / 22))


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

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.queue:
            return
        if self._held:
            theme.place(
                canvas, _picture(self.queue[0]), midleft=(theme.MARGIN, theme.FOOTER_TOP + 16)
            )
            return
        notice, shown = self.queue[0], self._shown
        detail = "\n".join(notice.lines)
        heading = min(40, wrap(notice.heading, _TEXT_WIDTH, 16, heavy=True).height)
        body = min(_TALLEST_TEXT, wrap(detail, _TEXT_WIDTH, _DETAIL.size).height) if detail else 0
        rect = pygame.Rect(0, 0, _WIDTH, max(52, heading + body + 24))
        out = 1 - ease_out(min(shown, ticks_shown(notice) - shown), _SLIDE_TICKS)
        rect.midtop = (canvas.width // 2, 8 - round((rect.height + 8) * out))
        theme.panel(canvas, rect, theme.GOOD if notice.good else theme.BAD)
        picture = _picture(notice)
        theme.place(canvas, picture, center=(rect.left + 28, rect.top + 26 + wave(shown, 60, 1.4)))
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
