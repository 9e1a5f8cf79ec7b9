"""One question in very large type, with its options and, later, its solution."""

from collections.abc import Iterator
from string import ascii_uppercase

import pygame

from kiosk.base.answer_cards import OPTION_LETTERS
from kiosk.base.controls import Button
from kiosk.base.direction import is_right_to_left
from kiosk.engine import formulas
from kiosk.engine import palette as p
from kiosk.engine.layout import fit
from kiosk.engine.text import CENTRE, LEFT, Style, block, lettering, write
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.board_layout import (
    GAP,
    SIZES,
    BoardLayout,
    Tile,
    height_of,
    lay_out,
    mirrored,
)
from kiosk.games.classquiz.scenes.controls import ARROWS
from kiosk.learning.tasks import Task
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.cue import Cue
from kiosk.ui.prompt import PromptView, draw_answer, texts_of, with_what_was_said

LETTER_TONES = (
    theme.Tone(p.GOLD, p.CREAM, p.ORANGE, p.INK, p.INK),
    theme.Tone(p.SKY, p.ICE, p.BLUE, p.INK, p.INK),
    theme.Tone(p.LILAC, p.PINK, p.VIOLET, p.INK, p.INK),
    theme.Tone(p.ORANGE, p.SAND, p.RUST, p.INK, p.INK),
)
"""None is red or green, which would look like a verdict."""
_DIMMED = theme.WELL._replace(light=p.SLATE)
_SOLUTION_HEIGHT, _SOLUTION_PICTURE = 56, 84


def draw_letter(
    canvas: pygame.Surface, option: int, box: pygame.Rect, tone: theme.Tone | None = None
) -> None:
    tone = tone or LETTER_TONES[option]
    theme.panel(canvas, box, tone)
    size = 40 if min(box.size) >= 44 else 32 if min(box.size) >= 34 else 24
    style = Style(tone.text, size, heavy=True)
    theme.place(canvas, lettering(OPTION_LETTERS[option], style), center=box.center)


def _labels(task: Task) -> list[str]:
    """An option keeps the letter that it has in its pack, if it stands at another one here."""
    return [
        "" if task.question.picture_of(piece) else label.removeprefix(f"{letter}) ")
        for piece, label, letter in zip(task.pieces, task.labels, ascii_uppercase, strict=False)
    ]


class Board:
    def __init__(self, ui: UiContext, task: Task, cue_button: Button) -> None:
        """Go through `preparing` before it is drawn."""
        self.task, self._ui = task, ui
        self._question, self._labels, self._right = (
            task.question,
            _labels(task),
            right_options(task),
        )
        self._prompt = PromptView(ui, task.question, Style())
        self.cue = Cue(ui, task.question, self._prompt, cue_button, task.pieces)
        self._solved_prompt = with_what_was_said(task.question).prompt
        self._leftwards = is_right_to_left(task.question.prompt or self._labels[0])
        self.layout: BoardLayout

    @property
    def is_loaded(self) -> bool:
        return formulas.are_ready(texts_of(self._question)) and self.cue.ready

    def preparing(self, area: pygame.Rect) -> Iterator[None]:
        layout = yield from lay_out(self._question, self._labels, area)
        self.layout = mirrored(layout, area) if self._leftwards else layout
        fit(self._question.prompt, *layout.prompt.size, SIZES[0])

    def draw(
        self, canvas: pygame.Surface, tick: int, *, solved: bool = False, arrows: bool = False
    ) -> None:
        """With `arrows`, each option shows the push that chooses it."""
        layout = self.layout
        if self._question.cue:
            self._prompt.draw_cue(canvas, layout.cue, tick)
        prompt = self._solved_prompt if solved else self._question.prompt
        if prompt and (self._question.prompt or layout.prompt.height >= 20):
            write(canvas, prompt, layout.prompt, Style(p.WHITE, SIZES[0], CENTRE), tick)
        for option, tile in enumerate(layout.tiles):
            self._draw_option(canvas, option, tile, layout.option_size, tick, solved=solved)
            if arrows:
                corner = tile.letter.move(-3, -9).bottomright
                theme.place(canvas, icon(ARROWS[option]), center=corner)

    def _draw_option(
        self, canvas: pygame.Surface, option: int, tile: Tile, size: int, tick: int, *, solved: bool
    ) -> None:
        is_right = solved and option in self._right
        tone = theme.GOOD if is_right else _DIMMED if solved else theme.PAPER
        colour = tone.faint if solved and not is_right else tone.text
        theme.panel(canvas, tile.whole, tone)
        draw_letter(canvas, option, tile.letter, theme.GREYED if tone is _DIMMED else None)
        if label := self._labels[option]:
            is_short = fit(label, *tile.content.size, size).lines[1:] == ()
            style = Style(colour, size, CENTRE if is_short else LEFT)
            write(canvas, label, tile.content, style, tick)
        else:
            piece, style = self.task.pieces[option], Style(across=CENTRE)
            draw_answer(canvas, self._ui, self._question, piece, tile.content, style, 0, rim=None)
        if is_right:
            corner = tile.whole.topleft if self._leftwards else tile.whole.topright
            theme.place(canvas, icon("tick", 4), center=(corner[0], corner[1] + 4))

    def draw_explained(self, canvas: pygame.Surface, area: pygame.Rect, tick: int) -> None:
        """The wrong options make room for the explanation."""
        question, option = self._question, min(self._right)
        rest = area.copy()
        if question.picture:
            picture = area.move_to(width=area.width // 4)
            self._prompt.draw_cue(canvas, picture, tick)
            rest = area.move_to(left=picture.right + GAP, width=area.right - picture.right - GAP)
        asked = min(height_of(self._solved_prompt, rest.width, 24, 90), 60)
        if asked:
            write(
                canvas,
                self._solved_prompt,
                rest.move_to(height=asked),
                Style(p.MIST, 24, CENTRE),
                tick,
            )
        height = _SOLUTION_HEIGHT if self._labels[option] else _SOLUTION_PICTURE
        whole = rest.move_to(top=rest.top + asked + GAP, height=height)
        letter = whole.move_to(width=52)
        content = whole.inflate(-76, -8).move(22, 0)
        if self._leftwards:
            letter.right, content.left = whole.right, whole.left + 16
        self._draw_option(canvas, option, Tile(whole, letter, content), 32, tick, solved=True)
        why = rest.move_to(top=whole.bottom + GAP, height=rest.bottom - whole.bottom - GAP)
        theme.panel(canvas, why)
        block(question.explanation, why.inflate(-20, -10), Style(p.CREAM, 32)).paint(canvas, tick)
