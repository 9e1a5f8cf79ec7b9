"""A pupil's coins, and buying and wearing things."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from kiosk.learning.belongings import Belongings
from kiosk.learning.bonus_clock import BonusClock
from kiosk.learning.spacing import Moment
from kiosk.learning.wardrobe import THING, THINGS, Slot, Thing, dressed

AT_ONCE = 1
"""So much of a step's coins never waits for the clock."""
MASTERY = 0
"""The number of the step that each question takes when its whole topic is mastered."""


class Reason(StrEnum):
    MOVED_UP = "moved up"
    PUT_RIGHT = "put right"
    TOPIC_MASTERED = "topic mastered"


class Payment(NamedTuple):
    reason: Reason
    coins: int


class Step(NamedTuple):
    """A pupil earns for each step once."""

    wording: str
    """It names the question."""
    number: int


class Earned(NamedTuple):
    """What has to be stored after a payment."""

    coins: int
    clock: BonusClock
    steps: dict[Step, int]
    """The new ones, with what each is worth."""


class Purse:
    """The steps decide how much a pupil gets in the end, and the clock decides how soon."""

    def __init__(
        self,
        belongings: Belongings,
        steps: Mapping[Step, int] | None = None,
        paid: int = 0,
        last_time: int = 0,
    ) -> None:
        """More was `paid` than the `steps` are worth if two cabinets paid for the same step."""
        self._belongings, self._paid = belongings, paid
        self._steps, self._worth = set(steps or ()), sum(steps.values()) if steps else 0
        self.last_time = last_time
        """The coins from the latest earlier visit or class quiz with a step."""
        self.payments: list[Payment] = []
        """Those of this visit, in order. Each is added the moment that its answer is reported."""
        self.clock = BonusClock()
        self.is_at_work = False
        """The pupil has answered in this visit, and does not seem to be guessing."""

    @property
    def earned(self) -> int:
        """All coins that the pupil has been given, with those that are spent."""
        return min(self._paid, self._worth)

    @property
    def waiting(self) -> int:
        """The coins that the pupil has worked for, and the clock has yet to pay."""
        return self._worth - self.earned

    @property
    def steps(self) -> int:
        return len(self._steps)

    def has(self, step: Step) -> bool:
        return step in self._steps

    def arrive(self, now: Moment) -> None:
        self.clock, self.payments, self.is_at_work = self.clock.after_absence(now), [], False

    def earn(
        self, now: Moment, reason: Reason, steps: dict[Step, int], mastery: dict[Step, int]
    ) -> Earned | None:
        """Add new steps with their worth. The coins for `mastery` do not wait."""
        if not (steps or mastery):
            return None
        paid, earned = self._paid, self.earned
        self._pay_waiting(now)  # first, since only coins that were there can use the time passed
        if steps:
            self._add(steps, at_once=AT_ONCE * len(steps))
            self._pay_waiting(now)
            self.payments.append(Payment(reason, self.earned - earned))
            earned = self.earned
        if mastery:
            self._add(mastery, at_once=sum(mastery.values()))
            self.payments.append(Payment(Reason.TOPIC_MASTERED, self.earned - earned))
        return Earned(self._paid - paid, self.clock, steps | mastery)

    def collect(self, now: Moment) -> Earned | None:
        """Pay for the time since the last step. It is no `Payment`, since no answer earned it."""
        coins = self._pay_waiting(now) if self.payments or self.is_at_work else 0
        return Earned(coins, self.clock, {}) if coins else None

    def _add(self, steps: dict[Step, int], at_once: int) -> None:
        self._steps |= steps.keys()
        self._worth += sum(steps.values())
        self._paid += min(at_once, self.waiting)

    def _pay_waiting(self, now: Moment) -> int:
        coins, self.clock = self.clock.take(now, self.waiting)
        self._paid += coins
        return coins

    def owns(self, thing: Thing) -> bool:
        return thing.id in self._belongings.of(THING)

    @property
    def _balance(self) -> int:
        owned = self._belongings.of(THING)
        return self.earned - sum(THINGS[name].price for name in owned if name in THINGS)

    @property
    def coins(self) -> int:
        return max(0, self._balance)

    @property
    def owed(self) -> int:
        """After a merge, a pupil may have spent the same coins twice."""
        return max(0, -self._balance)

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
