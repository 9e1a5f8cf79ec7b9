"""A knock-out tournament, worked out from who entered and who has beaten whom so far."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

FEWEST, MOST = 3, 32
NOBODY = ""
"""A bye, or a pupil who has been erased since."""

Result = tuple[str, str]
"""Winner and loser."""


class Bracket(NamedTuple):
    rounds: list[list[str | None]]
    """The pupils of each round, in pairs.

    None is a place that is not decided yet. The last round holds only the champion.
    """
    next_match: tuple[int, int] | None
    """The next match's round, and the first of its two places."""

    @property
    def opponents(self) -> tuple[str, ...]:
        if self.next_match is None:
            return ()
        number, place = self.next_match
        return tuple(map(str, self.rounds[number][place : place + 2]))

    @property
    def champion(self) -> str | None:
        return self.rounds[-1][0]


def _seeding(size: int) -> list[int]:
    """The seeds in the usual bracket order, which puts the byes as far apart as possible."""
    return (
        [0] if size == 1 else [n for seed in _seeding(size // 2) for n in (seed, size - 1 - seed)]
    )


def bracket(
    entrants: Sequence[str], results: Sequence[Result], present: Collection[str]
) -> Bracket:
    """Work out the bracket.

    A pupil whose opponent is no longer `present` goes through, and past results stand.
    """
    size = 1 << (len(entrants) - 1).bit_length()
    rounds: list[list[str | None]] = [
        [entrants[n] if n < len(entrants) else NOBODY for n in _seeding(size)]
    ]
    decided, upcoming = {frozenset(result): result[0] for result in results}, None
    to_come = Counter[str | None](pupil for result in results for pupil in result)
    while len(playing := rounds[-1]) > 1:
        rounds.append([])
        for place in range(0, len(playing), 2):
            pair = playing[place : place + 2]
            if winner := decided.get(frozenset(map(str, pair))):
                to_come.subtract(pair)
            elif None not in pair:
                went_on = [pupil for pupil in pair if to_come[pupil]]
                here = [pupil for pupil in pair if pupil in present]
                if len(here) == 2:
                    upcoming = upcoming or (len(rounds) - 2, place)
                else:
                    winner = (went_on or here or [NOBODY])[0]
            rounds[-1].append(winner)
    return Bracket(rounds, upcoming)
