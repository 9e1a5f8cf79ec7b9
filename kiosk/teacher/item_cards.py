"""An order or groups in a small box of the corner, with everything in its right place."""

import math
from collections.abc import Sequence

import pygame

from kiosk.engine import palette
from kiosk.engine.motion import steps
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.model import Question
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.item_strip import draw_items
from kiosk.ui.prompt import draw_answer

_NAME_SHARE, _WIDEST_NAME = 0.38, 150
_NARROWEST_PICTURE, _NUMBER, _PAGE_TICKS = 24, 16, 180


def draw_item_cards(
    canvas: pygame.Surface, ui: UiContext, question: Question, area: pygame.Rect, tick: int
) -> None:
    style = Style(palette.WHITE, 14 if area.width < 300 else 16)
    for (name, items), row in zip(question.bins, _rows(area, len(question.bins)), strict=True):
        label = row.move_to(width=min(_WIDEST_NAME, int(row.width * _NAME_SHARE)))
        rest = row.move_to(left=label.right, width=row.width - label.width)
        theme.panel(canvas, label, theme.GOOD)
        theme.panel(canvas, rest, theme.WELL)
        write(canvas, name, label.inflate(-8, -6), style._replace(across=CENTRE), tick)
        _draw_a_group(canvas, ui, question, items, rest.inflate(-10, -6), style, tick)
    if question.steps:
        theme.panel(canvas, area, theme.GOOD)
        if question.option_pictures:
            _draw_numbered(canvas, ui, question, area.inflate(-8, -8), tick)
        else:
            draw_items(canvas, ui, question, area.inflate(-14, -8), style, tick)


def _rows(area: pygame.Rect, count: int) -> list[pygame.Rect]:
    height = area.height // max(1, count)
    return [area.move_to(top=area.top + n * height, height=height) for n in range(count)]


def _draw_a_group(
    canvas: pygame.Surface,
    ui: UiContext,
    question: Question,
    items: Sequence[str],
    box: pygame.Rect,
    style: Style,
    tick: int,
) -> None:
    """Pictures take turns if there is no room for all."""
    if not any(map(question.picture_of, items)):
        write(canvas, " · ".join(items), box, style, tick)
        return
    room = box.width // _NARROWEST_PICTURE
    first = steps(tick, _PAGE_TICKS) % math.ceil(len(items) / room) * room
    shown = items[first : first + room]
    width = min(box.width // len(shown), 2 * box.height)
    for n, item in enumerate(shown):
        cell = box.move_to(left=box.left + n * width, width=width - 2)
        draw_answer(canvas, ui, question, item, cell, style._replace(across=CENTRE), tick, rim=None)


def _draw_numbered(
    canvas: pygame.Surface, ui: UiContext, question: Question, area: pygame.Rect, tick: int
) -> None:
    count = len(question.steps)
    rows = _rows(area, 1 if area.width > count * area.height / 2 else 2)
    columns = math.ceil(count / len(rows))
    width = area.width // columns
    for n, step in enumerate(question.steps):
        cell = rows[n // columns].move_to(left=area.left + n % columns * width, width=width - 2)
        below = cell.move_to(top=cell.top + _NUMBER, height=cell.height - _NUMBER)
        write(canvas, str(n + 1), cell.move_to(height=_NUMBER), Style(palette.WHITE, 12, CENTRE))
        draw_answer(
            canvas, ui, question, step, below, Style(size=12, across=CENTRE), tick, rim=None
        )
