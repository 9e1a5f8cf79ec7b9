"""Questions' pictures in the corner's lists and notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pygame

from kiosk.engine import palette
from kiosk.engine.sprites import blank
from kiosk.engine.text import CENTRE, LEFT, Style
from kiosk.packs.model import Question
from kiosk.packs.plain_formulas import without_formulas
from kiosk.teacher.item_cards import draw_item_cards
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item, Menu
from kiosk.ui.page import BODY, Action
from kiosk.ui.pictures import draw_picture
from kiosk.ui.prompt import draw_answer

MOST_OPTIONS = 4
_THUMBNAIL = 48, 36
_CARDS_IN_SIGHT = 10
_ALONE, _ABOVE_OPTIONS, _OPTIONS = 104, 68, 48
"""Heights in a note."""


@dataclass(frozen=True)
class _PictureItem(Item):
    thumbnail: str = ""


@cache
def _room() -> pygame.Surface:
    return blank(_THUMBNAIL)


def picture_item(label: str, action: Action, picture: str, detail: str = "", key: str = "") -> Item:
    """A card with the picture of this hash, if any. It is fetched only once the card is seen."""
    if picture and not any(map(str.isalnum, label)):  # an emoji, which the typeface lacks
        label = ""
    return _PictureItem(label, action, _room() if picture else None, detail, key, thumbnail=picture)


def question_item(
    question: Question, label: str, action: Action, detail: str, mark: pygame.Surface | None = None
) -> Item:
    """A card with a `mark`, or else with the question's picture, its answer's, or a loudspeaker."""
    label, detail = map(without_formulas, (label, detail))  # a card's lines are too low for them
    picture = question.thumbnail
    if picture and not mark:
        return picture_item(label, action, picture, detail, question.id)
    loudspeaker = icon("sound_2") if question.has_sound else None
    return Item(label, action, mark or loudspeaker, detail, question.id)


def draw_thumbnails(canvas: pygame.Surface, ui: UiContext, menu: Menu) -> None:
    first = max(0, menu.index - _CARDS_IN_SIGHT)
    for index, item in enumerate(menu.items[first : menu.index + _CARDS_IN_SIGHT], first):
        if isinstance(item, _PictureItem) and item.thumbnail:
            card = menu.rect(index)
            if BODY.contains(card):
                box = _room().get_rect(midleft=(card.left + 6, card.centery))
                draw_picture(canvas, ui.media, item.thumbnail, box, rim=None)


def options_of(question: Question) -> Sequence[str]:
    """The answer, and as many wrong options as there is room for."""
    return (question.answer, *question.wrong)[:MOST_OPTIONS]


def cells(area: pygame.Rect, count: int, columns: int) -> list[pygame.Rect]:
    width, height = area.width // columns, area.height // -(-count // columns)
    return [
        pygame.Rect(
            area.left + n % columns * width, area.top + n // columns * height, width, height
        )
        for n in range(count)
    ]


def draw_option(
    canvas: pygame.Surface,
    ui: UiContext,
    question: Question,
    option: str,
    rect: pygame.Rect,
    tick: int,
    label: str = "",
    size: int = 14,
) -> None:
    """An answer or wrong option on its card. A text is shown as `label`, if there is one."""
    right, is_picture = option in question.answers, bool(question.picture_of(option))
    theme.panel(canvas, rect, theme.GOOD if right else theme.GREYED if is_picture else theme.WELL)
    style = Style(palette.WHITE if right else palette.MIST, size, CENTRE if is_picture else LEFT)
    if is_picture:
        draw_answer(canvas, ui, question, option, rect.inflate(-10, -10), style, tick)
    else:
        box = (rect.left + 7, rect.top + 3, rect.width - (32 if right else 14), rect.height - 6)
        draw_answer(canvas, ui, question, label or option, box, style, tick)
    if right and is_picture:
        badge = pygame.Rect(0, 0, 24, 22).move_to(bottomright=rect.bottomright)
        theme.panel(canvas, badge, theme.GOOD)
        theme.place(canvas, icon("tick"), center=badge.center)
    elif right:
        theme.place(canvas, icon("tick"), midright=(rect.right - 5, rect.centery))


class NotePictures(NamedTuple):
    """What stands above a note's text: a question's picture, and those of some of its options."""

    question: Question
    options: Sequence[str] = ()

    def draw(self, canvas: pygame.Surface, ui: UiContext, area: pygame.Rect) -> pygame.Rect:
        """Returns what is left of the area."""
        question, top = self.question, area.top
        options = [*filter(question.picture_of, self.options)][:MOST_OPTIONS]
        has_items = bool(question.items) and question.answer in filter(
            question.is_pictured, self.options
        )
        if question.picture:
            box = pygame.Rect(
                area.left, top, area.width, _ABOVE_OPTIONS if options or has_items else _ALONE
            )
            draw_picture(canvas, ui.media, question.picture, box)
            top = box.bottom + 4
        if has_items:
            row = pygame.Rect(area.left, top, area.width, _ALONE)
            draw_item_cards(canvas, ui, question, row, 0)
            top = row.bottom + 4
        elif options:
            row = pygame.Rect(area.left, top, area.width, _OPTIONS if question.picture else _ALONE)
            columns = len(options) if question.picture else min(2, len(options))
            for option, cell in zip(options, cells(row, len(options), columns), strict=True):
                draw_option(canvas, ui, question, option, cell, 0)
            top = row.bottom + 4
        return pygame.Rect(area.left, top, area.width, area.bottom - top)
