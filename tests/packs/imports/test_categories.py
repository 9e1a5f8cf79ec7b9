"""A table whose headings are categories is sorted into groups, after the teacher's look."""

import pytest

from kiosk.packs.reading import read_pack
from tests.packs.imports.pictures import item_colours, word, word_file
from tests.packs.imports.reading import doubts, imported, items, pairs, questions, said, workbook

ANIMALS = {"Mammals": ("dog", "whale", "bat"), "Birds": ("owl", "duck")}
QUIZ = "1. What hoots?\nA) cat\nB) owl\nAnswer: B"


def table(text):
    """Rows end with a slash and cells with a semicolon."""
    rows = [row.split(";") for row in text.split("/")]
    return [row + [""] * (len(rows[0]) - len(row)) for row in rows]


def with_a_bold_header(text):
    file = word_file(table(text))
    for cell in file.document.tables[0].rows[0].cells:
        cell.paragraphs[0].runs[0].bold = True
    return file.saved()


ZOO = table("Mammals;Birds/dog;owl/whale;duck/bat")


@pytest.mark.parametrize(
    "data",
    [
        word(ZOO),
        word(table("Mammals:;Birds:/dog, whale, bat;- owl\n- duck")),
        word(table("Mammals;dog, whale, bat/Birds;owl, duck")),
        word(table("Animal;Mammals;Birds/dog;x/owl;;x/whale;X/duck;;✓/bat;x")),
        workbook(*ZOO),
        "Mammals;Birds\ndog;owl\nwhale;duck\nbat;-",
        word(table("Group;Examples/Mammals;dog, whale, bat/Birds;owl, duck")),
        word(table("Mammals;Birds/e.g. dog;e.g. owl/whale, bat;duck")),
    ],
    ids=["ragged", "in one cell", "in rows", "ticked", "Excel", "CSV", "headed rows", "examples"],
)
def test_it_is_read_as_groups_and_waits_for_the_teacher(data):
    reading = imported(data)
    assert items(reading) == [("Sort into the groups.", ANIMALS)]
    assert [code for _line, code in said(reading)] == doubts(reading) == ["to-be-sorted"]
    assert read_pack(reading.source, "List", "en", options=reading.accepted()).sure


@pytest.mark.parametrize(
    "blocks",
    [
        ["# Athens and Sparta", table("Athens;Sparta/Fleet;Army/Trade;Kings")],
        ["Sort the words.", table("Present;Past/goes;ate/sings;ran")],
        [table("Athens;Sparta/Fleet;Army/Trade;Kings/Theatre")],
        [table("Laubwald;Nadelwald/Eiche;Tanne/Buche;Fichte")],
        [table("Säugetiere;Vögel/Wolf;Hahn/Fuchs;Fink")],
        [table("der;die;das/Hund;Katze;Pferd/Tisch;Lampe;Bett")],
    ],
    ids=["named above", "a task", "ragged", "alike", "no surnames", "articles"],
)
def test_other_headings_are_categories_too(blocks):
    ((_prompt, bins),) = items(imported(word(*blocks)))
    assert list(bins) == blocks[-1][0]


@pytest.mark.parametrize(
    ("above", "prompt"),
    [
        (["# Animals"], "Animals"),
        (["# Zoo\nName: ____\n1. Fill in the table.\nowl, bat, dog, duck"], "Fill in the table."),
        (["Sort them.", table("Mammals;Birds/dog/"), "# Solution"], "Sort them."),
        ([f"{QUIZ}\n2. What are they?"], "What are they?"),
        ([QUIZ], "Sort into the groups."),
    ],
    ids=["heading", "task", "the pupils' copy", "in a quiz", "below a quiz"],
)
def test_what_stands_above_it_is_the_prompt(above, prompt):
    reading = imported(word(*above, ZOO))
    assert items(reading) == [(prompt, ANIMALS)]
    assert [code for _line, code in said(reading)] == ["to-be-sorted"]


def test_each_table_of_a_file_is_read_by_itself_and_a_new_one_is_asked_about():
    words = table("English;German/owl;Eule/oak;Eiche")
    accepted = imported(word("# Zoo", ZOO, "# Words", words)).accepted()
    food = table("Fruit;Vegetables/pear;leek/plum;kale")
    more = word("# Zoo", ZOO, "# Words", words, "# Shop", food)
    reading = read_pack(more, "List", "en", options=accepted)
    assert [question.prompt for question in questions(reading)] == ["Zoo", "owl", "oak", "Shop"]
    assert doubts(reading) == ["to-be-sorted"]


def test_a_sheet_has_them_side_by_side_and_one_below_the_other():
    rows = table(
        "Mammals;Birds;;Even;Odd/dog;owl;;2;1/bat;;;4;3//Sort the food./Fruit;Drinks/fig;tea/pear"
    )
    found = [(prompt, *bins) for prompt, bins in items(imported(workbook(*rows)))]
    assert [own[1:] for own in found] == [
        ("Mammals", "Birds"),
        ("Even", "Odd"),
        ("Fruit", "Drinks"),
    ]
    assert found[-1][0] == "Sort the food."


@pytest.mark.parametrize("cells", ["<red>;<blue>/<yellow>;<green>", "<red><yellow>;<blue><green>"])
def test_the_cells_may_hold_pictures(cells):
    reading = imported(word("Sort the colours.", table(f"Warm;Cold/{cells}")))
    assert item_colours(reading) == [{"Warm": ("red", "yellow"), "Cold": ("blue", "green")}]


@pytest.mark.parametrize(
    "text",
    [
        "English;German/owl;Eule/oak;Eiche/bee",
        "Fruit;Obst/Apple;Apfel/Pear;Birne",
        "Country;Capital/Peru;Lima/Chile;Santiago",
        "Organelle;Job/nucleus;holds the genes of a cell/ribosome;makes proteins for a cell",
        "Noun;Verb;Adjective/decision;decide;decisive/action;act;active",
        "Foxes;Owls/Lena;Tom/Ayla;Paul",
        "Red;Blue/Tendai Chikwanha;Siosaia Fonua/Wanjiru Kamau;Oyunaa Bat",
        "Team 1;Team 2/Tendai;Siosaia/Wanjiru;Oyunaa",
        "Monday;Tuesday;Wednesday/Maths;Art;Music/French;Biology;Games",
        "Goals;Methods;Homework/know owls;talk;read/know cats;film;draw",
    ],
)
def test_vocabulary_and_private_tables_are_no_groups(text):
    reading = imported(with_a_bold_header(text))
    assert reading.pack
    assert not items(reading)


def test_the_teacher_can_choose_the_other_reading():
    assert "rows" in dict(imported(word(ZOO)).layouts)
    assert ("dog", "owl") in pairs(imported(word(ZOO), layout="rows"))
    tenses = word(table("Present;Past/goes;ate/sings;ran"))
    assert not items(imported(tenses))
    chosen = imported(tenses, layout="groups")
    assert items(chosen)[0][1] == {"Present": ("goes", "sings"), "Past": ("ate", "ran")}
    assert doubts(chosen) == ["to-be-sorted"]


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        ("Mammals;Birds;Fish/dog;owl;cod/whale, bat;duck", ("dog", "whale", "bat")),
        (
            "Arteries;Veins/thick, elastic walls;thin walls/high pressure;have valves",
            ("thick, elastic walls", "high pressure"),
        ),
        ("Tier;Säugetier;Vogel/Wal;x/Pinguin;;x/Igel;x/Strauß;;x", ("Wal", "Igel")),
    ],
    ids=["one list", "a phrase", "few ticks"],
)
def test_the_items_of_the_first_group(rows, first):
    ((_prompt, bins),) = items(imported(word("Sort them.", table(rows))))
    assert next(iter(bins.values())) == first


def test_five_categories_are_too_many_and_make_no_pairs():
    rows = "Mammals;Birds;Fish;Reptiles;Amphibians/dog;owl;cod;gecko;frog/bat;hen;eel;cobra;newt"
    reading = read_pack(word(table(rows)), "List", "en")
    assert reading.pack is None
    assert (1, "group-count") in said(reading)
