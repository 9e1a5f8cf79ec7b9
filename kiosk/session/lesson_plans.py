"""How many pupils a lesson will reach, and which game and turn reach them all.

`python -m tools.lessons` plays lessons at a pupil's pace and compares them with these estimates.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from statistics import fmean
from typing import NamedTuple

from kiosk.learning.ladder import Step, form_at
from kiosk.packs.cards import cards_of
from kiosk.packs.model import Form, Question
from kiosk.session.lesson import SHORTEST_GO_SECONDS, grace_seconds

TURN_MINUTES = (0.5, 0.75, 1, 1.25, 1.5, 2, 2.25, 2.5, 3, 4, 5, 7, 10, 15)
CHANGE_OVER_SECONDS, SECRET_SECONDS = 12, 4
"""Assumed: from the call until the pupil presses A, and for entering a secret code."""
_LONGEST_PROPOSED = 5
_FEWEST_ANSWERS = 3
"""A turn that gives fewer is not proposed."""
_SPARE = 0.05
"""A proposal leaves this share of the time unused, if it can."""
_SAMPLED = 200
_SECONDS_A_CHARACTER, _SECONDS_A_PIECE = 1.4, 1.0


class Pace(NamedTuple):
    """How a game spends a turn, in seconds."""

    lead_in: float
    """From signing in until the turn's clock starts."""
    answer: float
    """For each answer that is a choice, with all that happens until the next."""
    entering: float = 0
    """The share of `seconds_to_enter` that comes on top."""
    overrun: float = inf
    """For how long a pupil plays on when the time is up, if the grace time allows."""
    round: float = inf
    """The length of a round with its result, if that is always about the same."""

    def playing(self, turn_minutes: float) -> float:
        turn = 60 * turn_minutes
        rounds = 1 + (turn - SHORTEST_GO_SECONDS) // self.round
        return min(turn + min(self.overrun, grace_seconds(turn_minutes)), rounds * self.round)


USUAL_PACE = Pace(lead_in=5, answer=12, entering=0.6)


class Way(NamedTuple):
    """A game, played alone or in pairs."""

    game: str
    pace: Pace
    pairs: bool = False


class Estimate(NamedTuple):
    reached: int
    answers: int
    """Of a pupil who is reached, in the whole lesson."""
    turn_seconds: float
    """From one call to the next."""


def _seconds_to_enter(question: Question, form: Form) -> float:
    if form is Form.CHOICE:
        return 0
    if form is Form.TYPED:
        return _SECONDS_A_CHARACTER * len(question.answer)
    return _SECONDS_A_PIECE * (len(question.items) or len(cards_of(question.answer)))


def seconds_to_enter(questions: Sequence[Question]) -> float:
    """What an answer takes longer than a choice does. Most are asked in their easiest form."""
    sample = [q for q in questions[:: len(questions) // _SAMPLED + 1] if q.forms]
    if not sample:
        return 0
    return fmean(
        0.75 * _seconds_to_enter(q, form_at(Step.RECOGNISE, q))
        + 0.25 * _seconds_to_enter(q, form_at(Step.PRODUCE, q))
        for q in sample
    )


@dataclass(frozen=True)
class Planner:
    pupils: int
    minutes: float
    """The time available."""
    entering: float = 0
    """See `seconds_to_enter`."""
    with_secrets: float = 0
    """The share of the pupils who enter a secret code."""

    def estimate(self, way: Way, turn_minutes: float) -> Estimate:
        pace, at_once = way.pace, 2 if way.pairs and self.pupils > 1 else 1
        playing = pace.playing(turn_minutes)
        signing_in = CHANGE_OVER_SECONDS + SECRET_SECONDS * self.with_secrets * at_once
        turn = signing_in + pace.lead_in + playing
        places = int(60 * self.minutes / turn) * at_once
        reached = min(self.pupils, places)
        answers = playing / (pace.answer + pace.entering * self.entering)
        return Estimate(reached, round(answers * (places // max(1, reached))), turn)

    def best_turn(self, way: Way) -> float:
        """The longest that reaches all, or else the shortest that is still worth the walk."""
        turns = [minutes for minutes in TURN_MINUTES if minutes <= _LONGEST_PROPOSED]

        hurried = replace(self, minutes=self.minutes * (1 - _SPARE))

        def merit(minutes: float) -> tuple[bool, int, int, float]:
            estimate, at_least = self.estimate(way, minutes), hurried.estimate(way, minutes).reached
            return estimate.answers >= _FEWEST_ANSWERS, estimate.reached, at_least, minutes

        return max(turns, key=merit)

    def propose(self, ways: Iterable[Way]) -> Way:
        """The way that reaches most pupils, and of those the one with most answers."""

        def merit(way: Way) -> tuple[bool, int, int]:
            estimate = self.estimate(way, self.best_turn(way))
            return estimate.answers >= _FEWEST_ANSWERS, estimate.reached, estimate.answers

        return max(ways, key=merit)
