"""What each player has earned since the last result."""

from typing import NamedTuple

from kiosk.learning.purse import Purse
from kiosk.session.party import Party
from kiosk.session.visit import Visit


class Takings(NamedTuple):
    look: str
    """Empty for a guest."""
    coins: int


class Tally:
    def __init__(self, party: Party) -> None:
        self._party = party
        self._counted: dict[Purse, int] = {}
        self._rounds: dict[Visit, int] = {}
        self._last: list[Takings] = []

    def start(self) -> None:
        """Call it when a game is started, so that one that was left does not count."""
        self.close()
        self._last = []

    def close(self) -> list[Takings]:
        """The takings of those who have played. A result that is shown again has the same."""
        visits = self._party.visits.values()
        if played := [visit for visit in visits if visit.rounds != self._rounds.get(visit, 0)]:
            self._last = [Takings(visit.look, self._take(visit.purse)) for visit in played]
            self._rounds = {visit: visit.rounds for visit in visits}
        return self._last

    def _take(self, purse: Purse) -> int:
        start, self._counted[purse] = self._counted.get(purse, 0), len(purse.payments)
        return sum(payment.coins for payment in purse.payments[start:])
