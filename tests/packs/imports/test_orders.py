"""Orders from other programs and from quizzes, and the keys of both forms outside a pack."""

import base64

import pytest

from tests.packs.imports.documents import WordFile
from tests.packs.imports.pictures import item_colours, picture, word
from tests.packs.imports.reading import doubts, imported, items, pairs, questions, said, sure

FROG = ("spawn", "tadpole", "frog")
ANIMALS = {"Birds": ("owl", "duck"), "Fish": ("cod",)}
TEN = tuple("abcdefghij")
HEAD = "PACK: Pond\nSUBJECT: Biology\nSHORT: yes\n=== TRAINER 1 ===\nNAME: Ada\nTOPIC: Frogs\n"
OWL = "QUESTION: What hoots?\nANSWER: owl\n"


def xml(kind, inside):
    return (
        f'<quiz><question type="{kind}"><questiontext format="html"><text>Grow</text>'
        f"</questiontext>{inside}</question></quiz>"
    )


def ordering(steps, settings="<selecttype>ALL</selecttype>", ranks=range(1, 99)):
    answers = (
        f'<answer fraction="{rank}.0000000" format="html"><text><![CDATA[<p>{step}</p>]]></text>'
        "</answer>"
        for rank, step in zip(ranks, steps, strict=False)
    )
    return xml("ordering", settings + "".join(answers))


def numbered(*ranks):
    return xml(
        "order",
        "".join(
            f"<subquestion><text>{step}</text><answer><text>{rank}</text></answer></subquestion>"
            for step, rank in zip(("tadpole", "spawn", "frog"), ranks, strict=True)
        ),
    )


@pytest.mark.parametrize(
    "text",
    [
        ordering(FROG),
        ordering(FROG, "<logical>1</logical><studentsee>2</studentsee>", ranks=(0, 0, 0)),
        numbered(2, 1, 3),
        "::Frogs::[html]Grow{>3 ALL VERTICAL ABSOLUTE_POSITION SHOW none\nspawn\ntadpole\nfrog\n}",
        "Grow {>0\n  spawn\n  tadpole\n  frog}",
        "Grow\nA) frog\nB) spawn\nC) tadpole\nAnswer: B → C → A",
        "order\n1. Grow\n1. frog\n2. spawn\n3. tadpole\nANSWER: 2,3,1",
        "Question;Question Type;A;B;C;Correct\nGrow;Reorder;frog;spawn;tadpole;B,C,A",
        "FRAGE: Grow\nREIHENFOLGE: spawn | tadpole | frog",
        "Question: Grow\nOrder: spawn → tadpole → frog",
        "QUESTION: Grow\nORDER: spawn\nORDER: tadpole\nORDER: frog",
        "FRAGE: Grow\nREIHENFOLGE:\n1. spawn\n2. tadpole\n3. frog",
        HEAD + "QUESTION: Grow\nORDER:\n2) tadpole\n1) spawn\n\n3) frog\nEXPLANATION: Slowly.",
        HEAD + "QUESTION: Grow\nORDER:\nspawn\ntadpole\nfrog\n\nA stray remark",
    ],
    ids=range(14),
)
def test_an_order_is_read(text):
    assert items(sure(text)) == [("Grow", FROG)]


def test_an_answer_with_arrows_is_an_order_if_the_question_asks_for_one():
    reading = sure("Q: Put in order.\nA: spawn → tadpole → frog\nQ: Which chain?\nA: a → b → c")
    assert items(reading) == [("Put in order.", FROG)]


def test_a_picture_begins_the_next_question_and_a_missing_one_is_named():
    reading = imported(
        "FRAGE: Grow\nREIHENFOLGE: spawn | tadpole | frog\n\nBILD: 🐔\nREIHENFOLGE: a | b | c\n\n"
        "FRAGE: Lost\nREIHENFOLGE: a.png | b.png | c.png"
    )
    assert items(reading) == [("Grow", FROG), ("", ("a", "b", "c"))]
    assert said(reading) == [(7, "missing-file")]


def test_a_gift_step_may_look_like_a_setting_or_have_an_equals_sign():
    reading = sure("Solve {>3 RANDOM H\nV\n1\n2x = 4 \\: 2\n}")
    assert items(reading) == [("Solve", ("V", "1", "2x = 4 : 2"))]


def test_a_long_list_of_which_moodle_shows_a_part_is_asked_part_by_part():
    settings = "<selecttype>CONTIGUOUS</selecttype><selectcount>4</selectcount>"
    assert items(sure(ordering(TEN, settings))) == [("Grow", TEN[:5]), ("Grow", TEN[5:])]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (ordering(TEN), "step-count"),
        (ordering(FROG[:2]), "step-count"),
        (numbered(3, 1, 2), "broken-entry"),
    ],
    ids=["ten", "two", "two readings"],
)
def test_an_order_that_cannot_be_played_is_named(text, code):
    assert (1, code) in said(imported(text))


def test_numbers_that_contradict_the_answers_places_are_a_doubt():
    assert doubts(imported(ordering(FROG, ranks=(2, 1, 3)))) == ["key"]


def test_moodles_steps_may_be_pictures():
    answers = (
        '<answer format="html"><text><![CDATA[<img src="@@PLUGINFILE@@/step.png">]]></text>'
        f'<file name="step.png" encoding="base64">{base64.b64encode(picture(c)).decode()}</file>'
        "</answer>"
        for c in ("red", "green", "blue")
    )
    assert item_colours(sure(xml("ordering", "".join(answers)))) == [("red", "green", "blue")]


@pytest.mark.parametrize("head", ["", HEAD], ids=["no header", "pack"])
class TestWithAndWithoutAHeader:
    def test_groups_stand_among_other_questions(self, head):
        text = f"{head}{OWL}QUESTION: Sort\nGROUP: Birds: owl | duck\nGROUP: Fish:\n- cod\n{OWL}"
        reading = sure(text)
        assert (items(reading), len(questions(reading))) == ([("Sort", ANIMALS)], 3)

    def test_emoji_are_pictures_and_no_unknown_script(self, head):
        text = (
            "QUESTION: Grow\nORDER: 🥚 | 🐣 | 🐔\nQUESTION: Sort\nGROUP: A: 🦉 | 🦆\nGROUP: B: 🐟"
        )
        assert [len(q.option_pictures) for q in questions(sure(head + text))] == [3, 3]

    def test_words_numbered_list_gives_the_steps(self, head):
        file = WordFile(*head.splitlines(), "QUESTION: Grow", "ORDER:")
        for step in FROG:
            file.line(step, level=0)
        assert items(sure(file.line("EXPLANATION: Slowly.").saved())) == [("Grow", FROG)]

    def test_pictures_are_pasted_as_steps_and_items(self, head):
        reading = sure(
            word(
                f"{head}QUESTION: One\nORDER: <red> | <green> | <blue>\n"
                "QUESTION: Two\nORDER: <red> → <blue> → <green>\n"
                "QUESTION: Three\nORDER:\n<blue>\n<red>\n<green>\n"
                "QUESTION: Four\nGROUP: Warm: <red><yellow>\nGROUP: Cold: <blue> | ice"
            )
        )
        assert item_colours(reading) == [
            ("red", "green", "blue"),
            ("red", "blue", "green"),
            ("blue", "red", "green"),
            {"Warm": ("red", "yellow"), "Cold": ("blue", "ice")},
        ]
        assert not any(question.picture for question in questions(reading))


def test_a_tests_group_and_an_animals_order_are_no_keys():
    reading = sure(
        "Gruppe: A\n1. What hoots?\nAnswer: owl\n2. What purrs?\nOrder: Carnivora\nAnswer: cat"
    )
    assert pairs(reading) == [("What hoots?", "owl"), ("What purrs? Order: Carnivora", "cat")]
