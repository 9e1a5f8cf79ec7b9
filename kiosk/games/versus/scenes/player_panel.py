"""One side's question, and the push that answers it."""

from dataclasses import replace
from functools import partial
from random import Random

import pygame

from kiosk.base.controls import STICK, Button, Input
from kiosk.base.i18n import Translator
from kiosk.engine import formulas, palette
from kiosk.engine.motion import shiver
from kiosk.engine.recording import Recording
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.snapshot import Snapshot
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Participant
from kiosk.games.versus.rules.fitting import is_possible, is_short
from kiosk.games.versus.rules.match import Side
from kiosk.games.versus.scenes.question_layout import (
    TALLEST_PROMPT_WITH_PICTURES,
    QuestionLayout,
    beside_a_picture,
    lay_out,
    of_tiles,
    text_box,
)
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.packs.forms.choice import Chosen
from kiosk.packs.forms.rules import Response
from kiosk.session.aids import Aids
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.input_filters import DeliberateB, Push, pointed_at
from kiosk.ui.pictures import draw_picture
from kiosk.ui.prompt import PromptView, draw_answer, suit_tiles

TOP, HEIGHT, WIDTH = 162, 160, 308
TEAM_COLOURS = (palette.SKY, palette.CORAL)
ARROWS = {
    Button.UP: "arrow_up",
    Button.LEFT: "arrow_left",
    Button.RIGHT: "arrow_right",
    Button.DOWN: "arrow_down",
}

_DIRECTIONS = {2: (Button.LEFT, Button.RIGHT), 3: tuple(ARROWS)[:3], 4: tuple(ARROWS)}
_PROMPT_HEIGHT, _SHOW_ME_WIDTH = 54, 172


def area_of(number: int) -> pygame.Rect:
    return pygame.Rect(10 + number * (WIDTH + 4), TOP, WIDTH, HEIGHT)


class PlayerPanel:
    def __init__(
        self, ui: UiContext, participant: Participant, number: int, side: Side, rng: Random
    ) -> None:
        self.participant, self.side, self.area = participant, side, area_of(number)
        self._rng, self._aids, self._push = rng, Aids.of(participant.preferences), Push()
        self._ui = ui.aided(self._aids)
        self._colour, self._b = TEAM_COLOURS[number], DeliberateB()
        self._above = pygame.Rect(self.area.left + number * (WIDTH - 176), TOP - 118, 176, 118)
        """Where the picture goes if the texts need the whole panel."""
        self._card = pygame.Rect(self.area.left + 10, TOP + 62, WIDTH - 20, 60)
        left = self.area.right - _SHOW_ME_WIDTH if number else self.area.left
        self._show_me = pygame.Rect(left, theme.FOOTER_TOP + 1, _SHOW_ME_WIDTH, 36)
        self._asked = 0
        self._drawn, self._show_me_drawn = Recording(), Recording()
        self._snapshot = Snapshot(self.area.size)
        self.next_question()

    def next_question(self) -> None:
        tutor = self.participant.tutor
        task = tutor.draw_choice(self._rng, is_short) or tutor.draw_choice(self._rng, is_possible)
        if task is None:
            raise LookupError("no question of this pack can be a choice")
        task = replace(task, question=task.question.without_optional_sound())
        self.task: Task = task
        self._prompt = PromptView(self._ui, task.question, Style(across=CENTRE), large_sums=True)
        self._age, self._asked = 0, self._asked + 1
        self.options = dict(zip(_DIRECTIONS[len(task.pieces)], task.pieces, strict=True))
        self._labels = dict(zip(self.options, map(self._aids.spaced, task.labels), strict=True))
        self.cue = Cue(self._ui, task.question, self._prompt, Button.A, task.pieces)
        self._layout = self._laid_out()
        for _ in rehearse(partial(self._draw_question, False, True), 2):
            pass  # this frame is a slow one anyway, and that of the answer need not be

    def _laid_out(self) -> QuestionLayout:
        self._repaints = formulas.repaints()
        area, larger = self.area.inflate(-12, -10), self._aids.size(0)
        question, size = self.task.question, self._aids.size(16)
        if question.cue or suit_tiles(question, self.task.labels, size, area.width // 5):
            text = self._prompt.text_height(area.width)
            if not question.picture:
                text = min(text, TALLEST_PROMPT_WITH_PICTURES + 8)
                return of_tiles(area, list(self.options), text, size)
            if beside := beside_a_picture(area, self._labels, text, size):
                return beside
        layout = lay_out(
            area, self._labels, lambda at: self._prompt.text_height(area.width, at - larger), size
        )
        return layout._replace(picture=self._above if question.picture else None)

    def given(self, pad: Input, pointer: Input) -> Response | None:
        """Return the response given in this tick, if any.

        It must be called every tick. A tap on one of this side's buttons answers for this side.
        """
        self._age += 1
        if self.cue.failed and not self.participant.tutor.is_left_out(self.task.question):
            self.participant.tutor.leave_out(self.task.question)
            self.next_question()
        if self._repaints != formulas.repaints():
            self._layout = self._laid_out()
        if self.side.may_answer:
            pad = self.cue.update(pad)
        else:
            self.cue.narration.update()
        if self.cue.enlarged or not self.cue.ready or self.cue.failed:
            return None
        direction, buttons = self._push.made(pad), self._layout.buttons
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
        side = self.side
        locked, praised = bool(side.waiting and side.lock), bool(side.waiting and not side.lock)
        paint = partial(self._draw_question, locked, praised)
        if self._prompt.is_playing:
            paint(canvas)
        else:
            state = self._asked, locked, praised
            is_still = self._drawn.is_replayed and self._layout.picture != self._above
            replay = partial(self._drawn.draw, key=state, paint=paint)
            self._snapshot.draw(canvas, self.area, state if is_still else None, replay)
        if locked:
            self._draw_lock(canvas)

    def _draw_question(self, locked: bool, praised: bool, canvas: pygame.Surface) -> None:
        side = self.side
        solution_tone = theme.BAD if side.slipped else theme.BUTTON
        tone = solution_tone if locked else theme.GOOD if praised else theme.DARK
        theme.panel(canvas, self.area, tone)
        canvas.fill(self._colour, (self.area.left + 4, TOP + 2, WIDTH - 8, 2))
        box = (self.area.left + 10, TOP + 6, WIDTH - 20, _PROMPT_HEIGHT - 4)
        if locked or praised:
            self._prompt.draw(canvas, box, self._age)
        else:
            self._prompt.draw_text(canvas, self._layout.prompt, self._age)
            if self._layout.picture:
                self._prompt.draw_cue(canvas, self._layout.picture, self._age)
        if locked:
            self._draw_solution(canvas)
        elif praised:
            theme.place(canvas, icon("tick", 8), center=(self.area.centerx, TOP + 106))
        else:
            for direction, label in self._labels.items():
                self._draw_option(canvas, direction, label)

    def _draw_option(self, canvas: pygame.Surface, direction: Button, text: str) -> None:
        rect, arrow = self._layout.buttons[direction], icon(ARROWS[direction])
        theme.panel(canvas, rect.inflate(2, 2), theme.BUTTON)
        if direction is Button.RIGHT:
            theme.place(canvas, arrow, midright=(rect.right - 5, rect.centery))
        else:
            theme.place(canvas, arrow, midleft=(rect.left + 5, rect.centery))
        style = Style(size=self._layout.size, across=CENTRE)
        if picture := self.task.question.picture_of(self.options[direction]):
            draw_picture(
                canvas, self._ui.media, picture, text_box(direction, rect).inflate(0, -6), None
            )
        else:
            write(canvas, text, text_box(direction, rect), style, self.side.thinking)

    def _draw_solution(self, canvas: pygame.Surface) -> None:
        card, since = self._card, self.side.lock - self.side.waiting
        theme.panel(canvas, card, theme.PAPER)
        theme.place(canvas, icon("tick"), midleft=(card.left + 10, card.centery))
        box = (card.left + 34, card.top + 5, card.width - 44, card.height - 10)
        question, style = self.task.question, Style(palette.INK, 20, CENTRE, heavy=True)
        draw_answer(canvas, self._ui, question, question.answer, box, style, since, rim=None)

    def _draw_lock(self, canvas: pygame.Surface) -> None:
        side, card = self.side, self._card
        since = side.lock - side.waiting
        sign, colour = ("lock", palette.PINK) if side.slipped else ("star", palette.SKY)
        x = card.left + 14 + shiver(since, 16, 3)
        theme.place(canvas, icon(sign), center=(x, card.bottom + 17))
        theme.bar(
            canvas,
            (card.left + 30, card.bottom + 10, card.width - 32, 14),
            (side.waiting / side.lock, colour),
        )
