"""Classes, what each is working on, and the lesson that is under way."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.base.settings import Scope
from kiosk.packs.model import Pack
from kiosk.storage.database import Database


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: str
    pack: str | None = None
    """The key of the class's current pack."""
    topics: Mapping[str, str] = field(default_factory=dict)
    """The titles of its current topics, each with the id of one of the topic's questions."""

    def topics_in(self, pack: Pack) -> frozenset[str]:
        """The titles of the class's topics as the pack has them now, even if they were renamed."""
        if pack.key != self.pack:
            return frozenset()
        chapters = pack.chapters()
        titles = {title for title, _ in chapters}
        renamed = {question for title, question in self.topics.items() if title not in titles}
        return frozenset(
            title
            for title, entries in chapters
            if title in self.topics or (renamed and any(entry.id in renamed for entry in entries))
        )


def load_classes(database: Database) -> list[SchoolClass]:
    rows = database.run("SELECT id, name, pack, topics FROM classes")
    return [SchoolClass(key, name, pack, json.loads(topics)) for key, name, pack, topics in rows]


def set_topics(
    database: Database, class_id: str, pack: Pack | None, titles: frozenset[str]
) -> None:
    chapters = pack.chapters() if pack else []
    topics = {title: entries[0].id for title, entries in chapters if title in titles}
    with database.writing():
        database.run(
            "UPDATE classes SET pack = ?, topics = ? WHERE id = ?",
            *(pack.key if pack else None, json.dumps(topics), class_id),
        )


@dataclass(frozen=True)
class Lesson:
    class_id: str
    pack: str
    game: str
    minutes: float
    """The length of a turn. A practice test has none."""
    turns: Mapping[str, int] = field(default_factory=dict)
    """How many turns each pupil has had, by id."""
    choices_only: bool | None = None
    """None leaves it to the class's setting."""
    pairs: bool = False
    """Whether it calls two pupils at a time."""
    activity: str | None = None
    """The id of its stored `Activity`. A lesson from an older database has none."""


def load_lesson(database: Database) -> Lesson | None:
    row = database.run(
        "SELECT class, pack, game, minutes, choices_only, pairs, activity FROM lesson"
    ).fetchone()
    if row is None:
        return None
    class_id, pack, game, minutes, choices, pairs, activity = row
    turns = dict(database.run("SELECT player, count FROM turns"))
    choices_only = None if choices is None else bool(choices)
    return Lesson(class_id, pack, game, minutes, turns, choices_only, bool(pairs), activity)


def set_lesson(database: Database, lesson: Lesson | None) -> None:
    with database.writing():
        database.run("DELETE FROM lesson")
        database.run("DELETE FROM turns")
        if lesson:
            database.run("UPDATE cabinet SET event = NULL")
            row = {"pack": lesson.pack, "game": lesson.game, "minutes": lesson.minutes}
            row["choices_only"] = lesson.choices_only
            row |= {"pairs": lesson.pairs, "activity": lesson.activity}
            database.insert("lesson", {"class": lesson.class_id, **row})


def count_turn(database: Database, player: str) -> None:
    with database.writing():
        database.insert(
            "turns", {"player": player, "count": 1}, "ON CONFLICT DO UPDATE SET count = count + 1"
        )


def drop_empty_classes(database: Database) -> None:
    """Delete the classes that have no pupils, with their settings.

    A pack that was only for them is hidden, or it would now be for everybody.
    """
    database.run(
        "UPDATE packs SET hidden = 1 WHERE key IN (SELECT pack FROM assignments"
        " EXCEPT SELECT pack FROM assignments JOIN players USING (class))"
    )
    database.run(
        "DELETE FROM classes WHERE id NOT IN (SELECT class FROM players WHERE class NOT NULL)"
    )
    database.run(
        "DELETE FROM settings WHERE scope = ? AND owner NOT IN (SELECT id FROM classes)",
        Scope.CLASS,
    )
