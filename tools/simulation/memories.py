"""Two models of how a pupil remembers, and three kinds of pupil."""

from datetime import UTC, datetime, timedelta
from random import Random
from typing import NamedTuple, Protocol

import fsrs


class Kind(NamedTuple):
    name: str
    knows: float
    """The share of the questions that the pupil knows before the first visit."""
    forgetting: float
    """How many days of the model pass in one real day."""


KINDS = (Kind("forgetful beginner", 0, 4), Kind("average", 0.1, 2), Kind("quick", 0.3, 1))


class Memory(Protocol):
    """One pupil's memory of one question. Times are in the model's days."""

    def recall(self, day: float) -> float:
        """The chance of producing the answer."""

    def practise(self, day: float, *, recalled: bool, produced: bool) -> None:
        """The question was asked, and the pupil has then seen its answer."""


class HalfLife:
    """Recall halves in a fixed time. That grows with each success, and more if it was hard."""

    FIRST, KNOWN, GROWTH, SAME_DAY_GROWTH, KEPT_AFTER_A_LAPSE = 2.0, 200.0, 6.0, 0.3, 0.6

    def __init__(self, rng: Random, *, known: bool) -> None:
        self._first = self.FIRST * rng.lognormvariate(0, 0.5)
        self._half_life, self._seen = self.KNOWN if known else 0.0, 0.0

    def recall(self, day: float) -> float:
        return 2 ** (-(day - self._seen) / self._half_life) if self._half_life else 0

    def practise(self, day: float, *, recalled: bool, produced: bool) -> None:
        if recalled:
            gain = self.SAME_DAY_GROWTH + self.GROWTH * (1 - self.recall(day)) ** 0.5
            self._half_life *= 1 + (gain if produced else gain / 2)
        else:
            self._half_life = max(self._first, self._half_life * self.KEPT_AFTER_A_LAPSE)
        self._seen = day


class Fsrs:
    """The fsrs package's model. Recognising counts as Hard, and producing as Good."""

    DECAY = 0.5
    _SCHEDULER = fsrs.Scheduler((*fsrs.Scheduler().parameters[:-1], DECAY), enable_fuzzing=False)
    _START = datetime(2030, 1, 1, tzinfo=UTC)

    def __init__(self, rng: Random, *, known: bool) -> None:
        self._card = fsrs.Card(card_id=1)
        if known:
            self._card = fsrs.Card(1, fsrs.State.Review, None, 30.0, 3.0, self._START, self._START)

    def recall(self, day: float) -> float:
        return self._SCHEDULER.get_card_retrievability(self._card, self._START + timedelta(day))

    def practise(self, day: float, *, recalled: bool, produced: bool) -> None:
        success = fsrs.Rating.Good if produced else fsrs.Rating.Hard
        rating = success if recalled else fsrs.Rating.Again
        self._card, _log = self._SCHEDULER.review_card(
            self._card, rating, self._START + timedelta(day)
        )


MODELS = {"half-life": HalfLife, "FSRS": Fsrs}
