"""The solution of an order or a sorting in little room, as a reminder."""

import pygame

from kiosk.engine.motion import looping
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.model import Question
from kiosk.packs.other_scripts import runs_from_the_right
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.prompt import draw_answer

_WIDEST_CELL, _ARROW = 84, 12
_MOST_CELLS, _NAME_WIDTH, _ROUND_TICKS = 6, 100, 300


def draw_items(
    canvas: pygame.Surface,
    ui: UiContext,
    question: Question,
    box: pygame.Rect,
    style: Style,
    tick: int,
) -> None:
    """Texts run on like a sentence. Pictures stand in a row, one group at a time."""
    if not question.option_pictures:
        write(canvas, _written(question), box, style, tick)
        return
    items = question.steps
    if question.bins:
        name, items = looping(question.bins, tick, _ROUND_TICKS // len(question.bins))
        write(canvas, name, box.move_to(width=_NAME_WIDTH - 4), style, tick)
        items = items[:_MOST_CELLS]
        box = box.move_to(left=box.left + _NAME_WIDTH, width=box.width - _NAME_WIDTH)
    gap = _ARROW if question.steps else 2
    pitch = min(_WIDEST_CELL, (box.width + gap) // len(items))
    for n, item in enumerate(items):
        cell = pygame.Rect(box.left + n * pitch, box.top, pitch - gap, box.height)
        draw_answer(canvas, ui, question, item, cell, style._replace(across=CENTRE), tick, rim=None)
        if n and question.steps:
            theme.place(canvas, icon("arrow_right", 1), center=(cell.left - gap // 2, cell.centery))


def _written(question: Question) -> str:
    if question.bins:
        return " · ".join(f"{name}: {', '.join(items)}" for name, items in question.bins)
    return (" ← " if runs_from_the_right(" ".join(question.steps)) else " → ").join(question.steps)
