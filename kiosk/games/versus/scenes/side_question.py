"""One question as a side's panel shows it: to be answered, praised, or with its solution."""

from enum import Enum, auto
from functools import partial

import pygame

from kiosk.base.controls import Button
from kiosk.engine import formulas, palette
from kiosk.engine.recording import Recording
from kiosk.engine.rehearsal import try_out
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.versus.rules.match import Side
from kiosk.games.versus.scenes.question_layout import (
    TALLEST_PROMPT_WITH_PICTURES,
    QuestionLayout,
    beside_a_picture,
    lay_out,
    of_tiles,
    text_box,
)
from kiosk.learning.tasks import Task
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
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
_PROMPT_HEIGHT = 54


def area_of(number: int) -> pygame.Rect:
    return pygame.Rect(10 + number * (WIDTH + 4), TOP, WIDTH, HEIGHT)


class Look(Enum):
    ASKED = auto()
    PRAISED = auto()
    SOLVED = auto()


class SideQuestion:
    def __init__(self, ui: UiContext, task: Task, number: int, side: Side) -> None:
        self.task, self.area, self.age = task, area_of(number), 0
        self._ui, self._aids, self._side, self._colour = ui, ui.aids, side, TEAM_COLOURS[number]
        self._above = pygame.Rect(self.area.left + number * (WIDTH - 176), TOP - 118, 176, 118)
        """Where the picture goes if the texts need the whole panel."""
        self.card = pygame.Rect(self.area.left + 10, TOP + 62, WIDTH - 20, 60)
        """Where the solution goes."""
        self._prompt = PromptView(ui, task.question, Style(across=CENTRE), large_sums=True)
        self.options = dict(zip(_DIRECTIONS[len(task.pieces)], task.pieces, strict=True))
        self._labels = dict(zip(self.options, map(self._aids.spaced, task.labels), strict=True))
        self.cue = Cue(ui, task.question, self._prompt, Button.A, task.pieces)
        self.layout = self._laid_out()
        self._drawn = {look: Recording() for look in Look}
        for look in (Look.ASKED, Look.PRAISED):
            try_out(partial(self.draw, look))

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

    def update(self) -> None:
        self.age += 1
        if self._repaints != formulas.repaints():
            self.layout = self._laid_out()

    def is_still(self, look: Look) -> bool:
        """Whether its last drawing stays as it is, and keeps within the panel."""
        moves = self._prompt.is_playing or not self._drawn[look].is_replayed
        return not moves and self.layout.picture != self._above

    def draw(self, look: Look, canvas: pygame.Surface) -> None:
        if self._prompt.is_playing:
            self._paint(look, canvas)
        else:
            self._drawn[look].draw(canvas, look, partial(self._paint, look))

    def _paint(self, look: Look, canvas: pygame.Surface) -> None:
        solved = theme.BAD if self._side.slipped else theme.BUTTON
        tones = {Look.ASKED: theme.DARK, Look.PRAISED: theme.GOOD, Look.SOLVED: solved}
        theme.panel(canvas, self.area, tones[look])
        canvas.fill(self._colour, (self.area.left + 4, TOP + 2, WIDTH - 8, 2))
        if look is Look.ASKED:
            self._prompt.draw_text(canvas, self.layout.prompt, self.age)
            if self.layout.picture:
                self._prompt.draw_cue(canvas, self.layout.picture, self.age)
            for direction, label in self._labels.items():
                self._draw_option(canvas, direction, label)
            return
        box = (self.area.left + 10, TOP + 6, WIDTH - 20, _PROMPT_HEIGHT - 4)
        self._prompt.draw(canvas, box, self.age)
        if look is Look.SOLVED:
            self._draw_solution(canvas)
        else:
            theme.place(canvas, icon("tick", 8), center=(self.area.centerx, TOP + 106))

    def _draw_option(self, canvas: pygame.Surface, direction: Button, text: str) -> None:
        rect, arrow = self.layout.buttons[direction], icon(ARROWS[direction])
        theme.panel(canvas, rect.inflate(2, 2), theme.BUTTON)
        if direction is Button.RIGHT:
            theme.place(canvas, arrow, midright=(rect.right - 5, rect.centery))
        else:
            theme.place(canvas, arrow, midleft=(rect.left + 5, rect.centery))
        style = Style(size=self.layout.size, across=CENTRE)
        if picture := self.task.question.picture_of(self.options[direction]):
            draw_picture(
                canvas, self._ui.media, picture, text_box(direction, rect).inflate(0, -6), None
            )
        else:
            write(canvas, text, text_box(direction, rect), style, self._side.thinking)

    def _draw_solution(self, canvas: pygame.Surface) -> None:
        card, since = self.card, self._side.lock - self._side.waiting
        theme.panel(canvas, card, theme.PAPER)
        theme.place(canvas, icon("tick"), midleft=(card.left + 10, card.centery))
        box = (card.left + 34, card.top + 5, card.width - 44, card.height - 10)
        question, style = self.task.question, Style(palette.INK, 20, CENTRE, heavy=True)
        draw_answer(canvas, self._ui, question, question.answer, box, style, since, rim=None)
