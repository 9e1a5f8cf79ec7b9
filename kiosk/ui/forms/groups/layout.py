"""Where the prompt, the bins and the items of a sorting question stand."""

import math
from collections.abc import Sequence

import pygame

from kiosk.base.controls import Button
from kiosk.engine.layout import text_width, wrap
from kiosk.packs.model import Question
from kiosk.ui.art import depot
from kiosk.ui.context import UiContext
from kiosk.ui.forms.frame import GREATEST_HEIGHT, INNER_WIDTH, content_area
from kiosk.ui.forms.groups.bins import HEADROOM, RIMS, BinLook
from kiosk.ui.prompt import PromptView

CARD_RIM = 6
_SIDE_WIDTH, _SIDE_HEIGHT, _MIDDLE_WIDTH, _BELT_WIDTH = 152, 56, 216, 176
_CARD_WIDTH, _NARROWEST_CARD, _LOWEST_CARD, _PICTURE_HEIGHT = 248, 96, 48, 128
_FEED_HEIGHT, _SHELF, _SPRING, _GAP = 42, 6, 14, 4
_LOUDSPEAKER = 56
_PROMPT_SHARE = 0.36
"""Of the height that it shares with the item, a long prompt gets at least this."""


def _even(number: float) -> int:
    return math.ceil(number / 2) * 2


class DepotLayout:
    """The item is in the middle, and each bin lies where the joystick points to it."""

    def __init__(
        self,
        ui: UiContext,
        question: Question,
        prompt: PromptView,
        looks: Sequence[BinLook],
        items: Sequence[str],
    ) -> None:
        self._ui, self._question = ui, question
        pushes = {look.push: look for look in looks}
        upper, lower = (_middle_height(pushes.get(push)) for push in (Button.UP, Button.DOWN))
        side = _side_height(pushes[Button.LEFT], pushes[Button.RIGHT])
        attic, cellar = upper and HEADROOM + upper + _SHELF, lower and HEADROOM + lower + 2
        spring, below = 0 if cellar else _SPRING, depot.FLOOR + cellar
        sizes = [self._wanted_size(item) for item in items]
        self._divide(
            prompt,
            card=max(height for _, height in sizes),
            round_the_card=attic + _GAP + spring + below,
            below_the_feed=HEADROOM + side + below,
        )
        room = self.room
        self.floor = floor = room.bottom - below
        self.shelf = (attic - _SHELF, _MIDDLE_WIDTH + 12) if attic else None
        """Its distance from the top of the room, and its width."""
        self.has_cellar = bool(cellar)
        middle = room.centerx - _MIDDLE_WIDTH // 2
        places = {
            Button.LEFT: (room.left + 4, floor - side, _SIDE_WIDTH, side),
            Button.RIGHT: (room.right - 4 - _SIDE_WIDTH, floor - side, _SIDE_WIDTH, side),
            Button.UP: (middle, room.top + HEADROOM, _MIDDLE_WIDTH, upper),
            Button.DOWN: (middle, room.bottom - lower, _MIDDLE_WIDTH, lower),
        }
        self.bins = [pygame.Rect(places[look.push]) for look in looks]
        self._hang_above(floor - side - HEADROOM - _GAP)
        tallest, foot = floor - spring - room.top - attic - _GAP, (room.centerx, floor - spring)
        self.cards = [pygame.Rect(0, 0, width, min(height, tallest)) for width, height in sizes]
        self.done = pygame.Rect(0, 0, 168, min(tallest, _LOWEST_CARD)).move_to(midbottom=foot)
        for item, card in zip(items, self.cards, strict=True):
            if question.picture_of(item):
                card.width = card.height * 3 // 2
            card.midbottom = foot

    def _divide(
        self, prompt: PromptView, *, card: int, round_the_card: int, below_the_feed: int
    ) -> None:
        """Share the panel's height between the prompt and the room. All arguments are heights."""
        question, least = self._question, _FEED_HEIGHT + below_the_feed
        cue = _SIDE_WIDTH + 24 if question.picture else _LOUDSPEAKER + 8 if question.cue else 0
        shared = GREATEST_HEIGHT - round_the_card
        most = min(GREATEST_HEIGHT - least, max(shared - card, shared * _PROMPT_SHARE))
        text = _even(min(prompt.text_height(INNER_WIDTH - cue, 18) + _GAP, most))
        wanted = text + max(least, round_the_card + card + 8)
        if question.picture:
            wanted = GREATEST_HEIGHT
        elif question.cue:
            wanted = max(wanted, _LOUDSPEAKER + _GAP + below_the_feed)
        self.area = area = content_area(wanted)
        self.prompt = pygame.Rect(area.topleft, (area.width - cue, text - _GAP))
        self.room = pygame.Rect(area.left, area.top + text, area.width, area.height - text)

    def _hang_above(self, bins_top: int) -> None:
        """The belt is above the left bin, and the question's own picture above the right one."""
        self.belt = pygame.Rect(self.room.left, 0, _BELT_WIDTH, depot.BELT)
        self.belt.bottom = max(self.room.top + _FEED_HEIGHT - _GAP, bins_top - 16)
        left, top = self.prompt.right + 8, self.area.top
        height = bins_top - top if self._question.picture else _LOUDSPEAKER
        self.cue = pygame.Rect(left, top, self.area.right - left, height)

    def _wanted_size(self, item: str) -> tuple[int, int]:
        if self._question.picture_of(item):
            return _CARD_WIDTH, _PICTURE_HEIGHT
        text, size, rims = self._ui.aids.spaced(item), self._ui.aids.size, 2 * CARD_RIM
        width = min(_CARD_WIDTH, max(_NARROWEST_CARD, text_width(text, size(24)) + 3 * rims))
        fitting = wrap(text, width - rims, size(24) if width < _CARD_WIDTH else size(18))
        return _even(width), _even(max(_LOWEST_CARD, fitting.height + rims))


def _middle_height(look: BinLook | None) -> int:
    """The bins above and below the item have one line for their names, or two small ones."""
    return _even(min(look.name_height(_MIDDLE_WIDTH), 30) + RIMS) if look else 0


def _side_height(*looks: BinLook) -> int:
    names = max(look.name_height(_SIDE_WIDTH) for look in looks)
    return _even(min(max(_SIDE_HEIGHT, names + RIMS), _SIDE_HEIGHT + 16))
