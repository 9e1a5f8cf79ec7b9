"""What only a teacher does to pupils, classes and what they have played."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kiosk.learning.journal import SHOWN
from kiosk.storage.database import Database
from kiosk.storage.packs.marks import mark
from kiosk.storage.pupils.activities import Activities
from kiosk.storage.pupils.card_numbers import keeping_numbers
from kiosk.storage.pupils.classes import drop_empty_classes
from kiosk.storage.pupils.doubles import join_pupils, store_links
from kiosk.storage.pupils.history import OF_A_GAME
from kiosk.storage.pupils.players import Roster

LAST_ROUNDS = 40


class PastVisit(NamedTuple):
    id: str
    date: str | None
    ticks: int
    answers: int
    right: int
    shown: int


class PastRound(NamedTuple):
    id: str
    date: str | None
    name: str
    """Empty for a guest."""
    avatar: str
    game: str
    pack: str
    """The pack's title."""
    score: int


class PupilAdmin:
    def __init__(self, database: Database) -> None:
        self._db = database

    def rename(self, player: str, nickname: str) -> None:
        with self._db.writing():
            Roster(self._db).edit(player, "nickname", nickname)

    def move(self, player: str, class_name: str) -> None:
        with self._db.writing():
            roster = Roster(self._db)
            new = roster.class_called(class_name)
            with self._leaving(player, new):
                roster.edit(player, "class", new)

    def merge(self, double: str, keeper: str) -> None:
        """Merge two entries of one pupil. The `keeper` gets all that the `double` has played."""
        with self._db.writing(), self._leaving(double, self._class_of(keeper)):
            join_pupils(self._db, double, keeper)
            store_links(self._db, [(double, keeper)])

    @contextmanager
    def _leaving(self, player: str, new_class: str | None) -> Iterator[None]:
        old_class = self._class_of(player)
        with keeping_numbers(self._db, new_class):
            yield
        Activities(self._db).hand_over(old_class, new_class)
        drop_empty_classes(self._db)

    def _class_of(self, player: str) -> str | None:
        return next(iter(self._db.column("SELECT class FROM players WHERE id = ?", player)), None)

    def visits(self, player: str) -> list[PastVisit]:
        """The pupil's visits that have a round, the latest first."""
        rows = self._db.run(
            "SELECT v.id, v.date, v.ticks, count(a.id), coalesce(sum(correct), 0),"
            " coalesce(sum(help = ?), 0)"
            " FROM visits v LEFT JOIN answers a ON a.visit = v.id"
            " WHERE v.player = ? AND v.id IN (SELECT visit FROM rounds WHERE player = ?)"
            " GROUP BY v.id ORDER BY v.rowid DESC",
            *(SHOWN, player, player),
        )
        return [PastVisit(*row) for row in rows]

    def last_rounds(self) -> list[PastRound]:
        """The latest rounds: those of the visitors during an event, and otherwise the pupils'."""
        rows = self._db.run(
            "SELECT r.id, r.date, coalesce(nickname, ''), coalesce(avatar, ''), game, title, score"
            " FROM rounds r LEFT JOIN players p ON p.id = player"
            " JOIN revisions ON revisions.id = r.revision"
            f" WHERE r.event IS (SELECT event FROM cabinet) AND {OF_A_GAME}"
            " ORDER BY r.rowid DESC LIMIT ?",
            LAST_ROUNDS,
        )
        return [PastRound(*row) for row in rows]

    def discard_visit(self, visit: str) -> None:
        self._discard("visits", visit)

    def discard_round(self, played: str) -> None:
        self._discard("rounds", played)

    def _discard(self, table: str, row: str) -> None:
        """Delete a visit or a round with its answers, and mark it so that no backup restores it."""
        with self._db.writing():
            mark(self._db, [row])
            self._db.run(f"DELETE FROM {table} WHERE id = ?", row)
