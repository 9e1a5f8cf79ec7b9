"""Choosing a class's questions from what is stored. Call these inside a job of the store."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random

from kiosk.learning.class_choosing import QuestionSource, Standing, as_choices, in_order_of_need
from kiosk.learning.record import Box
from kiosk.learning.tasks import Task
from kiosk.packs.model import Pack, Question
from kiosk.storage.database import Database
from kiosk.storage.pupils.activities import Activities
from kiosk.storage.pupils.answer_totals import totals_of
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.history import History


def standings_of(database: Database, class_id: str, pack: str) -> dict[str, Standing]:
    """By question. Of a show of hands, the latest counts as what is still wrong."""
    standings: dict[str, Standing] = defaultdict(Standing)
    for pupil in database.column("SELECT id FROM players WHERE class = ?", class_id):
        for question, sums in totals_of(database, pupil, pack).questions.items():
            standing = standings[question]
            standing.met += 1
            standing.missed += not (sums.first_right or sums.first_shown)
            standing.still_wrong += sums.box == Box.MISSED and not sums.last_miss_shown
    activities, latest = Activities(database), set[str]()
    for activity in activities.of_class(class_id, pack):
        for answer in reversed(activities.class_answers(activity.id)):
            standing, wrong = standings[answer.question], answer.total - answer.right
            standing.met += answer.total
            standing.missed += wrong
            standing.still_wrong += 0 if answer.question in latest else wrong
            latest.add(answer.question)
    return standings


def _needed(
    database: Database, pack: Pack, own: SchoolClass, rng: Random, source: QuestionSource
) -> Iterator[Question]:
    standings = standings_of(database, own.id, pack.key)
    return in_order_of_need(pack, own.topics_in(pack), standings, source, rng)


def questions_for_class(
    database: Database,
    pack: Pack,
    own: SchoolClass,
    count: int,
    rng: Random,
    source: QuestionSource,
) -> list[Question]:
    """The most needed come first. There are fewer than `count` if the topics have no more."""
    return [*islice(_needed(database, pack, own, rng, source), count)]


def choices_for_class(
    database: Database,
    pack: Pack,
    own: SchoolClass,
    count: int,
    rng: Random,
    source: QuestionSource,
) -> list[Task]:
    """Like `questions_for_class`, but each is dealt with the options A to D."""
    questions, mistakes = (
        _needed(database, pack, own, rng, source),
        History(database).common_mistakes(pack.key),
    )
    return [*islice(as_choices(questions, pack, mistakes, rng), count)]
