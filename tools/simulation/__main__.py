"""Print the comparison: python -m tools.simulation [PUPILS]. It fails if a goal is missed."""

import sys
from itertools import product
from statistics import mean

from kiosk.learning.tutor import Tutor
from tools.simulation.baselines import AtRandom, NewFirst
from tools.simulation.games import GAMES
from tools.simulation.memories import KINDS, MODELS
from tools.simulation.term import play_term

OVER_RANDOM, OVER_NEW_FIRST = 1.2, 1.5
TUTORS = (Tutor, AtRandom, NewFirst)


def main(pupils: int) -> int:
    results = {
        (tutor, game, model, kind.name): [
            play_term(tutor, GAMES[game], MODELS[model], kind, seed) for seed in range(pupils)
        ]
        for tutor, game, model, kind in product(TUTORS, GAMES, MODELS, KINDS)
    }

    def row(*names: str) -> tuple[float, float]:
        """Print the mean of the runs with these names, and return the tutor's two leads."""
        runs = [
            [run for key, own in results.items() if {tutor, *names} <= set(key) for run in own]
            for tutor in TUTORS
        ]
        ours, at_random, new_first = (mean(run.learnt for run in own) for own in runs)
        right = mean(run.right for run in runs[0])
        print(
            f"| {', '.join(names) or 'All'} | {ours:.0f} | {at_random:.0f} | {new_first:.0f}"
            f" | {ours / at_random - 1:+.0%} | {ours / new_first - 1:+.0%} | {right:.0%} |"
        )
        return ours / at_random, ours / new_first

    print("| | Tutor | Random | New first | Over random | Over new first | Right in play |")
    print("|---|---|---|---|---|---|---|")
    row()
    over_random, over_new_first = zip(*(row(kind.name) for kind in KINDS), strict=True)
    for model, kind in product(MODELS, KINDS):
        row(model, kind.name)
    for game in GAMES:
        row(game)
    return 0 if min(over_random) >= OVER_RANDOM and mean(over_new_first) >= OVER_NEW_FIRST else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 10))
