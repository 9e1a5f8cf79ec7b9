"""Pupils and their classes. A pupil is a nickname, an avatar and a class, and no more."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from kiosk.learning.journal import new_id
from kiosk.storage.database import Database
from kiosk.storage.edits import edited_after
from kiosk.storage.pupils.belongings import WORN, look_of

LONGEST_NICKNAME = 24
LONGEST_OWN_NICKNAME = 12
"""The limit for a nickname that pupils and visitors type themselves when they sign up."""
LONGEST_CLASS_NAME = 8


@dataclass(frozen=True, slots=True)
class Player:
    nickname: str
    avatar: str
    class_name: str = ""
    secret: str | None = None
    """A hash of the button sequence. It keeps classmates out, not someone with the disk."""
    id: str = field(default_factory=new_id)
    class_id: str | None = None
    """The id of the class, which is known once the pupil has been stored."""
    worn: str | None = None
    """The ids of the things that they wear, joined by "+"."""

    @property
    def look(self) -> str:
        """The avatar with what it wears. During a visit, `Visit.look` is more recent."""
        return look_of(self.avatar, self.worn)

    def hashed(self, sequence: Sequence[int]) -> str:
        return hashlib.sha256(f"{self.id}:{[int(step) for step in sequence]}".encode()).hexdigest()

    def is_called(self, nickname: str, class_name: str) -> bool:
        mine = (self.nickname.casefold(), self.class_name.casefold())
        return mine == (nickname.casefold(), class_name.casefold())


class Roster:
    def __init__(self, database: Database) -> None:
        self._db = database

    def players(self) -> list[Player]:
        """All pupils, starting with the one who played most recently."""
        rows = self._db.run(
            f"SELECT nickname, avatar, coalesce(c.name, ''), secret, p.id, class, {WORN}"
            " FROM players p LEFT JOIN classes c ON c.id = class WHERE scope = 'class'"
            " ORDER BY (SELECT max(rowid) FROM visits WHERE player = p.id) DESC, p.rowid DESC"
        )
        return [Player(*row) for row in rows]

    def add(self, *players: Player) -> None:
        with self._db.writing():
            for player in players:
                row = {"id": player.id, "nickname": player.nickname, "avatar": player.avatar}
                class_id = self.class_called(player.class_name)
                self._db.insert("players", row | {"class": class_id, "secret": player.secret})

    def set_secret(self, player: str, secret: str | None) -> None:
        with self._db.writing():
            self.edit(player, "secret", secret)

    def edit(self, player: str, column: str, value: str | None) -> None:
        """Change one column of a pupil, and give the row a new edit stamp.

        Call it while writing.
        """
        for earlier in self._db.column("SELECT edited FROM players WHERE id = ?", player):
            self._db.run(
                f"UPDATE players SET {column} = ?, edited = ? WHERE id = ?",
                *(value, edited_after(earlier), player),
            )

    def class_called(self, name: str) -> str | None:
        """The id of the class with this name. It is made if need be, so call this while writing."""
        if not name:
            return None
        for class_id, known in self._db.run("SELECT id, name FROM classes").fetchall():
            if known.casefold() == name.casefold():
                return str(class_id)
        class_id = new_id()
        self._db.insert("classes", {"id": class_id, "name": name})
        return class_id
