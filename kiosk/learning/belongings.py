"""What belongs to a pupil, whichever pack they play: things, friends, the book, and choices."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import Protocol


class BelongingsJournal(Protocol):
    """Its methods return at once, so the game never waits."""

    def note_gain(self, kind: str, name: str) -> None: ...

    def note_pick(self, slot: str, name: str) -> None: ...


class Belongings:
    """Gains are never lost, so two cabinets' sets merge by union. Of two picks the later holds.

    Kinds, slots and names are stored, so they can never change. A game begins its kinds and slots
    with its id, as in "island friend". Unknown names may come from a newer version.
    """

    def __init__(
        self,
        gains: Iterable[tuple[str, str]] = (),
        picks: Mapping[str, str] | None = None,
        journal: BelongingsJournal | None = None,
    ) -> None:
        """Without a `journal` nothing is stored, as for a guest."""
        self._gains: defaultdict[str, set[str]] = defaultdict(set)
        for kind, name in gains:
            self._gains[kind].add(name)
        self._picks, self._journal = dict(picks or {}), journal

    def of(self, kind: str) -> Set[str]:
        return self._gains[kind]

    def gain(self, kind: str, name: str) -> bool:
        """Returns whether it is new."""
        if name in self._gains[kind]:
            return False
        self._gains[kind].add(name)
        if self._journal:
            self._journal.note_gain(kind, name)
        return True

    def picked(self, slot: str) -> str:
        """Empty if nothing is picked."""
        return self._picks.get(slot, "")

    def pick(self, slot: str, name: str) -> None:
        if name != self.picked(slot):
            self._picks[slot] = name
            if self._journal:
                self._journal.note_pick(slot, name)
