"""Answers by two teams, each with a hidden push of its joystick."""

from collections.abc import Sequence

import pygame

from kiosk.base.controls import SEATS, Button, Inputs
from kiosk.base.i18n import N_
from kiosk.engine import palette as p
from kiosk.engine.motion import arc
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.art.teams import TEAMS, team_badge
from kiosk.games.classquiz.rules.quiz import Closed, Quiz
from kiosk.games.classquiz.scenes.collecting import Collector
from kiosk.games.classquiz.scenes.controls import DIRECTIONS, Steps
from kiosk.games.classquiz.scenes.strips import STRIP, side_by_side
from kiosk.games.classquiz.sound import effects
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Push

_HOP_TICKS = 12


class ByJoysticks(Collector):
    advice = N_("Each team sends one pupil to its joystick, and agrees on an answer.")

    def __init__(self, ui: UiContext, quiz: Quiz, steps: Steps) -> None:
        super().__init__(ui, quiz, steps)
        self._playing = set(range(SEATS))
        """The teams that answered the question before."""
        self.open(0)

    def open(self, options: int) -> None:
        self._options, self._pushes = options, [Push() for _seat in range(SEATS)]
        self._chosen: dict[int, int] = {}
        self._since_push = [_HOP_TICKS] * SEATS

    @property
    def answers(self) -> int:
        return len(self._chosen)

    @property
    def lacks_a_team(self) -> bool:
        return not self._playing <= self._chosen.keys()

    def update(self, inputs: Inputs, step: Button) -> bool:
        for team, (pad, push) in enumerate(zip(inputs.seats, self._pushes, strict=True)):
            self._since_push[team] += 1
            if (made := push.made(pad)) in DIRECTIONS[: self._options]:
                self._chosen[team], self._since_push[team] = DIRECTIONS.index(made), 0
                self._ui.audio.play(effects.CARD_READ)
            elif made:
                self._ui.audio.play(sounds.DENIED)
        return step is Button.A

    def close(self, ticks: int) -> Closed:
        self._playing = set(self._chosen)
        return self._quiz.close_for_class(
            [
                [int(self._chosen.get(team) == option) for option in range(self._options)]
                for team in range(SEATS)
            ]
        )

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        return [theme.Hint(theme.STICK, _("Answer")), theme.Hint(theme.A, _("Close"))]

    def draw(self, canvas: pygame.Surface) -> None:
        _ = self._ui.translator
        for team, box in enumerate(side_by_side(STRIP, SEATS)):
            done = team in self._chosen
            box.y -= round(4 * arc(self._since_push[team], _HOP_TICKS))
            theme.panel(canvas, box, theme.BUTTON if done else theme.WELL)
            theme.place(canvas, team_badge(team, 3), midleft=(box.left + 8, box.centery))
            name = pygame.Rect(box.left + 52, box.top + 4, box.width - 60, 25)
            write(
                canvas, _(TEAMS[team].name), name, Style(TEAMS[team].colour, 20, CENTRE, heavy=True)
            )
            state = _("Answered. You can still change.") if done else _("Push your joystick!")
            line = name.move_to(top=name.bottom, height=20)
            write(canvas, state, line, Style(p.WHITE if done else p.MIST, 16, CENTRE))
