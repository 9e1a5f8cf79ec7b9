"""One side's question, and the push that answers it."""

from random import Random

import pygame

from kiosk.base.controls import STICK, Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import shiver
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.api import Participant
from kiosk.games.versus.rules.match import Side
from kiosk.learning.tasks import Task
from kiosk.packs.model import Question
from kiosk.session.aids import Aids
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.input_filters import pointed_at
from kiosk.ui.prompt import PromptView

TOP, HEIGHT, WIDTH = 162, 160, 308
TEAM_COLOURS = (palette.SKY, palette.CORAL)
ARROWS = {
    Button.UP: "arrow_up",
    Button.LEFT: "arrow_left",
    Button.RIGHT: "arrow_right",
    Button.DOWN: "arrow_down",
}

_DIRECTIONS = {2: (Button.LEFT, Button.RIGHT), 3: tuple(ARROWS)[:3], 4: tuple(ARROWS)}
_SETTLE_TICKS = 5
_PROMPT_HEIGHT, _ROW = 54, 32
_LONGEST_PROMPT, _LONGEST_OPTION = 160, 48
"""Longer texts have to scroll, so they are asked only if the pack has no others."""


def area_of(number: int) -> pygame.Rect:
    return pygame.Rect(10 + number * (WIDTH + 4), TOP, WIDTH, HEIGHT)


class Push:
    """Detects an answer: a direction that is let go, or held for a moment.

    A diagonal never counts, nor does a push with A or B held, which is for pausing.
    """

    def __init__(self) -> None:
        self._direction, self._age, self._centred = Button.NONE, 0, False

    def made(self, pad: Input) -> Button:
        down = pad.held | pad.pressed
        if self._centred and pad.pressed & STICK:
            self._direction, self._age = down & STICK, 0
        self._centred, self._age = not pad.held & STICK, self._age + 1
        if down & (Button.A | Button.B) or len(self._direction | down & STICK) > 1:
            self._direction = Button.NONE
        if self._centred or self._age >= _SETTLE_TICKS:
            made, self._direction = self._direction, Button.NONE
            return made
        return Button.NONE


class PlayerPanel:
    def __init__(self, participant: Participant, number: int, side: Side, rng: Random) -> None:
        self.participant, self.side, self.area = participant, side, area_of(number)
        self._rng, self._aids, self._push = rng, Aids.of(participant.preferences), Push()
        self._colour = TEAM_COLOURS[number]
        self.next_question()

    def next_question(self) -> None:
        tutor = self.participant.tutor
        task = tutor.draw_choice(self._rng, _is_short) or tutor.draw_choice(self._rng)
        if task is None:
            raise LookupError("no question of this pack can be a choice")
        self.task: Task = task
        self._prompt = PromptView(task.question, Style(across=CENTRE), self._aids)
        self._age = 0
        self.options = dict(zip(_DIRECTIONS[len(task.pieces)], task.pieces, strict=True))
        self._labels = dict(zip(self.options, task.labels, strict=True))
        self._rects = {direction: self._rect(direction) for direction in self.options}

    def _rect(self, direction: Button) -> pygame.Rect:
        area, half = self.area.inflate(-12, -12), (self.area.width - 12) // 2
        top = area.bottom - 3 * _ROW
        if direction in (Button.LEFT, Button.RIGHT):
            height = _ROW * (3 if len(self.options) == 2 else 5 - len(self.options))
            return pygame.Rect(
                area.left + half * (direction is Button.RIGHT),
                top + _ROW * (len(self.options) > 2),
                half,
                height,
            )
        return pygame.Rect(
            area.left + 36, top + 2 * _ROW * (direction is Button.DOWN), area.width - 72, _ROW
        )

    def given(self, pad: Input, pointer: Input) -> str | None:
        """Return the option chosen in this tick, if any.

        It must be called every tick. A tap on one of this side's options answers for this side.
        """
        self._age += 1
        direction = self._push.made(pad)
        if (hit := pointed_at([*self._rects.values()], pointer)) is not None:
            direction = list(self.options)[hit]
        return self.options.get(direction) if self.side.may_answer else None

    def draw(self, canvas: pygame.Surface) -> None:
        """Draw the panel. It never shows which option was chosen."""
        side, aids = self.side, self._aids
        locked, praised = bool(side.waiting and side.lock), bool(side.waiting and not side.lock)
        theme.panel(
            canvas, self.area, theme.BAD if locked else theme.GOOD if praised else theme.DARK
        )
        canvas.fill(self._colour, (self.area.left + 4, TOP + 2, WIDTH - 8, 2))
        box = (self.area.left + 10, TOP + 6, WIDTH - 20, _PROMPT_HEIGHT - 4)
        self._prompt.draw(canvas, box, self._age)
        if locked:
            self._draw_solution(canvas)
        elif praised:
            theme.place(canvas, icon("tick", 8), center=(self.area.centerx, TOP + 106))
        else:
            for direction, label in self._labels.items():
                self._draw_option(canvas, direction, aids.spaced(label))

    def _draw_option(self, canvas: pygame.Surface, direction: Button, text: str) -> None:
        rect, arrow = self._rects[direction], icon(ARROWS[direction])
        theme.panel(canvas, rect.inflate(2, 2), theme.BUTTON)
        box = pygame.Rect(rect.left + 22, rect.top + 1, rect.width - 26, rect.height - 2)
        if direction is Button.RIGHT:
            box.left = rect.left + 4
            theme.place(canvas, arrow, midright=(rect.right - 5, rect.centery))
        else:
            theme.place(canvas, arrow, midleft=(rect.left + 5, rect.centery))
        write(canvas, text, box, Style(size=self._aids.size(16), across=CENTRE), self.side.thinking)

    def _draw_solution(self, canvas: pygame.Surface) -> None:
        side, card = self.side, pygame.Rect(self.area.left + 10, TOP + 62, WIDTH - 20, 60)
        since = side.lock - side.waiting
        theme.panel(canvas, card, theme.PAPER)
        theme.place(canvas, icon("tick"), midleft=(card.left + 10, card.centery))
        box = (card.left + 34, card.top + 5, card.width - 44, card.height - 10)
        write(
            canvas,
            self.task.question.answer,
            box,
            Style(palette.INK, 20, CENTRE, heavy=True),
            since,
        )
        theme.place(
            canvas, icon("lock"), center=(card.left + 14 + shiver(since, 16, 3), card.bottom + 17)
        )
        theme.bar(
            canvas,
            (card.left + 30, card.bottom + 10, card.width - 32, 14),
            (side.waiting / side.lock, palette.PINK),
        )


def _is_short(question: Question) -> bool:
    options = (question.answer, *question.wrong)
    return len(question.prompt) <= _LONGEST_PROMPT and max(map(len, options)) <= _LONGEST_OPTION
