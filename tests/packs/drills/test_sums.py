"""Whatever a line is, its questions are right, fair and always the same."""

import hashlib
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kiosk.packs.forms.typed import RULES, Typed
from tests.packs.drills.sums import blind_shares, calculate, equations_in, questions_of, reading_of

KINDS = [
    "{0..12} × {0..12}",
    "{11..999} × {2..99}",
    "{0..999} + {0..99}",
    "{0..199} - {0..99}",
    "{0..999} : {1..12}",
    "{1..7}/{2..9} + {1..5}/{2..8}",
    "{1..7}/{2..9} : {1..5}/{2..8}",
    "{1..9} {1..3}/4 - {1..5} {1..2}/3",
    "{-20..20} - {-20..20}",
    "{-12..12} × {-12..12}",
    "{0,01..9,99} + {0,1..9,9}",
    "{0,1..9,9} · {0,1..0,9}",
    "{1..99} % von {20..400..20}",
    "{2..30}^{2..5}",
    "{2..9} + {2..9} × {2..9}",
]


def check(question):
    result = calculate(question.prompt.removesuffix(" = ?"))
    assert calculate(question.answer) == result, question
    assert len({result, *map(calculate, question.wrong)}) == 4 == 1 + len(question.wrong), question
    chains = equations_in(question.explanation)
    assert (chains[-1][0], calculate(chains[-1][-1])) == (question.prompt[:-4], result), question
    for chain in chains:
        assert len(chain) > 1, question
        assert len(set(map(calculate, chain))) == 1, question


def _braces(numbers):
    return st.lists(numbers, min_size=1, max_size=3).map(lambda own: "{" + "; ".join(own) + ";}")


_WHOLE = st.one_of(st.integers(0, 12), st.integers(0, 2000)).map(str)
_FRACTION = st.builds("{}/{}".format, st.integers(0, 9), st.integers(1, 12))
_NUMBER = st.one_of(
    _WHOLE,
    _FRACTION,
    st.builds("{},{}".format, st.integers(0, 20), st.integers(0, 99)),
    st.builds("{} {}".format, st.integers(1, 9), _FRACTION),
)
_SLOT = _braces(st.one_of(_NUMBER, _NUMBER.map("-{}".format)))
_LINES = st.recursive(
    st.one_of(_braces(_WHOLE), _SLOT),
    lambda inner: st.one_of(
        st.builds("{} {} {}".format, inner, st.sampled_from("+-×·:÷"), inner),
        st.builds("({})".format, inner),
        st.builds("(-({}))".format, inner),
        st.builds("({})^{}".format, inner, st.integers(-3, 8)),
        st.builds("({}) % of ({})".format, inner, inner),
        st.builds("({} of ({}))".format, _FRACTION, inner),
    ),
    max_leaves=4,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@example("0 - (-{-1})", "de")
@given(_LINES, st.sampled_from(["de", "en", "fr", "es"]))
def test_any_line_gives_only_true_sums_options_and_explanations(line, language):
    reading = reading_of(line, "1 + 1", language=language)
    for problem in reading.problems:
        assert problem.kind.code != "bad-drill" or "nothing to work" in problem.kind.text
    for question in reading.pack.questions():
        check(question)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"0129{}()-+×:/^²%,;.= ½", "..", "of", "{1..3}"]), max_size=12))
def test_any_typing_gives_true_sums_or_a_message(pieces):
    reading = reading_of("1 + 1", "RECHNEN: 2" + "".join(pieces))
    assert len(reading.pack.questions()) > 1 or any(p.line == 11 for p in reading.problems)
    for question in reading.pack.questions():
        check(question)


@pytest.mark.parametrize("line", KINDS)
def test_school_sums_are_right_and_cannot_be_guessed_blind(line):
    questions = questions_of(line)
    assert len(questions) == 100
    for question in questions:
        check(question)
        assert RULES.judge(question, Typed(question.answer)).right
        assert not any(RULES.judge(question, Typed(option)).right for option in question.wrong)
    ((guess, share),) = blind_shares(questions).most_common(1)
    assert share < 0.42, guess  # the best of 28 ways, on only 100 questions


def test_the_same_value_in_another_form_is_right():
    (question,) = questions_of("1/4 + 5/4")
    assert all(RULES.judge(question, Typed(text)).right for text in ("3/2", "6/4", "1 1/2", "1,5"))


@pytest.mark.parametrize(
    ("line", "mistakes"),
    [
        ("{3..9} × {3..9}", lambda a, b: {a * b + n for n in (a, b, -a, -b)}),
        ("{15..19} + {25..29}", lambda a, b: {a + b - 10}),
        ("{51..54} - {25..29}", lambda a, b: {30 + b % 10 - a % 10}),
        ("{1..4}/5 + {1..6}/7", lambda a, b, c, d: {Fraction(a + c, b + d)}),
        ("{2..5} + {2..5} × {2..4}", lambda a, b, c: {(a + b) * c}),
        ("{-9..-2} × {2..9}", lambda a, b: {a * b}),
        ("{0,1..0,9} × {2..9}", lambda _, a, b: {a * b, Fraction(a * b, 100)}),
        ("{3..30}²", lambda a: {2 * a}),
    ],
)
def test_most_questions_offer_the_typical_mistake(line, mistakes):
    questions, offered = questions_of(line), 0
    for question in questions:
        numbers = map(int, re.findall("[0-9]+", question.prompt))
        offered += bool(mistakes(*numbers) & set(map(calculate, question.wrong)))
    assert offered > 0.55 * len(questions)


def test_whole_sums_have_only_options_that_a_young_pupil_knows():
    questions = questions_of("{0..9} - {0..9}", "{0..50} : {1..9}", "{0..9} × {0..9}")
    assert all(option.isdecimal() for question in questions for option in question.wrong)


def numbers_of(line):
    return [tuple(map(int, re.findall("[0-9]+", q.prompt))) for q in questions_of(line)]


@pytest.mark.parametrize(
    ("line", "ranges", "is_allowed"),
    [
        ("{0..30} : {0..9}", [(0, 30), (0, 9)], lambda a, b: b and a % b == 0),
        ("{1..100} - {90..999}", [(1, 100), (90, 999)], lambda a, b: a >= b),
        ("{1..9} - {1..9} + 9", [(1, 9), (1, 9), (9, 9)], lambda a, b, c: a >= b),
        ("{1..20} : {2..9} × 6", [(1, 20), (2, 9), (6, 6)], lambda a, b, c: a % b == 0),
        ("100000 : {1..100000}", [(10**5, 10**5), (1, 10**5)], lambda a, b: a % b == 0),
        (
            "({1..25} - {1..25}) : {30..31}",
            [(1, 25), (1, 25), (30, 31)],
            lambda a, b, c: a == b,
        ),
    ],
)
def test_up_to_100_sums_that_come_out_even_and_stay_above_zero_are_all_asked(
    line, ranges, is_allowed
):
    every = product(*(range(low, high + 1) for low, high in ranges))
    assert numbers_of(line) == [own for own in every if is_allowed(*own)]


@pytest.mark.parametrize(
    ("line", "tops"),
    [
        ("{1..1000} + {1..1000}", (1000, 1000)),
        ("{1..1000000000000} × {1..100}", (10**12, 100)),
        ("{1..1000000} : {2..1000}", (10**6, 1000)),
        ("{1..1024} + {1..64} + {1..100}", (1024, 64, 100)),
    ],
)
def test_a_sample_is_100_sums_from_all_over_each_range(line, tops):
    sample = numbers_of(line)
    assert len(set(sample)) == 100
    for numbers, top in zip(zip(*sample, strict=True), tops, strict=True):
        fifths = Counter((number - 1) * 5 // top for number in numbers)
        assert min(fifths[n] for n in range(5)) >= (7 if ":" in line else 14)
        assert len({number % 10 for number in numbers}) == 10


def test_a_sparse_division_is_not_filled_with_a_number_divided_by_itself():
    sample = numbers_of("{1..1000} : {2..1000}")
    assert len(sample) == 100
    assert sum(a == b for a, b in sample) < 5


def test_other_lines_change_nothing_about_a_line():
    def without_line(questions):
        return [(q.prompt, q.answers, q.wrong, q.explanation) for q in questions]

    one, other = "{1..99} + {1..99}", "{1..999} : {2..30}"
    alone = [without_line(questions_of(line)) for line in (one, other)]
    assert without_line(questions_of(other, "1/2 + 0,5", one))[-100:] == alone[0]
    assert without_line(questions_of(one, other)) == alone[0] + alone[1]


def test_the_sample_never_changes():
    """If it did, the sums in teachers' packs would change, and pupils would lose their records."""
    lines = ("{1..1000} + {1..1000}", "{1..1000000} : {2..1000}", "{-50..50} × {0,1..9,9}")
    prompts = [q.prompt for q in questions_of(*lines)]
    assert prompts[::100] == ["6 + 425 = ?", "1722 : 287 = ?", "−50 × 9,9 = ?"]
    assert hashlib.sha256("".join(prompts).encode()).hexdigest()[:12] == "fb7733aefbf7"


def test_two_shifted_commas_are_not_added_up():
    """No child gets 43,6 for 4 × 0,1."""
    questions = questions_of("{2..9} × 0,1")
    digits = {len(wrong.replace(",", "").strip("0")) for q in questions for wrong in q.wrong}
    assert max(digits) <= 2
