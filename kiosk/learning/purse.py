"""A pupil's coins, and buying and wearing things."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.learning.belongings import Belongings
from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.wardrobe import THING, THINGS, Slot, Thing, dressed


class Reason(StrEnum):
    MOVED_UP = "moved up"
    PUT_RIGHT = "put right"
    TOPIC_MASTERED = "topic mastered"


class Payment(NamedTuple):
    reason: Reason
    coins: int


class Purse:
    def __init__(self, belongings: Belongings, earned: int = 0, last_time: int = 0) -> None:
        self._belongings, self._earned_before = belongings, earned
        self.last_time = last_time
        """The coins from the latest earlier visit or class quiz that earned any."""
        self.payments: list[Payment] = []
        """Those of this visit, in order. Each is added the moment that its answer is reported."""
        self.clock = BonusClock()

    def owns(self, thing: Thing) -> bool:
        return thing.id in self._belongings.of(THING)

    @property
    def coins(self) -> int:
        """Coins that were spent on two cabinets are owed after a merge. That shows as none."""
        earned = self._earned_before + sum(payment.coins for payment in self.payments)
        return max(0, earned - sum(thing.price for thing in THINGS.values() if self.owns(thing)))

    @property
    def next_thing(self) -> Thing | None:
        """The cheapest thing that the pupil does not own."""
        wanted = (thing for thing in THINGS.values() if not self.owns(thing))
        return min(wanted, key=lambda thing: thing.price, default=None)

    def buy(self, thing: Thing) -> bool:
        """A thing that is bought is put on."""
        if self.coins < thing.price or not self._belongings.gain(THING, thing.id):
            return False
        self.wear(thing)
        return True

    def wear(self, thing: Thing) -> None:
        self._belongings.pick(thing.slot, thing.id)

    def take_off(self, slot: Slot) -> None:
        self._belongings.pick(slot, "")

    def look(self, avatar: str) -> str:
        return dressed(avatar, map(self._belongings.picked, Slot))
