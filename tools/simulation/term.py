"""Four school weeks of one simulated pupil at one game."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from kiosk.base.folders import examples_folder
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.packs.reading import read_file
from tools.simulation.games import Seat
from tools.simulation.memories import Kind, Memory
from tools.simulation.pupil import Pupil

VISITS, ANSWERS_A_VISIT, DAYS_UNTIL_THE_TEST = 20, 20, 7


class Result(NamedTuple):
    learnt: float
    """The answers recalled in the test, less those that the pupil would have recalled anyway."""
    right: float
    """The share of right answers in play, without new questions that were shown."""


@cache
def example_pack(name: str = "english-6") -> Pack:
    """The questions of an example's topics."""
    pack, ids = read_file(examples_folder() / f"{name}.txt").pack, count()
    assert pack is not None
    return replace(pack, notes=()).with_questions(lambda q: replace(q, id=str(next(ids))))


def play_term(
    tutor: type[Tutor],
    game: Callable[[Seat], Iterator[None]],
    model: Callable[..., Memory],
    kind: Kind,
    seed: int,
) -> Result:
    pack, record = example_pack(), Record()
    pupil, absent_twin = (Pupil(pack, model, kind, Random(seed)) for _ in range(2))
    seat = Seat(pupil, Random(seed))
    answers = game(seat)
    for visit in range(VISITS):
        week, weekday = divmod(visit, 5)
        pupil.come_on(7 * week + weekday)
        absent_twin.come_on(7 * week + weekday)
        seat.tutor = tutor(pack, record, {}, NullJournal(), pupil.now)
        seat.tutor.begin_round("simulation")
        for _answer in range(ANSWERS_A_VISIT):
            next(answers)
    after, anyway = (one.recalls_after(DAYS_UNTIL_THE_TEST) for one in (pupil, absent_twin))
    return Result(after - anyway, pupil.right / (pupil.answers - pupil.new_and_shown))
