"""One pupil's answers in one pack, summed up by question.

Mastery takes a replay of every answer, which is too slow for a class with years of them. So the
sums are kept, until the database's triggers drop them at the next change.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from kiosk.base.progress import Progress, unwatched
from kiosk.learning.journal import LETTERS, SHOWN
from kiosk.storage.database import Database
from kiosk.storage.pupils.history import History


class Sums(NamedTuple):
    """One pupil's answers to one question. Asking to be shown counts as an answer."""

    answers: int
    right: int
    shown: int
    first_right: int
    """1 if the first answer was right."""
    first_shown: int
    """1 if the pupil asked to be shown the question on first meeting it."""
    last_miss_shown: int
    """1 if the last answer that put it into `Box.MISSED` was asking to be shown."""
    box: int
    """The Leitner box, or 0."""


class AnswerTotals(NamedTuple):
    questions: Mapping[str, Sums]
    ticks: int
    """The time spent on answering."""


def totals_of(database: Database, player: str, pack: str) -> AnswerTotals:
    """The stored totals, or else freshly counted ones. It never writes, so works on a full disk."""
    kept = database.run(
        "SELECT content FROM answer_totals WHERE player = ? AND pack = ?", player, pack
    )
    row = kept.fetchone()
    if row is None:
        return _count(database, player, pack)
    questions, ticks = json.loads(row[0])
    return AnswerTotals({question: Sums(*sums) for question, sums in questions.items()}, ticks)


def _count(database: Database, player: str, pack: str) -> AnswerTotals:
    rows = database.run(
        "SELECT question, correct, help = ?, form = ?, ticks FROM answers"
        " WHERE player = ? AND pack = ? ORDER BY cabinet, boot, seq",
        *(SHOWN, LETTERS, player, pack),
    )
    answers: dict[str, list[tuple[int, int]]] = defaultdict(list)
    last_miss_shown: dict[str, int] = defaultdict(int)
    total = 0
    for question, right, shown, by_letters, ticks in rows:
        answers[question].append((right, shown))
        if not right and not by_letters:
            last_miss_shown[question] = shown
        total += ticks
    cards, questions = History(database).record(player, pack).cards, {}
    for question, own in answers.items():
        right, shown = map(sum, zip(*own, strict=True))
        box = cards[question].box if question in cards else 0
        questions[question] = Sums(len(own), right, shown, *own[0], last_miss_shown[question], box)
    return AnswerTotals(questions, total)


def keep_totals(
    database: Database, player: str | None = None, progress: Progress = unwatched
) -> None:
    """Count and store the totals that are missing, for one pupil or for all."""
    whose, values = ("player = ?", [player]) if player else ("player NOT NULL", [])
    missing = database.run(
        f"SELECT player, pack FROM rounds WHERE {whose}"
        " EXCEPT SELECT player, pack FROM answer_totals",
        *values,
    ).fetchall()
    for done, (pupil, pack) in enumerate(missing):
        progress(done / len(missing))
        with database.writing():
            content = json.dumps(_count(database, pupil, pack), separators=(",", ":"))
            database.run(
                "INSERT OR REPLACE INTO answer_totals SELECT id, ?, ? FROM players WHERE id = ?",
                *(pack, content, pupil),
            )
