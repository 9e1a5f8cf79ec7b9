from random import Random
from unittest.mock import Mock

import pytest

from kiosk.learning.record import Attempt, Box, Record
from kiosk.learning.spacing import DAY, Moment
from kiosk.learning.tasks import SHOW_ME, deal
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Form
from tests.samples import CHOICES, TYPED, pack_text, playable, question, short_pack, trainer

PACK = playable(pack_text(trainer(1, TYPED), trainer(2, CHOICES)))


def sums(count, more=""):
    lines = (f"FRAGE: {n}+1\nANTWORT: {n + 1}\n{more}" for n in range(count))
    return playable(short_pack("".join(lines)))


WITH_OPTIONS = sums(30, "FALSCH: x | y | z\n")


def on_day(day):
    return Moment(date=day * DAY)


class Pupil:
    def __init__(self, pack=PACK, seed=0):
        self.pack, self.record, self.rng, self.day = pack, Record(), Random(seed), 0
        self.come_back(days=0)

    def come_back(self, days=1):
        self.day += days
        self.tutor = Tutor(self.pack, self.record, {}, Mock(), lambda: on_day(self.day))
        self.tutor.begin_round("test")

    def give(self, task, *, right=True):
        return self.tutor.report(task, task.rules.read(task.question.answer if right else "?"), 60)

    def draw(self, topic=0, *, last=False):
        return self.tutor.draw(self.pack.topics[topic], self.rng, last=last)

    def answer(self, *, right=True, topic=0, last=False):
        self.give(task := self.draw(topic, last=last), right=right)
        return task.question

    def answer_many(self, count, **how):
        return [self.answer(**how) for _ in range(count)]

    def learn(self, count):
        """As a beginner with a perfect memory, who asks to be shown what is new."""
        tasks = []
        for _ in range(count):
            tasks.append(task := self.tutor.draw_anywhere(self.rng))
            self.tutor.report(task, SHOW_ME, 60) if task.new else self.give(task)
        return tasks

    def count(self, at_least):
        return self.record.count(self.pack.questions(), at_least)


@pytest.mark.parametrize("seed", range(10))
def test_a_missed_question_returns_in_the_same_visit_but_not_at_once(seed):
    pupil = Pupil(seed=seed)
    missed = pupil.answer(right=False)
    assert pupil.answer_many(4).index(missed) == 3


def test_it_returns_sooner_when_the_round_is_about_to_end():
    pupil = Pupil()
    missed = pupil.answer(right=False)
    assert pupil.answer_many(2, last=True).index(missed) == 1


def test_it_follows_the_pupil_to_the_next_topic():
    pupil = Pupil()
    missed = pupil.answer(right=False)
    assert missed in pupil.answer_many(4, topic=1)


def test_on_another_day_a_trainer_reviews_other_topics_with_every_second_question():
    pupil = Pupil()
    pupil.learn(12)
    pupil.come_back()
    topics = [pupil.tutor.topic_of(asked) for asked in pupil.answer_many(6, topic=1)]
    assert topics == [PACK.topics[1], PACK.topics[0]] * 3


@pytest.mark.parametrize("seed", range(5))
def test_all_that_is_due_comes_before_anything_new(seed):
    pupil = Pupil(WITH_OPTIONS, seed)
    met = {task.question for task in pupil.learn(16)}
    pupil.come_back()
    tasks = pupil.learn(len(met) + 1)
    assert ({task.question for task in tasks[:-1]}, tasks[-1].new) == (met, True)


def test_only_a_few_new_questions_are_under_way_at_a_time():
    pupil, most = Pupil(WITH_OPTIONS), 0
    for _ in range(40):
        pupil.learn(1)
        most = max(most, pupil.count(Box.MISSED) - pupil.count(Box.REPEATED))
    assert 1 < most <= 4


def test_repeating_a_solution_is_not_knowing_it_and_opens_no_topic():
    pupil = Pupil()
    pupil.learn(12)
    assert (pupil.count(Box.REPEATED) >= 4, pupil.count(Box.SHAKY)) == (True, 0)
    assert pupil.tutor.open_questions() == list(PACK.topics[0].questions)
    pupil.come_back()
    pupil.learn(8)
    assert pupil.tutor.open_questions() == PACK.questions()


def test_ten_wrong_answers_in_a_row_do_not_cycle_through_a_few_questions():
    assert len(set(Pupil(WITH_OPTIONS).answer_many(10, right=False))) >= 5


def test_a_pupil_who_keeps_missing_gets_known_questions_between_and_as_choices():
    pupil = Pupil(WITH_OPTIONS)
    known, tasks = set(pupil.answer_many(6)), []
    for _ in range(12):
        tasks.append(task := pupil.draw())
        pupil.give(task, right=task.question in known)
    assert sum(task.question in known for task in tasks) >= 4
    assert {task.form for task in tasks[2:]} == {Form.CHOICE}


def test_a_question_climbs_from_a_choice_over_a_few_letters_to_typing():
    pupil, steps = Pupil(sums(1, "FALSCH: x | y | z\n")), []
    for _day in range(4):
        steps += [(task.form, task.few) for task in pupil.learn(1)]
        pupil.come_back(days=0 if len(steps) < 2 else 1)
    assert steps == [(Form.CHOICE, False)] * 2 + [(Form.TYPED, True), (Form.TYPED, False)]


@pytest.mark.parametrize(
    ("more", "form"),
    [
        ("", Form.TYPED),
        ("FALSCH: x | y | z\nFORM: eintippen\n", Form.TYPED),
        ("FALSCH: x | y | z\nFORM: auswahl\n", Form.CHOICE),
    ],
)
def test_a_question_takes_only_the_forms_that_its_pack_allows(more, form):
    pupil, forms = Pupil(sums(3, more)), set()
    for _day in range(5):
        forms |= {task.form for task in pupil.learn(6)}
        pupil.come_back()
    assert forms == {form}


def test_a_sentence_is_first_built_without_its_misleading_cards():
    pupil = Pupil(playable(short_pack("FRAGE: q\nSATZ: We go home.\nEXTRA: goes\n")))
    pupil.give(first := pupil.draw())
    assert ("goes" in first.pieces, "goes" in pupil.draw().pieces) == (False, True)


def test_a_pupil_who_knows_the_questions_climbs_at_once():
    pupil = Pupil(WITH_OPTIONS)
    pupil.answer_many(4)
    task = pupil.draw()
    assert (task.new, task.form, task.few) == (True, Form.TYPED, False)


def test_being_shown_is_free_only_at_the_first_meeting():
    pupil = Pupil(sums(1))
    verdicts = [pupil.tutor.report(pupil.draw(), SHOW_ME, 60) for _ in range(2)]
    assert [(v.right, v.shown, v.free) for v in verdicts] == [
        (False, True, True),
        (False, True, False),
    ]


def test_with_choices_only_a_question_without_options_borrows_some():
    pupil = Pupil()
    pupil.tutor.choices_only = True
    assert {task.form for task in pupil.learn(30)} == {Form.CHOICE}


def test_nothing_repeats_while_a_pupil_knows_the_new_questions():
    assert len(set(Pupil().answer_many(8))) == 8


@pytest.mark.parametrize("right", [True, False])
def test_even_two_questions_take_turns(right):
    asked = Pupil(sums(2)).answer_many(6, right=right)
    assert asked == asked[:2] * 3
    assert asked[0] != asked[1]


def test_the_one_new_question_of_a_huge_topic_is_found():
    pupil = Pupil(pack := sums(900))
    for known in pack.questions()[1:]:
        pupil.record.note(Attempt(known.id, on_day(0), True, 100))
    pupil.come_back()
    assert pupil.answer() == pack.questions()[0]


def test_nothing_is_mastered_on_one_day_however_often_the_pupil_signs_in():
    pupil = Pupil()
    for _visit in range(10):
        pupil.answer_many(20)
        pupil.come_back(days=0.01)
    assert pupil.count(Box.MASTERED) == 0
    for _week in range(2):
        pupil.come_back(days=7)
        pupil.answer_many(8)
    assert pupil.count(Box.MASTERED) == 8


def box_after(moments):
    return Record(Attempt("q", moment, True, 20) for moment in moments).cards["q"].box


@pytest.mark.parametrize(
    ("moments", "box"),
    [
        pytest.param([on_day(0), on_day(7)], Box.MASTERED, id="by the date"),
        pytest.param([Moment("a", 1, 900), Moment("a", 6, 900)], Box.MASTERED, id="by switch-ons"),
        pytest.param([Moment("a", 1, 0), Moment("a", 1, 7 * DAY)], Box.MASTERED, id="left on"),
        pytest.param([Moment("a", 1, 900), Moment("a", 1, 9000)], Box.KNOWN, id="the same day"),
        pytest.param([Moment("a", 5 * n, 60) for n in range(8)], Box.KNOWN, id="pulling the plug"),
        pytest.param(
            [Moment("a", 1, 900, 900), Moment("a", 9, 900, 3000)], Box.KNOWN, id="the date decides"
        ),
        pytest.param([on_day(7), on_day(0)], Box.KNOWN, id="a clock that was set back"),
    ],
)
def test_spacing_is_real(moments, box):
    assert box_after(moments) is box


@pytest.mark.parametrize(("odds", "needed"), [(20, 2), (4, 3), (2, 6)])
def test_the_easier_an_answer_is_to_guess_the_more_often_it_must_be_right(odds, needed):
    record, boxes = Record(), []
    for week in range(needed):
        record.note(Attempt("q", on_day(7 * week), True, odds))
        boxes.append(record.cards["q"].box)
    assert max(boxes[:-1]) < boxes[-1] == Box.MASTERED


def test_a_miss_starts_over_and_help_makes_nothing_known():
    record = Record(Attempt("q", on_day(7 * week), True, 20) for week in range(2))
    record.note(Attempt("q", on_day(14), False, 20))
    assert record.cards["q"].box == Box.MISSED
    for week in range(3, 20):
        record.note(Attempt("q", on_day(7 * week), True, 20, helped=True))
    assert record.cards["q"].box == Box.REPEATED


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


def test_the_floors_ask_what_is_due_and_then_what_is_known_least():
    pupil = Pupil(sums(60))
    weak = pupil.answer_many(60)[:5]
    pupil.come_back()
    for one in weak:
        pupil.give(pupil.tutor.draw_among([one], pupil.rng), right=False)

    def next_five():
        pupil.come_back()
        for _ in range(5):
            pupil.give(task := pupil.tutor.draw_least_known(pupil.rng))
            yield task.question.id

    due, due_again, not_due = set(next_five()), set(next_five()), set(next_five())
    assert due == due_again == not_due == {one.id for one in weak}
    asked = set(not_due)
    for _ in range(55):
        pupil.give(task := pupil.tutor.draw_least_known(pupil.rng))
        asked.add(task.question.id)
    assert len(asked) == 60
