"""A new school year. Classes keep their earlier names, by which a restore matches them."""

import json
import re
from collections.abc import Mapping

from kiosk.storage.database import Database
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME


def moved_up(name: str) -> str:
    """5a becomes 6a."""
    return re.sub(r"[0-9]+", lambda year: str(int(year[0]) + 1), name, count=1)[:LONGEST_CLASS_NAME]


def school_year(database: Database) -> int:
    """How many new school years have been begun on this cabinet."""
    return int(database.column("SELECT coalesce(max(number), 0) FROM school_years")[0])


def class_names(database: Database) -> dict[str, list[str]]:
    """By class id: this year's name, last year's, and so on."""
    rows = database.run("SELECT id, name, earlier FROM classes")
    return {class_id: [name, *json.loads(earlier)] for class_id, name, earlier in rows}


def store_class_names(database: Database, class_id: str, names: list[str]) -> None:
    database.run(
        "UPDATE classes SET name = ?, earlier = ? WHERE id = ?",
        *(names[0], json.dumps(names[1:]), class_id),
    )


def clear_boards(database: Database) -> None:
    database.run("UPDATE rounds SET ranked = 0 WHERE event IS NULL AND ranked")
    database.run("UPDATE goal_shares SET ranked = 0 WHERE ranked")


def begin_year(database: Database, names: Mapping[str, str | None]) -> None:
    """Begin a new school year.

    `names` gives each class's new name by its id, or None to erase the class with its pupils.

    If no name changes, it does not count as a year, or another cabinet's classes would move up.
    """
    pupils = database.run("SELECT id, class FROM players").fetchall()
    Eraser(database).pupils(*(pupil for pupil, own in pupils if names.get(own, "") is None))
    with database.writing():
        known = class_names(database)
        new = {one: [names.get(one) or before[0], *before] for one, before in known.items()}
        if any(now != before for now, before, *_earlier in new.values()):
            for class_id, own in new.items():
                store_class_names(database, class_id, own)
            database.insert("school_years", {"number": school_year(database) + 1})
        database.run("UPDATE classes SET pack = NULL, topics = '{}'")
        for table in ("lesson", "tournament"):
            database.run(f"DELETE FROM {table}")
        clear_boards(database)
