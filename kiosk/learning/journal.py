"""What happens in a game, as it is handed over to be stored."""

import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from kiosk.learning.purse import Earned
from kiosk.learning.record import Attempt

LETTERS = "letters"
"""The form of a word that was guessed letter by letter."""
SHOWN, FEW = "shown", "few"
"""The help stored with an answer if the pupil asked for the solution, or had few pieces."""


def new_id() -> str:
    return str(uuid.uuid4())


@dataclass(frozen=True, slots=True)
class Round:
    """One go at a game."""

    game: str
    mode: str
    id: str = field(default_factory=new_id)
    finished: bool = False
    """Whether the round was played to a successful end."""
    score: int = 0
    ticks: int = 0
    details: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Answer:
    attempt: Attempt
    round: Round
    form: str
    """A `Form`, or `LETTERS`."""
    given: str | None
    """None if the time ran out."""
    ticks: int
    help: str = ""
    earned: Earned | None = None


@dataclass(frozen=True, slots=True)
class Save:
    """A game's memory of one pupil in one pack."""

    version: int
    progress: int
    """If two cabinets both have a save, the one with more progress is kept."""
    state: Mapping[str, Any]


class Journal(Protocol):
    """Receives what happens in a game. Its methods return at once, so the game never waits."""

    def note_round(self, played: Round) -> None:
        """Called when the round starts, and again when it ends."""

    def note_answer(self, answer: Answer) -> None: ...

    def note_save(self, game: str, save: Save) -> None: ...


class NullJournal:
    """A journal that stores nothing, for a test play, attract mode, or the computer player."""

    def note_round(self, played: Round) -> None:
        pass

    def note_answer(self, answer: Answer) -> None:
        pass

    def note_save(self, game: str, save: Save) -> None:
        pass
