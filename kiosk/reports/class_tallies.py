"""What a class has answered as a whole, by show of hands or in teams. It counts for no pupil."""

from collections import Counter
from typing import NamedTuple

from kiosk.reports.tally import Tally
from kiosk.storage.database import Database
from kiosk.storage.pupils.activities import Activities


class Together(NamedTuple):
    tally: Tally
    """Hands or teams. The first asking gives the first tries, and the latest what is missed."""
    wrong: Counter[str]


def class_tallies(database: Database, class_id: str | None, pack: str) -> dict[str, Together]:
    """By question."""
    activities, found = Activities(database), dict[str, Together]()
    for activity in reversed(activities.of_class(class_id or "", pack)):
        for answer in activities.class_answers(activity.id):
            first = Together(Tally(firsts=answer.total, first_right=answer.right), Counter())
            tally, wrong = found.get(answer.question, first)
            tally = tally._replace(
                answers=tally.answers + answer.total,
                right=tally.right + answer.right,
                missed=answer.total - answer.right,
            )
            wrong += Counter({text: times for text, times, right in answer.options if not right})
            found[answer.question] = Together(tally, wrong)
    return found


def packs_answered_together(database: Database, class_id: str | None) -> list[str]:
    return database.column(
        "SELECT pack FROM activities WHERE class = ?"
        " AND EXISTS (SELECT 1 FROM class_answers WHERE activity = activities.id)"
        " GROUP BY pack ORDER BY max(rowid) DESC",
        class_id,
    )
