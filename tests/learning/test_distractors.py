from random import Random

import pytest

from kiosk.learning.distractors import as_choice
from tests.samples import playable, short_pack


def options(*pairs):
    """The wrong options that the first question gets from the answers of the others."""
    text = "".join(f"FRAGE: {prompt}\nANTWORT: {answer}\n\n" for prompt, answer in pairs)
    questions = playable(short_pack(text)).questions()
    choice = as_choice(questions[0], questions, Random(1))
    return choice and set(choice.wrong)


def test_the_other_answers_of_the_topic_become_options():
    pairs = ("Hund", "dog"), ("Katze", "cat"), ("Maus", "mouse"), ("Kuh", "cow")
    assert options(*pairs) == {"cat", "mouse", "cow"}


@pytest.mark.parametrize(
    "unsafe",
    [("riesig", "Large"), ("weit", "wide\nAUCH RICHTIG: big"), ("groß", "tall"), ("3 + 4", "7")],
    ids=["accepted here", "shares an answer", "same prompt", "a number"],
)
def test_no_distractor_could_be_right_or_stands_out(unsafe):
    pairs = ("groß", "big\nAUCH RICHTIG: large"), ("klein", "small"), ("alt", "old"), unsafe
    assert options(*pairs) == {"small", "old"}


@pytest.mark.parametrize("same", ["1/2", "50 %", "0.50", "2/4", "50 cm"])
def test_the_same_number_in_another_form_is_no_distractor(same):
    assert options(("a", "0,5"), ("b", "3"), ("c", "4"), ("d", same)) == {"3", "4"}


@pytest.mark.parametrize("same", ["1.000", "1,000", "1 000"])
def test_the_same_number_with_grouped_thousands_is_no_distractor(same):
    assert options(("a", "1000"), ("b", "3"), ("c", "4"), ("d", same)) == {"3", "4"}


def test_one_distractor_is_too_few():
    assert options(("Hund", "dog"), ("Katze", "cat")) is None
