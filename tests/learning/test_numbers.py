"""A number with the answer's value in another form is written again, or is simply right."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.base.i18n import translator
from kiosk.learning.judging import judge
from kiosk.packs.model import Form, Question
from kiosk.packs.numbers.reading import read_number
from kiosk.packs.numbers.writing import as_decimal, as_fraction

VALUES = st.builds(Fraction, st.integers(-30_000, 30_000), st.sampled_from([1, 2, 3, 7, 8, 10, 40]))


def asked(answer, prompt="?", **fields):
    return Question(prompt, (answer,), (Form.TYPED,), **fields)


def outcome(question, text):
    verdict = judge(question, Form.TYPED, text)
    if verdict.rewrite:
        assert not verdict.right
        return verdict.rewrite.message(translator("en"))
    return "right" if verdict.right else "wrong"


@pytest.mark.parametrize(
    ("answer", "text", "wanted"),
    [
        ("1/2", "2/4", "in lowest terms"), ("1 1/2", "3/2", "as a mixed number"),
        ("7,20", "7,2", "with two decimal places"), ("7,2", "7.20", "with one decimal place"),
        ("1/2", "0,5", "as a fraction"), ("0,5", "½", "as a decimal"),
        (r"\(\frac{1}{2}\)", "3/6", "in lowest terms"), ("3/2", "1½", "as a single fraction"),
        (r"\(-2\frac{1}{2}\)", "−5/2", "as a mixed number"), ("1 1/2", "1 2/4", "in lowest terms"),
        ("1000", "1.000", "nothing between"), ("1.000", "1 000", "with a point"),
        ("1 000", "1000", "with a space"), ("1234,5", "1.234,5", "nothing between"),
        ("3", "+3", "without the plus"), ("+3", "3", "with its sign"),
        ("7", "007", "without zeros"), ("0,5", ",5", "with a zero"), ("2", "4/2", "whole number"),
        ("2", "2,0", "whole number"), ("50 %", "0,5", "as a percentage"),
        ("1/2", "50%", "as a fraction"), ("7,20 €", "7,2€", "two decimal places"),
        ("£7.00", "£7", "two decimal places"), ("1,5 m²", "3/2 m2", "as a decimal"),
        ("4/8", "1/2", "larger denominator"), ("-3/4", "3/-4", "minus in front"),
        ("3·10⁸ m/s", "300000000 m/s", "power of ten"), ("0,003", "3*10^-3", "as a decimal"),
        ("x = -1/2", "x=-2/4", "in lowest terms"),
        ("2 1/2", "1 3/2", "all the wholes"), ("١/٢", "٢/٤", "in lowest terms"),
    ],
)  # fmt: skip
def test_the_same_value_is_written_again_or_is_right(answer, text, wanted):
    assert wanted in outcome(asked(answer), text)
    assert outcome(asked(answer, any_number_form=True), text) == "right"


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ("1 1/2", "11/2"), ("11/2", "1 1/2"), ("1", "1.000"), ("1000", "1,000"), ("2.500", "2,500"),
        ("1/3", "0,333"), ("50 %", "50"), ("50", "50 %"), ("1 m", "100 cm"), ("5 km", "5,0 cm"),
        ("1:2", "2:4"), ("1/2", "1:2"), ("8:30", "8:3"), ("8.30 Uhr", "8.3 Uhr"), ("3.10.", "3.1"),
        ("1.1.2000", "11.2000"), ("1/2/2000", "1/4000"), ("030", "30"), ("0049", "+49"),
        ("-1 1/2", "-1/2"), ("3", "1+2"), ("8", "2³"), ("0", "0/0"), ("12", "1 2"), ("5", "5!"),
        ("2 1/2", "2(1/2)"), ("1914-18", "1896"), ("7,20 €", "7,2 $"), ("3", "--3"),
        ("x = 1/2", "y = 2/4"),
        ("1", "1e" + "9" * 50), ("1", "1" * 5000), ("3/4 Takt", "6/8 Takt"), ("2x", "2,0x+1"),
    ],
    ids=lambda text: text[:12],
)  # fmt: skip
def test_another_value_is_never_right_or_equal(answer, text):
    assert outcome(asked(answer, any_number_form=True), text) == "wrong"
    assert outcome(asked(answer), text) == "wrong"


@pytest.mark.parametrize(
    ("prompt", "answer", "text"),
    [
        ("Welche Vorwahl hat Frankreich?", "+33", "33"),
        ("An welchem Datum ist der Feiertag?", "3.10", "3,1"),
        ("What is a waltz's time signature?", "3/4", "6/8"),
    ],
)
def test_digits_that_are_no_amount_have_no_other_form(prompt, answer, text):
    assert outcome(asked(answer, prompt, any_number_form=True), text) == "wrong"


@pytest.mark.parametrize(
    ("prompt", "answer", "copied", "worked_out"),
    [
        ("Kürze 4/8.", "1/2", "4/8", "2/4"),
        (r"1. Write \(\frac{3}{4}\) as a decimal", "0.75", "+3/4", "0.750"),
        ("Als Bruch: 25 %", "1/4", "25%", "0,25"),
        ("Wandle um (0,5)", "1/2", "0.5", "2/4"),
        ("12 : 4 = ?", "3", "12/4", "3,0"),
        ("(−12) ÷ (−4)", "3", "-12/-4", "+3"),
        ("1½ kg als Dezimalzahl", "1,5 kg", "1 1/2 kg", "1,50 kg"),
    ],
)
def test_the_number_to_convert_is_not_its_own_answer(prompt, answer, copied, worked_out):
    question = asked(answer, prompt, any_number_form=True)
    assert outcome(question, copied).startswith("Write it")
    assert outcome(question, worked_out) == "right"


def test_a_result_may_look_like_a_part_of_its_sum():
    assert outcome(asked("1/2", "4/4 − 2/4", any_number_form=True), "2/4") == "right"


def test_a_form_that_the_teacher_listed_as_wrong_is_written_again():
    question = asked("1/2", wrong=("2/4", "1/3"), any_number_form=True)
    found = [outcome(question, text) for text in ("2/4", "02/4", "3/6", "1/3")]
    assert found == ["Write it in lowest terms."] * 2 + ["right", "wrong"]


def test_the_denominator_is_named_only_if_the_prompt_names_it():
    assert "denominator 8" in outcome(asked("4/8", "Bring 1/2 auf den Nenner 8."), "2/4")
    assert "8" not in outcome(asked("4/8", "Erweitere 1/2 mit 4."), "2/4")


def test_a_range_includes_its_ends_and_has_the_unit_of_its_answer():
    question = replace(
        asked("", ranges=(("1.4", "1.6"), ("140", "160"))), answers=("1,5 m", "150 cm")
    )
    inside, outside = ["1,4 m", "1.6m", "3/2 m", "141 cm"], ["1,61 m", "1,5 cm", "150 m", "1,4"]
    assert {outcome(question, text) for text in inside} == {"right"}
    assert {outcome(question, text) for text in outside} == {"wrong"}


def spellings(value, sign):
    wide = f"{3 * value.numerator}/{3 * value.denominator}"
    decimals = [as_decimal(value, sign), as_decimal(value, sign, 3), as_decimal(value, sign, 4)]
    return [wide, as_fraction(value), as_fraction(value, mixed=True), *decimals]


@settings(max_examples=60)
@given(VALUES, st.sampled_from(",."))
def test_what_is_written_is_read_back_and_all_its_forms_are_equal(value, sign):
    texts = spellings(value, sign)
    assert {read_number(text, sign).value for text in texts} == {value}
    for answer in texts:
        exact = asked(answer, decimal_sign=sign)
        assert "wrong" not in {outcome(exact, text) for text in texts}
        assert {outcome(replace(exact, any_number_form=True), text) for text in texts} == {"right"}


@settings(max_examples=60)
@given(VALUES, st.sampled_from([-1, 10, 1000, Fraction(1, 1000), Fraction(1001, 1000)]), st.data())
def test_no_form_of_another_value_passes(value, factor, data):
    sign, other = data.draw(st.sampled_from(",.")), value * factor or Fraction(1)
    for answer in spellings(value, sign):
        question = asked(answer, decimal_sign=sign, any_number_form=True)
        assert {outcome(question, text) for text in spellings(other, sign)} == {"wrong"}


@settings(max_examples=200)
@given(st.text("0123 ,./-+%½²e^·()'€m:", max_size=8), st.sampled_from(["1/2", "12", "1.000"]))
def test_whatever_is_typed_the_setting_changes_only_the_rewrite(text, answer):
    exact, lenient = (outcome(asked(answer, any_number_form=on), text) for on in (False, True))
    assert lenient == ("wrong" if exact == "wrong" else "right")


@pytest.mark.parametrize("any_form", [False, True])
def test_a_missing_unit_is_added_for_free_and_is_never_simply_right(any_form):
    assert "its unit" in outcome(asked("7,20 €", any_number_form=any_form), "7,2")
    assert "its unit" not in outcome(asked("7,20 €", any_number_form=any_form), "7,3")
    assert "its unit" not in outcome(asked("7 Millionen", any_number_form=any_form), "7")
