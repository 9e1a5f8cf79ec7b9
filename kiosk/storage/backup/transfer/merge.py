"""Adding another database's data to this one. It deletes no answer, whatever was erased there."""

from collections.abc import Collection
from typing import NamedTuple

from kiosk.base.progress import Progress, part_of, unwatched
from kiosk.base.settings import Scope
from kiosk.storage.backup.transfer.activities import ActivityPlan
from kiosk.storage.backup.transfer.cards import CardPlan
from kiosk.storage.backup.transfer.classes import ClassPlan
from kiosk.storage.backup.transfer.copying import (
    ROWS_AT_ONCE,
    Adapt,
    Row,
    batches,
    copy_rows,
    insert_rows,
)
from kiosk.storage.backup.transfer.packs import PackPlan, add_packs, match_questions
from kiosk.storage.backup.transfer.pupils import PupilPlan
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import judge_all_again
from kiosk.storage.packs.marks import unmark
from kiosk.storage.packs.replacing import move_records
from kiosk.storage.pupils.classes import drop_empty_classes
from kiosk.storage.pupils.doubles import join_classes, join_pupils, store_links
from kiosk.storage.pupils.ghosts import drop_spare_ghosts
from kiosk.storage.pupils.paying import credit_old_answers
from kiosk.storage.pupils.school_years import clear_boards, store_class_names


class RestoreChoices(NamedTuple):
    """The teacher's choices for a restore."""

    wanted: Collection[str] = ()
    """The marks of the pupils, events and packs that were erased here, and are to come back."""
    same_year: bool = False
    """The backup's classes have this school year's names, whatever the two counts of years say."""


class Merge:
    """The plan for a merge, which changes nothing until `run` is called.

    Each step of `run` can be repeated if it was cut short.
    """

    def __init__(self, ours: Database, theirs: Database, wishes: RestoreChoices) -> None:
        self.ours, self.theirs = ours, theirs
        marks = dict(ours.run("SELECT id, part_of FROM erased WHERE own"))
        self._asked_back = set(theirs.column("SELECT id FROM events")) & {*wishes.wanted}
        erased = marks.keys() - self._asked_back
        self.classes = ClassPlan(ours, theirs, same_year=wishes.same_year)
        self.pupils = PupilPlan(ours, theirs, erased, wishes.wanted)
        self.packs = PackPlan(ours, theirs, erased, wishes.wanted)
        self._asked_back |= self.pupils.asked_back
        self._asked_back |= {one for one, whole in marks.items() if whole in self.pupils.asked_back}
        self.gone = marks.keys() - self._asked_back
        """The pupils, events, visits and rounds that are not to come back."""
        self.gone |= {row["id"] for row in self.pupils.staying_erased}
        self.gone |= self.packs.staying_deleted
        of_events = theirs.run("SELECT id, event FROM visits WHERE event NOT NULL")
        self.gone |= {visit for visit, event in of_events if event in self.gone}
        self._of_erased_pupils = {one for one in self.gone if marks.get(one)}
        """Their visits, which the backup may have under a duplicate's id."""
        self._renamed = {c: joined.id for joined in self.classes.classes for c in joined.theirs}
        """Our id for a class, pupil or question of theirs."""
        self._renamed |= {r["id"]: p.row["id"] for p in self.pupils.people for r in p.theirs}
        class_ids = {c: own.id for own in self.classes.classes for c in own.ours + own.theirs}
        self.activities = ActivityPlan(theirs, self.pupils, class_ids, self.packs.revisions)
        self.cards = CardPlan(ours, theirs, self.pupils, class_ids)

    def takes(self, row: Row) -> bool:
        """Whether a visit, round, answer, save or contact of the backup is to be copied."""
        if "revision" in row and row["revision"] not in self.packs.revisions:
            return False
        return self.gone.isdisjoint(map(row.get, ("id", "player", "visit", "round", "pack")))

    def run(self, progress: Progress) -> None:
        self._credit_old_answers(part_of(progress, 0, 0.2))
        questions = match_questions(self.ours, self.theirs)
        self._renamed |= questions
        with self.ours.writing():
            unmark(self.ours, self._asked_back)
            add_packs(self.ours, self.theirs, self.packs, questions)
            self._add_classes()
            self._add_pupils()
            self.cards.add(self.ours)
            self.activities.add(self.ours, questions)
            drop_empty_classes(self.ours)
        self._copy("settings", self._setting)
        for table in ("contacts", "saves"):
            self._copy(table, self._played)
        self._copy("rewordings", lambda row: row)
        for table in ("steps", "earnings", "gains", "picks"):
            self._copy(table, self._owned)
        self._copy("goal_shares", self._goal_share)
        self._copy("visits", self._visit)
        self._copy("rounds", self._round)
        self._add_ghosts()
        self._honour_withdrawals()
        self._copy("answers", self._played, part_of(progress, 0.2, 1))
        move_records(self.ours)
        judge_all_again(self.ours)

    def _credit_old_answers(self, progress: Progress) -> None:
        """Each side is paid for its own, so that the order of restores does not matter."""
        if self.theirs.column("SELECT 1 FROM earnings WHERE coins IS NULL LIMIT 1"):
            self.theirs.run("CREATE INDEX IF NOT EXISTS answers_by_player ON answers (player)")
        credit_old_answers(self.ours, progress=part_of(progress, 0, 0.5))
        credit_old_answers(self.theirs, progress=part_of(progress, 0.5, 1))

    def _copy(self, table: str, adapt: Adapt, progress: Progress = unwatched) -> None:
        (total,) = self.theirs.column(f"SELECT count(*) FROM {table}")
        for batch, rows in enumerate(batches(self.theirs, table)):
            with self.ours.writing():
                insert_rows(self.ours, table, map(adapt, rows))
            progress(batch * ROWS_AT_ONCE / total)

    def _with_our_ids(self, row: Row) -> Row:
        renamed = row.keys() & {"player", "question", "class", "owner"}
        return row | {column: self._renamed.get(row[column], row[column]) for column in renamed}

    def _without_deleted_pack(self, row: Row) -> Row:
        """A class's or an event's row, without its pack if that pack stays deleted here."""
        if row["pack"] not in self.packs.staying_deleted:
            return row
        return row | {"pack": None} | ({"topics": "{}"} if "topics" in row else {})

    def _add_classes(self) -> None:
        ours, plan = self.ours, self.classes
        new = {joined.id for joined in plan.classes if not joined.ours}
        copy_rows(
            ours,
            self.theirs,
            "classes",
            lambda row: self._without_deleted_pack(row) if row["id"] in new else None,
        )
        for joined in plan.classes:
            store_class_names(ours, joined.id, joined.names)
            for double in set(joined.ours) - {joined.id}:
                join_classes(ours, double, joined.id)
        store_links(ours, plan.links())
        copy_rows(
            ours,
            self.theirs,
            "assignments",
            lambda row: (
                self._with_our_ids(row) if row["pack"] in self.packs.as_decided_there else None
            ),
        )
        ours.run("DELETE FROM school_years")
        if plan.year:
            ours.insert("school_years", {"number": plan.year})
        if plan.years_ahead > 0:
            clear_boards(ours)

    def _add_pupils(self) -> None:
        ours, theirs = self.ours, self.theirs
        copy_rows(
            ours,
            theirs,
            "erased",
            lambda row: (
                None if row["part_of"] or row["id"] in self._asked_back else row | {"own": 0}
            ),
        )
        copy_rows(
            ours,
            theirs,
            "events",
            lambda row: None if row["id"] in self.gone else self._without_deleted_pack(row),
        )
        store_links(ours, self.pupils.links)
        for person in self.pupils.people:
            if not any(row is person.row for row in person.ours):
                insert_rows(ours, "players", [self._with_our_ids(person.row)])
            for row in person.ours:
                if row["id"] != person.row["id"]:
                    join_pupils(ours, row["id"], person.row["id"])

    def _add_ghosts(self) -> None:
        def with_its_round(row: Row) -> Row | None:
            return (
                row if self.ours.column("SELECT 1 FROM rounds WHERE id = ?", row["round"]) else None
            )

        with self.ours.writing():
            copy_rows(self.ours, self.theirs, "ghosts", with_its_round)
            drop_spare_ghosts(self.ours)

    def _honour_withdrawals(self) -> None:
        """Apply the backup's refusals of the newsletter, unless our consent is surely later."""
        refusals = self.theirs.run("SELECT player, date FROM contacts WHERE newsletter = ''")
        with self.ours.writing():
            self.ours.run_many(
                "UPDATE contacts SET newsletter = '' WHERE player = ? AND (date > ?) IS NOT TRUE",
                ([self._renamed.get(visitor, visitor), date] for visitor, date in refusals),
            )

    def _setting(self, row: Row) -> Row | None:
        dropped = row["scope"] != Scope.CABINET and row["owner"] in self.gone
        row = self._with_our_ids(row)
        if row["scope"] == Scope.CLASS:
            dropped = not self.ours.column("SELECT 1 FROM classes WHERE id = ?", row["owner"])
        return None if dropped else row

    def _played(self, row: Row) -> Row | None:
        return self._with_our_ids(row) if self.takes(row) else None

    def _owned(self, row: Row) -> Row | None:
        """Coins and belongings come with their pupil, even without their visit or pack."""
        is_erased = row["player"] in self.gone or row.get("visit") in self._of_erased_pupils
        return None if is_erased else self._with_our_ids(row)

    def _goal_share(self, row: Row) -> Row | None:
        """It comes with its class, even without its visit or pupil."""
        row = self._with_our_ids(row)
        if self.classes.years_ahead < 0:
            row["ranked"] = 0
        has_class = self.ours.column("SELECT 1 FROM classes WHERE id = ?", row["class"])
        return row if has_class or row["class"] is None else None

    def _visit(self, row: Row) -> Row | None:
        if row["activity"] not in self.activities.rows:
            row["activity"] = None
        return self._played(row)

    def _round(self, row: Row) -> Row | None:
        """Adapt a round. A class's round from an earlier school year is kept off the boards."""
        if self.classes.years_ahead < 0 and row["event"] is None:
            row["ranked"] = 0
        return self._played(row)
