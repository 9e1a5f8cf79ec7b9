"""What a pair of words accepts, which distractors it gets, and who teaches it."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.island.rules.rivals import line_up
from kiosk.learning.judging import judge_written
from kiosk.packs.formats.meanings import meanings
from kiosk.packs.import_options import Direction
from kiosk.packs.reading import read_pack
from kiosk.storage.packs.identity import with_ids
from tests.packs.imports.reading import imported, pairs, questions, topics


@pytest.mark.parametrize(
    ("answer", "also"),
    [
        ("machen; herstellen", ["machen", "herstellen"]),
        ("1) aber, 2) sondern", ["aber", "sondern"]),
        ("1. der Plan 2. der Rat", ["der Plan", "der Rat"]),
        ("1. Mai", []),
        ("froh, fröhlich", ["froh", "fröhlich"]),
        ("rim / wheel", ["rim", "wheel"]),
        ("der Hund/die Katze", ["der Hund", "die Katze"]),
        ("er/sie/es sitzt", ["er sitzt", "sie sitzt", "es sitzt"]),
        ("he/she/it", ["he", "she", "it"]),
        (
            "to help sb./sth.",
            [
                "help sb./sth.",
                "to help",
                "help",
                "to help sb.",
                "help sb.",
                "to help sth.",
                "help sth.",
            ],
        ),
        ("to go", ["go"]),
        ("(sich) treffen", ["treffen", "sich treffen"]),
        ("Freund(in)", ["Freund", "Freundin"]),
        ("tragen (Hut, Mantel)", ["tragen", "tragen Hut, Mantel"]),
        ("bonus/a/um", ["bonus"]),
        ("der Hund, -e", ["der Hund"]),
        ("a place to sleep in, for a night", []),
        ("Yes, I do.", []),
        ("1,5", []),
        ("3/4", []),
        ("2, 3", []),
        ("km/h", []),
        ("m/s", []),
        ("Ca(OH)2", []),
        ("f(x)", []),
        ("(a+b)(a-b)", []),
    ],
)
def test_meanings(answer, also):
    assert meanings(answer) == (answer, *also)


def test_a_questions_answer_is_one_thing():
    (question,) = questions(imported("Colours of the flag?;red, white"))
    assert question.answers == ("red, white",)


def test_entries_with_one_prompt_accept_each_other():
    first, second, _other = questions(imported("Bank;bench\nbank;bank\nHund;dog"))
    assert (first.answers, second.answers) == (("bench", "bank"), ("bank", "bench"))


def test_distractors_are_from_the_topic_and_never_right():
    text = (
        "### Size\ngroß;big, large\nriesig;Large\ngroß, hoch;tall\nklein;small\nbreit;wide\n"
        "lang;long\n### Pets\nHund;dog\nKatze;cat"
    )
    big, *_rest, dog, _cat = all_of_them = questions(imported(text))
    assert (sorted(big.wrong), big.forms) == (["long", "small", "wide"], ("choice", "typed"))
    assert (dog.wrong, dog.forms) == ((), ("typed",))
    assert not any(judge_written(q, option).right for q in all_of_them for option in q.wrong)


@pytest.mark.parametrize(
    ("direction", "expected"),
    [
        (Direction.BACKWARD, [("dog", "Hund"), ("Hotel", "Hotel")]),
        (Direction.BOTH, [("Hund", "dog"), ("dog", "Hund"), ("Hotel", "Hotel")]),
    ],
)
def test_either_way_or_both(direction, expected):
    assert pairs(imported("Hund;dog\nHotel;Hotel", direction=direction)) == expected


def test_each_direction_takes_distractors_from_its_own_side():
    text = "".join(f"de{n};en{n}\n" for n in range(6))
    for question in questions(imported(text, direction=Direction.BOTH)):
        assert {option[:2] for option in question.wrong} == {question.answer[:2]}


def listing(sizes):
    return "".join(
        f"### T{k}\n" + "".join(f"w{k}x{n};v{k}x{n}\n" for n in range(size))
        for k, size in enumerate(sizes)
    )


def test_many_topics_are_merged_and_a_long_one_is_cut():
    assert topics(imported(listing([3] * 9)))[-2:] == [("T6", 3), ("T7 + T8", 6)]
    assert topics(imported(listing([70]))) == [("T0", 23), ("T0 (2)", 23), ("T0 (3)", 24)]
    assert len(topics(imported(listing([1000])))) == 8


@settings(max_examples=40)
@given(
    st.lists(st.integers(1, 60), min_size=1, max_size=9),
    st.integers(0, 120),
    st.integers(0, 4),
    st.integers(1, 8),
)
def test_an_update_that_adds_entries_takes_no_victory_away(sizes, more, new_topics, beaten):
    def trainers(sizes):
        return with_ids(
            replace(read_pack(listing(sizes).encode()).pack, id="list"), {}, {}, []
        ).topics

    rivals = line_up([], trainers(sizes))
    for rival in rivals[:beaten]:
        rival.wins = 1
    wins, after = (
        sum(rival.wins for rival in rivals),
        trainers([*sizes[:-1], sizes[-1] + more, *[5] * new_topics]),
    )
    assert sum(rival.wins for rival in line_up(rivals, after)[: len(after)]) == wins
