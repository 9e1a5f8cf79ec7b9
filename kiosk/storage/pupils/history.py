"""What pupils did: visits, rounds, answers and saves."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from kiosk.learning.class_quiz import CLASS_QUIZ, PRACTICE_TEST
from kiosk.learning.coins import CoinRecord
from kiosk.learning.journal import FEW, LETTERS, SHOWN, Answer, Round, Save, new_id
from kiosk.learning.purse import MASTERY
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment
from kiosk.packs.model import Form
from kiosk.storage.database import Database
from kiosk.storage.days import note_day
from kiosk.storage.pupils.class_goals import add_to_goal
from kiosk.storage.pupils.earnings import add_earned

OF_A_GAME = f"game NOT IN ('{CLASS_QUIZ}', '{PRACTICE_TEST}')"
"""An SQL condition that leaves out the rounds of class quizzes and practice tests."""

_SECONDS_A_STAMP = 10
"""An old answer has no running time. It is estimated from what was stored before it that day."""


def scope_of(event: str | None) -> str:
    return "event" if event else "class"


@dataclass(frozen=True, slots=True)
class PlayContext:
    """Who is playing which revision of which pack. A guest has no player."""

    visit: str
    player: str | None
    pack: str
    revision: str
    event: str | None = None

    def columns(self) -> dict[str, object]:
        return {
            "visit": self.visit,
            "player": self.player,
            "pack": self.pack,
            "revision": self.revision,
            "scope": scope_of(self.event),
        }


class Played(NamedTuple):
    pack: str
    game: str


class History:
    def __init__(self, database: Database) -> None:
        self._db = database

    def note_visit(
        self,
        visit: str,
        player: str | None,
        ticks: int,
        event: str | None = None,
        activity: str | None = None,
        running: int | None = None,
    ) -> None:
        """An `activity` that has been erased meanwhile is left out.

        `running` are the seconds since the cabinet was switched on.
        """
        with self._db.writing():
            known = self._db.column("SELECT id FROM activities WHERE id = ?", activity)
            row = {"id": visit, "player": player, "ticks": ticks, **self._db.stamp()}
            row |= {
                "scope": scope_of(event),
                "event": event,
                "activity": activity if known else None,
            }
            self._db.insert("visits", row, "ON CONFLICT DO UPDATE SET ticks = excluded.ticks")
            if running is not None:
                note_day(self._db, running)

    def note_round(self, context: PlayContext, played: Round) -> None:
        result = {
            "finished": played.finished,
            "score": played.score,
            "ticks": played.ticks,
            "details": json.dumps(played.details),
        }
        row = {
            "id": played.id,
            "game": played.game,
            "mode": played.mode,
            "event": context.event,
            **result,
        }
        update = ", ".join(f"{column} = excluded.{column}" for column in result)
        with self._db.writing():
            self._db.insert(
                "rounds",
                row | context.columns() | self._db.stamp(),
                f"ON CONFLICT DO UPDATE SET {update}",
            )

    def note_answer(self, context: PlayContext, answer: Answer) -> None:
        with self._db.writing():
            self.add_answer(context, answer)

    def add_answer(self, context: PlayContext, answer: Answer) -> None:
        """Call it while writing."""
        row = {
            "id": new_id(),
            "round": answer.round.id,
            "question": answer.attempt.question,
            "game": answer.round.game,
            "form": str(answer.form),
            "given": answer.given,
            "correct": answer.attempt.right,
            "odds": answer.attempt.odds,
            "ticks": answer.ticks,
            "help": answer.help,
            "running": int(answer.attempt.moment.running),
        }
        self._db.insert("answers", row | context.columns() | self._db.stamp())
        if answer.earned and context.player:
            add_earned(self._db, context.player, context.visit, answer.earned)
            if steps := sum(step.number != MASTERY for step in answer.earned.steps):
                add_to_goal(self._db, context.player, context.visit, steps)

    def note_save(self, player: str, pack: str, game: str, save: Save) -> None:
        with self._db.writing():
            self._db.run(
                "INSERT OR REPLACE INTO saves (player, pack, game, version, progress, state)"
                " VALUES (?, ?, ?, ?, ?, ?)",
                *(player, pack, game, save.version, save.progress, json.dumps(save.state)),
            )

    def record(self, player: str, pack: str) -> Record:
        rows = self.attempts("player = ? AND pack = ? ORDER BY cabinet, boot, seq", player, pack)
        return Record(row[0] for row in rows)

    def coin_record(self, player: str, pack: str) -> CoinRecord:
        rows = self.attempts("player = ? AND pack = ? ORDER BY rowid", player, pack)
        return CoinRecord(row[0] for row in rows)

    def attempts(self, which: str, *values: object) -> Iterator[tuple[Attempt, str, str]]:
        """The answers that a record takes, each with its visit and pack. `which` is SQL."""
        rows = self._db.run(
            "SELECT visit, pack, question, correct, odds, help, form, cabinet, boot,"
            " coalesce(running, seq * ?), CAST(strftime('%s', date) AS INTEGER) FROM answers"
            f" WHERE (correct OR help != ?) AND {which}",
            *(_SECONDS_A_STAMP, LETTERS, *values),
        )
        for visit, pack, question, right, odds, aid, form, *when in rows:
            helped, shown = aid not in ("", FEW), aid == SHOWN
            attempt = Attempt(question, Moment(*when), right, odds, helped, shown, form == LETTERS)
            yield attempt, visit, pack

    def common_mistakes(self, pack: str) -> dict[str, list[str]]:
        """By question, the wrong answers that several pupils typed, the commonest first."""
        rows = self._db.run(
            "SELECT question, given, count(DISTINCT player) AS pupils FROM answers"
            " INDEXED BY mistakes WHERE pack = ? AND NOT correct AND form = ? AND given != ''"
            " GROUP BY question, given HAVING pupils > 1 ORDER BY pupils DESC, given",
            *(pack, Form.TYPED),
        )
        mistakes: dict[str, list[str]] = {}
        for question, given, _pupils in rows:
            mistakes.setdefault(question, []).append(given)
        return mistakes

    def moment(self, running: float) -> Moment:
        """The present, as the next answer would be stamped."""
        date = self._db.calendar()
        seconds = datetime.fromisoformat(date).timestamp() if date else None
        return Moment(*(self._db.this_boot or ("", 0)), running, seconds)

    def saves(self, player: str, pack: str) -> dict[str, Save]:
        rows = self._db.run(
            "SELECT game, version, progress, state FROM saves WHERE player = ? AND pack = ?",
            *(player, pack),
        )
        return {game: Save(version, far, json.loads(state)) for game, version, far, state in rows}

    def recently_played(self, player: str) -> list[Played]:
        """Each pack that the pupil has played, with its last game, the latest first."""
        rows = self._db.run(
            f"SELECT pack, game, max(rowid) AS latest FROM rounds WHERE player = ? AND {OF_A_GAME}"
            " GROUP BY pack ORDER BY latest DESC",
            player,
        )
        return [Played(pack, game) for pack, game, _ in rows]
