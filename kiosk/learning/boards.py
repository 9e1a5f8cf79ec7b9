"""Boards of the best scores, as a game asks for them and gets them."""

from collections.abc import Sequence
from typing import NamedTuple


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


def place_of(round_id: str, board: Board) -> int | None:
    return next((n for n, placing in enumerate(board, 1) if placing.round == round_id), None)
