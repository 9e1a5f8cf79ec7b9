"""What a picture in a document means: a prompt, an option, a map for all, or an ornament."""

import pytest

from kiosk.packs.import_options import Direction
from kiosk.packs.reading import read_pack
from tests.packs.imports.pictures import COLOURS, shown, word
from tests.packs.imports.reading import doubts, imported, questions, said, sure

PETS = ["<red> = cat", "<green> = dog", "<blue> = owl", "<pink> = pig"]
ROWS = [line.split(" = ") for line in PETS]
TREE, BIRD = "Which tree is this?", "Which bird is this?"
BOTH = [f"{TREE}<red> = oak", f"{BIRD}<blue> = owl"]
OAK, OWL = "a) oak\nb) ash\nAnswer: a", "a) tit\nb) owl\nAnswer: b"
MOSS = "Is moss a tree?\nAnswer: no"
WORDS = [["Hund", "dog"], ["Katze", "cat"], ["Eule", "owl"]]
PLAIN = ["Hund = dog", "Katze = cat", "Eule = owl"]

LAYOUTS = {
    "picture and word": ([ROWS], PETS),
    "word and picture": ([[row[::-1] for row in ROWS]], PETS),
    "any headings": ([[["Tier", "Name"], *ROWS]], PETS),
    "numbered rows": ([[[f"{n}.", *row] for n, row in enumerate(ROWS, 1)]], PETS),
    "two lists side by side": ([[ROWS[0] + ROWS[1], ROWS[2] + ROWS[3]]], PETS),
    "captions in the cells": (
        [[["<red>\ncat", "<green>\ndog"], ["<blue>\nowl", "<pink>\npig"]]],
        PETS,
    ),
    "captions in the next row": (
        [[["<red>", "<green>"], ["cat", "dog"], ["<blue>", "<pink>"], ["owl", "pig"]]],
        PETS,
    ),
    "captions below": (["# Pets", *("\n".join(row) for row in ROWS)], PETS),
    "captions above": (["\n".join(row[::-1]) for row in ROWS], PETS),
    "captions beside": ([" ".join(row) for row in ROWS], PETS),
    "captions by tabs": (["<red>\t<green>\ncat\tdog\n<blue>\t<pink>\nowl\tpig"], PETS),
    "below the question": ([f"1. {TREE}\n<red>\n{OAK}\n2. {BIRD}\n<blue>\n{OWL}"], BOTH),
    "in the question": ([f"1. {TREE} <red>\n{OAK}\n<blue floating>2. {BIRD}\n{OWL}"], BOTH),
    "above the question": ([f"<red>\n1. {TREE}\n{OAK}\n<blue>\n2. {BIRD}\n{OWL}"], BOTH),
    "beside the options": (
        [f"1. {TREE}\na) oak<red floating>\nb) ash\nAnswer: oak\n2. {BIRD}<blue>\n{OWL}"],
        BOTH,
    ),
    "with a key at the end": (
        [f"<grey 2>\n# Test\n1. {TREE}\n<red>\n2. {BIRD}\n<blue>\nAnswers\n1. oak\n<pink>\n2. owl"],
        BOTH,
    ),
    "after the options": (
        [f"1. {TREE}\na) oak *\nb) ash\n<red>\n2. {BIRD}\na) tit\nb) owl *\n<blue>"],
        BOTH,
    ),
    "a column of a quiz": (
        [[["Question", "Picture", "Answer"], [TREE, "<red>", "oak"], [BIRD, "<blue>", "owl"]]],
        BOTH,
    ),
    "only the picture asks": (
        [f"<red>\n{OAK}\n<blue>\n{OWL}"],
        ["<red> = oak", "<blue> = owl"],
    ),
    "the answer in the next line": (
        [f"{TREE}\n<red>\noak\n{BIRD}\n<blue>\nowl\n{TREE}\n<pink>\nash"],
        [*BOTH, f"{TREE}<pink> = ash"],
    ),
    "options": (
        ["1. Which is the oak?\na) <red>\nb)\n<blue>\nAnswer: b",
         "2. And the ash?\na) <red>\tb) <pink>\nAnswer: a"],
        ["Which is the oak? = <blue>", "And the ash? = <red>"],
    ),
    "options in a table": (
        ["1. Which is the oak?", [["<red>", "<blue>", "<pink>"], ["A", "B", "C"]], "Answer: B"],
        ["Which is the oak? = <blue>"],
    ),
    "a map above a table": (
        ["# Cities\n<green 8>", [["No.", "City"], ["1", "Bonn"], ["2", "Ulm"], ["3", "Kiel"]]],
        ["1<green> = Bonn", "2<green> = Ulm", "3<green> = Kiel"],
    ),
    "a picture above a table": (
        ["<green>", [["Question", "Answer"], ["How many legs?", "six"], ["What colour?", "red"]]],
        ["How many legs?<green> = six", "What colour?<green> = red"],
    ),
    "a map for some questions": (
        ["Look at the map for questions 1–2.\n<green>\n1. Where is Ulm?\nAnswer: south\n"
         f"2. Where is Kiel?\nAnswer: north\n3. {MOSS}"],
        ["Where is Ulm?<green> = south", "Where is Kiel?<green> = north", "Is moss a tree? = no"],
    ),
    "a letterhead": (["<grey>\n# Words", WORDS], PLAIN),
    "a letterhead in a table": ([[["<grey 2>", "Park School"]], "", WORDS], PLAIN),
    "a map above its title": (
        ["<green 9>\n# Cities", [["A", "Bonn"], ["B", "Ulm"]]],
        ["A<green> = Bonn", "B<green> = Ulm"],
    ),
    "the same map again": (
        [f"{n}. Which city is {n}0 km away?\n<green 6>\nAnswer: {n}town" for n in (1, 2, 3)],
        [f"Which city is {n}0 km away?<green> = {n}town" for n in (1, 2, 3)],
    ),
    "a small logo": (["<grey 2>", WORDS, "<pink>"], PLAIN),
    "bullets": ([f"<grey 0.5>{line}" for line in PLAIN], PLAIN),
    "the same clip art everywhere": (
        [f"{n}. What is {n} + 1? <grey 3>\nAnswer: {n + 1}" for n in (1, 2, 3)],
        [f"What is {n} + 1? = {n + 1}" for n in (1, 2, 3)],
    ),
    "in the explanation": (
        [f"1. {MOSS}\nExplanation: It is small.\n<red>\n2. Is an oak one?\nAnswer: yes <blue>"],
        ["Is moss a tree? = no", "Is an oak one? = yes"],
    ),
}  # fmt: skip


@pytest.mark.parametrize(("blocks", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_picture_goes_where_a_reader_would_put_it(blocks, expected):
    reading = sure(word(*blocks))
    assert (shown(reading), said(reading)) == (expected, [])
    assert reading.media.keys() == reading.pack.media()


def test_eight_times_the_same_question_are_eight_questions_that_lend_each_other_options():
    lands = ("Peru", "Chile", "Spain", "Italy", "Japan", "Kenya", "India", "Egypt")
    rows = [[f"Which country is this? <{c}>", land] for c, land in zip(COLOURS, lands, strict=True)]
    found = questions(sure(word([*rows, ["Which river is the longest?", "Nile"]])))[:8]
    assert [question.answers for question in found] == [(land,) for land in lands]
    assert all(len(q.wrong) == 3 and set(q.wrong) < set(lands) for q in found)


def test_turned_round_a_word_is_answered_by_choosing_its_picture():
    reading = sure(word(ROWS), direction=Direction.BACKWARD)
    first = questions(reading)[0]
    assert shown(reading) == [f"{name} = {picture}" for picture, name in ROWS]
    assert (first.forms, len(first.wrong), len(first.media())) == (("choice",), 3, 4)


def test_a_pairs_picture_is_not_shown_where_it_gives_the_answer_away():
    rows = [["Bild", "Englisch", "Deutsch"], ["<red>", "dog", "Hund"], ["<blue>", "owl", "Eule"]]
    kept = sure(word(rows), "de").source
    reading = sure(kept, "de", direction=Direction.BOTH)
    assert shown(reading) == ["dog = Hund", "Hund<red> = dog", "owl = Eule", "Eule<blue> = owl"]


def with_names(*names):
    return [[f"<{colour}>", name] for colour, name in zip(COLOURS, names, strict=False)]


IN_DOUBT = {
    "pupils": ([with_names("Mia", "Ben", "Lena")], "private"),
    "rare names under a class": (["# Klasse 5b", with_names("Ebru", "Tjark", "Ylvi")], "private"),
    "rare names and photos": ([[["Foto", "Name"], *with_names("Tjark", "Ylvi")]], "private"),
    "full names": ([with_names("Ylvi Ott", "Tjark Uhl")], "private"),
    "a matching exercise": (["Match the words with the pictures.", ROWS], "to-be-sorted"),
    "two pictures": ([f"1. {TREE}\n<red><blue>\n{OAK}\n2. {MOSS}"], "lacks-media"),
    "far from its line": ([f"1. {TREE}<red adrift>\n{OAK}"], "lacks-media"),
    "between two questions": ([f"1. {TREE}\n{OAK}\n<red>\n2. {BIRD}\n{OWL}"], "lacks-media"),
    "one question lacks its own": ([f"1. {TREE}\n<red>\n{OAK}\n2. {BIRD}\n{OWL}"], "lacks-media"),
}  # fmt: skip


@pytest.mark.parametrize(("blocks", "code"), IN_DOUBT.values(), ids=IN_DOUBT)
def test_the_teacher_is_asked_about(blocks, code):
    assert code in doubts(read_pack(word(*blocks)))


def test_a_pack_typed_in_word_takes_the_pictures_in_its_questions():
    lines = (
        "<grey>\nPAKET: Wood\nFACH: Biology\n=== TRAINER 1 ===\nNAME: Fern\nTHEMA: Trees\n"
        f"FRAGE: {TREE}\n<red>\nANTWORT: oak\nERKLAERUNG: See its leaves. <pink>\n"
        f"FRAGE: {BIRD}\nANTWORT: owl\n<blue>\nFRAGE: Is moss green?\nANTWORT: yes\n<grey>\n"
        "FRAGE: Which is green?\nANTWORT: <green>\nFALSCH: <red> <blue>\n"
        "FRAGE: <yellow>\nANTWORT: sun\nFRAGE:\nBILD: <black>\nANTWORT: night\n"
        "FRAGE: Two?\nANTWORT: 2\nFRAGE: Three?\nANTWORT: 3"
    )
    reading = imported(word(lines))
    assert shown(reading)[:6] == [
        *BOTH,
        "Is moss green? = yes",
        "Which is green? = <green>",
        "<yellow> = sun",
        "<black> = night",
    ]
    assert reading.sure
    assert len(reading.media) == 5


@pytest.mark.parametrize(
    "text",
    [
        "\\(\\frac{a}{b} = c, d\\) = \\(\\frac{1}{2}; x - y\\)\nhalf = \\(\\frac{1}{2}\\)",
        "Q,A\n\\(\\frac{a}{b} = c, d\\),\\(\\frac{1}{2}; x - y\\)\nhalf,\\(\\frac{1}{2}\\)",
        "1. \\(\\frac{a}{b} = c, d\\)\na) \\(\\frac{1}{2}; x - y\\)"
        " b) \\(\\frac{(a) b) c}{2}\\)\nAnswer: a",
    ],
)
def test_a_formula_is_never_split(text):
    first = questions(imported(text))[0]
    assert (first.prompt, first.answers) == (
        r"\(\frac{a}{b} = c, d\)",
        (r"\(\frac{1}{2}; x - y\)",),
    )
