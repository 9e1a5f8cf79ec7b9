"""Who wins the first duel, with each example pack."""

from random import Random

import pytest

from kiosk.base.folders import examples_folder
from kiosk.games.island.rules.duel import PUPIL_HEARTS, Duel, hearts_of
from kiosk.games.island.rules.turns import could_win
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tasks import SHOW_ME
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Form
from tests.samples import playable

NAMES = ("english-6", "french-1", "spanish-1", "science-6", "mathematics-6")


def beginner(task, rng):
    return SHOW_ME if task.new else task.rules.read(task.question.answer)


def masher(task, rng):
    """Any option, any order of the cards, or a few keys."""
    if task.form is Form.CHOICE:
        return task.rules.read(rng.choice(task.pieces))
    keys = task.pieces or list("0123456789aeinrst")
    glue = " " if task.pieces else ""
    return task.rules.read(glue.join(rng.sample(keys, rng.randint(1, min(5, len(keys))))))


def only_asks(task, rng):
    return SHOW_ME


def wins(pack, pupil, seed):
    rng, duel = Random(seed), Duel.between(PUPIL_HEARTS, hearts_of(1))
    tutor = Tutor(pack, Record(), {}, NullJournal())
    tutor.begin_round("duel")
    while not duel.over:
        task = tutor.draw(pack.topics[0], rng, last=could_win(duel))
        if not (verdict := tutor.report(task, pupil(task, rng), 60)).free:
            duel.answer(right=verdict.right)
    return duel.won


@pytest.mark.parametrize("name", NAMES)
def test_a_beginner_with_a_perfect_memory_wins_and_who_mashes_or_only_asks_does_not(name):
    pack = playable((examples_folder() / f"{name}.txt").read_text(encoding="utf-8"))
    won = [
        sum(wins(pack, pupil, seed) for seed in range(100))
        for pupil in (beginner, masher, only_asks)
    ]
    assert won == [100, 0, 0]
