"""Open days and fairs, whose visitors and scores are kept apart from the classes'."""

from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from kiosk.learning.journal import new_id
from kiosk.storage.database import Database
from kiosk.storage.pupils.players import Player

LONGEST_NAME, LONGEST_TEXT, LONGEST_LINK, LONGEST_DETAIL, LONGEST_EMAIL = 24, 400, 200, 40, 80
_LONGEST_FIRST_NAME_SHOWN = 14


@dataclass(frozen=True)
class Event:
    name: str
    consent: str
    newsletter: str
    contacts: bool = False
    link: str = ""
    pack: str | None = None
    """The key of the only pack on offer, if the event is limited to one."""
    id: str = field(default_factory=new_id)


class Contact(NamedTuple):
    first_name: str
    name: str
    organisation: str
    email: str
    consent: str
    newsletter: str
    """The newsletter text that was agreed to, or empty."""

    @property
    def nickname(self) -> str:
        """The first name and an initial, which is all that other visitors see."""
        return f"{self.first_name[:_LONGEST_FIRST_NAME_SHOWN].strip()} {self.name.upper()[0]}."


class Visitor(NamedTuple):
    id: str
    nickname: str
    contact: Contact | None
    registered: str | None
    rounds: int
    best: int


class Events:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Event]:
        """All events, the latest first."""
        rows = self._db.run(
            "SELECT name, consent, newsletter, contacts, link, pack, id FROM events ORDER BY rowid"
            " DESC"
        )
        return [
            Event(name, consent, news, bool(contacts), *rest)
            for name, consent, news, contacts, *rest in rows
        ]

    def current(self) -> Event | None:
        (running,) = self._db.run("SELECT event FROM cabinet").fetchone()
        return next((event for event in self.all() if event.id == running), None)

    def store(self, event: Event) -> None:
        row = asdict(event)
        changes = ", ".join(f"{column} = excluded.{column}" for column in row)
        with self._db.writing():
            self._db.insert("events", row, f"ON CONFLICT DO UPDATE SET {changes}")

    def switch_to(self, event: str | None) -> None:
        """Start an event, or end it with None.

        Starting one ends a lesson, so that no pupil's name is on the screen.
        """
        with self._db.writing():
            self._db.run("UPDATE cabinet SET event = ?", event)
            if event:
                self._db.run("DELETE FROM lesson")

    def register(
        self, event: str, nickname: str, avatar: str, contact: Contact | None = None
    ) -> Player:
        """Add a visitor, or update one who has registered before.

        Visitors are recognised by their e-mail address, or by their nickname if they gave none.
        """
        known = self._db.run(
            "SELECT id, nickname, email FROM players LEFT JOIN contacts ON player = id WHERE event"
            " = ?",
            event,
        )
        same = (
            player
            for player, name, email in known.fetchall()
            if (
                email == contact.email
                if contact
                else not email and name.casefold() == nickname.casefold()
            )
        )
        visitor = Player(nickname, avatar, id=next(same, None) or new_id())
        with self._db.writing():
            self._db.insert(
                "players",
                {
                    "id": visitor.id,
                    "nickname": nickname,
                    "avatar": avatar,
                    "scope": "event",
                    "event": event,
                },
                "ON CONFLICT DO UPDATE SET nickname = excluded.nickname, avatar = excluded.avatar",
            )
            if contact:
                changes = ", ".join(f"{column} = excluded.{column}" for column in Contact._fields)
                row = {"player": visitor.id, **contact._asdict(), "date": self._db.calendar()}
                self._db.insert("contacts", row, f"ON CONFLICT DO UPDATE SET {changes}")
        return visitor

    def visitors(self, event: str) -> list[Visitor]:
        """The event's visitors, the best score first. Of two equal scores the earlier leads."""
        rows = self._db.run(
            f"SELECT p.id, nickname, c.date, {', '.join(Contact._fields)},"
            " (SELECT count(*) FROM rounds WHERE player = p.id), coalesce(best.score, 0)"
            " FROM players p LEFT JOIN contacts c ON c.player = p.id LEFT JOIN rounds best ON"
            " best.id ="
            " (SELECT id FROM rounds WHERE player = p.id ORDER BY score DESC, boot, seq LIMIT 1)"
            " WHERE p.event = ? ORDER BY best.score DESC, best.boot, best.seq",
            event,
        )
        return [
            Visitor(player, nickname, Contact(*details) if details[0] else None, date, rounds, best)
            for player, nickname, date, *details, rounds, best in rows
        ]
