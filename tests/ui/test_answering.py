"""The three answer forms, worked by joystick."""

from itertools import cycle, islice, repeat
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base.controls import Button, Panel
from kiosk.base.i18n import translator
from kiosk.engine.audio import Silence
from kiosk.learning.judging import judge
from kiosk.learning.tasks import deal
from kiosk.packs.forms.typed import Typed
from kiosk.session.aids import Aids
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.context import UiContext
from kiosk.ui.forms.panel import QuestionPanel
from kiosk.ui.keys import PackKeys
from tests.classroom import written_by
from tests.samples import EXAMPLES, playable, read, short_pack, trainer

A, B, NONE = Button.A, Button.B, Button.NONE
UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
AUTO = AutoInput(Random(0), pace=1)

CHOICE = "FRAGE: q\nANTWORT: a\nFALSCH: b | c | d\nFORM: auswahl\n"
TYPED = "FRAGE: q\nANTWORT: it's a cab\n"
SENTENCE = "FRAGE: q\nSATZ: We go to school.\nEXTRA: goes\n"


class Screen:
    """One question on the screen, and a joystick."""

    def __init__(self, question, keys, form=None):
        task = deal(question, Random(0), form)
        self.panel = QuestionPanel(UiContext(Silence(), translator("en")), task, keys)
        self.form, self.controls, self.inputs = self.panel.form, Panel(), 0

    @classmethod
    def asking(cls, lines, *, ready=True):
        pack = playable(short_pack(lines))
        screen = cls(
            pack.questions()[0], PackKeys(pack).for_question(pack.questions()[0], pack.topics[0])
        )
        screen.do(AUTO.wait(40 if ready else 0))
        return screen

    @property
    def given(self):
        response = self.panel.asked.response
        return response and response.text

    def do(self, moves):
        for buttons in moves:
            self.controls.hold("joystick", buttons, 0)
            pad = self.controls.sample(open_seats=False).pad
            self.inputs += bool(pad.pressed)
            self.panel.update(pad)

    def tap(self, *presses):
        for buttons in presses:
            self.do(AUTO.tap(buttons))


def answers_everything(pack):
    keys = PackKeys(pack)
    for topic, question in pack.entries():
        for form in question.forms:
            screen = Screen(question, keys.for_question(question, topic), form)
            screen.do(screen.panel.autoplay(AUTO))
            assert judge(question, form, screen.given or "").right, (question, screen.given)
            yield screen


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_every_example_question_can_be_answered_in_every_form(example):
    pack = playable(example)
    assert len(list(answers_everything(pack))) >= len(pack.questions())


NASTY = "aAzßẞİıœŒςΣéµ²₂⁻½0159 ,.!?¿…'’´`„«»-–−=%:|#{}\\中\u0301\u0345"
TEXTS = st.text(min_size=1, max_size=10) | st.text(NASTY, min_size=1, max_size=10)
NUMBERS = st.text("0123456789,.-/%:² ", min_size=1, max_size=5)
SENTENCES = st.lists(TEXTS, min_size=1, max_size=8).map(" ".join)


def questions(answers):
    return st.builds(
        "FRAGE: q{}\n{}: {}\nAUCH RICHTIG: {}\nFALSCH: {}\nEXTRA: {}\nFORM: {}\n".format,
        TEXTS,
        st.sampled_from(["ANTWORT", "ANTWORT", "SATZ"]),
        answers,
        st.just("") | answers,
        st.lists(TEXTS, max_size=4).map("|".join),
        st.just("") | TEXTS,
        st.sampled_from(["", "", "auswahl", "eintippen", "satzbau"]),
    )


@settings(max_examples=150)
@given(st.lists(questions(TEXTS | SENTENCES), max_size=4), st.lists(questions(NUMBERS), max_size=3))
def test_any_question_that_loads_can_be_answered_on_the_screen(words, numbers):
    text = short_pack(TYPED + "".join(words)) + trainer(
        2, "FRAGE: 1\nANTWORT: 1\n" + "".join(numbers)
    )
    for screen in answers_everything(read(text).pack):
        assert written_by(screen.panel.draw)[0]


def test_cards_can_be_taken_back():
    screen = Screen.asking(SENTENCE)
    first, second = screen.form.cards[:2]
    screen.tap(A, A)
    assert screen.form.sentence.text == f"{first} {second}"
    screen.tap(B)
    assert (screen.form.sentence.text, screen.form.cards[screen.form.index]) == (first, second)


def test_an_option_can_be_clicked():
    screen = Screen.asking(CHOICE)
    option = next(block for block in written_by(screen.panel.draw)[0] if block.text == "c")
    screen.controls.point(option.box.center)
    screen.do([NONE])
    assert screen.given == "c"


@pytest.mark.parametrize("lines", [CHOICE, TYPED, SENTENCE], ids=["choice", "typed", "sentence"])
class TestNothingAnswersByAccident:
    def test_a_button_that_is_still_held(self, lines):
        screen = Screen.asking(lines, ready=False)
        screen.do([*repeat(A, 60), *repeat(A | DOWN, 5), *repeat(NONE, 60)])
        assert screen.panel.asked.is_waiting()

    @pytest.mark.parametrize("gap", [2, 5, 12, 22, 40, 90])
    def test_mashing_at_any_speed(self, lines, gap):
        screen = Screen.asking(lines, ready=False)
        screen.do(islice(cycle([A, A, *repeat(NONE, gap)]), 1500))
        assert screen.panel.asked.is_waiting()

    def test_mashing_while_stirring_the_stick(self, lines):
        screen, rng = Screen.asking(lines, ready=False), Random(3)
        for _ in range(150):
            screen.do([A, *repeat(rng.choice([UP, DOWN, LEFT, RIGHT]), rng.randint(2, 30))])
        assert screen.panel.asked.is_waiting()

    @pytest.mark.parametrize("order", [(DOWN, A, B), (A, DOWN, B), (B, A, DOWN), (DOWN, B, A)])
    def test_the_pause_grip(self, lines, order):
        screen = Screen.asking(lines)
        screen.tap(DOWN, *([A] if lines != CHOICE else []))
        first, second, third = order
        screen.do([first, first | second, *repeat(first | second | third, 60), NONE, NONE])
        assert screen.panel.asked.is_waiting()


@pytest.mark.parametrize("words", [1, 30, 59])
def test_the_sign_for_a_near_miss_stays_below_the_hearts_however_long_the_question(words):
    pack = playable(short_pack(f"FRAGE: {'WWWW ' * words}\nANTWORT: elephant\n"))
    asked, ui = pack.questions()[0], UiContext(Silence(), translator("en"), aids=Aids(retry=True))
    keys = PackKeys(pack).for_question(asked, pack.topics[0])
    panel = QuestionPanel(ui, deal(asked, Random(0)), keys)
    panel.asked.give(Typed("elehpant"))
    sign = next(block for block in written_by(panel.draw)[0] if block.text.startswith("So close"))
    assert sign.box.top >= 64
