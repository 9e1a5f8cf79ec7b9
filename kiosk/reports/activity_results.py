"""How one lesson, class quiz or practice test went, for each pupil and each question."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kiosk.learning.class_quiz import Answering
from kiosk.learning.journal import LETTERS, SHOWN
from kiosk.packs.model import Question
from kiosk.packs.spelling import sort_key
from kiosk.reports.figures import Cohort, members, with_lent_pictures
from kiosk.reports.tally import FEW
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.titles import distinct_titles
from kiosk.storage.pupils.activities import Activities, Activity, ActivityKind

MOST_OF_A_LESSON = 30
"""Each pupil gets other questions in a lesson, so only the hardest are listed."""


class Score(NamedTuple):
    right: int = 0
    wrong: int = 0
    unanswered: int = 0
    """Absent, unread, passed or not reached. In a lesson it counts asking to be shown."""

    @property
    def given(self) -> int:
        return self.right + self.wrong

    @property
    def share(self) -> float | None:
        """Of the answers that were given. None if they are too few."""
        return self.right / self.given if self.given >= FEW else None


class PupilResult(NamedTuple):
    name: str
    first: Score
    again: Score
    """A question's return at the end of a quiz, or its repeats in a lesson."""
    missed: Sequence[int]
    """The numbers of the questions that were wrong at first. A lesson has none."""


class QuestionResult(NamedTuple):
    number: int
    question: Question
    first: Score
    again: Score
    commonest_wrong: tuple[str, int] | None
    """What was given at the first asking, and how often."""


class ActivityResults(NamedTuple):
    activity: Activity
    class_name: str
    pack: str
    """The pack's title."""
    language: str
    pupils: Sequence[PupilResult]
    """Those who have answered, by name."""
    absent: Sequence[str]
    questions: Sequence[QuestionResult]
    left_out: int
    """Planned questions that nobody answered, or a lesson's that are not among the hardest."""
    first: Score
    again: Score

    @property
    def is_lesson(self) -> bool:
        return self.activity.kind is ActivityKind.LESSON

    @property
    def is_test(self) -> bool:
        return self.activity.kind is ActivityKind.TEST

    @property
    def by_pupil(self) -> bool:
        return self.activity.answering not in (Answering.HANDS, Answering.JOYSTICKS)


class _Reply(NamedTuple):
    question: str
    pupil: str | None
    """None for hands or teams."""
    again: bool
    right: bool
    passed: bool
    """The pupil asked to be shown it, or passed in a test."""
    text: str | None
    """None if there is nothing to quote, as when the time ran out."""
    times: int = 1


def answered_activities(database: Database, class_id: str | None) -> list[Activity]:
    """The class's activities in which anything was answered, the latest first."""
    answered = database.column(
        "SELECT id FROM activities own WHERE class = ? AND ("
        " EXISTS (SELECT 1 FROM class_answers WHERE activity = own.id) OR"
        " EXISTS (SELECT 1 FROM visits v JOIN answers a ON a.visit = v.id"
        "  WHERE v.activity = own.id AND +a.pack = own.pack AND +a.player NOT NULL))",
        class_id,
    )
    ids = set(answered)
    return [one for one in Activities(database).of_class(class_id or "") if one.id in ids]


def results_of(database: Database, activity: Activity) -> ActivityResults:
    activity = Activities(database).get(activity.id) or activity
    replies = [*_of_pupils(database, activity), *_of_the_class(database, activity)]
    is_lesson, language = activity.kind is ActivityKind.LESSON, ""
    known: dict[str, Question] = {}
    for revision in dict.fromkeys([activity.revision, *_revisions(database, activity)]):
        pack = Library(database).load(revision)
        corrections, language = load_corrections(database, pack), pack.language
        for q in pack.recorded():
            known[q.id] = corrections[q.id].of(q) if q.id in corrections else q
    by_question: dict[str, list[_Reply]] = defaultdict(list)
    by_pupil: dict[str | None, list[_Reply]] = defaultdict(list)
    for reply in replies:
        by_question[reply.question].append(reply)
        by_pupil[reply.pupil].append(reply)
    by_pupil.pop(None, None)
    numbers = _numbers(activity, by_question)
    asked = [q for q in numbers if q in by_question or not activity.answering]
    if is_lesson:
        asked.sort(key=lambda q: _hardest_first(_scores(by_question[q])[0]))

    questions = []
    for place, key in enumerate((key for key in asked if key in known), 1):
        own, question = by_question[key], known[key]
        wrong = None if question.items else _commonest_wrong(own)
        question = with_lent_pictures(question, known.values(), wrong[:1] if wrong else ())
        scores = _scores(own, None if is_lesson else len(by_pupil))
        questions.append(
            QuestionResult(place if is_lesson else numbers[key], question, *scores, wrong)
        )
    pupils = []
    for pupil, own in by_pupil.items():
        (name,) = database.column("SELECT nickname FROM players WHERE id = ?", pupil)
        missed = sorted(numbers[r.question] for r in own if not (r.again or r.right or r.passed))
        scores = _scores(own, None if is_lesson else len(asked))
        pupils.append(PupilResult(name, *scores, [] if is_lesson else missed))
    listed = questions[:MOST_OF_A_LESSON] if is_lesson else questions
    enrolled = members(database, Cohort(activity.class_id, "")) if by_pupil else {}
    return ActivityResults(
        activity,
        "".join(database.column("SELECT name FROM classes WHERE id = ?", activity.class_id)),
        distinct_titles(database)[activity.pack],
        language,
        sorted(pupils, key=lambda pupil: sort_key(pupil.name)),
        [name for pupil, name in enrolled.items() if pupil not in by_pupil],
        listed,
        len(numbers) - len(listed),
        *_scores(replies, None if is_lesson else len(asked) * len(by_pupil)),
    )


def _numbers(activity: Activity, answered: Iterable[str]) -> dict[str, int]:
    """Each question's number, which is its place in the plan."""
    return {key: n for n, key in enumerate(dict.fromkeys([*activity.questions, *answered]), 1)}


def _hardest_first(score: Score) -> tuple[float, int]:
    """Two imaginary right answers keep one slip from making a question the hardest."""
    return -score.wrong / (score.given + 2), -score.given


def _scores(replies: Iterable[_Reply], possible: int | None = None) -> tuple[Score, Score]:
    """At the first asking, where `possible` answers could have been given, and at later ones."""
    counts = Counter[tuple[bool, bool | None]]()
    for reply in replies:
        counts[reply.again, None if reply.passed else reply.right] += reply.times
    first, again = (
        Score(*(counts[at, how] for how in (True, False, None))) for at in (False, True)
    )
    return first._replace(unanswered=possible - first.given) if possible else first, again


def _commonest_wrong(replies: Iterable[_Reply]) -> tuple[str, int] | None:
    counts = Counter[str]()
    for reply in replies:
        if reply.text and reply.times and not (reply.right or reply.again):
            counts[reply.text] += reply.times
    return min(counts.items(), key=lambda entry: (-entry[1], entry[0]), default=None)


_OF_THE_ACTIVITY = (
    "FROM visits v JOIN answers a ON a.visit = v.id"
    " WHERE v.activity = ? AND +a.pack = ? AND +a.player NOT NULL"
)


def _revisions(database: Database, activity: Activity) -> list[str]:
    """A pack can be updated while a lesson runs."""
    query = f"SELECT DISTINCT a.revision {_OF_THE_ACTIVITY}"
    return database.column(query, activity.id, activity.pack)


def _of_pupils(database: Database, activity: Activity) -> Iterator[_Reply]:
    """With cards, a question returns for the whole class: also for one who was unread at first.

    The answers to one asking are stored together, and share their running time and length.
    """
    rows = database.run(
        "SELECT question, a.player, correct, help = ?, iif(form = ?, NULL, given), running, a.ticks"
        f" {_OF_THE_ACTIVITY} ORDER BY a.cabinet, a.boot, a.seq",
        *(SHOWN, LETTERS, activity.id, activity.pack),
    )
    is_test = activity.kind is ActivityKind.TEST
    met: set[tuple[str, str]] = set()
    returned: set[str] = set()
    first_asking: dict[str, list[int]] = {}
    for question, pupil, right, shown, text, *asking in rows:
        again = (question, pupil) in met
        met.add((question, pupil))
        if activity.answering == Answering.CARDS:
            if again or first_asking.setdefault(question, asking) != asking:
                returned.add(question)
            again = question in returned
        if not (again and is_test):
            passed = bool(shown or (is_test and text is None))
            yield _Reply(question, pupil, again, bool(right), passed, text)


def _of_the_class(database: Database, activity: Activity) -> Iterator[_Reply]:
    met: set[str] = set()
    for question, options in Activities(database).class_answers(activity.id):
        for text, times, right in options:
            yield _Reply(question, None, question in met, right, False, text, times)
        met.add(question)
