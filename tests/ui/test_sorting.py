"""Throwing items into bins, by joystick."""

from dataclasses import replace
from itertools import repeat
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from kiosk.base.controls import Button, Panel
from kiosk.base.spacing import THIN_SPACE
from kiosk.engine.audio import Silence
from kiosk.learning.tasks import SHOW_ME, deal
from kiosk.packs.forms.groups import home_of
from kiosk.packs.model import Form
from kiosk.session.aids import Aids
from kiosk.ui.art import depot
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.groups import effects
from kiosk.ui.forms.groups.depot import FLIGHT_TICKS
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.keys import PackKeys
from tests.classroom import written_by
from tests.contexts import QUIET
from tests.samples import TYPED, playable, short_pack
from tests.sweep import long
from tests.ui.test_answering import TEXTS

A, B, NONE = Button.A, Button.B, Button.NONE
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
GROUPS = ("Birds: owl | duck", "Fish: cod | eel", "Insects: bee | ant", "Mammals: bat | fox")


def sorting(*groups):
    return "FRAGE: Sort them.\n" + "".join(f"GRUPPE: {group}\n" for group in groups)


class Sorter:
    """A sorting question on the screen, and a joystick."""

    def __init__(self, *groups, pack=None, seed=0, rested=True, **aids):
        pack = pack or playable(short_pack(sorting(*groups or GROUPS)))
        question, self.audio = pack.questions()[0], Silence()
        self.task, self.controls = deal(question, Random(seed)), Panel()
        self.ui = replace(QUIET, audio=self.audio, aids=Aids(**aids))
        keys = PackKeys(pack).for_question(question, pack.topics[0])
        self.panel = QuestionPanel(self.ui, self.task, keys)
        self.form = self.panel.form
        self.homes = [home_of(item, question) for item in self.task.pieces]
        self.hold(NONE, 40 * rested)

    def do(self, moves):
        for buttons in moves:
            self.controls.hold("joystick", buttons, 0)
            self.panel.update(self.controls.sample(open_seats=False).pad)

    def hold(self, buttons, ticks):
        self.do(repeat(buttons, ticks))

    def tap(self, *presses):
        for buttons in presses:
            self.hold(buttons, 4)
            self.hold(NONE, 4)

    def throw(self, bins):
        self.tap(*(self.form.bins[index].push for index in bins))

    def click(self, text):
        block = next(block for block in written_by(self.panel.draw)[0] if block.text == text)
        self.controls.point(block.box.center)
        self.hold(NONE, 1)

    @property
    def verdict(self):
        return self.task.judge(self.panel.asked.response)

    def solution(self):
        return SolutionPanel(self.ui, self.task, self.verdict)


def texts(panel):
    return {block.text: block.box for block in written_by(panel.draw)[0]}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_each_bin_lies_where_the_joystick_points(count):
    sorter = Sorter(*GROUPS[:count])
    shown = texts(sorter.panel)
    item = shown[sorter.task.pieces[0]]
    for index, look in enumerate(sorter.form.bins):
        name = shown[look.name]
        sides = {
            LEFT: name.right < item.left,
            RIGHT: name.left > item.right,
            UP: name.bottom < item.top,
            DOWN: name.top > item.bottom,
        }
        sorter.tap(look.push)
        assert (sides[look.push], sorter.form.thrown[-1]) == (True, index)


def test_a_quick_pupil_sees_the_next_item_at_once_and_hands_in_while_the_last_one_flies():
    sorter = Sorter()
    for item, home in zip(sorter.task.pieces, sorter.homes, strict=True):
        assert item in texts(sorter.panel)
        sorter.hold(NONE, 3)
        sorter.hold(sorter.form.bins[home].push, 4)
    sorter.do([A, NONE])
    assert sorter.verdict.right


def test_right_and_wrong_throws_sound_the_same_and_rise():
    right, wrong = Sorter(), Sorter()
    right.throw(right.homes)
    wrong.throw((home + 1) % 4 for home in wrong.homes)
    for sorter in (right, wrong):
        sorter.hold(NONE, FLIGHT_TICKS)
    assert list(right.audio.heard) == list(wrong.audio.heard)
    landings = [sound for sound in right.audio.heard if sound in effects.LANDINGS]
    assert tuple(landings) == effects.LANDINGS


def test_even_the_last_throw_can_be_taken_back():
    sorter = Sorter()
    sorter.throw([*sorter.homes[:-1], sorter.homes[-1] - 1])
    sorter.hold(NONE, 300)
    sorter.hold(B, 120)
    assert sorter.form.thrown == sorter.homes[:-1]
    sorter.tap(NONE, A)
    assert sorter.panel.asked.is_waiting()
    sorter.throw(sorter.homes[-1:])
    sorter.tap(A)
    assert sorter.verdict.right


def test_b_shows_the_solution_only_after_a_pause_with_nothing_thrown():
    sorter = Sorter()
    sorter.tap(LEFT, RIGHT, B, B, B)
    assert (sorter.form.thrown, sorter.panel.asked.is_waiting()) == ([], True)
    sorter.tap(*[NONE] * 5, B)
    assert sorter.panel.asked.response is SHOW_ME
    assert not sorter.solution().view.misplaced


@pytest.mark.parametrize(
    ("moves", "thrown"),
    [
        pytest.param([LEFT] * 300, [0], id="held"),
        pytest.param([LEFT], [0], id="the shortest flick"),
        pytest.param([LEFT, NONE, LEFT, NONE, *[LEFT] * 20], [0], id="a switch that bounces"),
        pytest.param([*[LEFT] * 9, NONE, NONE, *[LEFT] * 9], [0], id="a worn switch"),
        pytest.param([*[LEFT] * 9, NONE, RIGHT, RIGHT, NONE, LEFT], [0], id="springing back"),
        pytest.param([*[LEFT] * 6, *[RIGHT] * 6, NONE, *[LEFT] * 6], [0, 2, 0], id="to and fro"),
        pytest.param([LEFT | UP] * 20, [], id="a diagonal"),
        pytest.param([*[LEFT] * 3, *[LEFT | UP] * 5, *[UP] * 9], [], id="a late diagonal"),
        pytest.param([*[LEFT] * 9, *[LEFT | UP] * 9, *[UP] * 9], [0], id="rolling on"),
    ],
)
def test_only_a_straight_push_from_the_centre_throws(moves, thrown):
    sorter = Sorter()
    sorter.do([*moves, *[NONE] * 30])
    assert sorter.form.thrown == thrown


def test_a_push_towards_no_bin_throws_nothing():
    sorter = Sorter(*GROUPS[:2])
    sorter.tap(UP, DOWN)
    assert sorter.form.thrown == []


def test_a_joystick_that_has_not_been_left_alone_throws_nothing():
    sorter = Sorter(rested=False)
    sorter.tap(*[RIGHT, LEFT, UP] * 20)
    assert sorter.form.thrown == []


@pytest.mark.parametrize("order", [(DOWN, A, B), (A, DOWN, B), (B, DOWN, A), (DOWN, B, A)])
def test_the_pause_grip_leaves_nothing_in_the_lower_bin(order):
    sorter, (first, second, third) = Sorter(), order
    for buttons in (first, first | second, first | second | third, NONE):
        sorter.hold(buttons, 12)
    assert (sorter.form.thrown, sorter.panel.asked.is_waiting()) == ([], True)


def test_bins_and_the_last_button_can_be_clicked():
    sorter = Sorter()
    for home in sorter.homes:
        sorter.click(sorter.form.bins[home].name)
    sorter.click("Done")
    assert sorter.verdict.right


def test_a_joker_throws_a_third_for_good_but_never_gives_all_away():
    sorter = Sorter()
    assert sorter.panel.play_joker()
    sorter.tap(LEFT, B, B)
    assert (sorter.form.thrown, sorter.form.is_blank) == (sorter.homes[:3], True)
    assert not Sorter("Birds: owl", "Fish: cod").panel.play_joker()


@pytest.mark.parametrize(
    ("names", "truths"),
    [
        (("Right", "Wrong"), [True, False]),
        (("Falsch", "Richtig"), [False, True]),
        (("left", "right"), [None, None]),
    ],
)
def test_only_a_pair_of_right_and_wrong_gets_a_tick_and_a_cross(names, truths):
    sorter = Sorter(*(f"{name}: {name}y" for name in names))
    assert [look.truth for look in sorter.form.bins] == truths


def test_the_solution_has_the_dealt_items_above_their_bins_and_marks_the_misplaced():
    sorter = Sorter("Even: 2 | 4 | 6 | 8 | 10 | 12", "Odd: 1 | 3 | 5 | 7 | 9 | 11")
    sorter.throw([1 - sorter.homes[0], *sorter.homes[1:]])
    sorter.tap(A)
    solution = sorter.solution()
    shown = texts(solution)
    assert set(filter(str.isdecimal, shown)) == set(sorter.task.pieces)
    for item in sorter.task.pieces:
        nearest = min("Even", "Odd", key=lambda n: abs(shown[n].centerx - shown[item].centerx))
        assert nearest == ("Odd" if int(item) % 2 else "Even")
    assert solution.view.misplaced == {sorter.task.pieces[0]}
    assert "Misplaced" in [hint.text for hint in solution.hints()]


def test_long_items_of_a_solution_are_opened_one_by_one_the_misplaced_first():
    sorter = Sorter("a: " + " | ".join(long(300, f"{n} ") for n in range(7)), f"b: {long(300)}")
    sorter.throw([*sorter.homes[:-1], 1 - sorter.homes[-1]])
    sorter.tap(A)
    sorter.panel, opened = sorter.solution(), []
    for _ in range(7):
        sorter.tap(RIGHT)
        (item,) = (b for b in written_by(sorter.panel.draw)[0] if b.text in sorter.task.pieces)
        assert not item.hidden_lines
        opened.append(item.text)
    assert (opened[0], len(set(opened))) == (sorter.task.pieces[-1], 7)


WORDS = TEXTS | st.sampled_from([r"\(\frac{1}{2}\)", "ثلاثة أرباع", "12:30", "a; b", long(290)])
BINS = st.lists(st.tuples(WORDS, st.lists(WORDS, min_size=1, max_size=5)), min_size=2, max_size=4)


@settings(max_examples=40)
@given(BINS, st.integers(0, 99), st.booleans(), st.booleans())
def test_any_sorting_that_loads_can_be_answered_rightly_and_wrongly(bins, seed, joker, large):
    lines = sorting(*(f"{name}: {' | '.join(items)}" for name, items in bins))
    pack = playable(short_pack(lines + TYPED))
    assume(pack.questions()[0].forms == (Form.GROUPS,))
    for right in (True, False):
        sorter = Sorter(pack=pack, seed=seed, large_text=large)
        if joker:
            sorter.panel.play_joker()
        assert texts(sorter.panel)
        sorter.do(sorter.panel.autoplay(AutoInput(Random(seed), mistakes=not right, pace=1)))
        assert (bool(sorter.verdict.given), sorter.verdict.right) == (True, right)
    solution = sorter.solution()
    assert (len(solution.view.misplaced), bool(texts(solution))) == (1, True)


@pytest.mark.parametrize("large", [False, True])
def test_a_long_word_stays_whole_on_a_low_card_of_the_solution(large):
    words = ("Eichhörnchen", "Rotkehlchen", "Meeresschildkröte", "Feuersalamander")
    sorter = Sorter(*(f"{n}: {word}" for n, word in enumerate(words)), large_text=large)
    sorter.throw([0] * 4)
    sorter.tap(A)
    blocks = written_by(sorter.solution().draw)[0]
    cards = [block for block in blocks if block.text.replace(THIN_SPACE, "") in words]
    assert [(len(card.layout.lines), card.box.height < 30) for card in cards] == [(1, True)] * 4


def test_the_room_and_the_bins_are_painted_before_their_first_frame():
    sorter, parts = Sorter(), (depot.room, depot.belly, depot.mouth)
    sorter.throw([0] * 8)
    sorter.tap(A)
    solution = sorter.solution()
    for view, panel in ((sorter.form, sorter.panel), (solution.view, solution)):
        for part in parts:
            part.cache_clear()
        list(view.painting_ahead())
        painted = [part.cache_info().misses for part in parts]
        texts(panel)
        assert [part.cache_info().misses for part in parts] == painted
