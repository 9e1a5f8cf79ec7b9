"""What one class knows of one pack. The cabinet's pages and the HTML report show the same."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiosk.base.i18n import N_, Translator
from kiosk.learning.journal import LETTERS, SHOWN
from kiosk.learning.record import Box
from kiosk.packs.model import Pack, Question
from kiosk.packs.spelling import sort_key
from kiosk.reports.class_tallies import Together, class_tallies, packs_answered_together
from kiosk.reports.tally import Tally, total
from kiosk.reports.times_tables import TimesTables, facts_in
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.titles import distinct_titles
from kiosk.storage.pupils.answer_totals import Sums, totals_of
from kiosk.storage.pupils.misplaced import Misplaced, Misplacements

NOTES = N_("Extra questions (island)")
HARDEST, WRONG_ANSWERS = 10, 3
_SMOOTHING = 2
"""Imaginary right answers added to each question, so that one slip does not make it hardest."""


class Chapter(NamedTuple):
    title: str
    size: int
    tally: Tally
    pupils: int
    """How many pupils have been asked about it."""
    questions: int
    """How many of its questions have been asked."""
    together: Tally
    """What the class has answered as a whole."""
    is_a_topic: bool = True
    """False for the pack's notes, which the island hides under stones. They come last."""

    @property
    def all_answers(self) -> Tally:
        return total((self.tally, self.together))


class Pupil(NamedTuple):
    id: str
    name: str
    tally: Tally
    """It includes the answers to questions that the pack no longer has."""
    chapters: Sequence[Tally]
    ticks: int
    missed: Sequence[Question]
    """The questions that the pupil got wrong or was shown the last time."""

    @property
    def current(self) -> Tally:
        return total(self.chapters)


class Hard(NamedTuple):
    question: Question
    chapter: str
    tally: Tally
    together: Tally
    """The part of `tally` that the class has answered as a whole."""
    wrong: Sequence[tuple[str | None, int]]
    """What was given, and how often. None is no answer in time.

    Of an order or groups it has only the latter, since hardly two wrong answers are alike.
    """
    misplaced: Sequence[Misplaced]
    """The items that were put in the wrong place most often."""


class Figures(NamedTuple):
    pack: str
    """The pack's title."""
    chapters: Sequence[Chapter]
    pupils: Sequence[Pupil]
    """The pupils who have played the pack."""
    absent: Sequence[str]
    hardest: Sequence[Hard]
    language: str
    """The pack's."""
    misplacements: Misplacements
    times_tables: TimesTables | None
    """None if the pack has too few of their facts."""

    @property
    def topics(self) -> list[Chapter]:
        return [chapter for chapter in self.chapters if chapter.is_a_topic]

    @property
    def size(self) -> int:
        return sum(chapter.size for chapter in self.chapters)

    @property
    def tally(self) -> Tally:
        return total(pupil.tally for pupil in self.pupils)

    @property
    def together(self) -> Tally:
        return total(chapter.together for chapter in self.chapters)

    @property
    def has_answers(self) -> bool:
        return bool(self.pupils or self.together.answers)

    @property
    def begun(self) -> list[int]:
        """The indices of the topics that have been answered at least once."""
        return [n for n, chapter in enumerate(self.topics) if chapter.tally.answers]


class Cohort(NamedTuple):
    """A class. If `id` is None, it stands for the pupils who are in no class."""

    id: str | None
    name: str


def cohorts(database: Database, _: Translator) -> list[Cohort]:
    rows = database.run(
        "SELECT DISTINCT class, name FROM players LEFT JOIN classes c ON c.id = class"
        " WHERE scope = 'class'"
    )
    found = [Cohort(class_id, name or _("No class")) for class_id, name in rows]
    return sorted(found, key=lambda cohort: (cohort.id is None, sort_key(cohort.name)))


def members(database: Database, cohort: Cohort) -> dict[str, str]:
    """The pupils' names by id, sorted by name."""
    rows = database.run(
        "SELECT id, nickname FROM players WHERE class IS ? AND scope = 'class'", cohort.id
    )
    return dict(sorted(rows, key=lambda row: sort_key(row[1])))


AMONG = "IN (SELECT value FROM json_each(?))"


class Played(NamedTuple):
    key: str
    title: str
    pupils: int


def packs_played(database: Database, cohort: Cohort) -> list[Played]:
    """The packs that its pupils have played, the latest first. Then those of the whole class."""
    rows = database.run(
        "SELECT key, pupils FROM ("
        " SELECT pack AS key, count(DISTINCT player) AS pupils, max(rowid) AS latest FROM rounds"
        f" WHERE player {AMONG} GROUP BY pack"
        ") ORDER BY latest DESC",
        json.dumps([*members(database, cohort)]),
    )
    played, titles = dict(rows), distinct_titles(database)
    for key in packs_answered_together(database, cohort.id):
        played.setdefault(key, 0)
    return [Played(key, titles[key], pupils) for key, pupils in played.items()]


def chapters_of(
    database: Database, key: str, _: Translator
) -> tuple[Pack, list[tuple[str, list[Question]]]]:
    """A pack under its distinct title, and its current questions as corrected, each once."""
    (revision,) = database.run("SELECT revision FROM packs WHERE key = ?", key).fetchone()
    pack = Library(database).load(revision)
    corrections, seen, chapters = load_corrections(database, pack), set[str](), []
    for title, entries in [*pack.chapters(), (_(NOTES), pack.notes)]:
        fresh = {entry.id: entry for entry in entries if entry.id not in seen}
        seen |= fresh.keys()
        if fresh:
            chapters.append(
                (title, [corrections[n].of(q) if n in corrections else q for n, q in fresh.items()])
            )
    return replace(pack, title=distinct_titles(database)[key]), chapters


def figures_of(database: Database, cohort: Cohort, key: str, _: Translator) -> Figures:
    pack, chapters = chapters_of(database, key, _)
    places = {q.id: (n, q) for n, (_title, questions) in enumerate(chapters) for q in questions}
    names = members(database, cohort)
    ids = json.dumps([*names])
    in_rounds = dict(
        database.run(
            f"SELECT player, sum(ticks) FROM rounds WHERE +pack = ? AND player {AMONG} GROUP BY"
            " player",
            key,
            ids,
        )
    )
    by_question: dict[str, list[Sums]] = {question: [] for question in places}
    pupils, absent, answers = [], [], {}
    for player, name in names.items():
        totals = totals_of(database, player, key)
        answers[player] = totals.questions
        if not totals.questions:
            absent.append(name)
            continue
        by_chapter: list[list[Sums]] = [[] for _chapter in chapters]
        missed = []
        for question, sums in totals.questions.items():
            if place := places.get(question):
                by_chapter[place[0]].append(sums)
                by_question[question].append(sums)
                if sums.box == Box.MISSED:
                    missed.append(place[1])
        ticks = max(totals.ticks, in_rounds.get(player, 0))  # a power cut leaves a round no length
        tally = Tally.of([*totals.questions.values()])
        pupils.append(Pupil(player, name, tally, [*map(Tally.of, by_chapter)], ticks, missed))
    hardest, asked_at_all = [], [question for _chapter, question in places.values()]
    misplacements = Misplacements(database, key, asked_at_all, names)
    together = dict.fromkeys(places, Together(Tally(), Counter()))
    together |= class_tallies(database, cohort.id, key)
    tallies = {q: total((Tally.of(pairs), together[q].tally)) for q, pairs in by_question.items()}
    for question, tally in _hardest(tallies):
        (number, hard), of_class = places[question], together[question]
        wrong = _commonest([*_wrong(database, key, hard, ids), *of_class.wrong.items()])
        misplaced = misplacements.of(hard)[:WRONG_ANSWERS]
        hard = with_lent_pictures(hard, asked_at_all, [given for given, _times in wrong])
        hardest.append(Hard(hard, chapters[number][0], tally, of_class.tally, wrong, misplaced))
    summed, in_topics = [], {q.id for _title, own in pack.chapters() for q in own}
    for n, (name, questions) in enumerate(chapters):
        asked = [pupil.chapters[n] for pupil in pupils if pupil.chapters[n].met]
        met = sum(tallies[q.id].met > 0 for q in questions)
        as_a_whole = total(together[q.id].tally for q in questions)
        is_a_topic = questions[0].id in in_topics
        summed.append(
            Chapter(name, len(questions), total(asked), len(asked), met, as_a_whole, is_a_topic)
        )
    facts = facts_in(asked_at_all)
    grids = TimesTables(facts, answers) if facts and pupils else None
    return Figures(pack.title, summed, pupils, absent, hardest, pack.language, misplacements, grids)


def with_lent_pictures(
    question: Question, others: Iterable[Question], given: Collection[str | None]
) -> Question:
    """A game may have offered other questions' pictures. This adds those that were `given`."""
    if not question.option_pictures:
        return question
    lent = {name: p for other in others for name, p in other.option_pictures if name in given}
    return replace(question, option_pictures=tuple((lent | dict(question.option_pictures)).items()))


def _hardest(tallies: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """The questions that many missed at first, and above all those that they still miss."""

    def difficulty(entry: tuple[str, Tally]) -> tuple[float, int]:
        tally = entry[1]
        misses = tally.failed + tally.missed
        return -misses / (tally.met + _SMOOTHING), -tally.misses

    return sorted((e for e in tallies.items() if e[1].misses), key=difficulty)[:HARDEST]


def _commonest(given: Iterable[tuple[str | None, int]]) -> list[tuple[str | None, int]]:
    counts = Counter[str | None]()
    for text, times in given:
        counts[text] += times
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0] or ""))[:WRONG_ANSWERS]


def _wrong(
    database: Database, key: str, question: Question, ids: str
) -> list[tuple[str | None, int]]:
    return database.run(
        "SELECT given, count(*) FROM answers INDEXED BY mistakes"
        f" WHERE pack = ? AND question = ? AND NOT correct AND player {AMONG} AND form != ?"
        " AND (given IS NOT '' OR help != ?)"  # `given` is in the index, and spares most look-ups
        " AND (given IS NULL OR ?) GROUP BY given",
        *(key, question.id, ids, LETTERS, SHOWN, not question.items),
    ).fetchall()
