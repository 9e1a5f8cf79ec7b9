"""What only a teacher does to pupils, classes and what they have played."""

from collections.abc import Mapping
from typing import NamedTuple

from kiosk.settings import Scope
from kiosk.storage.database import Database
from kiosk.storage.players import Roster

LAST_ROUNDS = 40

_EVERYTHING = (
    "lesson", "answers", "rounds", "visits", "saves", "players", "classes", "packs", "settings",
    "refusals", "events", "tournament", "goals",
)  # fmt: skip
"""The PIN, the controllers and the marks of erased pupils stay."""


class PastVisit(NamedTuple):
    id: str
    date: str | None
    ticks: int
    answers: int
    right: int


class PastRound(NamedTuple):
    id: str
    date: str | None
    name: str
    """Empty for a guest."""
    avatar: str
    game: str
    pack: str
    """Its title."""
    score: int


class Register:
    def __init__(self, database: Database) -> None:
        self._db = database

    def rename(self, player: str, nickname: str) -> None:
        with self._db.writing():
            self._db.run("UPDATE players SET nickname = ? WHERE id = ?", nickname, player)

    def move(self, player: str, class_name: str) -> None:
        with self._db.writing():
            class_id = Roster(self._db).class_called(class_name)
            self._db.run("UPDATE players SET class = ? WHERE id = ?", class_id, player)
            self._drop_empty_classes()

    def merge(self, double: str, keeper: str) -> None:
        """The keeper gets all that the double has played. Of two saves, the further one stays."""
        with self._db.writing():
            self._merge(double, keeper)

    def _merge(self, double: str, keeper: str) -> None:
        for table in ("visits", "rounds", "answers"):
            self._db.run(f"UPDATE {table} SET player = ? WHERE player = ?", keeper, double)
        self._db.run(
            "INSERT INTO saves SELECT ?, pack, game, version, progress, state FROM saves"
            " WHERE player = ? ON CONFLICT DO UPDATE SET version = excluded.version,"
            " progress = excluded.progress, state = excluded.state"
            " WHERE excluded.progress > saves.progress",
            *(keeper, double),
        )
        self._db.run("UPDATE OR IGNORE settings SET owner = ? WHERE owner = ?", keeper, double)
        self._erase("id = ?", double)
        self._db.run("UPDATE erased SET heir = ? WHERE ? IN (id, heir)", keeper, double)

    def honour_marks(self) -> dict[str, str]:
        """Erase here what a backup says was erased. Call it while writing.

        Returns, for each double, the pupil who has their answers now.
        """
        run = self._db.run
        heirs = dict(
            run(
                "SELECT id, heir FROM erased WHERE heir IN (SELECT id FROM players) AND heir NOT"
                " IN (SELECT id FROM erased)"
            )
        )
        for (player,) in run("SELECT id FROM players JOIN erased USING (id)").fetchall():
            if player in heirs:
                self._merge(player, heirs[player])
            else:
                self._erase("id = ?", player)
        for (event,) in run("SELECT id FROM events JOIN erased USING (id)").fetchall():
            self._erase_event(event)
        for table in ("visits", "rounds"):
            run(f"DELETE FROM {table} WHERE id IN (SELECT id FROM erased)")
        self._drop_empty_classes()
        return heirs

    def erase(self, player: str) -> None:
        with self._db.writing():
            self._erase("id = ?", player)

    def erase_event(self, event: str) -> None:
        with self._db.writing():
            self._erase_event(event)

    def _erase_event(self, event: str) -> None:
        """Its one mark stands for all its visitors."""
        self._db.insert("erased", {"id": event}, "ON CONFLICT DO NOTHING")
        self._db.run("DELETE FROM events WHERE id = ?", event)
        self._db.run("UPDATE cabinet SET unscrubbed = unscrubbed + 1")

    def _erase(self, condition: str, value: str) -> None:
        ids = f"SELECT id FROM players WHERE {condition}"
        self._db.run(f"INSERT OR IGNORE INTO erased (id) {ids}", value)
        self._db.run(
            f"DELETE FROM settings WHERE scope = ? AND owner IN ({ids})", Scope.PUPIL, value
        )
        self._db.run(f"DELETE FROM players WHERE {condition}", value)
        self._db.run("DELETE FROM refusals")  # they quote files, which may name anybody
        self._db.run("UPDATE cabinet SET unscrubbed = unscrubbed + 1")
        self._drop_empty_classes()

    def _drop_empty_classes(self) -> None:
        """A pack that was for them alone is hidden, or it would now be for everybody."""
        self._db.run(
            "UPDATE packs SET hidden = 1 WHERE key IN (SELECT pack FROM assignments"
            " EXCEPT SELECT pack FROM assignments JOIN players USING (class))"
        )
        self._db.run(
            "DELETE FROM classes WHERE id NOT IN (SELECT class FROM players WHERE class NOT NULL)"
        )

    def visits(self, player: str) -> list[PastVisit]:
        """Those with a round, the latest first."""
        rows = self._db.run(
            "SELECT v.id, v.date, v.ticks, count(a.id), coalesce(sum(correct), 0)"
            " FROM visits v LEFT JOIN answers a ON a.visit = v.id"
            " WHERE v.player = ? AND v.id IN (SELECT visit FROM rounds WHERE player = ?)"
            " GROUP BY v.id ORDER BY v.rowid DESC",
            *(player, player),
        )
        return [PastVisit(*row) for row in rows]

    def last_rounds(self) -> list[PastRound]:
        """During an event its visitors', and otherwise the pupils'."""
        rows = self._db.run(
            "SELECT r.id, r.date, coalesce(nickname, ''), coalesce(avatar, ''), game, title, score"
            " FROM rounds r LEFT JOIN players p ON p.id = player"
            " JOIN revisions ON revisions.id = r.revision"
            " WHERE r.event IS (SELECT event FROM cabinet) ORDER BY r.rowid DESC LIMIT ?",
            LAST_ROUNDS,
        )
        return [PastRound(*row) for row in rows]

    def discard_visit(self, visit: str) -> None:
        self._discard("visits", visit)

    def discard_round(self, played: str) -> None:
        self._discard("rounds", played)

    def _discard(self, table: str, row: str) -> None:
        """With its answers. Like a pupil, it leaves a mark, so that no backup brings it back."""
        with self._db.writing():
            self._db.insert("erased", {"id": row}, "ON CONFLICT DO NOTHING")
            self._db.run(f"DELETE FROM {table} WHERE id = ?", row)

    def begin_year(self, names: Mapping[str, str | None]) -> None:
        """By class id, its new name, or None to erase it with its pupils."""
        with self._db.writing():
            for class_id, name in names.items():
                if name is None:
                    self._erase("class = ?", class_id)
                else:
                    self._db.run("UPDATE classes SET name = ? WHERE id = ?", name, class_id)
            self._db.run("UPDATE classes SET pack = NULL, topics = '{}'")
            self._db.run("UPDATE rounds SET ranked = 0 WHERE event IS NULL")
            for table in ("lesson", "tournament", "goals"):
                self._db.run(f"DELETE FROM {table}")

    def erase_everything(self) -> None:
        with self._db.writing():
            for table in _EVERYTHING:
                self._db.run(f"DELETE FROM {table}")
            self._db.run("UPDATE cabinet SET unscrubbed = unscrubbed + 1")
