"""Boards of the best scores, as a game asks for them and gets them."""

from collections.abc import Sequence
from typing import NamedTuple

OF_A_DAY = "/"
"""A mode that contains this is played for one day only."""


class Contest(NamedTuple):
    """One board of the pack that is being played."""

    game: str
    mode: str
    size: int
    today: bool = False


class Placing(NamedTuple):
    name: str
    """Empty for a guest."""
    avatar: str
    """With what the pupil wears today."""
    score: int
    round: str


Board = Sequence[Placing]
"""Each pupil's best round, from the first place down. The earlier score wins a tie."""


class Ghost(NamedTuple):
    """A recorded round, for others to race against."""

    name: str
    """Empty for a guest."""
    score: int
    recording: bytes
    """Only its game can read it."""


def place_of(round_id: str, board: Board) -> int | None:
    return next((n for n, placing in enumerate(board, 1) if placing.round == round_id), None)
