"""Answers by show of hands, which the teacher counts."""

from collections.abc import Sequence

import pygame

from kiosk.base.answer_cards import OPTION_LETTERS
from kiosk.base.controls import Button, Input, Inputs
from kiosk.base.i18n import N_
from kiosk.engine import palette as p
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.art.teams import TEAMS
from kiosk.games.classquiz.rules.answers import HandCount
from kiosk.games.classquiz.rules.quiz import Closed
from kiosk.games.classquiz.scenes.board import draw_letter
from kiosk.games.classquiz.scenes.collecting import Collector
from kiosk.games.classquiz.scenes.strips import STRIP, side_by_side
from kiosk.ui import sounds, theme
from kiosk.ui.input_filters import Repeater

LARGE_STEP = 5
_BETWEEN_OPTIONS = 8


class ByHands(Collector):
    advice = N_("Decide for yourself first. Then raise your hand for your letter.")
    is_counting = False

    def open(self, options: int) -> None:
        self.hands, self._repeater = HandCount(len(self._quiz.teams), options), Repeater()
        self.is_counting = self._is_typing = False

    @property
    def answers(self) -> int:
        return sum(map(sum, self.hands.counts))

    @property
    def is_entering(self) -> bool:
        return self.is_counting

    @property
    def count(self) -> str:
        return str(self.answers) if self.is_counting else ""

    @property
    def notice(self) -> str:
        if not self.is_counting:
            return ""
        _ = self._ui.translator
        call = _("Hands up for {letter}!", letter=OPTION_LETTERS[self.hands.option])
        return f"{_(TEAMS[self.hands.team].name)}: {call}" if self._quiz.teams[1:] else call

    def update(self, inputs: Inputs, step: Button) -> bool:
        pad, hands = inputs.pad, self.hands
        if not self.is_counting:
            if step in (Button.A, Button.RIGHT):
                self._turn(0, backwards=False)
                self._steps.ignore_for()
        elif Button.B in pad.pressed and not self._steps.are_ignored:
            goes_back = hands.can_move(-1)
            self._turn(-goes_back, backwards=True)
            self.is_counting = goes_back
        elif pad.pointer and STRIP.collidepoint(pad.pointer):
            box = side_by_side(STRIP, len(hands.counts[0]))[hands.option]
            self._change(1 if pad.pointer[0] > box.centerx else -1)
        elif step is Button.A:
            if not hands.can_move(1):
                return True
            self._turn(1, backwards=False)
        elif not self._steps.are_ignored:
            self._count(pad)
        return False

    def _turn(self, step: int, *, backwards: bool) -> None:
        self._ui.audio.play(sounds.BACK if backwards else sounds.CONFIRM)
        self.hands.move(step)
        self.is_counting, self._is_typing, self._repeater = True, False, Repeater()
        self._steps.ignore_for(_BETWEEN_OPTIONS)

    def _count(self, pad: Input) -> None:
        dx, dy = self._repeater.step(pad)
        if dx or dy:
            self._change(-dy or LARGE_STEP * dx)
        for digit in filter(str.isdecimal, pad.text):
            tens = self.hands.count if self._is_typing and self.hands.count < 10 else 0
            self._change(10 * tens + int(digit) - self.hands.count)
            self._is_typing = True

    def _change(self, step: int) -> None:
        self._ui.audio.play(sounds.MOVE)
        self.hands.change(step)

    def close(self, ticks: int) -> Closed:
        return self._quiz.close_for_class(self.hands.counts)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        if not self.is_counting:
            return [theme.Hint(theme.A, _("Count hands"))]
        return [
            theme.Hint("arrow_up", "+1"),
            theme.Hint("arrow_down", "−1"),
            theme.Hint("arrow_right", f"+{LARGE_STEP}"),
            theme.Hint("arrow_left", f"−{LARGE_STEP}"),
            theme.Hint(theme.A, _("Next") if self.hands.can_move(1) else _("Close")),
            theme.Hint(theme.B, _("Back")),
        ]

    def draw(self, canvas: pygame.Surface) -> None:
        _, hands = self._ui.translator, self.hands
        if not self.is_counting:
            theme.panel(canvas, STRIP)
            write(canvas, _(self.advice), STRIP.inflate(-20, -8), Style(p.CREAM, 20, CENTRE))
            return
        counts = hands.counts[hands.team]
        for option, box in enumerate(side_by_side(STRIP, len(counts))):
            tone = theme.PAPER if option == hands.option else theme.WELL
            theme.panel(canvas, box, tone)
            draw_letter(canvas, option, box.move_to(width=40))
            if option <= hands.option or counts[option]:
                figure = box.inflate(-48, -8).move(20, 0)
                write(canvas, str(counts[option]), figure, Style(tone.text, 32, CENTRE, heavy=True))
