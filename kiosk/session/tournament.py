"""The rules of a tournament: who meets whom next, and when it is over."""

from functools import partial

from kiosk.base.controls import ticks
from kiosk.learning.bracket import bracket
from kiosk.session.store import Store
from kiosk.storage.pupils.tournaments import Tournament, set_tournament

CHAMPION_TICKS = ticks(5 * 60)
"""How long the champion is shown before the tournament ends."""


class RunningTournament:
    """A tournament as it stands between two matches."""

    def __init__(self, store: Store, tournament: Tournament) -> None:
        self._store, self._tournament = store, tournament
        self.pack = tournament.pack
        self.pupils = {pupil.id: pupil for pupil in store.snapshot.players}
        self.tree = bracket(tournament.entrants, tournament.results, self.pupils)
        self.opponents = [self.pupils[pupil] for pupil in self.tree.opponents]
        """The two pupils of the next match."""

    def record_winner(self, place: int) -> None:
        self._keep(self._tournament.after(self.opponents[place].id, self.opponents[1 - place].id))

    def end_if_celebrated(self, ticks_shown: int) -> None:
        if not self.tree.next_match and ticks_shown == CHAMPION_TICKS:
            self._keep(None)

    def _keep(self, tournament: Tournament | None) -> None:
        self._store.change(partial(set_tournament, self._store.database, tournament))
