"""Orders and groups in a table of questions."""

import pytest

from tests.packs.imports.reading import imported, items, pairs, said, sure, topics, workbook

FROG = ("spawn", "tadpole", "frog")
ANIMALS = {"Birds": ("owl", "duck"), "Fish": ("cod", "eel")}


def test_one_sheet_has_answers_orders_and_groups():
    reading = sure(
        workbook(
            ("Thema", "Frage", "Antwort", "Falsch", "Reihenfolge", "Gruppe", "Gruppe", "Erklärung"),
            ("Pond", "What quacks?", "duck", "cod | eel"),
            ("Pond", "How does it grow?", "", "", "spawn | tadpole | frog", "", "", "In spring."),
            ("Zoo", "Sort them.", "", "", "", "Birds: owl | duck", "Fish: cod | eel"),
        )
    )
    assert items(reading) == [("How does it grow?", FROG), ("Sort them.", ANIMALS)]
    assert (topics(reading), said(reading)) == ([("Pond", 2), ("Zoo", 1)], [])


@pytest.mark.parametrize(
    "table",
    [
        "Question;Order\nGrow;spawn | tadpole | frog",
        "Question;Answer;Wrong;Order;Group 1\nGrow;;;spawn|tadpole|frog;",
        "Frage;Richtige Reihenfolge\nGrow;spawn → tadpole -> frog",
        "Question,Answer,Order\nGrow,,spawn | tadpole | frog",
        "Pregunta;Orden\nGrow;spawn, tadpole, frog",
        'Question;Ordre\nGrow;"2. tadpole\n1. spawn\n3. frog"',
        "Question;Step 1;Step 2;Step 3;Step 4\nGrow;spawn;tadpole;frog;",
    ],
)
def test_the_steps_are_written_in_many_ways(table):
    assert items(sure(table)) == [("Grow", FROG)]


@pytest.mark.parametrize(
    "rows",
    [
        [
            ("Question", "Group 1", "Group 2", "Group 3"),
            ("Sort", "Birds: owl, duck", "Fish:cod|eel"),
        ],
        [("Question", "Groups"), ("Sort", "Birds: owl | duck; Fish: cod | eel")],
        [("Question", "Groupe"), ("Sort", "Birds:\n- owl\n- duck\nFish: cod; eel")],
        [("Question", "Group"), ("Sort", "Birds: owl | duck"), ("", "Fish: cod | eel")],
        [("Question", "Group"), ("Sort", "Birds: owl | duck"), ("Sort", "Fish: cod | eel")],
    ],
)
def test_the_groups_are_written_in_many_ways(rows):
    assert items(sure(workbook(*rows))) == [("Sort", ANIMALS)]


def test_a_column_group_may_still_name_topics_and_a_column_order_may_count():
    reading = sure(
        "Order;Question;Answer;Group\n1;What hoots?;owl;Unit 1: Birds\n2;What purrs?;cat;Pets"
    )
    assert pairs(reading) == [("What hoots?", "owl"), ("What purrs?", "cat")]
    assert topics(reading) == [("Unit 1: Birds", 1), ("Pets", 1)]


def test_each_row_that_cannot_be_played_is_named():
    reading = sure(
        "Question;Answer;Order;Group 1;Group 2\n"
        "Grow;;spawn | tadpole | frog\n"
        "Too few;;egg | hen\n"
        "Both;hen;egg | chick | hen\n"
        "One group;;;Birds: owl | duck\n"
        "Twice;;;Birds: owl | eel;Fish: eel\n"
        "No colon;;;Birds: owl;cod | eel\n"
    )
    assert items(reading) == [("Grow", FROG)]
    assert [code for _line, code in said(reading)] == [
        *("step-count", "broken-entry", "group-count", "in-two-groups", "broken-group")
    ]


def test_a_column_of_tolerances_is_not_dropped_without_a_word():
    reading = imported("Question;Answer;Tolerance\nWhat is pi?;3.14;0.01\nWhat is e?;2.72;0.01\n")
    assert [code for _line, code in said(reading)] == ["columns"]
