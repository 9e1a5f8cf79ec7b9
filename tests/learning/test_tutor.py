from random import Random
from unittest.mock import Mock

import pytest

from kiosk.learning.record import Attempt, Box, Record
from kiosk.learning.tasks import deal
from kiosk.learning.tutor import Tutor
from tests.samples import CHOICES, TYPED, pack_text, playable, question, short_pack, trainer

PACK = playable(pack_text(trainer(1, TYPED), trainer(2, CHOICES)))


class Pupil:
    def __init__(self, pack=PACK, seed=0):
        self.pack, self.record, self.rng, self.visits = pack, Record(), Random(seed), 0
        self.come_back()

    def come_back(self):
        self.visits += 1
        self.tutor = Tutor(self.pack, self.record, {}, Mock(), f"visit {self.visits}")
        self.tutor.begin_round("test")

    def answer(self, *, right=True, topic=0, last=False):
        task = self.tutor.draw(self.pack.topics[topic], self.rng, last=last)
        self.tutor.report(task, task.rules.read(task.question.answer if right else "no idea"), 60)
        return task.question

    def answer_many(self, count, **how):
        return [self.answer(**how) for _ in range(count)]

    def mastered(self):
        return self.record.count(self.pack.questions(), Box.MASTERED)


@pytest.mark.parametrize("seed", range(20))
def test_a_missed_question_returns_in_the_same_visit_but_not_at_once(seed):
    pupil = Pupil(seed=seed)
    missed = pupil.answer(right=False)
    assert pupil.answer_many(3).index(missed) == 2


def test_it_returns_a_little_sooner_when_the_round_is_about_to_end():
    pupil = Pupil()
    missed = pupil.answer(right=False)
    assert pupil.answer_many(2, last=True).index(missed) == 1


def test_it_follows_the_pupil_to_the_next_topic_but_only_during_that_visit():
    pupil = Pupil()
    missed = pupil.answer(right=False)
    assert missed in pupil.answer_many(3, topic=1)
    missed = pupil.answer(right=False)
    pupil.come_back()
    assert missed not in pupil.answer_many(8, topic=1)
    assert pupil.answer() == missed


def test_nothing_repeats_while_there_are_new_questions():
    assert len(set(Pupil().answer_many(8))) == 8


@pytest.mark.parametrize("right", [True, False])
def test_even_two_questions_take_turns(right):
    pupil = Pupil(playable(short_pack("FRAGE: a\nANTWORT: a\nFRAGE: b\nANTWORT: b\n")))
    asked = pupil.answer_many(6, right=right)
    assert asked == asked[:2] * 3
    assert asked[0] != asked[1]


@pytest.mark.parametrize("seed", range(10))
def test_new_and_weak_questions_come_before_mastered_ones(seed):
    pupil, questions = Pupil(seed=seed), PACK.topics[0].questions
    for visit in "ab":
        for known in questions[:5]:
            pupil.record.note(Attempt(known.id, visit, True, 20))
    pupil.record.note(Attempt(questions[5].id, "b", True, 4))
    for _ in range(6):
        pupil.come_back()
    assert pupil.mastered() == 5
    assert set(pupil.answer_many(3)) == set(questions[5:])


def test_the_one_new_question_of_a_huge_topic_is_found():
    pack = playable(short_pack("".join(f"FRAGE: {n}+1\nANTWORT: {n + 1}\n" for n in range(900))))
    pupil = Pupil(pack)
    for visit in "ab":
        for known in pack.questions()[1:]:
            pupil.record.note(Attempt(known.id, visit, True, 100))
    pupil.come_back()
    assert pupil.answer() == pack.questions()[0]


def test_nothing_is_mastered_in_a_single_visit():
    pupil = Pupil()
    pupil.answer_many(100)
    assert pupil.mastered() == 0
    pupil.come_back()
    pupil.answer_many(8)
    assert pupil.mastered() == 8


@pytest.mark.parametrize(("odds", "needed"), [(20, 2), (4, 3), (2, 6)])
def test_the_easier_an_answer_is_to_guess_the_more_often_it_must_be_right(odds, needed):
    record, boxes = Record(), []
    for visit in range(needed):
        record.note(Attempt("q", str(visit), True, odds))
        boxes.append(record.cards["q"].box)
    assert max(boxes[:-1]) < boxes[-1] == Box.MASTERED


def test_a_miss_starts_over_and_help_masters_nothing():
    record = Record(Attempt("q", str(visit), True, 20) for visit in range(2))
    record.note(Attempt("q", "2", False, 20))
    assert record.cards["q"].box == Box.MISSED
    for visit in range(3, 20):
        record.note(Attempt("q", str(visit), True, 20, helped=True))
    assert record.cards["q"].box == Box.SHAKY


def test_typing_one_of_three_articles_is_no_harder_to_guess_than_a_choice():
    nouns = {"Hund": "der", "Katze": "die", "Haus": "das", "Baum": "der"}
    pupil = Pupil(
        playable(short_pack("".join(f"FRAGE: {n}\nANTWORT: {a}\n" for n, a in nouns.items())))
    )
    assert pupil.tutor.draw(pupil.pack.topics[0], pupil.rng).odds == 3


def test_options_are_three_of_the_wrong_ones_shuffled_anew():
    asked = question("FRAGE: q\nANTWORT: a\nFALSCH: b | c | d | e | f\nFORM: auswahl\n")
    deals = [deal(asked, Random(seed)).pieces for seed in range(40)]
    assert {len(options) for options in deals} == {4}
    assert {options.index("a") for options in deals} == {0, 1, 2, 3}
    assert set().union(*deals) == set("abcdef")


@pytest.mark.parametrize(
    "lines",
    ["SATZ: Go home.", "SATZ: a b c\nAUCH RICHTIG: b a c | c b a", "SATZ: Go.\nEXTRA: Goes."],
)
def test_cards_are_never_dealt_in_a_right_order(lines):
    asked = question(f"FRAGE: q\n{lines}\n")
    for seed in range(50):
        assert not " ".join(deal(asked, Random(seed)).pieces).startswith(asked.answers)
