"""Each game's way of drawing questions. Each is a generator that yields after every answer."""

from collections.abc import Iterator
from random import Random

from kiosk.games.island.rules.duel import PUPIL_HEARTS, Duel, hearts_of
from kiosk.games.island.rules.turns import could_win
from kiosk.games.practice.rules.practice_set import PracticeSet
from kiosk.learning.tutor import Tutor
from tools.simulation.pupil import Pupil

WILD_QUESTIONS = 4
"""The questions of the wild creatures that a pupil meets on the way to each duel."""


class Seat:
    """The pupil, and the tutor of the present visit."""

    tutor: Tutor

    def __init__(self, pupil: Pupil, rng: Random) -> None:
        self.pupil, self.rng = pupil, rng


def practice(seat: Seat) -> Iterator[None]:
    """A visit holds two sets or a little less, and the set that is cut short is dropped."""
    while True:
        tutor = seat.tutor
        played = PracticeSet(tutor, seat.rng)
        while not played.over and seat.tutor is tutor:
            task = played.next_task()
            played.note(task, seat.pupil.answer(tutor, task))
            yield


def lab_run(seat: Seat) -> Iterator[None]:
    while True:
        seat.pupil.answer(seat.tutor, seat.tutor.draw_anywhere(seat.rng, prefer_choice=True))
        yield


def tug_of_war(seat: Seat) -> Iterator[None]:
    while task := seat.tutor.draw_choice(seat.rng):
        seat.pupil.answer(seat.tutor, task)
        yield


def hangman(seat: Seat) -> Iterator[None]:
    while True:
        seat.pupil.guess_word(seat.tutor, seat.tutor.pick(seat.tutor.pack.questions(), seat.rng))
        yield


def quick_duel(seat: Seat, wild_questions: int = 0) -> Iterator[None]:
    """The pupil duels each trainer until they win, and then starts again with the first."""
    wins = 0
    while True:
        topics = seat.tutor.pack.topics
        for _question in range(wild_questions):
            seat.pupil.answer(seat.tutor, seat.tutor.review(topics[: wins + 1], seat.rng))
            yield
        trainer = wins % len(topics) + 1
        duel = Duel.between(PUPIL_HEARTS, hearts_of(trainer))
        while not duel.over:
            task = seat.tutor.draw(topics[trainer - 1], seat.rng, last=could_win(duel))
            verdict = seat.pupil.answer(seat.tutor, task)
            if not verdict.free:
                duel.answer(right=verdict.right)
            yield
        wins += duel.won


def island(seat: Seat) -> Iterator[None]:
    return quick_duel(seat, WILD_QUESTIONS)


GAMES = {
    "Practice": practice,
    "Island": island,
    "Quick duel": quick_duel,
    "Lab run": lab_run,
    "Tug of war": tug_of_war,
    "Hangman": hangman,
}
