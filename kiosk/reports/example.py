"""A made-up class to look at. It has a database of its own, so it never touches real data."""

import shutil
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from kiosk.base.controls import ticks
from kiosk.base.durability import move_durably
from kiosk.base.folders import examples_folder
from kiosk.base.i18n import N_, translator
from kiosk.base.progress import Progress, unwatched
from kiosk.learning.class_quiz import Answering
from kiosk.learning.journal import Answer, Round, Save, new_id
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import DAY, Moment
from kiosk.learning.tasks import SHOW_ME
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack, Question
from kiosk.packs.reading import read_file
from kiosk.storage.database import Database
from kiosk.storage.files import FILE_NAME
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.activities import Activity, ActivityKind
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.history import History, PlayContext
from kiosk.storage.pupils.players import Player, Roster
from kiosk.storage.pupils.quiz_answers import Choice, QuizAnswers

_ANIMALS = (
    N_("Fox"), N_("Cat"), N_("Owl"), N_("Frog"), N_("Panda"), N_("Rabbit"),
    N_("Dragon"), N_("Penguin"), N_("Axolotl"), N_("Wolf"), N_("Robot"), N_("Shark"),
)  # fmt: skip
_SECONDS_BETWEEN_VISITS = 3 * DAY
_ANSWERS_A_VISIT, _TOPICS_TAUGHT = 14, 5
_MOST_VISITS, _QUIZ_QUESTIONS, _UNREAD = 16, 10, 0.03
_SKILLS = (0.8, 0.95, 0.6, 0.15, 0.7, 0.9, 0.5, 0.75, 0.3, 0.85, 0.65)
_ASKING_WHEN_NEW, _ASKING_LATER = 0.4, 0.1
"""How often a pupil who does not know an answer asks to be shown it."""


def example_folder(data: Path) -> Path:
    return data / "example"


def has_example(data: Path) -> bool:
    return (example_folder(data) / FILE_NAME).exists()


def remove_example(data: Path) -> None:
    shutil.rmtree(example_folder(data), ignore_errors=True)


def load_example(data: Path, language: str, progress: Progress = unwatched) -> None:
    """Simulated pupils answer through the same tutor as real ones. The last has not played."""
    _, rng = translator(language), Random(6)
    with Database(None) as database:
        library = Library(database)
        library.add(read_file(examples_folder() / "english-6.txt"), "english-6.txt")
        revision = library.catalogue()[0].revision
        pack = library.load(revision)
        ease = {question.id: rng.uniform(-0.25, 0.15) for question in pack.questions()}
        pupils = [Player(_(name), name.lower(), _("Example")) for name in _ANIMALS]
        Roster(database).add(*pupils)
        for done, pupil in enumerate(pupils[:-1]):
            progress(done / len(pupils))
            record, skill = Record(), _SKILLS[done]
            for visit in range(rng.randrange(6, _MOST_VISITS)):
                journal = _Journal(
                    History(database), PlayContext(new_id(), pupil.id, pack.key, revision)
                )
                _play(
                    Tutor(
                        pack,
                        record,
                        {},
                        journal,
                        partial(Moment, running=visit * _SECONDS_BETWEEN_VISITS),
                    ),
                    visit,
                    skill,
                    ease,
                    rng,
                )
        _hold_quiz(database, pack, revision, pupils[:-1], rng)
        remove_example(data)
        example_folder(data).mkdir()
        draft = example_folder(data) / "draft"
        database.run("VACUUM INTO ?", str(draft))
        move_durably(draft, example_folder(data) / FILE_NAME)


def _play(tutor: Tutor, visit: int, skill: float, ease: dict[str, float], rng: Random) -> None:
    number, right = visit % _TOPICS_TAUGHT, 0
    tutor.begin_round("duel")
    for _answer in range(_ANSWERS_A_VISIT):
        task = tutor.draw(tutor.pack.topics[number], rng)
        question = task.question
        practice = 0.25 * (question.id in tutor.record.cards)
        knows = rng.random() < skill + ease[question.id] + practice - 0.2 * (number == 1)
        slips: Sequence[str | None] = (*question.wrong[:1], *question.wrong) or [None]
        given = question.answer if knows else rng.choice(slips)
        response = task.rules.read(given) if given else None
        if not knows and rng.random() < (_ASKING_WHEN_NEW if task.new else _ASKING_LATER):
            response = SHOW_ME
        right += tutor.report(task, response, ticks(rng.uniform(4, 14))).right
    tutor.end_round(
        finished=True, score=100 * right, ticks=ticks(rng.uniform(170, 260)), details={}
    )


def _hold_quiz(
    database: Database, pack: Pack, revision: str, pupils: Sequence[Player], rng: Random
) -> None:
    """By cards. What most got wrong returns at the end."""
    taught = [q for topic in pack.topics[:_TOPICS_TAUGHT] for q in topic.questions if q.wrong]
    planned = rng.sample(taught, _QUIZ_QUESTIONS)
    (own,) = load_classes(database)
    plan = tuple(question.id for question in planned)
    quiz = Activity(ActivityKind.QUIZ, own.id, pack.key, revision, Answering.CARDS, plan)
    stored, seconds = QuizAnswers(database, quiz), count(_MOST_VISITS * _SECONDS_BETWEEN_VISITS, 40)

    def most_miss(question: Question, ease: float) -> bool:
        now, choices = Moment(running=next(seconds)), {}
        for pupil, skill in zip(pupils, _SKILLS, strict=True):
            if rng.random() > _UNREAD:
                knows = rng.random() < skill + ease
                given = question.answer if knows else rng.choice(question.wrong)
                choices[pupil.id] = Choice(Attempt(question.id, now, knows, 4), given)
        stored.note_pupils(choices, ticks(20))
        return 2 * sum(choice.attempt.right for choice in choices.values()) < len(choices)

    for question in [q for q in planned if most_miss(q, rng.uniform(-0.4, 0.3))]:
        most_miss(question, 0.3)
    stored.finish()


class _Journal:
    def __init__(self, history: History, context: PlayContext) -> None:
        self._history, self.context = history, context
        history.note_visit(context.visit, context.player, 0)

    def note_round(self, played: Round) -> None:
        self._history.note_round(self.context, played)

    def note_answer(self, answer: Answer) -> None:
        self._history.note_answer(self.context, answer)

    def note_save(self, game: str, save: Save) -> None:
        self._history.note_save(str(self.context.player), self.context.pack, game, save)
