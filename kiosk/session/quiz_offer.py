"""All that a class quiz or a practice test needs, read before the teacher sets it up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from kiosk.base.hearing import Hearing
from kiosk.learning.class_choosing import QuestionSource
from kiosk.learning.class_quiz import Classmate
from kiosk.learning.tasks import Task
from kiosk.packs.model import Pack, Question
from kiosk.packs.speaking.audible import audible
from kiosk.packs.spelling import sort_key
from kiosk.session.class_questions import choices_for_class, questions_for_class, standings_of
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import with_corrections
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.card_numbers import card_numbers
from kiosk.storage.pupils.classes import SchoolClass

LENGTHS = (10, 20, 30)


@dataclass(frozen=True)
class QuizOffer:
    own: SchoolClass
    listing: Listing
    pack: Pack
    pupils: Sequence[Classmate]
    choices: Mapping[QuestionSource, Sequence[Task]]
    """The most needed come first."""
    questions: Mapping[QuestionSource, Sequence[Question]]
    """The same for the cabinet, where every form can be asked."""
    has_mistakes: bool


def load_offer(
    store: Store, own: SchoolClass, listing: Listing, hearing: Hearing, rng: Random
) -> QuizOffer:
    """Call it inside a job of the store."""
    database, written = store.database, store.library.load(listing.revision)
    pack = audible(with_corrections(database, written), hearing)
    numbers = store.run_with_retries(lambda: card_numbers(database, own.id))
    pupils = [
        Classmate(player.id, player.nickname, player.look, numbers.get(player.id))
        for player in store.roster.players()
        if player.class_id == own.id
    ]
    standings, wanted = (
        standings_of(database, own.id, pack.key),
        (database, pack, own, max(LENGTHS), rng),
    )
    return QuizOffer(
        own,
        listing,
        pack,
        sorted(pupils, key=lambda pupil: sort_key(pupil.name)),
        {source: choices_for_class(*wanted, source) for source in QuestionSource},
        {source: questions_for_class(*wanted, source) for source in QuestionSource},
        any(standings[q.id].trouble for q in pack.questions() if q.id in standings),
    )
