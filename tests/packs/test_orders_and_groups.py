"""Questions that are put in order or sorted: reading, dealing, judging and editing them."""

from collections import Counter
from dataclasses import replace
from itertools import permutations, product
from random import Random
from unittest.mock import Mock

import pytest

from kiosk.games.versus.game import VERSUS
from kiosk.learning.judging import judge_written
from kiosk.learning.record import Record
from kiosk.learning.tasks import SHOW_ME, deal
from kiosk.learning.tutor import Tutor
from kiosk.packs.corrections import Correction
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.forms.groups import sorted_into
from kiosk.packs.forms.order import Ordered
from kiosk.packs.lumara.exporting import exported
from kiosk.packs.model import Form
from kiosk.packs.question_matching import match_questions
from kiosk.packs.reading import read_file
from kiosk.packs.words import words_of
from tests.picture_files import pictures, put
from tests.samples import CHOICES, TYPED, codes, playable, question, read, short_pack

BEETLE = "FRAGE: How does a beetle grow?\nREIHENFOLGE: egg | larva | pupa | beetle\n"
ANIMALS = "FRAGE: Sort them.\nGRUPPE: Birds: owl | duck\nGRUPPE: Fish: cod | eel\n"
NUMBERS = "FRAGE: Sort them.\n" + "".join(
    f"GRUPPE: {name}: {' | '.join(map(str, range(first, 21, 2)))}\n"
    for name, first in (("Odd", 1), ("Even", 2))
)


def order(steps):
    return question(f"FRAGE: Put them in order.\nREIHENFOLGE: {steps}\n")


def groups(written):
    return question("FRAGE: Sort them.\n" + "".join(f"GRUPPE: {g}\n" for g in written.split("; ")))


@pytest.mark.parametrize(
    "lines",
    [
        "ORDER: egg | larva | pupa | beetle",
        "Reihenfolge : egg|larva|  pupa |beetle |",
        "REIHENFOLGE: egg | larva\nREIHENFOLGE: pupa | beetle",
        "REIHENFOLGE: 1. egg | 2. larva\nREIHENFOLGE: 3. pupa | 4. beetle",
        "REIHENFOLGE: a) egg | b) larva | c) pupa | d) beetle",
        "REIHENFOLGE: egg | larva | pupa | beetle\nFORM: Reihenfolge",
    ],
)
def test_an_order_as_it_is_typed(lines):
    reading = read(short_pack(f"FRAGE: How does a beetle grow?\n{lines}\n"))
    assert (reading.pack.questions(), codes(reading)) == ([question(BEETLE)], ["few-questions"])
    assert question(BEETLE).steps == ("egg", "larva", "pupa", "beetle")


@pytest.mark.parametrize(
    "lines",
    [
        "GROUP: Birds: owl | duck\nGROUP: Fish: cod | eel",
        "Gruppe: Birds : owl|duck\ngruppe:Fish:cod | eel |",
        "GRUPPE: Birds: owl\nGRUPPE: Fish: cod | eel | cod\nGRUPPE: Birds: duck",
    ],
)
def test_groups_as_they_are_typed(lines):
    assert question(f"FRAGE: Sort them.\n{lines}\n") == question(ANIMALS)
    assert question(ANIMALS).bins == (("Birds", ("owl", "duck")), ("Fish", ("cod", "eel")))


def test_colons_and_bars_can_be_part_of_names_and_items():
    asked = groups(r"Before 12:00: 8:15 | 11:59; \(|x| > 1\): a \| b | \(|-2|\)")
    assert asked.bins == (
        ("Before 12:00", ("8:15", "11:59")),
        (r"\(|x| > 1\)", ("a | b", r"\(|-2|\)")),
    )
    assert judge_written(asked, asked.answer).right


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ("REIHENFOLGE: a | b", "step-count"),
        ("REIHENFOLGE: " + " | ".join("abcdefghi"), "step-count"),
        ("REIHENFOLGE: a | a | a", "step-count"),
        ("GRUPPE: Birds: owl | duck", "group-count"),
        ("\n".join(f"GRUPPE: {name}: {name}1" for name in "abcde"), "group-count"),
        ("GRUPPE: owl | duck\nGRUPPE: Fish: cod", "broken-group"),
        ("GRUPPE: Birds:\nGRUPPE: Fish: cod", "broken-group"),
        ("GRUPPE: Birds: duck | owl\nGRUPPE: Swimmers: cod | duck", "in-two-groups"),
        ("REIHENFOLGE: a | b | c\nANTWORT: a", "answer-and-sentence"),
        ("REIHENFOLGE: a | b | c\nFORM: auswahl", "impossible-form"),
        ("ANTWORT: a\nFORM: reihenfolge", "impossible-form"),
        ("REIHENFOLGE: a.png | b.png | c.png", "missing-file"),
    ],
)
def test_a_faulty_question_is_named_and_the_others_stay(lines, code):
    reading = read(short_pack(f"{TYPED}FRAGE: Faulty\n{lines}\n\n{BEETLE}"))
    assert codes(reading, "skipped") == [code]
    assert len(reading.pack.questions()) == 9


def test_pictures_as_items_survive_converting(tmp_path):
    text = short_pack(
        "FRAGE: Grow.\nREIHENFOLGE: egg.png | larva.png | beetle.png\n\n"
        "FRAGE: Sort.\nGRUPPE: Birds: 🦉 | 🦆\nGRUPPE: Fish: 🐟\n"
    )
    files = {"pack.txt": text.encode(), **pictures("egg.png", "larva.png", "beetle.png")}
    put(tmp_path / "first", files)
    first = read_file(tmp_path / "first/pack.txt")
    assert [len(asked.option_pictures) for asked in first.pack.questions()] == [3, 3]
    assert judge_written(first.pack.questions()[0], "Egg | larva | beetle").right
    export = exported(first.pack, first.media, {}, "de")
    put(tmp_path / "second", {"pack.txt": export.text.encode(), **export.files})
    assert read_file(tmp_path / "second/pack.txt").pack.digest() == first.pack.digest()


@pytest.mark.parametrize(
    ("given", "misplaced"),
    [
        ("egg | larva | pupa | beetle", []),
        ("EGG|larva | pupa |beetle", []),
        ("beetle | egg | larva | pupa", ["beetle"]),
        ("egg | pupa | larva | beetle", ["pupa", "larva"]),
        ("pupa | larva | egg | beetle", ["pupa", "egg"]),
    ],
)
def test_only_the_steps_that_are_out_of_line_are_marked(given, misplaced):
    asked = question(BEETLE)
    verdict = judge_written(asked, given)
    assert verdict.right == (not misplaced)
    assert FORM_RULES[Form.ORDER].misplaced_items(asked, verdict.given) == misplaced


@pytest.mark.parametrize(
    ("lines", "given", "right"),
    [
        (BEETLE, "egg | larva | pupa", False),
        (BEETLE, "egg | larva | pupa | beetle | beetle", False),
        (BEETLE, "", False),
        (ANIMALS, "Birds: owl | duck; Fish: cod | eel", True),
        (ANIMALS, "fish: eel|cod;birds:Duck|owl;", True),
        (ANIMALS, "Birds: owl | duck; Fish: cod", False),
        (ANIMALS, "Birds: owl | cod; Fish: duck | eel", False),
        (ANIMALS, "Birds: owl | duck | cod; Fish: cod | eel", False),
        (ANIMALS, "Birds: owl | duck; Fish: cod | eel; Cats: lion", False),
        (ANIMALS, "", False),
    ],
)
def test_a_written_answer_must_be_whole(lines, given, right):
    assert judge_written(question(lines), given).right == right


@pytest.mark.parametrize("steps", ["a | b | c", "a | b | c | d", "la | di | la | da"])
def test_the_odds_of_an_order_are_those_of_trying_every_other_order(steps):
    task = deal(order(steps), Random(1))
    tries = set(permutations(task.pieces)) - {task.pieces}
    assert not task.judge(Ordered(task.pieces)).right
    assert task.odds == len(tries) / sum(task.judge(Ordered(t)).right for t in tries)


@pytest.mark.parametrize("written", ["A: a; B: b", "A: a | b; B: c | d", "A: a | b; B: c; C: d"])
def test_the_odds_of_groups_are_those_of_trying_every_way_that_leaves_no_bin_empty(written):
    task = deal(asked := groups(written), Random(1))
    ways = product(range(len(asked.bins)), repeat=len(task.pieces))
    tries = [[*zip(task.pieces, w, strict=True)] for w in ways if len({*w}) == len(asked.bins)]
    assert task.odds == len(tries) / sum(task.judge(sorted_into(asked, t)).right for t in tries)


def test_eight_of_many_items_are_drawn_and_every_one_gets_its_turn():
    asked, rng, seen = question(NUMBERS), Random(1), Counter()
    for _round in range(40):
        task = deal(asked, rng)
        assert len({*task.pieces}) == 8
        placed = [(item, 1 - int(item) % 2) for item in task.pieces]
        assert task.judge(sorted_into(asked, placed)).right
        assert task.judge(SHOW_ME).solution == task.judge(sorted_into(asked, placed)).solution
        seen.update(task.pieces)
    assert seen.keys() == {*asked.items}


@pytest.mark.parametrize(
    ("before", "after", "same"),
    [
        ("egg | lavra | pupa", "egg | larva | pupa", True),
        ("egg | pupa | larva", "egg | larva | pupa", True),
        ("egg | larva | pupa", "egg | larva | pupa | beetle", True),
        ("egg | larva | pupa | bug", "egg | larva | pupa | beetle", True),
        ("egg | larva | pupa", "egg | chick | hen", False),
        ("10 | 20 | 30", "10 | 20 | 40", False),
        ("1 | 23 | 456", "12 | 34 | 56", False),
        ("bat | cat | hat", "bat | cat | mat", False),
        ("A: owl | duck; B: cod", "A: duck | owl | hen; B: cod | eel", True),
        ("A: owl | duck | eel; B: cod", "A: owl | duck; B: cod | eel", True),
        ("Brids: owl | duck; B: cod", "Birds: owl | duck; B: cod", True),
        ("Birds: owl | duck; Fish: cod", "Flies: owl; Swims: duck | cod", False),
        ("A: owl | duck; B: cod", "A: hen | swan; B: cod", False),
    ],
)
def test_an_edited_question_keeps_its_record_while_most_items_stay(before, after, same):
    old, new = ((groups if ":" in text else order)(text) for text in (before, after))
    assert [*match_questions([old], [new], [])] == [(old, new)] * same


def test_other_pictures_under_the_same_names_are_another_question():
    old, new = (
        replace(order("a | b | c"), option_pictures=(*zip("abc", hashes, strict=True),))
        for hashes in (("1a", "2b", "3c"), ("4d", "5e", "6f"))
    )
    assert not [*match_questions([old], [new], [])]


def test_an_accepted_order_is_right_and_is_never_dealt():
    cycle = Correction(accepted=("b | c | a", "c | a | b")).of(order("a | b | c"))
    assert judge_written(cycle, "c | a | b").right
    dealt = {"".join(deal(cycle, Random(seed)).pieces) for seed in range(30)}
    assert dealt == {"acb", "bac", "cba"}


def test_hangman_and_the_tug_of_war_leave_them_out():
    only = playable(short_pack(f"{BEETLE}\n{ANIMALS}"))
    assert words_of(only) == []
    assert "need the whole screen" in VERSUS.why_unplayable(only)
    mixed = playable(short_pack(f"{BEETLE}\n{ANIMALS}\n{CHOICES}"))
    tutor, rng = Tutor(mixed, Record(), {}, Mock()), Random(1)
    assert {tutor.draw_choice(rng).form for _ in range(40)} == {Form.CHOICE}


def test_a_game_that_avoids_typing_still_asks_them():
    pack = playable(short_pack(f"{BEETLE}\n{ANIMALS}\n{CHOICES}\n{TYPED}"))
    tutor, rng = Tutor(pack, Record(), {}, Mock()), Random(1)
    forms = {tutor.draw_anywhere(rng, prefer_choice=True).form for _ in range(60)}
    assert forms == {Form.CHOICE, Form.ORDER, Form.GROUPS}


@pytest.mark.parametrize("steps", ["1. Mai | 2. Juni | 3. Juli", "1. Gang | 2. Gang | 3. Gang"])
def test_numbers_that_are_part_of_the_steps_stay(steps):
    assert order(steps).answer == steps


def test_a_division_can_name_a_group():
    bins = groups("12 : 3: 4 | 2 + 2; Five: 10 : 2 | 5; 6 : 12 : 2 | 6").bins
    assert bins == (("12 : 3", ("4", "2 + 2")), ("Five", ("10 : 2", "5")), ("6", ("12 : 2", "6")))


@pytest.mark.parametrize(
    ("items", "tips"),
    [("owl, duck", 1), ("owl; duck", 1), ("2,4,6", 1), ("0,5", 0), ("Yes, it flies.", 0)],
)
def test_commas_between_items_get_a_tip(items, tips):
    reading = read(short_pack(f"FRAGE: Sort.\nGRUPPE: A: {items}\nGRUPPE: B: cod | eel, raw\n"))
    assert codes(reading).count("commas-in-list") == tips
