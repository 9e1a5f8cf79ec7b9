"""Measure how answer cards are read on synthetic films: python -m tools.card_films 101 102

Each seed gives one film in each light. docs/developers/cards.md has the method.
"""

import argparse
import math
import os
import statistics
import time
from collections import Counter
from dataclasses import dataclass, field
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the child; waiting threads would count as work

from kiosk.app.films.acting import LIGHTS, Actor
from kiosk.app.films.rendering import Studio
from kiosk.hardware.cards.capture import frame_of
from kiosk.hardware.cards.collecting import Collector
from kiosk.hardware.cards.recogniser import Recogniser
from kiosk.hardware.cards.sightings import MOST_FRAMES_A_SECOND

ANSWERING, LEFT_UP, ASKEW = range(1, 31), (31, 32), (33, 34)
GOAL_SECONDS, SLOWER = 3, 12
_BEFORE_SECONDS = 2
"""The film starts this long before the question opens."""


@dataclass
class Showing:
    card: int
    option: int
    begun: float
    at_rest: float


class Film:
    """One question. Of thirty pupils who answer, some change their mind or lower their card.

    Two more leave their card up from the last question, and one of them lowers it late. Another
    two hold theirs near 45 degrees.
    """

    def __init__(self, seed, light):
        rng = Random(f"{seed} {light}")
        self.actors = {card: Actor(Random(rng.random())) for card in (*ANSWERING, *LEFT_UP, *ASKEW)}
        self.showings = []
        for card in ANSWERING:
            self._answer(rng, card, self.actors[card])
        for card in LEFT_UP:
            self.actors[card].wait_until(-5)
            self.actors[card].raise_card(rng.randrange(4))
        self.actors[LEFT_UP[0]].wait_until(rng.uniform(0, 2))
        self.actors[LEFT_UP[0]].lower()
        for card in ASKEW:
            self.actors[card].wait_until(rng.random())
            self.actors[card].raise_askew(45 + 90 * rng.randrange(4) + rng.uniform(-7, 7))
        self.end = max(showing.at_rest for showing in self.showings) + GOAL_SECONDS
        grips = {card: actor.grip for card, actor in self.actors.items()}
        self.studio = Studio(rng.getrandbits(32), grips, LIGHTS[light])
        self._recogniser, self._frames = Recogniser(), {}

    def _answer(self, rng, card, actor):
        first, second = rng.sample(range(4), 2)
        begun, habit = rng.random(), rng.random()
        if habit < 0.15:  # still up from the last question, and turned from there
            actor.wait_until(-5)
            actor.raise_card(second)
        actor.wait_until(begun)
        (actor.turn_to if habit < 0.15 else actor.raise_card)(first)
        self.showings.append(Showing(card, first, begun, actor.rests_at))
        actor.wait_until(begun := actor.rests_at + GOAL_SECONDS)
        if 0.15 <= habit < 0.35:
            if habit < 0.25:
                actor.turn_to(second)
            else:
                actor.lower(out_of_sight=True)
                actor.raise_card(second)
            self.showings.append(Showing(card, second, begun, actor.rests_at))
        elif habit > 0.55:
            actor.lower()

    def jpeg(self, seconds):
        return self.studio.jpeg(self.actors, seconds)

    def frame(self, number):
        """What the recogniser finds, and the processor's seconds for decoding and finding."""
        if number not in self._frames:
            jpeg = self.jpeg(seconds := number / MOST_FRAMES_A_SECOND)
            started = time.process_time()
            frame = frame_of(jpeg, seconds, self._recogniser, aiming=False)
            self._frames[number] = frame, time.process_time() - started
        return self._frames[number]


@dataclass
class Score:
    waits: list = field(default_factory=list)
    """For each showing, the seconds from coming to rest until it was read."""
    costs: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    wrong: list = field(default_factory=list)
    """Readings, at any moment, of something that the pupil did not mean."""
    missed: list = field(default_factory=list)
    outdated: list = field(default_factory=list)
    """Cards that end with the answer from before a change of mind."""

    @property
    def in_time(self):
        return sum(wait <= GOAL_SECONDS for wait in self.waits)

    def row(self, name):
        count = len(self.waits)
        cells = (
            name,
            f"{1000 * statistics.mean(self.costs):.0f} ms",
            f"{1 / statistics.mean(self.steps):.1f}",
            f"{self.in_time} of {count} ({self.in_time / count:.1%})",
            f"{statistics.median(self.waits):.1f} s",
            len(self.wrong) + len(self.outdated),
        )
        return f"| {' | '.join(map(str, cells))} |"


def watch(film, seconds_for, score):
    """Play the film to a collector. `seconds_for` turns a frame's measured cost into its delay."""
    collector, read_at, opened = Collector(), {}, False
    number = -_BEFORE_SECONDS * MOST_FRAMES_A_SECOND
    while number <= film.end * MOST_FRAMES_A_SECOND:
        frame, cost = film.frame(number)
        now = frame.seconds + seconds_for(cost)
        if now >= 0 and not opened:
            collector.open_question(4)
            opened = True
        before = dict(collector.readings)
        collector.take(frame)
        for card, option in collector.readings.items() - before.items():
            meant = [s for s in film.showings if s.card == card and s.begun <= frame.seconds]
            if option in [showing.option for showing in meant]:
                read_at.setdefault((card, option), now)
            else:
                score.wrong.append(_describe(film, card))
        step = max(1, math.ceil(seconds_for(cost) * MOST_FRAMES_A_SECOND))
        number += step
        score.costs.append(cost)
        score.steps.append(step / MOST_FRAMES_A_SECOND)
    for showing in film.showings:
        wait = read_at.get((showing.card, showing.option), math.inf) - showing.at_rest
        score.waits.append(wait)
        if wait > GOAL_SECONDS:
            score.missed.append(_describe(film, showing.card))
    for card, option in {showing.card: showing.option for showing in film.showings}.items():
        if (last := collector.readings.get(card, option)) != option and (card, last) in read_at:
            score.outdated.append(_describe(film, card))


def _describe(film, card):
    actor = film.actors[card]
    thumb = ", thumb on the marker" * (actor.grip.thumbs[0].reach >= 0.03)
    kind = "left up" if card in LEFT_UP else "askew" if card in ASKEW else "card"
    return f"{kind} at {film.studio.seats[card].depth:.0f} m{thumb}"


def measure(seeds, lights, film_of=Film):
    print(
        "| Light, processor | Time a frame here | Frames a second | Read in 3 s | Median | Wrong |"
    )
    print("|---|---|---|---|---|---|")
    for light in lights:
        scores = {1: Score(), SLOWER: Score()}
        for seed in seeds:
            film = film_of(seed, light)
            for slower, score in scores.items():
                watch(film, lambda cost, slower=slower: cost * slower, score)
        for slower, score in scores.items():
            print(score.row(f"{light}, {slower}×"), flush=True)
            for what in ("missed", "wrong", "outdated"):
                for case, count in sorted(Counter(getattr(score, what)).items()):
                    print(f"    {what}: {case} ({count})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", nargs="+", type=int)
    parser.add_argument("--lights", nargs="+", choices=LIGHTS, default=list(LIGHTS))
    measure(**vars(parser.parse_args()))
