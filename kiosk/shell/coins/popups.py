"""Coins pop up the moment that they are earned, whatever the game.

They keep to the room that the screen leaves them, so they cover no question and no button hint.
"""

from dataclasses import dataclass, field
from functools import partial

import pygame

from kiosk.base.i18n import N_
from kiosk.engine import palette, stillness
from kiosk.engine.layout import text_width
from kiosk.engine.motion import ease_out
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import Style, write
from kiosk.learning.purse import Payment, Purse, Reason
from kiosk.session.party import Party
from kiosk.shell.coins.amounts import spinning_coin
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.screen import Screen

_REASONS = {
    Reason.PUT_RIGHT: N_("Mistake put right!"),
    Reason.TOPIC_MASTERED: N_("Topic mastered!"),
}
_TICKS = {Reason.MOVED_UP: 80, Reason.PUT_RIGHT: 130, Reason.TOPIC_MASTERED: 220}
_SLIDE_TICKS, _AMOUNT_TICKS = 8, 50
_HEIGHT = 26
_SOUND_AFTER = 14
"""The sound of the right answer comes first."""
_AMOUNT, _REASON = Style(palette.GOLD, 16, heavy=True), Style(palette.WHITE, 14, heavy=True)


def _width(reason: str, style: Style) -> int:
    return text_width(reason, style.size, heavy=True) + 2 if reason else 0


@dataclass
class _Popup:
    reason: Reason
    coins: int
    age: int = -3
    """It waits for the frames in which the answer is stored."""
    at_rest: Recording = field(default_factory=Recording)


class CoinPopups:
    def __init__(self, party: Party, ui: UiContext) -> None:
        self._party, self.ui = party, ui
        self._seen: dict[Purse, int] = {}
        self._popups: dict[int, _Popup] = {}
        """By the player's place."""
        self.first_is_right = False
        """Whether place 0 has the right corner, and place 1 the left."""

    @property
    def are_showing(self) -> bool:
        return bool(self._popups)

    def update(self) -> None:
        for place, visit in self._party.visits.items():
            purse = visit.purse
            for payment in purse.payments[self._seen.get(purse, 0) :]:
                self._add(place, payment)
            self._seen[purse] = len(purse.payments)
        for place, popup in list(self._popups.items()):
            popup.age += 1
            stillness.changed()
            if popup.age == _SOUND_AFTER:
                mastered = popup.reason is Reason.TOPIC_MASTERED
                self.ui.audio.play(sounds.MANY_COINS if mastered else sounds.COIN_EARNED)
            if popup.age >= _TICKS[popup.reason]:
                del self._popups[place]

    def _add(self, place: int, payment: Payment) -> None:
        """A payment joins the one that is still showing, and the weightier reason stays."""
        if shown := self._popups.get(place):
            reason = max(shown.reason, payment.reason, key=_TICKS.__getitem__)
            age = min(shown.age, _SLIDE_TICKS)
            self._popups[place] = _Popup(reason, shown.coins + payment.coins, age)
        else:
            self._popups[place] = _Popup(*payment)

    def draw(self, canvas: pygame.Surface, screen: Screen) -> None:
        for place, popup in self._popups.items():
            if (age := popup.age) <= 0:
                continue
            room = screen.room_for_coins()
            draw = partial(self._draw, popup, room, place)
            if (
                _SLIDE_TICKS <= age <= _TICKS[popup.reason] - _SLIDE_TICKS
                and room.height >= _HEIGHT
            ):
                look = (age > _AMOUNT_TICKS, spinning_coin(age), self.ui.translator)
                popup.at_rest.draw(canvas, (look, *room, self.first_is_right), draw)
            else:
                draw(canvas)

    def _draw(self, popup: _Popup, room: pygame.Rect, place: int, canvas: pygame.Surface) -> None:
        """Where there is no room for both, the reason takes the amount's place after a moment."""
        _, amount = self.ui.translator, f"+{popup.coins}"
        reason = _(_REASONS[popup.reason]) if popup.reason in _REASONS else ""
        first, second = text_width(amount, 16, heavy=True) + 43, _width(reason, _REASON)
        style = _REASON
        if first + second + 5 > room.width:
            style = _REASON._replace(size=12)
            if reason and popup.age > _AMOUNT_TICKS and _width(reason, style) + 11 <= room.width:
                amount, first, second = "", 6, _width(reason, style)
            else:
                reason, second = "", 0
        rect = pygame.Rect(room.topleft, (first + second + 5, _HEIGHT))
        if place % 2 != self.first_is_right:
            rect.right = WIDTH - rect.left
        shown = ease_out(min(popup.age, _TICKS[popup.reason] - popup.age), _SLIDE_TICKS)
        rect.top += round(room.height * (1 - shown))
        clip = canvas.get_clip()
        canvas.set_clip(clip.clip((0, room.top, WIDTH, room.height)))
        theme.panel(canvas, rect, theme.GOOD)
        if amount:
            theme.place(canvas, spinning_coin(popup.age), center=(rect.left + 19, rect.centery))
            write(canvas, amount, (rect.left + 35, rect.top + 2, first - 35, 20), _AMOUNT)
        if reason:
            write(canvas, reason, (rect.left + first, rect.top + 3, second, 18), style)
        canvas.set_clip(clip)
