"""Which of a backup's lessons, quizzes and tests are copied, and which class each belongs to."""

import json
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from kiosk.storage.backup.transfer.copying import Row, copy_rows
from kiosk.storage.backup.transfer.pupils import PupilPlan
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after
from kiosk.storage.pupils.activities import Activities


class ActivityPlan:
    """The activities of a class whose pupils have all moved go where most of them went.

    If most of them were erased here, the backup's activities of that class are left out.
    """

    def __init__(
        self,
        theirs: Database,
        pupils: PupilPlan,
        class_ids: Mapping[str, str],
        revisions: Collection[str],
    ) -> None:
        """`class_ids` gives the id that each class of either side has after the restore."""
        self._theirs = theirs
        went: dict[str, Counter[str]] = defaultdict(Counter)
        remaining = set()
        for person in pupils.people:
            if now := class_ids.get(person.row["class"]):
                remaining.add(now)
                for before in {class_ids.get(row["class"]) for row in person.ours + person.theirs}:
                    went[before or ""][now] += 1
        self._successors = {
            before: max(sorted(classes), key=classes.__getitem__)
            for before, classes in went.items()
            if before and before not in remaining
        }
        erased = Counter(class_ids.get(row["class"]) for row in pupils.staying_erased)
        self.rows: dict[str, Row] = {}
        """The backup's activities that are copied, by id."""
        for row in theirs.rows("SELECT * FROM activities"):
            own = class_ids[row["class"]]
            if row["revision"] not in revisions:
                continue
            if own in remaining:
                self.rows[row["id"]] = row | {"class": own}
            elif went[own].total() > erased[own]:
                moved = {"class": self._successors[own], "edited": edited_after(row["edited"])}
                self.rows[row["id"]] = row | moved

    def add(self, ours: Database, questions: Mapping[str, str]) -> None:
        """Call it while writing, before empty classes are dropped.

        `questions` gives our id for a question of theirs, where it differs.
        """

        def activity(row: Row) -> Row | None:
            if row["id"] not in self.rows:
                return None
            planned = [questions.get(one, one) for one in json.loads(row["questions"])]
            return self.rows[row["id"]] | {"questions": json.dumps(planned)}

        def class_answer(row: Row) -> Row | None:
            question = questions.get(row["question"], row["question"])
            return row | {"question": question} if row["activity"] in self.rows else None

        for emptied, successor in self._successors.items():
            Activities(ours).hand_over(emptied, successor)
        copy_rows(ours, self._theirs, "activities", activity)
        copy_rows(ours, self._theirs, "class_answers", class_answer)
