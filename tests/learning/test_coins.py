"""What earns coins, and what does not."""

import pytest

from kiosk.learning.belongings import Belongings
from kiosk.learning.coins import CoinRecord, siblings_in
from kiosk.learning.purse import Purse, Reason, Step
from kiosk.learning.record import Attempt
from kiosk.learning.spacing import DAY, Moment
from kiosk.learning.wardrobe import THINGS
from kiosk.packs.model import Topic
from tests.samples import pack_text, playable
from tools.simulation import coins as simulated
from tools.simulation.games import hangman, island, practice, tug_of_war

PACK = playable(pack_text())
QUESTIONS = PACK.questions()


class Learner:
    def __init__(self, topic=QUESTIONS, running=3600):
        self.record, self.purse = CoinRecord(), Purse(Belongings())
        self.now, self.topic = Moment("here", 1, running), topic

    def answer(self, number, *, right=True, odds=100, **how):
        """Returns what it earns."""
        self.now = self.now.after(10)
        attempt = Attempt(QUESTIONS[number].id, self.now, right, odds, **how)
        before = len(self.purse.payments)
        self.record.pay(attempt, lambda _question: self.topic, self.purse)
        return self.purse.payments[before:]

    def wait(self, days):
        self.now = self.now.after(days * DAY)

    def pull_the_plug(self, running=0):
        self.now = Moment("here", self.now.switch_on + 1, running)
        self.purse.arrive(self.now)

    @property
    def worth(self):
        return self.purse.earned + self.purse.waiting

    def go_through(self, numbers, *days):
        for wait in days:
            self.wait(wait)
            for number in numbers:
                self.answer(number)

    def topics_paid(self):
        return [p.coins for p in self.purse.payments if p.reason is Reason.TOPIC_MASTERED]


def test_a_question_pays_for_four_steps_however_often_it_is_repeated():
    pupil, paid_on = Learner(), []
    for day in range(100):
        paid_on += [day for _repeat in range(3) if pupil.answer(0)]
        pupil.wait(1)
    assert paid_on == [0, 1, 6, 20]


@pytest.mark.parametrize("shown", [False, True])
def test_a_mistake_put_right_pays_what_the_right_answer_would_have_and_only_once(shown):
    pupil, payments = Learner(), []
    for _loop in range(10):
        payments += pupil.answer(0, right=False, shown=shown) + pupil.answer(0)
    assert payments == [(Reason.PUT_RIGHT, 10)]
    assert Learner().answer(0) == [(Reason.MOVED_UP, 10)]


def test_what_was_forgotten_pays_when_it_is_put_right():
    pupil = Learner()
    pupil.answer(0)
    pupil.wait(2)
    assert pupil.answer(0, right=False) + pupil.answer(0) == [(Reason.PUT_RIGHT, 10)]


def test_after_a_joker_the_step_waits_for_an_answer_without_help():
    pupil = Learner()
    assert (pupil.answer(0, helped=True), pupil.answer(0)) == ([], [(Reason.PUT_RIGHT, 10)])


def test_a_lucky_guess_earns_nothing_and_the_step_can_be_taken_once_the_pupil_works():
    pupil = Learner()
    pupil.answer(7, odds=4)
    for _guess in range(20):
        pupil.answer(0, right=False, odds=4)
    pupil.go_through([0, 1, 2], 0)
    assert pupil.worth == 30
    assert pupil.answer(7, odds=4)


def no_newcomer():
    pupil = Learner()
    pupil.purse = Purse(Belongings(), {Step("in another pack", n): 0 for n in (1, 2, 3)})
    return pupil


@pytest.mark.parametrize(("odds", "needed"), [(2, 9), (3, 5), (4, 4), (8, 3)])
def test_what_was_held_back_is_paid_once_the_answers_are_more_than_luck(odds, needed):
    pupil = no_newcomer()
    paid = [bool(pupil.answer(n % 8, odds=odds)) for n in range(needed)]
    assert paid == [False] * (needed - 1) + [True]
    assert pupil.worth == 10 * min(needed, 8)


@pytest.mark.parametrize(("odds", "needed"), [(2, 5), (3, 3), (4, 2)])
def test_a_newcomers_first_three_steps_need_less(odds, needed):
    pupil = Learner()
    paid = [bool(pupil.answer(n, odds=odds)) for n in range(needed)]
    assert paid == [False] * (needed - 1) + [True]
    assert pupil.worth == 10 * min(needed, 3)


def test_a_few_mistakes_only_delay_coins():
    pupil = no_newcomer()
    pupil.answer(0)
    for _miss in range(6):
        pupil.answer(1, right=False)
    assert (pupil.answer(1, odds=2), pupil.worth) == ([], 10)
    pupil.answer(2)
    assert pupil.worth == 30


def test_quick_steps_wait_for_the_clock_and_come_with_a_later_step_or_at_the_end():
    pupil = Learner()
    pupil.go_through(range(6), 0)
    assert ([p.coins for p in pupil.purse.payments], pupil.purse.waiting) == (
        [10, 10, 10, 2, 2, 2],
        24,
    )
    pupil.wait(100 / DAY)
    assert (pupil.answer(0), pupil.answer(6)) == ([], [(Reason.MOVED_UP, 13)])
    pupil.purse.collect(pupil.now.after(3600))
    assert (pupil.purse.coins, pupil.purse.waiting, len(pupil.purse.payments)) == (70, 0, 7)


def test_a_long_absence_makes_no_more_coins_ready_than_a_short_one():
    pupil = Learner()
    pupil.go_through(range(8), 0)
    pupil.wait(30)
    pupil.purse.arrive(pupil.now)
    pupil.purse.is_at_work = True
    assert pupil.purse.collect(pupil.now).coins == 25


@pytest.mark.parametrize("wrong_guesses", [0, 12], ids=["sits there", "guesses"])
def test_waiting_coins_stay_where_they_are_in_a_visit_without_work(wrong_guesses):
    pupil = Learner()
    pupil.go_through(range(8), 0)
    waiting = pupil.purse.waiting
    pupil.purse.arrive(pupil.now)
    for _ in range(wrong_guesses):
        pupil.answer(0, right=False, odds=4)
    assert pupil.purse.collect(pupil.now.after(300)) is None
    assert pupil.purse.waiting == waiting > 0


def test_pulling_the_plug_brings_neither_coins_nor_the_next_day():
    pupil = Learner()
    pupil.go_through(range(8), 0)
    before = pupil.purse.earned
    for _again in range(20):
        pupil.pull_the_plug()
        pupil.purse.collect(pupil.now)
    assert pupil.purse.earned == before
    pupil.go_through(range(8), 0)
    assert pupil.worth == 80


def test_pulling_the_plug_through_a_whole_lesson_gains_one_night():
    pupil = Learner()
    for _ten_minutes in range(6):
        pupil.go_through(range(8), 0, 500 / DAY)
        for _again in range(20):
            pupil.pull_the_plug()
    assert (pupil.worth, pupil.topics_paid()) == (2 * 80, [])


@pytest.mark.parametrize("running", [600, 5 * 3600])
def test_without_a_date_each_school_day_counts_be_it_short_or_long(running):
    pupil, days = Learner(running=running), []
    for day in range(30):
        days += [day] if pupil.answer(0) else []
        pupil.pull_the_plug(running)
    assert days == [0, 1, 6, 20]


def test_a_topic_pays_once_even_if_it_is_forgotten_and_mastered_again():
    pupil = Learner()
    pupil.go_through(range(7), 0)
    pupil.go_through(range(8), 5)
    assert pupil.topics_paid() == []
    pupil.go_through(range(8), 5)
    pupil.answer(0, right=False)
    pupil.go_through(range(8), 1, 5, 14, 40)
    assert pupil.topics_paid() == [16]


def test_after_an_update_a_topic_pays_only_for_its_new_questions():
    pupil = Learner(QUESTIONS[:6])
    pupil.go_through(range(6), 0, 5)
    pupil.topic = QUESTIONS
    pupil.go_through(range(8), 1, 5, 14)
    assert pupil.topics_paid() == [12, 4]


def test_a_question_in_two_topics_counts_for_the_first_as_it_does_for_the_tutor():
    topics = (Topic("A", "", tuple(QUESTIONS[:2])), Topic("B", "", tuple(QUESTIONS[1:])))
    siblings = siblings_in(type(PACK)("id", "", "", topics))
    assert (siblings(QUESTIONS[1].id), siblings("a note")) == (topics[0].questions, ())


def earned(pupil, game, **how):
    return sum(visit.coins for visit in simulated.play_visits(pupil, game, 1, visits=10, **how))


@pytest.mark.parametrize("game", [practice, tug_of_war, hangman])
def test_the_weakest_pupil_earns_nearly_as_fast_as_the_strongest(game):
    weak, *_others, strong = simulated.WORKERS.values()
    assert 0.75 < earned(weak, game) / earned(strong, game) <= 1


def test_no_trick_pays_and_guessing_earns_next_to_nothing():
    honest = earned(simulated.HONEST, island)
    assert all(earned(pupil, island) < honest for pupil in simulated.TRICKSTERS.values())
    assert earned(simulated.GUESSER, tug_of_war) < honest / 30


def test_the_first_thing_comes_at_once_and_the_last_after_about_sixty_visits():
    run = simulated.play_visits(simulated.USUAL, island, 1, visits=66)
    last = simulated.last_purchase(run)
    assert run[0].bought
    assert sum(visit.bought for visit in run) == len(THINGS)
    assert 55 <= last <= 65
    assert sum(visit.bought > 0 for visit in run) > 0.85 * last


def test_a_newcomer_who_was_promising_still_is_in_the_next_visit():
    pupil = Learner()
    history = [
        Attempt(QUESTIONS[number].id, pupil.now.after(number), right, odds=4)
        for number, right in enumerate([True, True, False])
    ]
    for attempt in history:
        pupil.record.pay(attempt, lambda _question: QUESTIONS, pupil.purse)
    pupil.record = CoinRecord(history)
    pupil.answer(3, odds=2)
    assert pupil.worth == 30
