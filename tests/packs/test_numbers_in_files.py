"""ZAHLEN and TOLERANZ in a pack, and Moodle's numerical questions."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.learning.judging import judge
from kiosk.packs.corrections import Correction, corrected
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.model import Form, Question
from kiosk.packs.numbers.tolerances import around, stored
from kiosk.packs.numbers.writing import as_decimal, as_fraction
from kiosk.packs.wrong_options.distractors import as_choice
from kiosk.storage.packs.json_form import pack_from_json, to_json
from tests.packs.imports.reading import imported, questions
from tests.packs.imports.test_quizzes import answer, moodle
from tests.samples import codes, pack_text, playable, read, short_pack, trainer

HALF = "FRAGE: Half?\nANTWORT: 1/2\n"


def right(question, *texts):
    return [text for text in texts if judge(question, Form.TYPED, text).right]


def test_a_question_overrides_its_trainer_who_overrides_the_top():
    pack = playable(
        pack_text(
            trainer(1, HALF + HALF + "NUMBERS: Exact\n"),
            trainer(2, "ZAHLEN: genau\nBILD: 🍕\n" + HALF + HALF + "Zahlen: equal\n"),
            header="KURZ: ja\nZAHLEN: gleichwertig\n",
        )
    )
    assert [bool(right(q, "2/4")) for q in pack.questions()] == [True, False, False, True]


@pytest.mark.parametrize("header", ["", "ZAHLEN: gleichwertig\n"])
@pytest.mark.parametrize("language", ["de", "en"])
def test_converting_keeps_both_keys(header, language):
    lines = HALF + "ZAHLEN: equal\nFRAGE: A third?\nANTWORT: 1/3\nTOLERANZ: 1 % | 0,125 .. 1\n"
    pack = playable(pack_text(trainer(1, lines), subject="Mathe", header="KURZ: ja\n" + header))
    assert read(as_text(pack, language)).pack.digest() == pack.digest()


def test_another_value_is_named_with_the_choices():
    reading = read(short_pack(HALF + "ZAHLEN: egal\n"))
    (problem,) = (own for own in reading.problems if own.kind.code == "unknown-value")
    assert problem.fields["choices"] == "genau, gleichwertig"
    assert not reading.pack.questions()[0].any_number_form


@pytest.mark.parametrize(
    ("subject", "other", "thousand"),
    [("Mathe", "7", "1.000"), ("English", "7", "1,000"), ("Maths", "0.5", "1,000")],
)
def test_the_pack_decides_what_a_thousand_looks_like(subject, other, thousand):
    lines = f"FRAGE: a\nANTWORT: 1000\nZAHLEN: equal\nFRAGE: b\nANTWORT: {other}\n"
    pack = playable(short_pack(lines, subject=subject))
    for own in (pack, corrected(pack_from_json(to_json(pack)), {})):
        assert right(own.questions()[0], "1.000", "1,000") == [thousand]


@pytest.mark.parametrize(
    "tolerance", ["2", "± 2 m", "+/- 2", "10 %", "18..22", "18 m bis 22 m", "22 – 18", "18-20 | 2"]
)
def test_a_tolerance_can_be_written_in_several_ways(tolerance):
    (asked,) = playable(short_pack(f"FRAGE: q\nANTWORT: 20 m\nTOLERANZ: {tolerance}\n")).questions()
    assert right(asked, "17,9 m", "18 m", "22,0m", "22,1 m", "20 cm") == ["18 m", "22,0m"]
    assert right(Correction(answer="30 m").of(asked), "20 m", "30 m") == ["30 m"]


@pytest.mark.parametrize(
    ("own", "tolerance"),
    [("Bonn", "2"), ("20", "etwas"), ("20", "1 .. 2"), ("20 m", "2 cm"), ("1500", "1.000..2.000")],
)
def test_a_tolerance_that_is_not_understood_leaves_the_question_out(own, tolerance):
    lines = f"{HALF}FRAGE: q\nANTWORT: {own}\nTOLERANZ: {tolerance}\n"
    reading = read(short_pack(lines, subject="Mathe"))
    assert ("bad-tolerance" in codes(reading), len(reading.pack.questions())) == (True, 1)


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize(
    ("block", "inside", "outside"),
    [
        ("{#3.14:0.01}", ["3.13", "3,15", "22/7"], ["3.1299", "3.16"]),
        ("{#-5..-1}", ["-5", "−1", "-2,5"], ["0", "3"]),
        ("{#=1822:0 =%50%1822:2 =1900:1#late ~#no}", ["1822", "1901"], ["1823", "1902"]),
        ("{#=%100%2.5:0.00049999999999994#}", ["2.5005", "2.4995"], ["2.5006"]),
        ("{#0.125}", ["0,125", "1/8", "0.1250"], ["125", "0.13"]),
        ("{#1.125}", ["1,125", "9/8"], ["1125"]),
        ("{#6.02E23:1e21}", ["6.02*10^23", "6.03e23"], ["6.04e23", "6.02"]),
        ("{1:NUMERICAL:=23.8:0.1#good~%50%23.8:2}", ["23.7", "23,9"], ["24"]),
    ],
)
def test_gift_ranges_are_honoured(block, inside, outside, language):
    (asked,) = questions(imported(f"::Q:: How much? {block}\n", language))
    assert right(asked, *inside, *outside, asked.answer) == [*inside, asked.answer]


@pytest.mark.parametrize(("penalty", "bare"), [("0", ["1.6"]), ("0.1000000", [])])
def test_moodles_units_are_converted_and_needed_if_they_are_graded(penalty, bare):
    unit = "<unit><multiplier>{}</multiplier><unit_name>{}</unit_name></unit>".format
    asked = moodle(
        "numerical",
        "How tall?",
        answer("1.5", 100, "<tolerance>0.1</tolerance>"),
        answer("*", 0, "<tolerance></tolerance>"),
        f"<units>{unit(1, 'm')}{unit(100, 'cm')}</units><showunits>0</showunits>",
        f"<unitgradingtype>1</unitgradingtype><unitpenalty>{penalty}</unitpenalty>",
    )
    (asked,) = questions(imported(f"<?converter options?>\n<quiz>{asked}</quiz>"))
    tries = "1.6", "1.4 m", "160cm", "1.5 cm", "150 m", "150", "161 cm"
    assert right(asked, *tries) == [*bare, "1.4 m", "160cm"]


VALUES = st.builds(Fraction, st.integers(-12, 12), st.sampled_from([1, 2, 4]))
WRITERS = st.sampled_from(
    [
        as_fraction,
        lambda value: as_fraction(value, mixed=True),
        lambda value: as_decimal(value, ",", 2),
        lambda value: as_decimal(100 * value, ",") + " %",
        lambda value: rf"\(\frac{{{2 * value.numerator}}}{{{2 * value.denominator}}}\)",
    ]
)


@settings(max_examples=80)
@given(VALUES, st.lists(st.tuples(st.integers(-2, 2), WRITERS), min_size=5), st.booleans())
def test_no_borrowed_or_made_option_has_the_answers_value_or_is_in_its_range(value, rest, ranged):
    ranges = stored([around(value, Fraction(1))] * ranged)
    asked = Question("1 + x?", (as_decimal(value, ","),), (Form.TYPED,), ranges=ranges)
    others = [Question(f"{n}?", (w(value + d),), asked.forms) for n, (d, w) in enumerate(rest)]
    choice = as_choice(asked, others, Random(0), [other.answer for other in others])
    assert right(replace(asked, any_number_form=True), *(choice.wrong if choice else ())) == []


def test_a_wrong_value_that_moodle_tries_first_stays_wrong_inside_a_range():
    (asked,) = questions(imported("::Q:: How much? {# =%0%11 =10:2}\n", "en"))
    assert right(asked, "9", "11", "12") == ["9", "12"]
