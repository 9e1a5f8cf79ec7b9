"""Which questions a whole class gets, in a quiz, in a test or on paper."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain, islice, zip_longest
from random import Random

from kiosk.base.answer_cards import OPTION_LETTERS
from kiosk.learning.tasks import Task, deal_choice
from kiosk.packs.model import Pack, Question
from kiosk.packs.spelling import fold

_MOST_TRIED = 400
"""Of a pack whose questions cannot be choices, no more are tried."""


class QuestionSource(Enum):
    TOPICS = auto()
    """The class's topics, or the whole pack if none is ticked."""
    MISTAKES = auto()
    """What the class gets wrong most, and then its topics."""


@dataclass
class Standing:
    """How a class stands with one question."""

    met: int = 0
    """By how many pupils, or hands."""
    missed: int = 0
    """How many of them were wrong at first."""
    still_wrong: int = 0

    @property
    def trouble(self) -> float:
        """A mistake that has been put right counts for little. So does that of one pupil alone."""
        return (3 * self.still_wrong + self.missed) / (self.met + 4)


def in_order_of_need(
    pack: Pack,
    topics: Collection[str],
    standings: Mapping[str, Standing],
    source: QuestionSource,
    rng: Random,
) -> Iterator[Question]:
    """The topics take turns, each with the questions that the fewest pupils have met."""

    def standing(question: Question) -> Standing:
        return standings.get(question.id) or Standing()

    def least_met(questions: Sequence[Question]) -> list[Question]:
        return sorted(rng.sample(questions, len(questions)), key=lambda q: standing(q).met)

    own = [topic for topic in pack.topics if topic.title in topics] or pack.topics
    turns = zip_longest(*(least_met(topic.questions) for topic in own))
    hardest = []
    if source is QuestionSource.MISTAKES:
        missed = (q for topic in pack.topics for q in topic.questions if standing(q).trouble)
        hardest = sorted(missed, key=lambda q: -standing(q).trouble)
    return _without_repeats(chain(hardest, filter(None, chain.from_iterable(turns))))


def _without_repeats(questions: Iterable[Question]) -> Iterator[Question]:
    """A word that is asked in one direction would give away the other."""
    seen = set[tuple[str, frozenset[str]]]()
    for question in questions:
        pair = question.cue, frozenset(map(fold, (question.prompt, question.answer)))
        if pair not in seen:
            seen.add(pair)
            yield question


def as_choices(
    questions: Iterable[Question], pack: Pack, mistakes: Mapping[str, Sequence[str]], rng: Random
) -> Iterator[Task]:
    """Those that can be answered with A to D. `mistakes` may become options."""
    siblings = {
        question.id: topic.questions for topic in pack.topics for question in topic.questions
    }
    fitting = (q for q in questions if not q.items and len(q.options) <= len(OPTION_LETTERS))
    for question in islice(fitting, _MOST_TRIED):
        if task := deal_choice(question, siblings[question.id], rng, mistakes.get(question.id, ())):
            yield task
