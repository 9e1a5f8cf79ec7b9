"""Adding a backup's packs, revisions, questions, media and corrections."""

from collections.abc import Collection
from dataclasses import replace

from kiosk.storage.backup.transfer.copying import Row, copy_rows
from kiosk.storage.database import Database
from kiosk.storage.packs.changes import changes_by
from kiosk.storage.packs.json_form import pack_from_json, to_json
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.marks import file_mark, pack_mark, unmark
from kiosk.storage.packs.media import load_medium, not_stored, store_media
from kiosk.storage.packs.replacing import note_merged

_UNTOUCHED = """
    SELECT key FROM packs JOIN revisions r ON r.id = revision
    WHERE shipped AND NOT (hidden OR locked OR removed)
    EXCEPT SELECT pack FROM rounds EXCEPT SELECT pack FROM assignments
    EXCEPT SELECT pack FROM activities
"""
"""Selects the example packs that nobody has played or changed here.

For these, the backup's flags and class assignments are taken over.
"""


class PackPlan:
    """What a restore will do with each pack, by the packs' keys. Making the plan writes nothing."""

    def __init__(
        self, ours: Database, theirs: Database, erased: Collection[str], wanted: Collection[str]
    ) -> None:
        here, there = (
            {r["key"]: r for r in db.rows("SELECT * FROM packs")} for db in (ours, theirs)
        )
        self.here, self.there = here, there
        self.asked_back = {key for key in there if pack_mark(key) in wanted}
        self.asked_back |= {key for key in there if there[key]["merged_into"] in self.asked_back}
        deleted = {key for key in there.keys() - here.keys() if pack_mark(key) in erased}
        deleted |= {
            key for key in there.keys() - here.keys() if there[key]["merged_into"] in deleted
        }
        self.staying_deleted = deleted - self.asked_back
        revisions = dict(theirs.run("SELECT id, pack FROM revisions"))
        self.revisions = {
            revision
            for revision, key in revisions.items()
            if key in self.asked_back or not (key in deleted or revision in erased)
        }
        """The backup's revisions that may be copied."""
        self.new = {
            key for key in there.keys() - here.keys() if there[key]["revision"] in self.revisions
        }
        self.staying_deleted |= there.keys() - here.keys() - self.new
        self.revisions -= {r for r, key in revisions.items() if key in self.staying_deleted}
        unseen = self.revisions - set(ours.column("SELECT id FROM revisions"))
        news = {key for key in here.keys() & there.keys() if there[key]["revision"] in unseen}
        self.different = {
            key
            for key in news
            if changes_by(Library(ours), Library(theirs).load(there[key]["revision"])).are_large
        }
        """Packs whose version in the backup is very different, and does not come into use.

        It may be another pack with the same id, or a prank.
        """
        self.updated = {
            key
            for key in news - self.different
            if here[key]["revision"] in revisions and not here[key]["locked"]
        }
        """Packs whose current revision in the backup is a later version of ours."""
        self.as_decided_there = self.new | (set(ours.column(_UNTOUCHED)) & there.keys())


def match_questions(ours: Database, theirs: Database) -> dict[str, str]:
    """Our id for each question of theirs, where it differs.

    An id comes from the question's first wording, which two cabinets may not have shared.
    """
    here, there = (set(db.column("SELECT id FROM questions")) for db in (ours, theirs))
    unknown, unclaimed, renamed = there - here, here - there, {}

    def pair(their_id: str, our_id: str) -> None:
        if their_id in unknown and our_id in unclaimed:
            renamed[their_id] = our_id
            unknown.remove(their_id)
            unclaimed.remove(our_id)

    wordings = "SELECT pack || fingerprint, question FROM aliases"
    known = dict(ours.run(wordings))
    for wording, question in theirs.run(wordings):
        pair(question, known.get(wording, ""))
    for (content,) in theirs.run("SELECT content FROM revisions"):
        pack = pack_from_json(content)
        if unclaimed and any(question.id in unknown for question in pack.recorded()):
            identified = Library(ours).identify(pack)
            for their, our in zip(pack.recorded(), identified.recorded(), strict=True):
                pair(their.id, our.id)
    return renamed


def new_media(ours: Database, theirs: Database, plan: PackPlan) -> dict[str, int]:
    """By hash, the size of each medium that the revisions to be copied need, and we lack."""
    sizes = dict(theirs.run("SELECT hash, length(data) FROM media"))
    if not (unknown := set(not_stored(ours, sizes))):
        return {}
    used = (Library(theirs).load(revision).media() for revision in sorted(plan.revisions))
    return {medium: sizes[medium] for media in used for medium in sorted(media & unknown)}


def add_packs(ours: Database, theirs: Database, plan: PackPlan, renamed: dict[str, str]) -> None:
    """Call it while writing. `renamed` is from `match_questions`."""
    coming: set[str] = set()

    def revision(row: Row) -> Row | None:
        if row["id"] not in plan.revisions:
            return None
        if row["pack"] in plan.asked_back:
            unmark(ours, [pack_mark(row["pack"]), row["id"], file_mark(row["source"])])
        pack = pack_from_json(row["content"])
        coming.update(question.id for question in pack.recorded())
        pack = pack.with_questions(lambda q: replace(q, id=renamed.get(q.id, q.id)))
        return row | {"content": to_json(pack)}

    def of_question(row: Row) -> Row | None:
        theirs = row["question"]
        return row | {"question": renamed.get(theirs, theirs)} if theirs in coming else None

    copy_rows(ours, theirs, "packs", lambda row: row if row["key"] in plan.new else None)
    copy_rows(ours, theirs, "pack_sticks", lambda row: row if row["pack"] in plan.new else None)
    copy_rows(ours, theirs, "revisions", revision)
    media = (load_medium(theirs, medium) for medium in new_media(ours, theirs, plan))
    store_media(ours, filter(None, media))
    unknown = coming - renamed.keys()
    copy_rows(ours, theirs, "questions", lambda row: row if row["id"] in unknown else None)
    for table in ("aliases", "corrections"):
        copy_rows(ours, theirs, table, of_question)
    for key in plan.as_decided_there:
        flags = (plan.there[key][flag] for flag in ("hidden", "locked", "removed"))
        ours.run("UPDATE packs SET hidden = ?, locked = ?, removed = ? WHERE key = ?", *flags, key)
    for key in plan.updated:
        ours.run("UPDATE packs SET revision = ? WHERE key = ?", plan.there[key]["revision"], key)
    _merge_as_there(ours, plan)


def _merge_as_there(ours: Database, plan: PackPlan) -> None:
    """Where one pack has replaced another in the backup, do the same here.

    It is skipped if the two were replaced the other way round here.
    """
    for key, row in plan.there.items():
        if row["merged_into"] and (key in plan.new or not plan.here.get(key, row)["merged_into"]):
            ours.run("UPDATE packs SET merged_into = NULL WHERE key = ?", key)
            target = "SELECT coalesce(merged_into, key) FROM packs WHERE key = ?"
            for into in ours.column(target, row["merged_into"]):
                if into != key:
                    note_merged(ours, key, into)
