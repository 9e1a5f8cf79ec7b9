"""A set, played against the real tutor."""

from random import Random

from kiosk.games.practice.rules.practice_set import (
    GAME,
    LANTERNS,
    MOST_EXTRA_QUESTIONS,
    Light,
    PracticeSet,
)
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tasks import SHOW_ME
from kiosk.learning.tutor import Tutor
from kiosk.packs.forms.choice import Chosen
from tests.samples import CHOICES, pack_text, playable, short_pack, trainer

PACK = playable(pack_text(trainer(1, CHOICES)))


def played(respond, seed=0, pack=PACK):
    tutor, rng = Tutor(pack, Record(), {}, NullJournal()), Random(seed)
    tutor.begin_round(GAME)
    one = PracticeSet(tutor, rng)
    while not one.over:
        task = one.next_task()
        one.note(task, tutor.report(task, respond(task, one, rng), 60))
    assert LANTERNS <= one.answers <= LANTERNS + MOST_EXTRA_QUESTIONS
    return one


def knowing(task, *_):
    return Chosen(task.question.answer)


def test_knowing_lights_every_lantern():
    one = played(knowing)
    assert (one.answers, one.lit, one.stars, one.missed) == (LANTERNS, LANTERNS, 3, [])


def test_a_beginner_who_is_shown_and_then_knows_gets_every_star():
    one = played(lambda task, *_: SHOW_ME if task.new else knowing(task))
    assert (one.stars, one.counted) == (3, one.right)
    assert one.learnt >= 3
    assert one.lit > one.right


def test_only_asking_to_be_shown_earns_nothing():
    one = played(lambda *_: SHOW_ME)
    assert (one.stars, one.score, one.learnt) == (0, 0, 0)
    assert {lantern.light for lantern in one.lanterns} == {Light.SHOWN}


def test_one_right_answer_among_shown_ones_earns_no_star():
    assert played(lambda task, one, _: SHOW_ME if one.answers else knowing(task)).stars == 0


def test_guessing_hardly_ever_earns_a_star():
    sets = [played(lambda task, _, rng: Chosen(rng.choice(task.pieces)), n) for n in range(100)]
    assert sum(one.stars for one in sets) <= 5  # of 300


def test_a_missed_question_is_put_right_within_the_set():
    def slipping(task, one, _):
        return Chosen(task.question.wrong[0]) if one.answers == 3 else knowing(task)

    one = played(slipping)
    assert (one.lit, one.right, one.missed) == (LANTERNS, one.answers - 1, [])


def test_one_question_is_enough_for_a_set():
    pack = playable(short_pack("FRAGE: One?\nANTWORT: a\nFALSCH: b | c\nFORM: auswahl\n"))
    assert played(knowing, pack=pack).lit == LANTERNS
