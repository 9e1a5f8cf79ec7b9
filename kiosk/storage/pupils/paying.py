"""Paying for answers that pass through no tutor: those of a class quiz, and of earlier versions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from kiosk.base.progress import Progress, unwatched
from kiosk.learning.belongings import Belongings
from kiosk.learning.coins import CoinRecord, Siblings, siblings_in
from kiosk.learning.purse import Earned, Purse, Step
from kiosk.learning.record import Attempt
from kiosk.packs.model import Question
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import with_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.earnings import Wordings, add_steps, load_purse
from kiosk.storage.pupils.history import History

_UNCOUNTED = "SELECT visit FROM earnings WHERE player = ? AND coins IS NULL"


class _Packs:
    """The topics and wordings of the packs in use. Each is read when it is first needed."""

    def __init__(self, database: Database) -> None:
        self._db, self._in = database, cache(self._read)
        self.wordings_in = cache(lambda pack: self.wordings.in_pack(pack))

    @cached_property
    def wordings(self) -> Wordings:
        return Wordings(self._db)

    def _read(self, pack: str) -> Siblings:
        (revision,) = self._db.column("SELECT revision FROM packs WHERE key = ?", pack)
        written = Library(self._db).load(revision)
        return siblings_in(with_corrections(self._db, written))

    def _siblings(self, pack: str, question: str) -> Sequence[Question]:
        return self._in(pack)(question)

    def pay(self, pack: str, record: CoinRecord, attempt: Attempt, purse: Purse) -> Earned | None:
        """There is no sign-out, so any answer collects the coins that the clock has made ready."""
        record.wordings = self.wordings_in(pack)
        earned = record.pay(attempt, partial(self._siblings, pack), purse)
        return earned or purse.collect(attempt.moment)


class QuizCoins:
    """The coins of a class's pupils during one quiz."""

    def __init__(self, database: Database, pack: str) -> None:
        self._db, self._pack, self._packs = database, pack, _Packs(database)
        self._pupils: dict[str, tuple[CoinRecord, Purse]] = {}
        self._arrived: set[str] = set()

    def load(self, pupil: str) -> tuple[CoinRecord, Purse]:
        if pupil not in self._pupils:
            purse = load_purse(self._db, pupil, Belongings(), self._packs.wordings)
            self._pupils[pupil] = History(self._db).coin_record(pupil, self._pack), purse
        return self._pupils[pupil]

    def pay(self, pupil: str, attempt: Attempt) -> Earned | None:
        """Call it before the answer is stored."""
        record, purse = self.load(pupil)
        if pupil not in self._arrived:
            self._arrived.add(pupil)
            purse.arrive(attempt.moment)
        return self._packs.pay(self._pack, record, attempt, purse)

    def forget(self) -> None:
        """After a failed write, so that the next try pays again."""
        self._pupils.clear()
        self._arrived.clear()


@dataclass
class _Credit:
    coins: int = 0
    steps: dict[Step, int] = field(default_factory=dict)


def _count(database: Database, player: str, packs: _Packs) -> dict[str, _Credit]:
    """By visit, what the pupil's answers from before there were coins have yet to be paid."""
    credit = {visit: _Credit() for visit in database.column(_UNCOUNTED, player)}
    if not credit:
        return {}
    records, purse = defaultdict[str, CoinRecord](CoinRecord), Purse(Belongings())
    rows = History(database).attempts("player = ? ORDER BY cabinet, boot, seq", player)
    present = None
    for attempt, visit, pack in (row for row in rows if row[1] in credit):
        if visit != present:
            present = visit
            purse.arrive(attempt.moment)
        if earned := packs.pay(pack, records[pack], attempt, purse):
            credit[visit].coins += earned.coins
            credit[visit].steps |= earned.steps
    return credit


def credit_old_answers(
    database: Database, player: str | None = None, progress: Progress = unwatched
) -> None:
    """Pay one pupil, or all, for their answers from before there were coins. It is done once."""
    waiting = "SELECT DISTINCT player FROM earnings WHERE coins IS NULL"
    pupils, packs = [player] if player else database.column(waiting), _Packs(database)
    for done, pupil in enumerate(pupils):
        progress(done / len(pupils))
        with database.snapshot():
            credit = _count(database, pupil, packs)
        if credit:
            with database.writing():
                for visit in credit.keys() & database.column(_UNCOUNTED, pupil):
                    add_steps(database, pupil, visit, credit[visit].steps)
                    database.run(
                        "UPDATE earnings SET coins = ? WHERE visit = ?", credit[visit].coins, visit
                    )
