"""Adding another database's data to this one. The order of two merges does not matter."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from kiosk.packs.model import Pack
from kiosk.progress import Progress
from kiosk.settings import Scope
from kiosk.storage.corrections import judge_all_again
from kiosk.storage.database import Database
from kiosk.storage.library import Library
from kiosk.storage.pack_json import pack_from_json, to_json
from kiosk.storage.register import Register

Row = dict[str, Any]

_ROWS_AT_ONCE = 5000
"""In one transaction, so that a running cabinet gets its turn."""
_IF_NEW = "ON CONFLICT DO NOTHING"
_IF_FURTHER = {
    "saves": ("progress", "version", "state"),
    "visits": ("ticks",),
    "rounds": ("ticks", "finished", "score", "details"),
}
"""These grow while they are played. Of two copies, the one with more in the first column wins."""
_UNTOUCHED = """
    SELECT key FROM packs JOIN revisions r ON r.id = revision
    WHERE shipped AND NOT (hidden OR locked OR removed)
    EXCEPT SELECT pack FROM rounds EXCEPT SELECT pack FROM assignments
"""
"""Example packs as a new cabinet has them. What a backup has decided about them holds."""


class Merge:
    """Each step can be repeated, so a merge that was cut short is finished by the next."""

    def __init__(self, ours: Database, theirs: Database) -> None:
        self._ours, self._theirs = ours, theirs
        self._renamed: dict[str, str] = {}
        """Our id for a question, class or pupil of theirs, where it differs."""
        self._gone: set[str] = set()
        """Pupils, visits and rounds that are not to come back."""
        self._doubles: set[str] = set()
        self._new_packs: set[str] = set()

    def run(self, progress: Progress) -> None:
        self._match_questions()
        self._add_packs()
        self._add_pupils()
        self._copy("settings", self._setting)
        self._copy("contacts", self._played)
        self._honour_withdrawals()
        self._copy("saves", self._played)
        self._copy("visits", self._played)
        self._copy("rounds", self._played)
        self._copy("answers", self._played, progress)
        judge_all_again(self._ours)

    def _rows(self, table: str) -> Iterator[list[Row]]:
        cursor = self._theirs.run(f"SELECT * FROM {table}")
        columns = [column[0] for column in cursor.description]
        while rows := cursor.fetchmany(1 if table == "revisions" else _ROWS_AT_ONCE):
            yield [dict(zip(columns, row, strict=True)) for row in rows]

    def _insert(self, table: str, rows: list[Row], adapt: Callable[[Row], Row | None]) -> None:
        conflict = _IF_NEW
        if growing := _IF_FURTHER.get(table):
            changes = ", ".join(f"{column} = excluded.{column}" for column in growing)
            conflict = (
                f"ON CONFLICT DO UPDATE SET {changes} WHERE excluded.{growing[0]} > {growing[0]}"
            )
        columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
        values = (list(row.values()) for row in map(adapt, rows) if row)
        self._ours.run_many(f"INSERT INTO {table} ({columns}) VALUES ({marks}) {conflict}", values)

    def _copy(
        self, table: str, adapt: Callable[[Row], Row | None], progress: Progress | None = None
    ) -> None:
        total = self._theirs.run(f"SELECT count(*) FROM {table}").fetchone()[0]
        for batch, rows in enumerate(self._rows(table)):
            with self._ours.writing():
                self._insert(table, rows, adapt)
            if progress:
                progress(batch * _ROWS_AT_ONCE / total)

    def _copy_now(self, table: str, adapt: Callable[[Row], Row | None]) -> None:
        """Within the caller's transaction."""
        for rows in self._rows(table):
            self._insert(table, rows, adapt)

    def _ours_for(self, row: Row, *columns: str) -> Row:
        for column in columns:
            row[column] = self._renamed.get(row[column], row[column])
        return row

    # Packs

    def _match_questions(self) -> None:
        """A question's id comes from its first wording, which two cabinets may not have shared."""
        everything = "SELECT id FROM questions"
        ours, theirs = ({i for (i,) in db.run(everything)} for db in (self._ours, self._theirs))
        unknown, unclaimed = theirs - ours, ours - theirs

        def pair(their_id: str, our_id: str) -> None:
            if their_id in unknown and our_id in unclaimed:
                self._renamed[their_id] = our_id
                unknown.remove(their_id)
                unclaimed.remove(our_id)

        wordings = "SELECT pack || fingerprint, question FROM aliases"
        known = dict(self._ours.run(wordings))
        for wording, question in self._theirs.run(wordings):
            pair(question, known.get(wording, ""))
        for (content,) in self._theirs.run("SELECT content FROM revisions"):
            pack = pack_from_json(content)
            if unclaimed and any(question.id in unknown for question in pack.recorded()):
                identified = Library(self._ours).identify(pack)
                for their, our in zip(pack.recorded(), identified.recorded(), strict=True):
                    pair(their.id, our.id)

    def _add_packs(self) -> None:
        def with_our_ids(pack: Pack) -> Pack:
            return pack.with_questions(lambda q: replace(q, id=self._renamed.get(q.id, q.id)))

        def revision(row: Row) -> Row:
            return row | {"content": to_json(with_our_ids(pack_from_json(row["content"])))}

        def question(row: Row) -> Row | None:
            return None if row["id"] in self._renamed else row

        with self._ours.writing():
            had = "SELECT id FROM revisions"
            ours, theirs = ({i for (i,) in db.run(had)} for db in (self._ours, self._theirs))
            current = dict(self._ours.run("SELECT key, revision FROM packs"))
            untouched = {key for (key,) in self._ours.run(_UNTOUCHED)}
            self._copy_now("packs", dict)
            for *flags, key in self._theirs.run(
                "SELECT hidden, locked, removed, key FROM packs"
            ).fetchall():
                if key not in current or key in untouched:
                    self._ours.run(
                        "UPDATE packs SET hidden = ?, locked = ?, removed = ? WHERE key = ?",
                        *flags,
                        key,
                    )
                    self._new_packs.add(key)
            self._copy_now("revisions", revision)
            self._copy_now("questions", question)
            for table in ("aliases", "corrections"):
                self._copy_now(table, lambda row: self._ours_for(row, "question"))
            for key, theirs_now in self._theirs.run("SELECT key, revision FROM packs"):
                if current.get(key) in theirs and theirs_now not in ours:  # an update of ours
                    self._ours.run(
                        "UPDATE packs SET revision = ? WHERE key = ? AND NOT locked",
                        theirs_now,
                        key,
                    )

    # Pupils

    def _add_pupils(self) -> None:
        ours = self._ours
        classes = dict(ours.run("SELECT id, name FROM classes"))
        by_name = {name.casefold(): class_id for class_id, name in classes.items()}
        for class_id, name in self._theirs.run("SELECT id, name FROM classes"):
            if class_id not in classes and name.casefold() in by_name:
                self._renamed[class_id] = by_name[name.casefold()]

        def assignment(row: Row) -> Row | None:
            return self._ours_for(row, "class") if row["pack"] in self._new_packs else None

        addresses = "SELECT event || email, id FROM contacts JOIN players ON id = player"
        registered = dict(ours.run(addresses))
        twice = {
            visitor: registered[address]
            for address, visitor in self._theirs.run(addresses)
            if registered.get(address, visitor) != visitor
        }

        with ours.writing():
            # Two doubles that were merged the other way round there would erase each other.
            merged = set(ours.run("SELECT heir, id FROM erased WHERE heir NOT NULL"))
            self._copy_now(
                "erased", lambda row: None if (row["id"], row["heir"]) in merged else row
            )
            for visitor, heir in twice.items():
                ours.insert("erased", {"id": visitor, "heir": heir}, _IF_NEW)
            heirs = dict(ours.run("SELECT id, heir FROM erased"))
            self._copy_now("classes", lambda row: None if row["id"] in self._renamed else row)
            self._copy_now("assignments", assignment)
            self._copy_now("events", lambda row: None if row["id"] in heirs else row)
            self._copy_now(
                "players",
                lambda row: (
                    None
                    if heirs.keys() & {row["id"], row["event"]}
                    else self._ours_for(row, "class")
                ),
            )
            self._renamed |= (living := Register(ours).honour_marks())
        self._gone = heirs.keys() - living.keys()
        self._doubles = set(living)
        for table in ("players", "visits"):
            of_events = self._theirs.run(f"SELECT id, event FROM {table} WHERE event NOT NULL")
            self._gone |= {row for row, event in of_events if event in heirs}

    def _honour_withdrawals(self) -> None:
        """A visitor's no to the newsletter holds, unless their yes is known to be the later."""
        refusals = self._theirs.run("SELECT player, date FROM contacts WHERE newsletter = ''")
        with self._ours.writing():
            self._ours.run_many(
                "UPDATE contacts SET newsletter = '' WHERE player = ? AND (date > ?) IS NOT TRUE",
                ([self._renamed.get(visitor, visitor), date] for visitor, date in refusals),
            )

    def _setting(self, row: Row) -> Row | None:
        dropped = row["scope"] == Scope.PUPIL and row["owner"] in {*self._gone, *self._doubles}
        return None if dropped else self._ours_for(row, "owner")

    def _played(self, row: Row) -> Row | None:
        if self._gone.isdisjoint(
            (row.get("id"), row["player"], row.get("visit"), row.get("round"))
        ):
            return self._ours_for(row, *row.keys() & {"player", "question"})
        return None
