"""Print what pupils earn: python -m tools.simulation.coins [PUPILS]. It fails on a missed goal."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import mean
from typing import NamedTuple

from kiosk.learning.belongings import Belongings
from kiosk.learning.coins import CoinRecord, siblings_in
from kiosk.learning.journal import NullJournal
from kiosk.learning.purse import Purse
from kiosk.learning.record import Attempt, Record
from kiosk.learning.spacing import Moment
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.storage.packs.identity import fingerprint
from tools.simulation.games import GAMES, Seat, island
from tools.simulation.habits import (
    AsksToBeShown,
    FailsFirst,
    FailsLater,
    Guesses,
    MissesAQuarter,
    PullsThePlug,
)
from tools.simulation.memories import KINDS, HalfLife, Kind
from tools.simulation.pupil import Pupil
from tools.simulation.term import ANSWERS_A_VISIT, example_pack

VISITS, VISITS_A_PACK = 60, 10
PACKS = ("english-6", "science-6", "mathematics-6", "french-1", "mental-arithmetic", "spanish-1")
STRONG, PERFECT = Kind("strong", 0.9, 0.3), Kind("perfect", 1, 0)
MOST_BEHIND, MOST_BY_GUESSING = 0.25, 0.03
FIRST_VISITS = 2000

Game = Callable[[Seat], Iterator[None]]
NewPupil = Callable[[Pack, Random], Pupil]


def _pupil(habit: type[Pupil], kind: Kind) -> NewPupil:
    return lambda pack, rng: habit(pack, HalfLife, kind, rng)


WORKERS = {kind.name: _pupil(Pupil, kind) for kind in (*KINDS, STRONG)}
USUAL, HONEST = _pupil(MissesAQuarter, PERFECT), _pupil(Pupil, PERFECT)
GUESSER, PLUG_PULLER = _pupil(Guesses, PERFECT), _pupil(PullsThePlug, PERFECT)
TRICKSTERS = {
    "fails first": _pupil(FailsFirst, PERFECT),
    "fails later": _pupil(FailsLater, PERFECT),
    "asks to be shown": _pupil(AsksToBeShown, PERFECT),
}


class Takings(NamedTuple):
    """Of one visit. The pupil buys the cheapest things at its end."""

    coins: int
    bought: int


def play_visits(
    new_pupil: NewPupil,
    game: Game,
    seed: int,
    *,
    visits: int = VISITS,
    answers: int = ANSWERS_A_VISIT,
    minutes: float = 5,
    packs: Sequence[str] = PACKS,
) -> list[Takings]:
    """One visit on each school day. After ten comes the next pack, while there is one."""
    purse, rng, takings = Purse(Belongings()), Random(seed), []
    for visit in range(visits):
        if visit % VISITS_A_PACK == 0 and visit // VISITS_A_PACK < len(packs):
            pack = example_pack(packs[visit // VISITS_A_PACK])
            seat, record, coins = Seat(new_pupil(pack, rng), rng), Record(), CoinRecord()
            coins.wordings = {question.id: fingerprint(question) for question in pack.questions()}
            seat.pupil.seconds_an_answer, playing = minutes * 60 / answers, game(seat)
        week, weekday = divmod(visit, 5)
        seat.pupil.come_on(7 * week + weekday)
        seat.tutor = Tutor(pack, record, {}, NullJournal(), seat.pupil.now)
        seat.tutor.pay = partial(coins.pay, siblings=siblings_in(pack), purse=purse)
        seat.tutor.begin_round("simulation")
        purse.arrive(seat.pupil.now())
        before, bought = purse.earned, 0
        for _answer in range(answers):
            next(playing)
        purse.collect(seat.pupil.now())
        while (thing := purse.next_thing) and purse.buy(thing):
            bought += 1
        takings.append(Takings(purse.earned - before, bought))
    return takings


def last_purchase(run: Sequence[Takings]) -> int:
    """The number of the last visit in which something was bought."""
    return max(number for number, visit in enumerate(run, 1) if visit.bought)


def _print_purchases(pupils: int) -> None:
    print("\n| Answers a visit | Things in the first | Last thing in visit | Visits with a thing |")
    print("|---|---|---|---|")
    for answers in (15, 20, 25):
        play = partial(play_visits, USUAL, island, visits=VISITS + 20, answers=answers)
        runs = [play(seed) for seed in range(pupils)]
        first, last = mean(run[0].bought for run in runs), mean(map(last_purchase, runs))
        share = mean(sum(visit.bought > 0 for visit in run) for run in runs) / last
        print(f"| {answers} | {first:.1f} | {last:.0f} | {share:.0%} |")
    hours = (
        play_visits(USUAL, island, s, visits=1, answers=240, minutes=60) for s in range(pupils)
    )
    print(f"\nAn hour of 240 answers earns {mean(hour.coins for (hour,) in hours):.0f}.")


def choosing(share_right: float, options: int, seed: int, visits: int = 1) -> list[int]:
    """The coins so far after each visit, in a pack of 100 questions that are all choices."""
    rng, record, purse, earned = Random(seed), CoinRecord(), Purse(Belongings()), []
    for visit in range(visits):
        now = Moment("", visit, 3600)
        purse.arrive(now)
        for answer in range(visit * ANSWERS_A_VISIT, (visit + 1) * ANSWERS_A_VISIT):
            now = now.after(5 * 60 / ANSWERS_A_VISIT)
            attempt = Attempt(str(answer % 100), now, rng.random() < share_right, options)
            record.pay(attempt, lambda _question: (), purse)
        purse.collect(now)
        earned.append(purse.earned)
    return earned


def _print_luck() -> None:
    print("\n| Options | Right answers | Paid in the first visit | By the third | Coins a visit |")
    print("|---|---|---|---|---|")
    for options, known in product((2, 4), (0, 0.5, 0.8)):
        right = known + (1 - known) / options
        starts = [choosing(right, options, seed, 3) for seed in range(FIRST_VISITS)]
        first, third = (mean(start[visit] > 0 for start in starts) for visit in (0, 2))
        coins = mean(choosing(right, options, seed, VISITS)[-1] for seed in range(100)) / VISITS
        print(f"| {options} | {right:.0%} | {first:.1%} | {third:.1%} | {coins:.1f} |")


def main(pupils: int) -> int:
    def row(name: str, pupil: NewPupil) -> list[float]:
        """Print the coins a visit in each game, and in all games with only the first pack."""

        def rate(games: Sequence[Game], packs: Sequence[str]) -> float:
            runs = (
                play_visits(pupil, g, seed, packs=packs) for g in games for seed in range(pupils)
            )
            return mean(visit.coins for run in runs for visit in run)

        rates = [rate([game], PACKS) for game in GAMES.values()]
        figures = [*rates, rate([*GAMES.values()], PACKS[:1])]
        print(f"| {name.capitalize()} | " + " | ".join(f"{n:.0f}" for n in figures) + " |")
        return figures

    print("| | " + " | ".join(GAMES) + " | One pack only |\n|---|" + "---|" * (len(GAMES) + 1))
    workers = [row(name, pupil) for name, pupil in WORKERS.items()]
    row("misses a quarter", USUAL)
    honest = row("knows all", HONEST)
    tricksters = [row(f"knows all, {name}", pupil) for name, pupil in TRICKSTERS.items()]
    pulled = row("knows all, pulls the plug", PLUG_PULLER)
    guessed = row("guesses", GUESSER)
    _print_purchases(pupils)
    _print_luck()
    is_fair = all(min(own) >= (1 - MOST_BEHIND) * max(own) for own in zip(*workers, strict=True))
    is_safe = all(max(own) <= fair for fair, *own in zip(honest, *tricksters, strict=True))
    is_safe &= mean(pulled) <= mean(honest)
    return 0 if is_fair and is_safe and mean(guessed) <= MOST_BY_GUESSING * mean(honest) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2))
