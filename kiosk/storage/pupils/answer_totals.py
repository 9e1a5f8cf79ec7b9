"""One pupil's answers in one pack, summed up by question.

Mastery takes a replay of every answer, which is too slow for a class with years of them. So the
sums are kept, until the database's triggers drop them at the next change.
"""

import json
from collections.abc import Mapping
from typing import NamedTuple

from kiosk.base.progress import Progress, unwatched
from kiosk.storage.database import Database
from kiosk.storage.pupils.history import History

Sums = list[int]
"""The counts of answers and right ones, whether the first was right, and the Leitner box or 0."""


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
    return AnswerTotals(*json.loads(row[0])) if row else _count(database, player, pack)


def _count(database: Database, player: str, pack: str) -> AnswerTotals:
    rows = database.run(
        "SELECT question, correct, ticks FROM answers WHERE player = ? AND pack = ?"
        " ORDER BY cabinet, boot, seq",
        *(player, pack),
    )
    questions: dict[str, Sums] = {}
    total = 0
    for question, right, ticks in rows:
        sums = questions.setdefault(question, [0, 0, right, 0])
        sums[0] += 1
        sums[1] += right
        total += ticks
    for question, card in History(database).record(player, pack).cards.items():
        questions[question][3] = card.box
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
