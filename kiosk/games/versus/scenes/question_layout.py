"""Where a side's prompt and options go, so that all options have the same, largest size."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pygame

from kiosk.base.controls import Button
from kiosk.engine.layout import SMALLEST, wrap

Rows = Sequence[Sequence[Button]]

_CROSS: Rows = ((Button.UP,), (Button.LEFT, Button.RIGHT), (Button.DOWN,))
_LIST: Rows = ((Button.UP,), (Button.LEFT,), (Button.RIGHT,), (Button.DOWN,))
"""This is for options that do not fit side by side."""
_USUAL_PROMPT_HEIGHT, _PROMPT_SIZE = 54, 14
"""A prompt may shrink to this size before the options do."""
_MOST_CHARACTERS = 360
"""Options that are longer together never fit, and trying would cost a frame."""
TALLEST_PROMPT_WITH_PICTURES, _OPTIONS_WIDTH = 42, 136
_ARROW_ROOM, _RIM, _PADDING, _INDENT = 21, 3, 4, 36


class QuestionLayout(NamedTuple):
    prompt: pygame.Rect
    buttons: dict[Button, pygame.Rect]
    size: int
    picture: pygame.Rect | None = None


def text_box(direction: Button, button: pygame.Rect) -> pygame.Rect:
    """The part of a button that its arrow leaves free."""
    left = button.left + (_RIM if direction is Button.RIGHT else _ARROW_ROOM)
    return pygame.Rect(left, button.top + 1, button.width - _ARROW_ROOM - _RIM, button.height - 2)


def lay_out(
    area: pygame.Rect, labels: Mapping[Button, str], prompt_height: Callable[[int], int], size: int
) -> QuestionLayout:
    """`prompt_height` tells what the prompt needs at a size. If nothing fits, the texts scroll."""
    cross, column = (
        [kept for row in rows if (kept := [way for way in row if way in labels])]
        for rows in (_CROSS, _LIST)
    )
    may_fit = sum(map(len, labels.values())) <= _MOST_CHARACTERS
    for trial in range(size, SMALLEST - 1, -1) if may_fit else ():
        prompt = prompt_height(min(trial, _PROMPT_SIZE))
        for rows in (cross, column):
            heights = [_height([labels[way] for way in row], area, trial) for row in rows]
            if (spare := area.height - prompt - sum(heights)) >= 0:
                spare = max(0, spare - max(0, _USUAL_PROMPT_HEIGHT - prompt))
                heights = [height + spare // len(rows) for height in heights]
                return _placed(area, labels, rows, heights, trial)
    height = (area.height - _USUAL_PROMPT_HEIGHT) // len(column)
    return _placed(area, labels, column, [height] * len(column), SMALLEST)


def beside_a_picture(
    area: pygame.Rect, labels: Mapping[Button, str], prompt_height: int, size: int
) -> QuestionLayout | None:
    """The prompt at the top, and below it the picture and the options. None if they do not fit."""
    below = area.height - prompt_height
    column = pygame.Rect(area.right - _OPTIONS_WIDTH, area.bottom - below, _OPTIONS_WIDTH, below)
    rows = [row for row in _LIST if row[0] in labels]
    buttons = _placed(column, labels, rows, [below // len(rows)] * len(rows), size).buttons
    sizes = range(size, _PROMPT_SIZE - 1, -1)
    fitting = (
        s for s in sizes if all(_fits(labels[w], text_box(w, buttons[w]), s) for w in labels)
    )
    picture = pygame.Rect(area.left, column.top, area.width - column.width - 2, below)
    prompt = pygame.Rect(area.topleft, (area.width, prompt_height))
    size = next(fitting, 0) if prompt_height <= TALLEST_PROMPT_WITH_PICTURES else 0
    return QuestionLayout(prompt, buttons, size, picture) if size else None


def of_tiles(
    area: pygame.Rect, ways: Sequence[Button], prompt_height: int, size: int
) -> QuestionLayout:
    """Pictures and short formulas lie in the directions that choose them."""
    width, height = area.width // 3, (area.height - prompt_height) // 2
    top, middle = area.bottom - 2 * height, area.bottom - 3 * height // 2
    corners = {
        Button.UP: (area.left + width, top),
        Button.DOWN: (area.left + width, top + height),
        Button.LEFT: (area.left, middle),
        Button.RIGHT: (area.left + 2 * width, middle),
    }
    buttons = {way: pygame.Rect(corners[way], (width, height)) for way in ways}
    return QuestionLayout(pygame.Rect(area.topleft, (area.width, prompt_height)), buttons, size)


def _height(texts: Sequence[str], area: pygame.Rect, size: int) -> int:
    """The height that a row needs. A word that would break makes it too high to fit."""
    layouts = [wrap(text, area.width // len(texts) - _ARROW_ROOM - _RIM, size) for text in texts]
    return max(area.height if layout.broken else layout.height for layout in layouts) + _PADDING


def _placed(
    area: pygame.Rect, labels: Mapping[Button, str], rows: Rows, heights: Sequence[int], size: int
) -> QuestionLayout:
    top = area.bottom - sum(heights)
    prompt = pygame.Rect(area.topleft, (area.width, top - area.top))
    buttons, is_cross = {}, len(rows) < len(labels)
    for row, height in zip(rows, heights, strict=True):
        width = area.width // len(row)
        for n, way in enumerate(row):
            buttons[way] = button = pygame.Rect(area.left + n * width, top, width, height)
            narrow = button.inflate(-2 * _INDENT, 0)
            if is_cross and len(row) == 1 and _fits(labels[way], text_box(way, narrow), size):
                buttons[way] = narrow
        top += height
    return QuestionLayout(prompt, buttons, size)


def _fits(text: str, box: pygame.Rect, size: int) -> bool:
    layout = wrap(text, box.width, size)
    return layout.height <= box.height and not layout.broken
