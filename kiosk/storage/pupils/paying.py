"""Paying for answers that pass through no tutor: those of a class quiz, and of earlier versions."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, partial

from kiosk.base.progress import Progress, unwatched
from kiosk.learning.belongings import Belongings
from kiosk.learning.coins import CoinRecord, Earned, Siblings, siblings_in
from kiosk.learning.purse import Purse
from kiosk.learning.record import Attempt
from kiosk.packs.model import Question
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import with_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.earnings import bonus_clock_of
from kiosk.storage.pupils.history import History

_UNCOUNTED = "SELECT visit FROM earnings WHERE player = ? AND coins IS NULL"


class _Topics:
    """The topics of the packs in use. A pack is read only once one of its questions is mastered."""

    def __init__(self, database: Database) -> None:
        self._db, self._in = database, cache(self._read)

    def _read(self, pack: str) -> Siblings:
        (revision,) = self._db.column("SELECT revision FROM packs WHERE key = ?", pack)
        written = Library(self._db).load(revision)
        return siblings_in(with_corrections(self._db, written))

    def siblings(self, pack: str, question: str) -> Sequence[Question]:
        return self._in(pack)(question)


class QuizCoins:
    """The coins of a class's pupils during one quiz."""

    def __init__(self, database: Database, pack: str, revision: str) -> None:
        self._db, self._pack, self._revision = database, pack, revision
        self._siblings = partial(_Topics(database).siblings, pack)
        self._pupils: dict[str, tuple[CoinRecord, Purse]] = {}

    def load(self, pupil: str) -> tuple[CoinRecord, Purse]:
        if pupil not in self._pupils:
            purse = Purse(Belongings())
            purse.clock = bonus_clock_of(self._db, pupil)
            self._pupils[pupil] = History(self._db).coin_record(pupil, self._pack), purse
        return self._pupils[pupil]

    def pay(self, pupil: str, attempt: Attempt) -> Earned | None:
        """Call it before the answer is stored."""
        record, purse = self.load(pupil)
        return record.pay(attempt, self._revision, self._siblings, purse)

    def forget(self) -> None:
        """After a failed write, so that the next try pays again."""
        self._pupils.clear()


def _count(database: Database, player: str, topics: _Topics) -> dict[str, int]:
    """By visit, what the pupil's answers from before there were coins have yet to be paid."""
    coins = Counter(dict.fromkeys(database.column(_UNCOUNTED, player), 0))
    if not coins:
        return {}
    records, purse = defaultdict[str, CoinRecord](CoinRecord), Purse(Belongings())
    rows = History(database).attempts("player = ? ORDER BY cabinet, boot, seq", player)
    for attempt, revision, visit, pack in rows:
        if visit in coins:
            earned = records[pack].pay(attempt, revision, partial(topics.siblings, pack), purse)
            coins[visit] += earned.coins if earned else 0
    return coins


def credit_old_answers(
    database: Database, player: str | None = None, progress: Progress = unwatched
) -> None:
    """Pay one pupil, or all, for their answers from before there were coins. It is done once."""
    waiting = "SELECT DISTINCT player FROM earnings WHERE coins IS NULL"
    pupils, topics = [player] if player else database.column(waiting), _Topics(database)
    for done, pupil in enumerate(pupils):
        progress(done / len(pupils))
        with database.snapshot():
            coins = _count(database, pupil, topics)
        if coins:
            with database.writing():
                database.run_many(
                    "UPDATE earnings SET coins = ? WHERE visit = ? AND coins IS NULL",
                    ((earned, visit) for visit, earned in coins.items()),
                )
