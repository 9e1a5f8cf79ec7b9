"""Sharing the panel between an order's prompt and its cards."""

from typing import NamedTuple

import pygame

from kiosk.learning.tasks import Task
from kiosk.session.aids import Aids
from kiosk.ui.forms.frame import GREATEST_HEIGHT, INNER_WIDTH, content_area
from kiosk.ui.forms.order.boards import Board, Lanes, Pile, choices, has_photos
from kiosk.ui.prompt import PromptView

_GAP, _BESIDE = 4, 176
_NARROW = INNER_WIDTH - _BESIDE - 2 * _GAP
_SHORTEST_PROMPT, _SHRUNK_PROMPT, _PROMPT_WITH_PICTURE = 36, 64, 96
_PILE_ROW = 36
_COMFORTABLE_HEIGHT = 214
"""Up to this height, the tag above the panel has room."""
_PREVIEW_WIDTH, _PREVIEW_HEIGHT, _MOST_WITHOUT_PREVIEW = 132, 88, 5


class Layout(NamedTuple):
    area: pygame.Rect
    prompt: pygame.Rect
    board: Board
    preview: pygame.Rect | None = None
    """Where the photo under the cursor is shown larger, if the cards are small."""


def lay_out(task: Task, prompt: PromptView, aids: Aids) -> Layout:
    """The best board that leaves the prompt its room, above it or else beside it.

    If there is none, the prompt shrinks. If there is still none, the cards do.
    """
    question, cards = task.question, task.pieces
    previews = has_photos(question) and len(cards) > _MOST_WITHOUT_PREVIEW
    whole = _PROMPT_WITH_PICTURE if question.picture else prompt.height(INNER_WIDTH)
    fits_beside = prompt.text_height(_BESIDE, 14) <= GREATEST_HEIGHT // (1 + bool(question.picture))
    for least in dict.fromkeys((whole, min(whole, _SHRUNK_PROMPT))):
        for kind, size in choices(aids):
            preview = previews and kind is Lanes
            board = kind(question, cards, aids, size, INNER_WIDTH)
            above = max(least, _PREVIEW_HEIGHT * preview)
            if height := board.height(GREATEST_HEIGHT - _GAP - above):
                return _above(board, height, max(above, whole), preview=preview)
            board = kind(question, cards, aids, size, _NARROW)
            if fits_beside and least == whole and (height := board.height(GREATEST_HEIGHT)):
                return _beside(board, height + board.spare(), prompt)
    if question.picture:
        return _beside(Pile(question, cards, aids, aids.size(14), _NARROW), GREATEST_HEIGHT, prompt)
    above = min(whole, max(_SHORTEST_PROMPT, GREATEST_HEIGHT - _PILE_ROW * len(cards)))
    board = Pile(question, cards, aids, aids.size(14), INNER_WIDTH)
    return _above(board, GREATEST_HEIGHT - _GAP - above, above)


def _above(board: Board, height: int, above: int, *, preview: bool = False) -> Layout:
    needed = min(GREATEST_HEIGHT, above + _GAP + height)
    most = _COMFORTABLE_HEIGHT if needed + 16 <= _COMFORTABLE_HEIGHT else GREATEST_HEIGHT
    larger = min(most - needed, 6)  # so that a short prompt has its full size
    spare = min(board.spare(), most - needed - larger)
    area, height = content_area(needed + larger + spare), height + spare
    board.arrange(pygame.Rect(area.left, area.bottom - height, area.width, height))
    prompt = area.move_to(height=area.height - height - _GAP)
    if not preview:
        return Layout(area, prompt, board)
    prompt.width -= _PREVIEW_WIDTH
    return Layout(area, prompt, board, prompt.move_to(left=prompt.right, width=_PREVIEW_WIDTH))


def _beside(board: Board, height: int, prompt: PromptView) -> Layout:
    area = content_area(max(height, prompt.height(_BESIDE, 14)))
    box = pygame.Rect(0, 0, _NARROW, min(height, area.height))
    board.arrange(box.move_to(midright=area.midright))
    return Layout(area, area.move_to(width=_BESIDE), board)
