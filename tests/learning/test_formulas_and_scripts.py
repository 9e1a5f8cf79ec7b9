"""What counts as right when the answer is a formula, or in another script."""

import pytest

from kiosk.learning.judging import judge, judge_written
from kiosk.packs.cards import cards_of
from kiosk.packs.model import Form, Question
from kiosk.packs.text import clean
from kiosk.packs.words import can_be_guessed


def outcome(answer, given, *wrong, prompt="?"):
    verdict = judge(Question(prompt, (answer,), (Form.TYPED,), wrong), Form.TYPED, given)
    return "right" if verdict.right else "near" if verdict.near else "wrong"


@pytest.mark.parametrize(
    ("latex", "right", "wrong"),
    [
        (r"\frac{3}{4}", ["3/4", "3 / 4", "¾", r"\frac34", r"$$\dfrac{3}{4}$$"], ["34", "4/3"]),
        (r"-\frac{3}{4}", ["-3/4", "(-3)/4"], ["3/4"]),
        (r"2\frac{1}{2}", ["2 1/2", "2½"], ["21/2"]),
        (r"\frac{1}{2}x", ["(1/2)x", "1/2*x", "1/2x"], ["1/(2x)"]),
        (r"\frac{a}{b}c", ["(a/b)c", "a/b*c"], ["a/bc"]),
        (r"\frac{1}{2x}", ["1/(2x)", "1/(2*x)"], ["1/2x", "1/2*x"]),
        (r"\frac{a+b}{2}", ["(a+b)/2"], ["a+b/2", "(a-b)/2"]),
        (r"\frac{1}{x^2}", ["1/x²", "1/(x^2)"], ["1/x2"]),
        (r"x^{2}", ["x²", "x^2", "X^(2)", "x^{2}"], ["x2", "2x", "x_2"]),
        (r"2^3", ["2³", "2^3"], ["23", "8"]),
        (r"2^{n+1}", ["2^(n+1)", "2ⁿ⁺¹"], ["2^n+1"]),
        (r"x^2+1", ["x²+1", "x^2 + 1"], ["x2+1", "x^(2+1)"]),
        (r"1{,}5\cdot 10^{-3}", ["1,5*10^-3", "1.5×10⁻³", "1,5·10^(-3)"], ["1,5*10-3"]),
        (r"\sqrt{2}", ["√2", "√(2)", "sqrt(2)"], ["2"]),
        (r"2\sqrt{3}", ["2√3", "2*√3"], ["√23"]),
        (r"\sqrt{2x}", ["√(2x)"], ["√2x"]),
        (r"\sqrt[3]{27}", ["³√27", "∛27"], ["3√27", "√27"]),
        (r"\frac{\pi}{2}", ["π/2", "pi/2"], ["2/π"]),
        (r"x_1 \le 3", ["x1<=3", "x_1 ≤ 3", "x₁≤3"], ["x1<3"]),
        (r"\sin 2x", ["sin 2x", "sin2x"], ["sin(2)x"]),
        (r"12,5 \% ", ["12,5%", "12.5 %"], ["125%"]),
        (r"90^\circ", ["90°"], ["900"]),
        (r"\SI{5}{cm^2}", ["5 cm²", "5cm2"], ["5 cm"]),
        (r"5\,\text{Äpfel}", ["5 äpfel"], ["5"]),
        (r"\ce{H2SO4}", ["H2SO4", "H₂SO₄"], ["H2SO3"]),
        (r"\ce{Ca^2+}", ["Ca2+", "Ca²⁺", "Ca^2+"], ["Ca+"]),
        (r"\ce{2H2 + O2 -> 2H2O}", ["2H2+O2->2H2O"], ["H2+O2->H2O"]),
        (r"\vec{v}^{2}", [r"\( \vec{v}^2 \)"], ["v²"]),
    ],
)
def test_a_formula_is_typed_in_its_plain_form(latex, right, wrong):
    answer = rf"\({latex}\)"
    assert [given for given in (answer, *right) if outcome(answer, given) != "right"] == []
    assert [given for given in wrong if outcome(answer, given) == "right"] == []


def test_a_plain_answer_takes_a_caret_and_latex_too():
    assert {outcome("x²", given) for given in ("x^2", "x2", r"\(x^{2}\)")} == {"right"}
    assert outcome("10²", "10^2") == outcome("10^2", "10²") == "right"
    assert outcome("10²", "102") != "right"


def test_a_term_that_is_to_be_shortened_is_not_its_own_answer():
    assert outcome(r"\(3a\)", "3*a") == "right"
    assert outcome(r"\(3a\)", "3*a", prompt=r"Write \(3\cdot a\) more briefly.") != "right"


def test_another_sign_is_wrong_and_a_missing_bracket_is_near():
    assert outcome(r"\(\frac{a+b}{2}\)", "(a-b)/2") == "wrong"
    assert outcome(r"\(\frac{a+b}{2}\)", "a+b/2") == "near"
    assert outcome(r"\(2x\)", "2") == "wrong"


def test_a_near_miss_is_marked_outside_the_formula():
    answer = r"\(\frac{3}{4}\) Kilogramm"
    verdict = judge(Question("?", (answer,), (Form.TYPED,)), Form.TYPED, "3/4 Kiolgramm")
    assert (verdict.near, verdict.solution) == (True, answer)
    assert {answer[place] for place in verdict.marks()[1]} in ({"l"}, {"o"})


def test_an_option_can_be_named_in_its_plain_form():
    question = Question("?", (r"\(\frac{3}{4}\)",), (Form.CHOICE,), (r"\(\frac{4}{3}\)",))
    assert judge(question, Form.CHOICE, "3/4").right
    assert judge_written(question, "3/4").right
    assert not judge(question, Form.CHOICE, "4/3").right
    assert not judge_written(question, "4/3").right


def test_a_formula_is_one_card():
    sentence = r"Half of \(a + b\) is $$\frac{a + b}{2}$$."
    assert cards_of(sentence) == ["Half", "of", r"\(a + b\)", "is", r"$$\frac{a + b}{2}$$."]
    question = Question("?", (sentence,), (Form.SENTENCE,))
    assert judge_written(question, "Half of a+b is (a+b)/2.").right
    assert not judge_written(question, "Half of (a+b)/2 is a+b.").right


@pytest.mark.parametrize(
    ("answer", "given", "expected"),
    [
        ("كِتَابٌ", "كتاب", "right"),
        ("كتاب", "كِتَاب", "right"),
        ("كتـــاب", "\u200fكتاب\u200e", "right"),
        ("ﻛﺘﺎﺏ", "كتاب", "right"),
        ("كرسي", "کرسی", "right"),
        ("على", "علی", "right"),
        ("٢٥", "25", "right"),
        ("3,5", "۳٫۵", "right"),
        ("نعم، شكرا؟", "نعم, شكرا", "right"),
        ("می\u200cروم", "میروم", "right"),
        ("می\u200cروم", "می روم", "right"),
        ("می روم", "می\u200cروم", "right"),
        ("میروم", "می روم", "right"),
        ("کتاب\u200cها", "كتاب ها", "right"),
        ("أحمد", "احمد", "near"),
        ("مدرسة", "مدرسه", "near"),
        ("على", "علي", "near"),
        ("كلب", "قلب", "wrong"),
        ("שָׁלוֹם", "שלום", "right"),
        ("שֻׁלְחָן", "שולחן", "right"),
        ("ג׳ירפה", "ג'ירפה", "right"),
        ("בֵּית־סֵפֶר", "בית-ספר", "right"),
        ("שלום", "שלומ", "near"),
        ("ים", "ימ", "near"),
        ("你好！", "你 好", "right"),
        ("図書館", "図書", "wrong"),
        ("カメラ", "ｶﾒﾗ", "right"),
    ],
)
def test_what_is_optional_in_a_script_costs_nothing(answer, given, expected):
    assert outcome(answer, given) == expected


def test_what_the_question_tests_has_to_be_right():
    assert outcome("كَتَبَ", "كَتَبَ", "كُتُب") == "right"
    assert outcome("كَتَبَ", "كتب", "كُتُب") == outcome("كَتَبَ", "كُتُب", "كُتُب") == "wrong"
    assert outcome("كَتَبَ", "کَتَبَ", "كُتُب") == "right"
    assert outcome("می\u200cروم", "میروم", "میروم") == "wrong"
    assert outcome("שלום", "שלומ", "שלומ") == outcome("أحمد", "احمد", "إحمد") == "wrong"
    assert outcome("٥", "5", prompt="5") != "right"


def test_a_near_miss_marks_the_letter_and_not_the_vowels():
    verdict = judge(Question("?", ("مَدْرَسَة",), (Form.TYPED,)), Form.TYPED, "مدرسه")
    assert verdict.marks() == ({4}, {8})


def test_cards_in_other_scripts():
    assert cards_of("كيف حالك ؟") == ["كيف", "حالك ؟"]
    assert cards_of("我是学生。") == ["我", "是", "学", "生。"]
    assert cards_of("我 是 学生。") == ["我", "是", "学生。"]
    question = Question("?", ("كَتَبَ الولدُ",), (Form.SENTENCE,))
    assert judge_written(question, "كتب الولد").right
    tested = Question("?", question.answers, (Form.SENTENCE,), extra=("كُتُب",))
    assert not judge_written(tested, "كُتُب الولدُ").right


def test_joiners_stay_only_where_they_change_the_look():
    for text in ("می\u200cروم", "👩\u200d🏫", "❤️\u200d🔥"):
        assert clean(f"\u200f{text}\u200c\u200d") == text
    assert clean("Auf\u200clage und\u200dso") == "Auflage undso"


@pytest.mark.parametrize("text", ["كتاب", "كتاب (noun)", "שלום", "学生 abc", r"\(\frac{ab}{cd}\)"])
def test_hangman_leaves_out_what_has_no_slots(text):
    assert not can_be_guessed(text, "en")
