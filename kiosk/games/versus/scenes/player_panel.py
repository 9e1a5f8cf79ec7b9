"""One side's questions, and the push that answers them."""

from dataclasses import replace
from functools import partial
from random import Random

import pygame

from kiosk.base.controls import STICK, Button, Input
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.motion import shiver
from kiosk.engine.recording import Recording
from kiosk.engine.rehearsal import try_out
from kiosk.engine.snapshot import Snapshot
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Participant
from kiosk.games.versus.rules.fitting import is_possible, is_short
from kiosk.games.versus.rules.match import Side
from kiosk.games.versus.scenes.side_question import ARROWS, Look, SideQuestion, area_of
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.packs.forms.choice import Chosen
from kiosk.packs.forms.rules import Response
from kiosk.session.aids import Aids
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.input_filters import DeliberateB, Push, pointed_at

_SHOW_ME_WIDTH = 172
_READY_BY = 20
_TRIED_OUT = {5: Look.PRAISED, 3: Look.ASKED}
"""What is recorded again so many ticks before the next question, when its pictures have come."""


class PlayerPanel:
    def __init__(
        self, ui: UiContext, participant: Participant, number: int, side: Side, rng: Random
    ) -> None:
        self.participant, self.side, self.area = participant, side, area_of(number)
        self._ui = ui.aided(Aids.of(participant.preferences))
        self._number, self._rng, self._push, self._b = number, rng, Push(), DeliberateB()
        left = self.area.right - _SHOW_ME_WIDTH if number else self.area.left
        self._show_me = pygame.Rect(left, theme.FOOTER_TOP + 1, _SHOW_ME_WIDTH, 36)
        self._show_me_drawn, self._snapshot = Recording(), Snapshot(self.area.size)
        self._coming: SideQuestion | None = None
        self.next_question()

    @property
    def task(self) -> Task:
        return self.question.task

    @property
    def options(self) -> dict[Button, str]:
        return self.question.options

    @property
    def cue(self) -> Cue:
        return self.question.cue

    def next_question(self) -> None:
        self.question: SideQuestion = self._coming or self._drawn()
        self._coming = None

    def get_ready(self) -> None:
        """Make the next question as this one is answered, so that its pictures come in time."""
        self._coming = self._drawn()

    def _drawn(self) -> SideQuestion:
        tutor = self.participant.tutor
        task = tutor.draw_choice(self._rng, is_short) or tutor.draw_choice(self._rng, is_possible)
        if task is None:
            raise LookupError("no question of this pack can be a choice")
        task = replace(task, question=task.question.without_optional_sound())
        return SideQuestion(self._ui, task, self._number, self.side)

    def given(self, pad: Input, pointer: Input) -> Response | None:
        """Return the response given in this tick, if any.

        It must be called every tick. A tap on one of this side's buttons answers for this side.
        """
        self.question.update()
        if self.cue.failed and not self.participant.tutor.is_left_out(self.task.question):
            self.participant.tutor.leave_out(self.task.question)
            self.next_question()
        if (
            self.side.waiting == _READY_BY and not self._coming
        ):  # a solution's frame had enough to do
            self.get_ready()
        elif self._coming and (look := _TRIED_OUT.get(self.side.waiting)):
            try_out(partial(self._coming.draw, look))
        if self.side.may_answer:
            pad = self.cue.update(pad)
        else:
            self.cue.narration.update()
        if self.cue.enlarged or not self.cue.ready or self.cue.failed:
            return None
        direction, buttons = self._push.made(pad), self.question.layout.buttons
        show = self._b.pressed(pad, allowed=self.side.may_answer and not pad.held & STICK)
        if not self.side.may_answer:
            return None
        if show or pointed_at([self._show_me], pointer) is not None:
            return SHOW_ME
        if (hit := pointed_at([*buttons.values()], pointer)) is not None:
            direction = list(buttons)[hit]
        return Chosen(self.options[direction]) if direction in self.options else None

    def draw_enlarged(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        self.cue.draw_enlarged(canvas, area, [ARROWS[way] for way in self.options])

    def draw_show_me(self, canvas: pygame.Surface, _: Translator) -> None:
        """Draw this side's own button in the footer, since it may be free for one side only."""
        if not self.side.waiting:
            self._show_me_drawn.draw(canvas, self.task.new, partial(self._draw_show_me, _))

    def _draw_show_me(self, _: Translator, canvas: pygame.Surface) -> None:
        rect, free = self._show_me, self.task.new
        theme.panel(canvas, (rect.topleft, (rect.width, 26)), theme.GOOD if free else theme.DARK)
        theme.place(canvas, icon(theme.B), midleft=(rect.left + 6, rect.top + 13))
        label = _("Show me (free)") if free else _("Show me")
        box = (rect.left + 24, rect.top + 3, rect.width - 30, 18)
        write(canvas, label, box, Style(size=14, across=CENTRE))

    def draw(self, canvas: pygame.Surface) -> None:
        """Draw the panel. It never shows which option was chosen."""
        side, question = self.side, self.question
        look = Look.ASKED if not side.waiting else Look.SOLVED if side.lock else Look.PRAISED
        key = (question, look) if question.is_still(look) else None
        self._snapshot.draw(canvas, self.area, key, partial(question.draw, look))
        if look is Look.SOLVED:
            self._draw_lock(canvas)

    def _draw_lock(self, canvas: pygame.Surface) -> None:
        side, card = self.side, self.question.card
        since = side.lock - side.waiting
        sign, colour = ("lock", palette.PINK) if side.slipped else ("star", palette.SKY)
        x = card.left + 14 + shiver(since, 16, 3)
        theme.place(canvas, icon(sign), center=(x, card.bottom + 17))
        theme.bar(
            canvas,
            (card.left + 30, card.bottom + 10, card.width - 32, 14),
            (side.waiting / side.lock, colour),
        )
