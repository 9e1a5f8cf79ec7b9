"""A question with several right options is sorted into right and wrong."""

import pytest
from docx.shared import RGBColor

from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import (
    asked,
    doubts,
    imported,
    items,
    questions,
    said,
    sure,
    workbook,
)

TREES = [("Which are trees?", {"Right": ("oak", "ash"), "Wrong": ("fern", "moss")})]
OPTIONS = "Which are trees?\nA) oak\nB) fern\nC) ash\nD) moss\n"
OWL = "What hoots?\nA) cat\nB) owl\n"
HEADER = ("Question", "A", "B", "C", "D", "Correct")
ROW = ("Which are trees?", "oak", "fern", "ash", "moss")
KAHOOT = ("Question", *(f"Answer {n}" for n in "1234"), "Time limit (sec)", "Correct answer(s)")


def moodle(single, *marks, kind="multichoice"):
    answers = (
        f'<answer fraction="{credit}"><text>{text}</text></answer>'
        for credit, text in zip(marks, ROW[1:], strict=True)
    )
    return (
        f'<quiz><question type="{kind}"><questiontext><text>{ROW[0]}</text></questiontext>'
        f"<single>{single}</single>{''.join(answers)}</question></quiz>"
    )


def marked_in_word(look, *marked):
    file = WordFile().line(ROW[0], level=0)
    for option in ROW[1:]:
        file.line((option, look if option in marked else {}), level=1)
    return file.saved()


@pytest.mark.parametrize(
    "data",
    [
        moodle("false", 50, -50, 50, 0),
        moodle("false", 100, 0, 100, 0),
        moodle("", 100, 0, 100, 0, kind="multichoiceset"),
        "Which are trees? {~%50%oak ~%-100%fern ~%50%ash#Yes. ~moss}",
        *(
            OPTIONS + key
            for key in (
                "ANSWER: A, C",
                "Answer: AC",
                "Correct answers: c) and a)",
                "Answer: oak, ash",
                "Lösung: A) oak; C) ash",
                "Answer: A, C – both grow a trunk",
                "E) None of the above\nAnswer: A + C",
            )
        ),
        "Which are trees?\n[x] oak\n[ ] fern\n[x] ash\n[ ] moss",
        "1. Which are trees?\noak ✓\nfern\nash ✓\nmoss",
        "Which are trees?\n1. oak\n2. fern\n3. ash\n4. moss\nAnswers: 1, 3",
        f"1. {OPTIONS}\n2. {OWL}\nAnswer key\n1. A, C\n2. B",
        f"1. {OPTIONS}\n2. {OWL}\nAnswers: 1a+c, 2b",
        marked_in_word({"bold": True}, "oak", "ash"),
        *(workbook(HEADER, (*ROW, key)) for key in ("A, C", "1,3", "a and c", "oak | ash")),
        "Question;A;B;C;D;Correct 1;Correct 2\nWhich are trees?;oak;fern;ash;moss;A;C",
        "Question;Correct answers;Wrong answers\nWhich are trees?;oak | ash;fern | moss",
        "Which are trees?\n✓ oak\n✗ fern\n✓ ash\n✗ moss",
        "Question;A;B;C;D\nWhich are trees?;*oak;fern;*ash;moss",
    ],
    ids=lambda data: data[-30:] if isinstance(data, str) else "file",
)
def test_the_options_are_sorted_into_right_and_wrong(data):
    assert items(sure(data)) == TREES


@pytest.mark.parametrize("key", ["A) C", "A - C", "B) 4", "D) oak, ash"])
def test_a_letter_with_its_text_is_one_option(key):
    (question,) = questions(sure(f"Which?\nA) C\nB) 4\nC) oak\nD) oak, ash\nE) ash\nAnswer: {key}"))
    assert question.answers == (key[3:].strip(),)


def test_the_bins_are_named_in_the_packs_language():
    (question,) = questions(sure(OPTIONS + "ANSWER: A, C", "de"))
    assert [own.name for own in question.bins] == ["Richtig", "Falsch"]


@pytest.mark.parametrize(
    "data",
    [
        moodle("true", 100, 0, 100, 0),
        "Which are trees? {=oak ~fern =ash ~moss}",
        OPTIONS + "Answer: A or C",
        workbook(KAHOOT, (*ROW, 20, "1,3")),
    ],
    ids=["Moodle", "GIFT", "quiz", "Kahoot"],
)
def test_where_any_of_them_counts_it_stays_a_choice(data):
    assert asked(sure(data)) == [(ROW[0], ("oak", "ash"), ("fern", "moss"), "choice")]


def test_in_kahoot_the_question_may_ask_for_all_of_them():
    reading = sure(workbook(KAHOOT, ("Select all trees.", *ROW[1:], 20, "1,3")))
    assert items(reading) == [("Select all trees.", TREES[0][1])]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (OPTIONS + "Answer: A, B, C, D", "no-wrong"),
        (OPTIONS + "Answer: A, F", "no-answer"),
        (OPTIONS + "E) Both A and C\nAnswer: B, E", "several-right"),
        ("An ___ is no ___.\nA) fern\nB) oak\nC) is\nAnswer: B, A", "several-right"),
        ("Put them in order.\nA) egg\nB) hen\nC) chick\nAnswer: A, C", "broken-entry"),
    ],
)
def test_what_cannot_be_sorted_into_right_and_wrong_is_left_out(text, code):
    reading = imported(f"{OWL}Answer: B\n\n{text}")
    assert (len(questions(reading)), said(reading)) == (1, [(6, code)])


def test_a_colour_on_all_options_but_one_may_mark_the_wrong_ones():
    data = marked_in_word({"rgb": RGBColor(200, 0, 0)}, "fern", "ash", "moss")
    assert doubts(imported(data)) == ["key"]


@pytest.mark.parametrize(
    ("prompt", "home"),
    [
        ("Which statements are false?", "Wrong"),
        ("Which of these are NOT true?", "Wrong"),
        ("Welche Aussagen sind falsch?", "Wrong"),
        ("Was trifft nicht zu?", "Wrong"),
        ("Kreuze die falschen Aussagen an.", "Wrong"),
        ("Quelles affirmations sont fausses ?", "Wrong"),
        ("Which are false friends?", "Right"),
        ("Which are not fish?", "Right"),
        ("Which are true? Two are false.", "Right"),
    ],
)
def test_a_false_statement_is_never_sorted_as_right(prompt, home):
    ((_prompt, bins),) = items(imported(moodle("false", 50, 0, 50, 0).replace(ROW[0], prompt)))
    assert (list(bins), bins[home]) == (["Right", "Wrong"], ("oak", "ash"))


def test_a_key_with_all_options_in_another_sequence_is_an_order():
    text = "1. What comes first, and what then?\nA) flower\nB) seed\nC) shoot\nAnswer: B, C, A"
    assert items(imported(text))[0][1] == ("seed", "shoot", "flower")
