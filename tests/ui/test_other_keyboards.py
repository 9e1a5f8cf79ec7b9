"""Formulas and other scripts, given by joystick."""

import pytest

from kiosk.learning.judging import judge
from kiosk.packs.model import Form
from kiosk.packs.other_scripts import ARABIC, HEBREW, PERSIAN
from kiosk.ui.keys import PackKeys
from tests.samples import playable, short_pack
from tests.ui.test_answering import AUTO, LEFT, RIGHT, A, Screen
from tests.ui.test_typing import asking_for

ANSWERS = {
    "numbers": [r"\(\frac{3}{4}\)", r"\(\sqrt{2}\)", r"\(2\frac12\)", r"\(1,5\cdot10^{-3}\)"],
    "terms": [
        r"\(x^{2}\)",
        r"$$\frac{a+b}{2}$$",
        r"\(2^{n+1}\)",
        r"\(\Delta t\)",
        r"\(\ce{Ca^2+}\)",
    ],
    "Arabic": ["كِتَابٌ", "صباح الخير", "٣ أقلام", "ماء؟", "قرص DVD", "book"],
    "Persian": ["می\u200cروم", "پدر", "كتاب", "۱۲ گل"],
    "Hebrew": ["שָׁלוֹם", "ג׳ירפה", "בית ספר"],
    "digits": ["٢٥", "٣٫٥", "17"],
    "East Asian": ["学生", "ありがとう", "안녕 친구", "Tシャツ"],
}


def keyboards(answers, *, few=False):
    pack = playable(short_pack(asking_for(answers)))
    keys = PackKeys(pack)
    return [(q, keys.for_question(q, topic, few_letters=few)) for topic, q in pack.entries()]


@pytest.mark.parametrize("few", [False, True])
@pytest.mark.parametrize("kind", ANSWERS)
def test_every_answer_can_be_typed(kind, few):
    asked = keyboards(ANSWERS[kind], few=few)
    assert len(asked) == len(ANSWERS[kind])
    for question, keys in asked:
        screen = Screen(question, keys)
        screen.do(screen.panel.autoplay(AUTO))
        assert judge(question, Form.TYPED, screen.given).right, screen.given


def test_formulas_are_typed_in_few_keys_that_are_all_there():
    numbers, terms = keyboards(ANSWERS["numbers"]), keyboards(ANSWERS["terms"])
    assert [keys.spelling for _, keys in numbers] == ["3/4", "√2", "2 1/2", "1.5·10^-3"]
    assert [keys.spelling for _, keys in terms] == ["x²", "(a+b)/2", "2^(n+1)", "Δt", "ca^2+"]
    assert set("²^()") <= {key for page in terms[0][1].pages for key in page.keys}


@pytest.mark.parametrize(
    ("kind", "alphabet"), [("Arabic", ARABIC), ("Persian", PERSIAN), ("Hebrew", HEBREW)]
)
def test_the_whole_alphabet_runs_from_the_right_whatever_the_answer(kind, alphabet):
    (question, first), (_, second), *_ = keyboards(ANSWERS[kind])
    assert first.pages == second.pages
    screen = Screen(question, first)
    screen.do(AUTO.wait(40))
    screen.tap(A, LEFT, A, LEFT, A)
    assert screen.form.keyboard.text == alphabet[:3]
    assert set(alphabet) <= set(first.pages[0].keys)


def test_a_few_letters_are_hidden_among_others_of_their_script():
    (_, keys), *_ = keyboards(["كتاب"], few=True)
    letters = {key for key in keys.pages[0].keys if isinstance(key, str)}
    assert set("كتاب") < letters <= set(ARABIC)


def test_vowel_marks_get_keys_where_they_are_tested():
    screen = Screen.asking("FRAGE: he wrote\nANTWORT: كَتَبَ\nFALSCH: كُتُب\nFORM: eintippen\n")
    screen.do(screen.panel.autoplay(AUTO))
    assert screen.given == "كَتَبَ"
    assert "\u0650" in {key for page in screen.form.keyboard.pages for key in page.keys}


def test_a_large_chinese_pack_needs_one_page():
    answers = [chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(60)]
    assert {(len(keys.pages), len(keys.pages[0].keys)) for _, keys in keyboards(answers)} == {
        (1, 24)
    }


@pytest.mark.parametrize("sentence", ["ذهب الولد إلى المدرسة؟", "אני לומד Python היום."])
def test_cards_flow_from_the_right_and_the_stick_goes_where_it_is_pushed(sentence):
    screen = Screen.asking(f"FRAGE: q\nSATZ: {sentence}\n")
    screen.tap(LEFT, LEFT, RIGHT)
    assert screen.form.index == 1
    assert screen.form._rect(1).right < screen.form._rect(0).left
    screen.do(screen.panel.autoplay(AUTO))
    assert screen.given == sentence
