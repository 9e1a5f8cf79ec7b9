"""One pupil's or guest's time at the cabinet, from sign-in to sign-out."""

from functools import partial

from kiosk.learning.journal import Save, new_id
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.shell.archive import Archive, StoredJournal
from kiosk.storage.history import Played, Sitting
from kiosk.storage.library import Listing
from kiosk.storage.players import Player
from kiosk.ui.keys import PackKeys


class Visit:
    def __init__(self, archive: Archive, player: Player | None) -> None:
        self.player = player
        self.played: list[Played] = []
        """The latest first."""
        self.ticks = 0
        self._archive, self._id = archive, new_id()
        self.player_id = player.id if player else None
        self._known: dict[str, tuple[Record, dict[str, Save]]] = {}
        self._desk: dict[str, tuple[Tutor, PackKeys]] = {}
        self.note()

    def note(self) -> None:
        """Store the visit with its length so far."""
        history = self._archive.history
        self._archive.write(partial(history.note_visit, self._id, self.player_id, self.ticks))

    def has_played(self, pack: str, game: str) -> None:
        self.played = [Played(pack, game), *(entry for entry in self.played if entry.pack != pack)]

    def load_played(self) -> None:
        """A job for the archive."""
        if self.player_id:
            self.played = self._archive.history.recently_played(self.player_id)

    def load_desk(self, listing: Listing) -> tuple[Tutor, PackKeys]:
        """A job for the archive. The tutor keeps this revision, whatever arrives later."""
        if listing.revision not in self._desk:
            tutor = self._load_tutor(listing)
            self._desk = {listing.revision: (tutor, PackKeys(tutor.pack))}
        return self._desk[listing.revision]

    def _load_tutor(self, listing: Listing) -> Tutor:
        history, player, key = self._archive.history, self.player_id, listing.key
        if key not in self._known:
            stored = (history.record(player, key), history.saves(player, key)) if player else None
            self._known[key] = stored or (Record(), {})
        journal = StoredJournal(self._archive, Sitting(self._id, player, key, listing.revision))
        pack = self._archive.library.load(listing.revision)
        return Tutor(pack, *self._known[key], journal, self._id)
