"""Putting steps in order, by joystick and by pointer."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base.controls import Button, Input, Panel
from kiosk.base.i18n import translator
from kiosk.engine.audio import Silence
from kiosk.learning.tasks import SHOW_ME, deal
from kiosk.packs.forms.order import RULES, with_steps
from kiosk.packs.model import Form, Question
from kiosk.session.aids import Aids
from kiosk.session.media import GivenMedia
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.context import UiContext
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.forms.solution import SolutionPanel
from tests.classroom import written_by
from tests.picture_packs import FLAGS, flag
from tests.samples import read, short_pack
from tests.sweep import flaws, long

A, B, NONE = Button.A, Button.B, Button.NONE
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
AUTO = AutoInput(Random(0), pace=1)
PICTURES = {f"{country}.png": flag(country) for country in FLAGS}
MEDIA = GivenMedia({medium.hash: medium for medium in PICTURES.values()})

BEETLE = ["egg", "larva", "pupa", "beetle"]
PLANETS = ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus", "Neptune"]
LONGEST = [long(300, f"{letter} ") for letter in "ABCDEFGH"]
ARABIC = ["يتبخر الماء", "تتكون الغيوم", "يسقط المطر"]
EVERY_BOARD = pytest.mark.parametrize(
    "steps", [BEETLE, PLANETS, LONGEST], ids=["row", "columns", "list"]
)


def order(steps, prompt="What comes first?", **more):
    pictures = tuple((step, PICTURES[step].hash) for step in steps if step in PICTURES)
    return with_steps(Question(prompt, (), (), option_pictures=pictures, **more), steps)


class Pupil:
    def __init__(self, question, seed=0, **aids):
        self.audio, self.controls, self.presses = Silence(), Panel(), 0
        self.ui = UiContext(self.audio, translator("en"), aids=Aids(**aids), media=MEDIA)
        self.task = deal(question, Random(seed))
        self.asking = self.panel = QuestionPanel(self.ui, self.task, keys=None)
        self.form = self.panel.form
        self.panel.cue.narration.start()
        self.wait(40)

    def give(self, pad):
        self.presses += bool(pad.pressed)
        self.panel.update(self.panel.cue.update(pad) if self.panel is self.asking else pad)
        self.audio.update()

    def do(self, moves):
        for buttons in moves:
            self.controls.hold("joystick", buttons, 0)
            self.give(self.controls.sample(open_seats=False).pad)

    def wait(self, ticks):
        self.do(AUTO.wait(ticks))

    def tap(self, *presses):
        for buttons in presses:
            self.do(AUTO.tap(buttons))

    def click(self, *texts):
        for text in texts:
            self.give(Input(pointer=self.box_of(text).center))
            self.wait(30)

    def box_of(self, text):
        return next(block.box for block in written_by(self.panel.draw)[0] if block.text == text)

    def answer(self, *, right=True):
        self.do(self.form.autoplay(AUTO, right=right))
        return self.task.judge(self.response)

    def see_the_solution(self, response):
        self.panel = SolutionPanel(self.ui, self.task, self.task.judge(response))
        self.wait(70)
        return self.panel.view

    @property
    def response(self):
        return self.asking.asked.response

    @property
    def laid(self):
        return [self.form.cards[n] for n in self.form.laid]

    @property
    def said(self):
        return [heard.text for heard in self.audio.voice.heard]


@EVERY_BOARD
def test_pressing_a_alone_never_answers(steps):
    pupil = Pupil(order(steps))
    pupil.tap(*[A] * 20)
    assert (pupil.laid, pupil.response) == ([], None)


def test_the_last_card_lays_itself_and_goes_back_with_the_one_before():
    pupil = Pupil(order(BEETLE))
    cards = list(pupil.form.cards)
    pupil.tap(RIGHT, A, A, A)
    assert (pupil.laid, pupil.response) == (cards, None)
    pupil.tap(B)
    assert pupil.laid == cards[:2]
    pupil.tap(RIGHT, A, A)
    assert pupil.response.steps == (*cards[:2], cards[3], cards[2])


def test_b_shows_the_solution_only_once_everything_is_taken_back():
    pupil = Pupil(order(BEETLE))
    pupil.tap(RIGHT, A, A, B, B, B)
    assert (pupil.laid, pupil.response) == ([], None)
    pupil.wait(40)
    pupil.tap(B)
    assert pupil.response is SHOW_ME


@pytest.mark.parametrize(("steps", "most"), [(BEETLE, 9), (PLANETS, 25)])
def test_it_takes_few_inputs(steps, most):
    for seed in range(10):
        pupil = Pupil(order(steps), seed)
        assert pupil.answer().right
        assert pupil.presses <= most


@EVERY_BOARD
def test_every_press_is_heard_and_seen(steps):
    pupil = Pupil(order(steps))
    for button in (A, DOWN, RIGHT, UP, LEFT, A, B, *[A] * (len(steps) - 1), LEFT):
        pupil.wait(30)
        before = written_by(lambda canvas: pupil.form.draw(canvas, 50))[1]
        pupil.audio.heard.clear()
        pupil.tap(button)
        after = written_by(lambda canvas: pupil.form.draw(canvas, 50))[1]
        assert pupil.audio.heard, button
        assert before.get_buffer().raw != after.get_buffer().raw, button


@EVERY_BOARD
def test_a_tap_lays_a_card_or_takes_it_back_with_all_after_it(steps):
    pupil = Pupil(order(steps))
    pupil.click(steps[1], steps[2], steps[1])
    assert pupil.laid == []
    pupil.click(*steps[:-1], "OK")
    assert pupil.task.judge(pupil.response).right


def test_a_double_tap_on_the_last_card_does_not_hand_in():
    pupil = Pupil(order(BEETLE[:3]))
    left, middle, _right = pupil.form.cards
    pupil.click(left)
    tap = Input(pointer=pupil.box_of(middle).center)
    for pad in (tap, *[Input()] * 8, tap):
        pupil.give(pad)
    assert (len(pupil.laid), pupil.response) == (3, None)


@pytest.mark.parametrize(("steps", "count"), [(BEETLE, 1), (PLANETS, 2)])
def test_a_joker_lays_the_first_steps_for_good(steps, count):
    pupil = Pupil(order(steps))
    assert pupil.panel.play_joker()
    pupil.tap(A, A)
    assert pupil.laid == steps[:count]
    pupil.tap(DOWN, A, B, B)
    pupil.click(steps[0])
    assert (pupil.laid, pupil.form.is_blank) == (steps[:count], True)
    assert not pupil.answer(right=False).right


def test_arabic_steps_run_from_the_right():
    pupil = Pupil(order(ARABIC))
    pupil.tap(LEFT, LEFT, A, B)
    pupil.wait(30)
    assert pupil.form.index == 1
    pupil.click(*ARABIC[:2])
    assert all(pupil.box_of(one).left > pupil.box_of(other).left for one, other in pairwise(ARABIC))


def test_a_long_step_opens_under_the_cursor():
    pupil = Pupil(order([step[:200] for step in LONGEST]))
    for card in pupil.form.cards:
        pupil.tap(DOWN)
        whole = [block.text for block in written_by(pupil.panel.draw)[0] if not block.hidden_lines]
        assert [text for text in whole if text in pupil.form.cards] == [card]


def test_the_aid_reads_the_steps_as_they_lie_and_then_the_one_under_the_cursor():
    pupil = Pupil(order(BEETLE), read_aloud=True)
    pupil.wait(600)
    pupil.tap(LEFT)
    pupil.wait(100)
    assert pupil.said == ["What comes first?", *pupil.form.cards, pupil.form.cards[-1]]
    pupil.audio.voice.heard.clear()
    pupil.see_the_solution(SHOW_ME)
    assert [word for word in " ".join(pupil.said).split() if word in BEETLE] == BEETLE
    assert "|" not in "".join(pupil.said)


def test_the_pictures_are_turned_through_from_the_one_under_the_cursor():
    peru, *names = reversed(PICTURES)
    pupil = Pupil(order(names[:3], picture=PICTURES[peru].hash))
    pictures = [PICTURES[name].hash for name in (*pupil.form.cards, peru)]
    pupil.tap(RIGHT, UP)
    for picture in pictures:
        assert pupil.panel.cue.enlarged == [picture]
        pupil.tap(RIGHT)
    pupil.wait(10)
    pupil.tap(A)
    assert (pupil.panel.cue.enlarged, pupil.laid) == ((), [])


@pytest.mark.parametrize(
    ("laid", "marked"),
    [
        ("larva | egg | pupa | beetle", "egg larva"),
        ("beetle | egg | larva | pupa", "beetle"),
        ("pupa | larva | egg | beetle", "egg pupa"),
        ("", ""),
    ],
)
def test_the_solution_marks_what_was_misplaced(laid, marked):
    pupil = Pupil(order(BEETLE, explanation="Beetles change their shape."))
    view = pupil.see_the_solution(RULES.read(laid) if laid else SHOW_ME)
    assert [BEETLE[n] for n in view.marked] == marked.split()
    blocks = sorted(written_by(pupil.panel.draw)[0], key=lambda b: (b.box.top, b.box.left))
    shown = [*BEETLE, *RULES.read(laid).steps, "Beetles change their shape."]
    assert [block.text for block in blocks[2:]] == shown


@pytest.mark.parametrize("written", ["egg", "pupa | moth | egg", "egg | " * 12])
def test_any_text_that_a_teacher_tries_has_a_solution(written):
    pupil = Pupil(order(BEETLE))
    pupil.see_the_solution(RULES.read(written))
    assert [block.text for block in written_by(pupil.panel.draw)[0][2:]].count("larva") == 1
    assert not list(flaws(pupil.panel.draw))


def test_a_long_solution_is_read_step_by_step():
    pupil = Pupil(order(LONGEST, explanation=long(600)))
    pupil.see_the_solution(SHOW_ME)
    pupil.tap(DOWN)
    pupil.wait(30)
    assert pupil.box_of(LONGEST[1]).height > pupil.box_of(LONGEST[0]).height
    pupil.click(LONGEST[5])
    assert pupil.box_of(LONGEST[5]).height > pupil.box_of(LONGEST[1]).height
    assert not pupil.panel.closed


def misdrawn(pupil):
    """A step may scroll or break within a word."""
    return [
        found for found in flaws(pupil.panel.draw) if found[0] not in ("cut off", "broken word")
    ]


WORDS = st.text("aZß09 ,.-|\\中مÉ\u0301", min_size=1, max_size=12) | st.text(min_size=1, max_size=6)
STEPS = WORDS | st.integers(20, 300).map(long) | st.sampled_from([*PICTURES, r"\(\frac{|x|}{2}\)"])


@settings(max_examples=30)
@given(
    st.lists(STEPS, min_size=3, max_size=8),
    st.integers(2, 600).map(long),
    st.sampled_from(["", flag("Peru").hash]),
    st.booleans(),
    st.integers(0, 99),
)
def test_any_order_can_be_answered_rightly_and_wrongly_by_joystick(
    steps, prompt, picture, large_text, seed
):
    lines = f"FRAGE: q\nANTWORT: a\nFRAGE: {prompt}\nREIHENFOLGE: {' | '.join(steps)}\n"
    names = lines.replace(".png", "-png")  # the files are not there
    for loaded in read(short_pack(names)).pack.questions():
        if Form.ORDER not in loaded.forms:
            continue
        question = order([step.replace("-png", ".png") for step in loaded.steps], prompt)
        for right in (True, False):
            pupil = Pupil(replace(question, picture=picture), seed, large_text=large_text)
            assert not misdrawn(pupil)
            assert pupil.answer(right=right).right == right
        pupil.see_the_solution(pupil.response)
        assert not misdrawn(pupil)


def test_large_text_gives_up_its_spacing_before_a_step_has_to_scroll():
    steps = [
        f"Der Bundesrat stimmt zu oder ruft den Vermittlungsausschuss an {n}" for n in range(8)
    ]
    blocks = written_by(Pupil(order(steps), large_text=True).panel.draw)[0]
    assert {block.text for block in blocks if not block.hidden_lines} >= set(steps)
