"""The on-screen keyboard, worked by joystick."""

import string
from itertools import repeat

import pytest

from kiosk.learning.judging import judge
from kiosk.packs.model import Form
from kiosk.ui.input_filters import REPEAT_DELAY, REPEAT_EVERY
from kiosk.ui.keys import KeyAction, PackKeys, name_pages, writing_pages
from tests.classroom import written_by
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
def test_typing_takes_at_most_2_2_inputs_a_character(example):
    assert 1 < typing_cost(example) <= 2.2


def asking_for(answers):
    return "".join(f"FRAGE: q{n}\nANTWORT: {answer}\n" for n, answer in enumerate(answers))


VOCABULARY = {
    "German": "der Hund,die Katze,das Pferd,die Schule,der Lehrer,das Fenster,die Küche,schreiben,"
    "lesen,spielen,der Bruder,die Schwester,groß,klein,das Frühstück,der Bahnhof,kaufen,müde,"
    "die Straße,wohnen,der Apfel,trinken,gestern,morgen",
    "Latin": "amicus,puella,servus,dominus,templum,laudare,videre,audire,bellum,populus,senator,"
    "urbs,magnus,semper,venire,filia,equus,gladius,mittere,civis",
    "Russian": "мама,папа,школа,книга,собака,кошка,вода,молоко,город,улица,окно,стол,работа,"
    "друг,хорошо,спасибо,утро,вечер,сестра,брат",
}


@pytest.mark.parametrize("language", VOCABULARY)
def test_other_teachers_words_are_as_quick_to_type(language):
    assert 1 < typing_cost(short_pack(asking_for(VOCABULARY[language].split(",")))) <= 2.2


def test_names_and_the_teachers_texts_are_typed_in_alphabetical_order():
    for page in (name_pages("de")[0], writing_pages("de")[0]):
        assert "".join(page.keys[:26]) == string.ascii_lowercase
        assert page.rest_after("a") is None


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_every_question_starts_with_the_same_keys_and_cursor(example):
    pack = playable(example)
    keys, starts = PackKeys(pack), set()
    for topic, question in pack.entries():
        if Form.TYPED in question.forms:
            keyboard = Screen(
                question, keys.for_question(question, topic), Form.TYPED
            ).form.keyboard
            starts.add((keyboard.pages, keyboard.cell))
    assert len(starts) == len({keys.is_numeric(topic) for topic in pack.topics})


def test_the_letters_of_a_few_answers_do_not_stand_out():
    packs = [playable(short_pack(asking_for(words))) for words in (["jazz"], ["quick", "fox"])]
    first, second = (PackKeys(pack).pages(pack.topics[0]) for pack in packs)
    assert first == second


@pytest.mark.parametrize("signs", ["-' .,!?:+/()%=&<>äöü", "0äöüßéèêàùç"])
def test_every_grid_is_full_and_has_ok_and_delete_close_by(signs):
    for count in range(len(signs) + 1):
        pack = playable(short_pack(asking_for(["a", *(f"a{sign}b" for sign in signs[:count])])))
        page = PackKeys(pack).pages(pack.topics[0])[0]
        assert len(page.keys) == page.columns * page.rows
        assert page.pushes_from_rests(KeyAction.DONE) == [2, 2]
        assert page.pushes_from_rests(KeyAction.ERASE) == [2, 3]


def test_the_cursor_rests_on_n_after_a_vowel_and_otherwise_on_e():
    screen = Screen.asking(TYPED)
    screen.tap(A, A, A, A)
    assert screen.form.keyboard.text == "enen"
    screen.tap(B)
    assert screen.form.keyboard.key == "n"


def test_a_stick_that_is_still_held_leaves_the_cursor_at_rest():
    screen = Screen.asking(TYPED)
    screen.do([LEFT, LEFT | A, *repeat(LEFT, 2 * REPEAT_DELAY)])
    assert (screen.form.keyboard.text, screen.form.keyboard.key) == ("h", "e")


def test_the_number_pad_returns_to_five():
    screen = Screen.asking(asking_for(["195"]))
    screen.tap(UP | LEFT, A, DOWN | RIGHT, A, A, DOWN | RIGHT, DOWN, A)
    assert screen.given == "195"


def test_keys_can_be_touched():
    screen = Screen.asking(TYPED)
    labels = {block.text: block.box.center for block in written_by(screen.panel.draw)[0]}
    for label in ("c", "a", "b", "OK"):
        screen.controls.point(labels[label])
        screen.do([NONE])
    assert screen.given == "cab"


def test_a_topic_has_one_length_that_covers_its_longest_typed_answer():
    choice = "FRAGE: c\nANTWORT: a very long option indeed\nFALSCH: b | c | d\nFORM: auswahl\n"
    pack = playable(
        short_pack(asking_for(["ox", "horse"]) + choice)
        + trainer(2, asking_for(["hippopotamus"]))
        + trainer(3, choice)
    )
    assert [PackKeys(pack).typical_length(t) for t in (*pack.topics, None)] == [8, 12, 12, 12]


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
    screen.tap(UP | LEFT, A, UP, UP, UP, A, A, B)
    assert screen.form.keyboard.text == "aw"
    screen.tap(DOWN | RIGHT, DOWN | RIGHT, A)
    assert screen.given == "aw"


def test_a_diagonal_whose_switches_close_one_after_the_other_is_one_step():
    screen = Screen.asking(TYPED)
    screen.do([DOWN, DOWN, DOWN | RIGHT, DOWN | RIGHT, RIGHT, NONE])
    assert screen.form.keyboard.key == "t"


def test_a_held_stick_repeats():
    screen = Screen.asking(TYPED)
    screen.do(repeat(RIGHT, 1 + REPEAT_DELAY + REPEAT_EVERY))
    assert screen.form.keyboard.key == "z"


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
