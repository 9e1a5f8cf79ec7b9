"""The packs on this cabinet, with all their revisions."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.packs.model import Pack
from kiosk.packs.reading import LUMARA, Reading
from kiosk.storage.database import Database
from kiosk.storage.identity import derived_id, fingerprint, with_ids
from kiosk.storage.kinship import closest_kin
from kiosk.storage.pack_json import pack_from_json, question_from_json, to_json


class Status(StrEnum):
    """What became of a file."""

    NEW = "new"
    UPDATED = "updated"
    KNOWN = "known"
    OUTDATED = "outdated"
    """A revision that was here before the current one."""
    OUTRANKED = "outranked"
    """A newer file on the same stick has the same id."""
    REFUSED = "refused"


@dataclass(frozen=True, slots=True)
class Listing:
    """What a menu needs to know of a pack, without loading it."""

    key: str
    revision: str
    id: str
    title: str
    subject: str
    language: str
    topics: int
    questions: int
    """Or words, if there are no topics."""
    shipped: bool


class Library:
    def __init__(self, database: Database) -> None:
        self._db = database

    def catalogue(self) -> list[Listing]:
        """Every pack's current revision, the latest arrival first."""
        rows = self._db.run(
            "SELECT key, r.id, pack_id, title, subject, language, topics, questions, shipped"
            " FROM packs JOIN revisions r ON r.id = revision ORDER BY r.rowid DESC"
        )
        return [Listing(*row) for row in rows]

    def load(self, revision: str) -> Pack:
        row = self._db.run("SELECT content FROM revisions WHERE id = ?", revision).fetchone()
        return pack_from_json(row[0])

    def revisions(self, key: str) -> list[str]:
        """The oldest first."""
        rows = self._db.run("SELECT id FROM revisions WHERE pack = ? ORDER BY rowid", key)
        return [revision for (revision,) in rows]

    def go_back(self, key: str, revision: str) -> None:
        with self._db.writing():
            self._db.run("UPDATE packs SET revision = ? WHERE key = ?", revision, key)

    def adopt(self, reading: Reading) -> Reading:
        """With the id of the earlier import that this one updates, if there is one."""
        pack = reading.pack
        if pack is None or not reading.is_import:
            return reading
        digest = pack.digest()
        rows = self._db.run(
            "SELECT pack_id, pack, r.id, r.id = revision FROM revisions r JOIN packs ON key = pack"
            " WHERE format != ? AND (topics > 0) = ?",
            *(LUMARA, bool(pack.topics)),
        ).fetchall()
        kin = next((name for name, key, seen, _ in rows if seen == derived_id(key, digest)), None)
        if kin is None:
            closest = closest_kin(pack, (self.load(row[2]) for row in rows if row[3]))
            kin = closest.id if closest else pack.id
        return replace(reading, pack=replace(pack, id=kin))

    def add(self, reading: Reading, file_name: str, *, shipped: bool = False) -> Status:
        """An import is to be adopted first."""
        pack = reading.pack
        if pack is None:
            return Status.REFUSED
        revision = derived_id(pack.key, pack.digest())
        while True:
            # Matching questions takes a while, so it is done without holding the write lock.
            with self._db.snapshot():
                current, was_shipped = self._current(pack.key)
                history = self.revisions(pack.key)
                if revision == current:
                    return Status.KNOWN
                # A newer example pack must not undo what a teacher made of the older one.
                if revision in history or (current and shipped and not was_shipped):
                    return Status.OUTDATED
                identified = self._identify(pack, current)
            with self._db.writing():
                if self.revisions(pack.key) == history:
                    origin = {"format": reading.format, "shipped": shipped, "file_name": file_name}
                    self._store(identified, revision, {**origin, "source": reading.source})
                    return Status.UPDATED if current else Status.NEW

    def _current(self, key: str) -> tuple[str | None, bool]:
        row = self._db.run(
            "SELECT r.id, shipped FROM packs JOIN revisions r ON r.id = revision WHERE key = ?", key
        ).fetchone()
        return (row[0], bool(row[1])) if row else (None, False)

    def _identify(self, pack: Pack, current: str | None) -> Pack:
        rows = self._db.run("SELECT id, content FROM questions WHERE pack = ?", pack.key)
        known = {question_id: question_from_json(content) for question_id, content in rows}
        aliases = self._db.run("SELECT fingerprint, question FROM aliases WHERE pack = ?", pack.key)
        return with_ids(
            pack, known, dict(aliases), self.load(current).recorded() if current else []
        )

    def _store(self, pack: Pack, revision: str, origin: dict[str, object]) -> None:
        self._db.insert(
            "packs",
            {"key": pack.key, "revision": revision},
            "ON CONFLICT DO UPDATE SET revision = excluded.revision",
        )
        listing = {
            "id": revision,
            "pack": pack.key,
            "pack_id": pack.id,
            "title": pack.title,
            "subject": pack.subject,
            "language": pack.language,
            "topics": len(pack.topics),
            "questions": len(pack.recorded()),
        }
        self._db.insert(
            "revisions", listing | origin | self._db.stamp() | {"content": to_json(pack)}
        )
        for question in pack.recorded():
            self._db.insert(
                "questions",
                {"id": question.id, "pack": pack.key, "content": to_json(question)},
                "ON CONFLICT DO UPDATE SET content = excluded.content",
            )
            self._db.insert(
                "aliases",
                {"pack": pack.key, "fingerprint": fingerprint(question), "question": question.id},
                "ON CONFLICT DO UPDATE SET question = excluded.question",
            )
