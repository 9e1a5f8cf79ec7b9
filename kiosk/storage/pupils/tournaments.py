"""The tournament that is under way. Each result is stored at once."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.learning.bracket import Result
from kiosk.storage.database import Database


class Tournament(NamedTuple):
    pack: str
    entrants: Sequence[str]
    results: Sequence[Result] = ()

    def after(self, winner: str, loser: str) -> "Tournament":
        return self._replace(results=[*self.results, (winner, loser)])


def load_tournament(database: Database) -> Tournament | None:
    row = database.run("SELECT pack, entrants, results FROM tournament").fetchone()
    return Tournament(row[0], *map(json.loads, row[1:])) if row else None


def set_tournament(database: Database, tournament: Tournament | None) -> None:
    """Store the tournament, or end it with None. A tournament ends any lesson or event."""
    with database.writing():
        database.run("DELETE FROM tournament")
        if tournament:
            database.run("UPDATE cabinet SET event = NULL")
            database.run("DELETE FROM lesson")
            pack, *lists = tournament
            database.run("INSERT INTO tournament VALUES (?, ?, ?)", pack, *map(json.dumps, lists))
