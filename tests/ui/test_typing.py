"""The on-screen keyboard, worked by joystick."""

from itertools import repeat

import pytest

from kiosk.learning.judging import judge
from kiosk.packs.model import Form
from kiosk.ui.input_filters import REPEAT_DELAY, REPEAT_EVERY
from kiosk.ui.keys import KeyAction, PackKeys
from tests.samples import EXAMPLES, playable, short_pack, trainer
from tests.ui.test_answering import (
    AUTO,
    DOWN,
    LEFT,
    NONE,
    RIGHT,
    TYPED,
    UP,
    A,
    B,
    Screen,
    answers_everything,
)


def test_a_pack_with_very_many_characters_gets_more_pages():
    answer = "αβγδεζηθικλμνξοπρστυφχψω абвгдежзийклмнопрстуфхцчшщыэюя 0123456789"
    (screen,) = answers_everything(playable(short_pack(f"FRAGE: q\nANTWORT: {answer}\n")))
    assert len(screen.form.keyboard.pages) == 3


def typing_cost(example):
    pack, inputs, characters = playable(example), 0, 0
    keys = PackKeys(pack)
    for topic, question in pack.entries():
        if Form.TYPED in question.forms:
            screen = Screen(question, keys.for_question(question, topic), Form.TYPED)
            screen.do(AUTO.wait(40))
            screen.do(AUTO.type(screen.form.keyboard, keys.spelling(question.answer)))
            assert judge(question, Form.TYPED, screen.form.keyboard.text).right
            inputs, characters = inputs + screen.inputs, characters + len(screen.form.keyboard.text)
    return inputs / characters


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_typing_takes_at_most_3_3_inputs_a_character(example):
    assert 1 < typing_cost(example) <= 3.3


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_letters_are_in_alphabetical_order(example):
    pack = playable(example)
    (page,) = PackKeys(pack).pages(pack.topics[-1])
    assert "".join(page.keys[:26]) == "abcdefghijklmnopqrstuvwxyz"


def test_the_keyboard_gives_no_answer_away():
    pack = playable(short_pack("FRAGE: a\nANTWORT: été\n") + trainer(2, "FRAGE: b\nANTWORT: ça\n"))
    keys = PackKeys(pack)
    assert keys.pages(pack.topics[0]) == keys.pages(pack.topics[1])
    assert {"é", "ç"} <= set(keys.pages(pack.topics[0])[0].keys)


def test_a_topic_of_numbers_gets_a_number_pad():
    numbers = "FRAGE: a\nANTWORT: −3.5\nFRAGE: b\nANTWORT: 10²\nAUCH RICHTIG: hundert\n"
    pack = playable(short_pack(numbers, subject="Mathe") + trainer(2, numbers + TYPED))
    pad, mixed = (set(PackKeys(pack).pages(topic)[0].keys) for topic in pack.topics)
    assert set("0123456789-,²") <= pad & mixed
    assert "a" in mixed - pad


def test_the_keyboard_wraps_and_takes_diagonals():
    screen = Screen.asking(TYPED)
    screen.tap(LEFT, A, RIGHT | DOWN, A, UP, UP, A, B)
    assert screen.form.keyboard.text == "fg"
    screen.tap(DOWN, UP | LEFT, A)
    assert screen.given == "fg"


def test_a_diagonal_whose_switches_close_one_after_the_other_is_one_step():
    screen = Screen.asking(TYPED)
    screen.do([DOWN, DOWN, DOWN | RIGHT, DOWN | RIGHT, RIGHT, NONE])
    assert screen.form.keyboard.key == "h"


def test_a_held_stick_repeats():
    screen = Screen.asking(TYPED)
    screen.do(repeat(RIGHT, 1 + REPEAT_DELAY + REPEAT_EVERY))
    assert screen.form.keyboard.key == "d"


def test_an_empty_answer_cannot_be_handed_in():
    screen = Screen.asking(TYPED)
    screen.do(AUTO.press_key(screen.form.keyboard, KeyAction.DONE))
    assert screen.panel.asked.is_waiting()


def test_a_real_keyboard_types_spaces_deletes_and_hands_in_with_enter():
    screen = Screen.asking(TYPED)
    for text, button in (("É", NONE), (" ", A), ("ab", NONE), ("", B), ("", A)):
        screen.controls.type(text)
        screen.tap(button)
    assert screen.given == "É a"
