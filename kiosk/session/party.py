"""Everybody who is signed in together: the pupil who began, and any number of others."""

from collections.abc import Mapping

from kiosk.session.visit import Visit
from kiosk.storage.pupils.players import Player


class Party:
    """The players' visits by place.

    The pupil who began has place 0, and picks the pack and the game.
    """

    def __init__(self, first: Visit) -> None:
        self.first = first
        self._visits = {0: first}

    @property
    def visits(self) -> Mapping[int, Visit]:
        return self._visits

    def join(self, place: int, player: Player | None) -> Visit:
        """Sign a player in at `place`, and sign out whoever had it. None stands for a guest."""
        if before := self._visits.get(place):
            before.end()
        self._visits[place] = self.first.beside(player)
        return self._visits[place]

    def players_apart_from(self, place: int) -> set[str]:
        """The ids of the pupils who cannot take that place, because they have another."""
        return {v.player_id for own, v in self._visits.items() if own != place and v.player_id}

    def begun(self) -> list[Visit]:
        return [visit for visit in self._visits.values() if visit.has_begun]

    def tick(self) -> None:
        for visit in self._visits.values():
            visit.ticks += 1

    def end(self) -> None:
        for visit in self._visits.values():
            visit.end()
