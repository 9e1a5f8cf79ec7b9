"""What a question asks and what answers it, as every game and the teacher's pages show them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame.typing import RectLike

from kiosk.base.formulas import has_formula
from kiosk.engine.fonts import line_height
from kiosk.engine.layout import text_width, wrap
from kiosk.engine.motion import arc, steps
from kiosk.engine.recording import Recording
from kiosk.engine.text import CENTRE, Style, block, write
from kiosk.packs.model import Question
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.pictures import CARD, draw_picture, forget_missing

_GAP, _FEW_WORDS = 6, 40
_WIDE = 420
"""From this width on, a picture stands beside the text and not below it."""
_PICTURE_HEIGHT, _PICTURE_HEIGHT_BESIDE, _LOUDSPEAKER = 168, 132, 64
_MOST_TEXT = 0.4
"""The share of the height that the text may take from a picture."""
_SIZES_OF_A_SUM = (32, 24, 20)


class PromptView:
    """Draws a question's text with its picture, or with a loudspeaker if it is to be heard.

    Callers give the usual text size, and the pupil's aids enlarge and space the text.
    """

    def __init__(
        self, ui: UiContext, question: Question, style: Style, *, large_sums: bool = False
    ) -> None:
        """With `large_sums`, a bare sum is as large as one line of its box allows."""
        self.is_playing = False
        """The loudspeaker moves."""
        self.cue_box = pygame.Rect(0, 0, 0, 0)
        """Where the picture or the loudspeaker was last drawn."""
        self._ui, self._question, self._text = ui, question, ui.aids.spaced(question.prompt)
        self._style = style._replace(size=ui.aids.size(style.size))
        self._drawn = Recording()
        self._grows = large_sums and _is_a_sum(question.prompt)
        if question.picture:
            forget_missing()

    def text_height(self, width: int, size: int = 16) -> int:
        return wrap(self._text, width, self._ui.aids.size(size)).height if self._text else 0

    def height(self, width: int, size: int = 16) -> int:
        """The height that the prompt needs if its text may shrink to `size`."""
        if self._question.picture and width >= _WIDE:
            return _PICTURE_HEIGHT_BESIDE
        if self._question.picture:
            return self.text_height(width, size) + _PICTURE_HEIGHT
        if self._question.has_sound:
            return max(_LOUDSPEAKER, self.text_height(width - _LOUDSPEAKER - _GAP, size))
        return self.text_height(width, size)

    def draw(self, canvas: pygame.Surface, box: RectLike, tick: int) -> None:
        if not self._question.cue:
            self.draw_text(canvas, box, tick)
        elif self.is_playing:
            self._draw_both(pygame.Rect(box), tick, canvas)
        else:
            box = pygame.Rect(box)
            self._drawn.draw(canvas, tuple(box), partial(self._draw_both, box, tick), tick)

    def _draw_both(self, box: pygame.Rect, tick: int, canvas: pygame.Surface) -> None:
        cue, text = self._divided(box)
        self.draw_cue(canvas, cue, tick)
        if self._text:
            across = CENTRE if cue.top > text.top else self._style.across
            write(canvas, self._text, text, self._style._replace(across=across, down=CENTRE), tick)

    def draw_text(self, canvas: pygame.Surface, box: RectLike, tick: int) -> None:
        if self._text:
            write(canvas, self._text, box, self._style_in(pygame.Rect(box)), tick)

    def _style_in(self, box: pygame.Rect) -> Style:
        for size in _SIZES_OF_A_SUM if self._grows else ():
            fits = line_height(size) <= box.height and text_width(self._text, size) <= box.width
            if fits and size > self._style.size:
                return self._style._replace(size=size)
        return self._style

    def draw_cue(self, canvas: pygame.Surface, box: pygame.Rect, tick: int) -> None:
        """Draw only the picture or the loudspeaker."""
        question, waves = self._question, steps(tick, 8) % 3 if self.is_playing else 2
        if question.picture:
            self.cue_box = draw_picture(canvas, self._ui.media, question.picture, box)
            if question.has_sound:
                badge = pygame.Rect(0, 0, 40, 36).move_to(bottomright=self.cue_box.bottomright)
                theme.panel(canvas, badge, theme.GOOD if self.is_playing else theme.BUTTON)
                theme.place(canvas, icon(f"sound_{waves}"), center=badge.center)
            return
        side = min(box.width, box.height, _LOUDSPEAKER if self._text else 2 * _LOUDSPEAKER)
        self.cue_box = tile = pygame.Rect(0, 0, side, side).move_to(center=box.center)
        theme.panel(canvas, tile, theme.GOOD if self.is_playing else theme.BUTTON)
        hop = round(3 * arc(tick % 24, 12)) if self.is_playing else 0
        loudspeaker = icon(f"sound_{waves}", max(1, (side - 16) // 14))
        theme.place(canvas, loudspeaker, center=(tile.centerx, tile.centery - hop))

    def _divided(self, box: pygame.Rect) -> tuple[pygame.Rect, pygame.Rect]:
        """The places of the picture or loudspeaker, and of the text."""
        if not self._text:
            return box, box
        if self._question.picture and box.width < _WIDE and box.width < 2.5 * box.height:
            needed = wrap(self._text, box.width, self._style.size).height
            spare = max(box.height - _PICTURE_HEIGHT, self.text_height(box.width))
            height = min(needed, spare, round(box.height * _MOST_TEXT))
            picture = pygame.Rect(box.left, box.top + height + 2, box.width, 0)
            picture.height = box.bottom - picture.top
            return picture, pygame.Rect(box.topleft, (box.width, height))
        widest = box.height * 3 // 2 if self._question.picture else min(_LOUDSPEAKER, box.height)
        width = min(widest, box.width // 2)
        text = pygame.Rect(box.left + width + _GAP, box.top, box.width - width - _GAP, box.height)
        return pygame.Rect(box.topleft, (width, box.height)), text


def _is_a_sum(prompt: str) -> bool:
    return prompt.endswith("= ?") and not has_formula(prompt) and len(prompt) <= _FEW_WORDS


def texts_of(question: Question) -> list[str]:
    """All that a screen may show of the question."""
    return [
        question.prompt,
        *(question.items or question.answers),
        *(own.name for own in question.bins),
        *question.wrong,
        *question.extra,
        question.explanation,
    ]


def says_a_few_words(question: Question) -> bool:
    """A longer spoken text may serve several questions, and so is never written out."""
    return 0 < len(question.speak) <= _FEW_WORDS


def with_what_was_said(question: Question) -> Question:
    """The question as its solution shows it."""
    if says_a_few_words(question) and question.speak != question.answer:
        return replace(question, prompt=f"{question.prompt}\n{question.speak}".strip())
    return question


def suit_tiles(question: Question, labels: Sequence[str], size: int, width: int) -> bool:
    """Whether the options are better side by side, as pictures and short fractions are."""
    if question.option_pictures or not any(map(has_formula, labels)):
        return bool(question.option_pictures)
    if any(text_width(label, size) > width for label in labels):
        return False
    return any(wrap(label, width, size).height > 1.5 * size for label in labels)


def draw_answer(
    canvas: pygame.Surface,
    ui: UiContext,
    question: Question,
    answer: str,
    box: RectLike,
    style: Style,
    tick: int,
    marks: frozenset[int] = frozenset(),
    rim: theme.Tone | None = CARD,
) -> None:
    """Draw an answer or option: its picture if it has one, and otherwise its text."""
    if picture := question.picture_of(answer):
        box = pygame.Rect(box)
        if style.across != CENTRE:
            box.width = min(box.width, box.height * 3 // 2)
        draw_picture(canvas, ui.media, picture, box, rim)
    elif marks:
        block(answer, box, style).paint(canvas, tick, marks=marks)
    else:
        write(canvas, answer, box, style, tick)
