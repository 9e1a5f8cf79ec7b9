"""After a run: the score is counted up part by part, with the medals, and then the placing."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import arc
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.text import CENTRE, RIGHT, TOP, Style, write
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.art.runner import runner_frame
from kiosk.games.labrun.rules import words
from kiosk.games.labrun.rules.tally import Tally
from kiosk.games.labrun.sound import effects, tunes
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Guard
from kiosk.ui.page import Page

_SUMS = pygame.Rect(16, 54, 286, 262)
_MEDALS = pygame.Rect(306, 54, 318, 204)
_PLACING = pygame.Rect(306, 260, 318, 56)
_LINE_TICKS, _STEPS = 36, 9
"""A line counts up in so many steps, since each new number has to be rendered."""


class Summary(Page):
    admits_teacher = True

    def __init__(
        self,
        ui: UiContext,
        tally: Tally,
        runner: str,
        places: Sequence[int | None],
        then: Callable[[], None],
    ) -> None:
        """`places` are the ranks today and of all time, or one on a course of the day, or none."""
        _ = ui.translator
        super().__init__(ui, words.headline(tally, _), then)
        self._tally, self._places, self._guard, self._sparks = tally, places, Guard(), Particles()
        self._lines = [
            (_("Cleaning up"), tally.base),
            (_("Exit and time left"), tally.time_bonus),
            (_("Medals"), tally.medal_bonus),
        ]
        if tally.answers:
            answers = _("{right} of {answers} right", right=tally.right, answers=tally.answers)
            self._lines += [
                (answers, tally.answer_points),
                (_("Knowledge bonus"), tally.knowledge_bonus),
            ]
        self._runner, self._earned = runner, tally.medals
        self._count, self._end = 0, (len(self._lines) + 1) * _LINE_TICKS

    def enter(self) -> None:
        self.ui.audio.music(tunes.BRIEFING)

    @property
    def counted(self) -> bool:
        return self._count >= self._end

    def act(self, pad: Input) -> None:
        pad, audio = self._guard.filter(pad), self.ui.audio
        confirmed = Button.A in pad.pressed or pad.pointer is not None
        # B may still be held from vacuuming in the run, so an early release does not count.
        confirmed |= Button.B in pad.released and self.age > _LINE_TICKS
        self._sparks.update()
        if self.counted:
            if confirmed:
                audio.play(sounds.CONFIRM)
                self._back()
            return
        self._count = self._end if confirmed else self._count + 1
        if self._count % 4 == 0:
            audio.play(sounds.COUNT)
        if any(self._count == self._medal_time(n) for n in range(len(self._earned))):
            audio.play(effects.MEDAL)
        if self.counted and any(self._places):
            audio.play(sounds.UNLOCK)
            self._sparks.burst(
                confetti(palette.GOLD, palette.CORAL, palette.SKY), _PLACING.center, 40, 6
            )

    def _medal_time(self, nth: int) -> int:
        return 20 + nth * 16

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.A, _("Next"))]

    def draw_body(self, canvas: pygame.Surface) -> None:
        _, tally, total = self.ui.translator, self._tally, 0
        theme.panel(canvas, _SUMS)
        for n, (label, points) in enumerate(self._lines):
            if (since := self._count - n * _LINE_TICKS) > 0:
                total += (shown := points * min(_STEPS, since * _STEPS // _LINE_TICKS) // _STEPS)
                write(canvas, label, (30, 66 + n * 30, 184, 24), Style(palette.MIST))
                write(
                    canvas,
                    str(shown),
                    (216, 66 + n * 30, 74, 24),
                    Style(size=18, across=RIGHT, heavy=True),
                )
        theme.panel(canvas, (24, 228, 270, 80), theme.WELL)
        frame = runner_frame(
            self._runner,
            "cheer" if self.counted and (tally.saved or tally.stars) else "idle",
            tally.equipment.level,
            tally.equipment.gear,
            False,
            self.age // 12,
        )
        theme.place(canvas, frame, midbottom=(66, 298))
        write(canvas, str(total), (102, 240, 182, 56), Style(palette.GOLD, 44, RIGHT, heavy=True))
        self._draw_medals(canvas)
        theme.panel(
            canvas, _PLACING, theme.GOOD if self.counted and any(self._places) else theme.DARK
        )
        if self.counted and self._places:
            write(
                canvas,
                self._placing(),
                _PLACING.inflate(-20, -10),
                Style(across=CENTRE, heavy=True),
            )
        self._sparks.draw(canvas)

    def _placing(self) -> str:
        _, (today, ever, *_rest) = self.ui.translator, (*self._places, None)
        lines = []
        if today:
            lines.append(_("Place {place} today", place=today))
        if ever:
            lines.append(_("Place {place} of all time", place=ever))
        return "\n".join(lines) or _("No new place in the top ten this time.")

    def _draw_medals(self, canvas: pygame.Surface) -> None:
        _ = self.ui.translator
        theme.panel(canvas, _MEDALS)
        medals = self._tally.medals_on_offer
        in_a_row = (len(medals) + 1) // 2
        for n, medal in enumerate(medals):
            row, column = divmod(n, in_a_row)
            count = len(medals) - in_a_row if row else in_a_row
            x = _MEDALS.centerx + (2 * column + 1 - count) * (_MEDALS.width - 14) // (2 * count)
            y = _MEDALS.top + 10 + row * 96
            since = (
                self._count - self._medal_time(self._earned.index(medal))
                if medal in self._earned
                else -1
            )
            image = sprite(f"medal_{medal.id}" if since >= 0 else "medal_none")[0]
            theme.place(canvas, image, midtop=(x, y - round(8 * arc(since, 14))))
            style = Style(palette.WHITE if since >= 0 else palette.STEEL, 12, CENTRE, TOP)
            write(canvas, _(medal.name), (x - 37, y + 58, 74, 32), style)
