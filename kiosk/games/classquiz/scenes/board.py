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
from kiosk.engine.text import CENTRE, LEFT, Style, lettering, write
from kiosk.games.classquiz.rules.quiz import right_options
from kiosk.games.classquiz.scenes.board_layout import (
    ARROW_ROOM,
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
_LARGEST_PROMPT = 64
_DIMMED = theme.WELL._replace(light=p.SLATE)
_SOLUTION_HEIGHT, _SOLUTION_PICTURE = 56, 84


def draw_letter(
    canvas: pygame.Surface,
    option: int,
    box: pygame.Rect,
    tone: theme.Tone | None = None,
    *,
    with_arrow: bool = False,
) -> None:
    """The arrow is the push that chooses the option."""
    tone = tone or LETTER_TONES[option]
    theme.panel(canvas, box, tone)
    if with_arrow:
        width = min(box.width, 52 + ARROW_ROOM)
        box = box.move_to(left=box.centerx - width // 2, width=width - ARROW_ROOM)
        well = pygame.Rect(box.right - 4, box.centery - 14, ARROW_ROOM, 28)
        theme.panel(canvas, well, theme.WELL)
        theme.place(canvas, icon(ARROWS[option]), center=well.center)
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
    def __init__(self, ui: UiContext, task: Task, *, with_arrows: bool) -> None:
        """Go through `preparing` before it is drawn.

        `with_arrows`, the joysticks answer, so holding B enlarges and plays again.
        """
        self._with_arrows, cue_button = with_arrows, Button.NONE if with_arrows else Button.LEFT
        self.task, self._ui = task, ui
        self._question, self._labels, self.right = (
            task.question,
            _labels(task),
            right_options(task),
        )
        self._prompt = PromptView(ui, task.question, Style())
        self.cue = Cue(ui, task.question, self._prompt, cue_button, task.pieces)
        self._solved_prompt = with_what_was_said(task.question).prompt
        self._leftwards = is_right_to_left(task.question.prompt or self._labels[0])
        self.layout: BoardLayout
        self._prompt_size = _LARGEST_PROMPT

    @property
    def is_playing(self) -> bool:
        """The loudspeaker moves."""
        return self._prompt.is_playing

    @property
    def is_loaded(self) -> bool:
        return formulas.are_ready(texts_of(self._question)) and self.cue.ready

    def preparing(self, area: pygame.Rect) -> Iterator[None]:
        layout = yield from lay_out(
            self._question, self._labels, area, with_arrows=self._with_arrows
        )
        self.layout = mirrored(layout, area) if self._leftwards else layout
        prompt, (width, height) = self._question.prompt, layout.prompt.size
        for size in (_LARGEST_PROMPT, *SIZES):
            yield
            self._prompt_size = size
            if height_of(prompt, width, size, height) <= height:
                break

    def draw(self, canvas: pygame.Surface, tick: int, *, solved: bool) -> None:
        layout = self.layout
        prompt = self._solved_prompt if solved else self._question.prompt
        if self._question.picture or (
            self._question.has_sound and (self._question.prompt or not prompt)
        ):
            self._prompt.draw_cue(canvas, layout.cue, tick)
        if self._question.prompt or (prompt and layout.prompt.height >= 20):
            write(canvas, prompt, layout.prompt, Style(p.WHITE, self._prompt_size, CENTRE), tick)
        for option, tile in enumerate(layout.tiles):
            self._draw_option(canvas, option, tile, layout.option_size, tick, solved=solved)

    def _draw_option(
        self, canvas: pygame.Surface, option: int, tile: Tile, size: int, tick: int, *, solved: bool
    ) -> None:
        is_right = solved and option in self.right
        tone = theme.GOOD if is_right else _DIMMED if solved else theme.PAPER
        colour = tone.faint if solved and not is_right else tone.text
        theme.panel(canvas, tile.whole, tone)
        letter_tone, with_arrow = (
            theme.GREYED if tone is _DIMMED else None,
            self._with_arrows and not solved,
        )
        draw_letter(canvas, option, tile.letter, letter_tone, with_arrow=with_arrow)
        if label := self._labels[option]:
            is_short = fit(label, *tile.content.size, size).lines[1:] == ()
            style = Style(colour, size, CENTRE if is_short else LEFT)
            write(canvas, label, tile.content, style, tick)
        else:
            piece, style = self.task.pieces[option], Style(across=CENTRE)
            draw_answer(canvas, self._ui, self._question, piece, tile.content, style, 0, rim=None)
        if is_right:
            x = tile.whole.left + 10 if self._leftwards else tile.whole.right - 10
            theme.place(canvas, icon("tick", 3), center=(x, tile.whole.top + 2))

    def draw_explained(self, canvas: pygame.Surface, area: pygame.Rect, tick: int) -> None:
        """The wrong options make room for the explanation."""
        question, option = self._question, min(self.right)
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
        write(canvas, question.explanation, why.inflate(-20, -10), Style(p.CREAM, 32, CENTRE), tick)
