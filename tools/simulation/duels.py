"""Who wins duels in a topic that has only choices, with and without risks, moves and tricks.

python -m tools.simulation.duels
"""

from dataclasses import replace
from itertools import product
from random import Random

from kiosk.games.island.rules.duel import PUPIL_HEARTS, Duel, hearts_of
from kiosk.games.island.rules.moves import MOVES
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.rules.turns import play_turn
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment

_OPTIONS, _ROUNDS = 4, 200


def share_won(knows: float, *, tricks: bool, friend: str = "", risks: bool = False) -> float:
    """One pupil duels a creature and the eight trainers, round after round.

    Each duel has its own seed, so every variant meets the same right and wrong answers.
    """
    record, won = Record(), []
    for seed, trainer in enumerate((0, *TRICKS) * _ROUNDS):
        rng, duel = Random(seed), Duel.between(PUPIL_HEARTS, hearts_of(trainer))
        duel = replace(duel, friend=friend, trick=trainer * tricks)
        while not duel.over:
            right, duel.risking = rng.random() < knows, risks
            record.note(Attempt(str(duel.answers), Moment(), right, _OPTIONS))
            play_turn(duel, right=right, proven=record.beats_chance)
        won.append(duel.won)
    return sum(won) / len(won)


def main() -> None:
    print("| Right answers | Risks | Plain duel | Tricks | Tricks and a friend |")
    print("|---|---|---|---|---|")
    for knows, risks in product((1 / _OPTIONS, 0.55, 0.75), (False, True)):
        alone = (share_won(knows, tricks=tricks, risks=risks) for tricks in (False, True))
        helped = [share_won(knows, tricks=True, friend=name, risks=risks) for name in MOVES]
        cells = (f"{knows:.0%}", "always" if risks else "never", *(f"{won:.1%}" for won in alone))
        print("|", " | ".join(cells), f"| {min(helped):.1%} to {max(helped):.1%} |")


if __name__ == "__main__":
    main()
