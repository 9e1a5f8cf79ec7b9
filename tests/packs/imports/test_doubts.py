"""Files that must not load by themselves, and what a teacher can choose for them."""

from dataclasses import replace

import pytest

from kiosk.packs.import_options import ImportOptions
from kiosk.packs.reading import read_pack
from tests.packs.imports.documents import WordFile
from tests.packs.imports.reading import asked, doubts, imported, pairs, sure, workbook
from tests.packs.imports.test_layouts import BARE, keyed

THREE = "English;German;French\nowl;Eule;hibou\noak;Eiche;chêne\n"
PROSE = "The fox crossed the field at dawn, and nobody in the village saw it go.\n" * 9


def with_a_bold_header(*rows):
    def fill(book, sheet):
        sheet.write_row(0, 0, rows[0], book.add_format({"bold": True}))

    return workbook(*rows, fill=fill)


IN_DOUBT = {
    "three languages": (THREE, "columns"),
    "a column with no known role": (
        "owl;Eule;hibou\noak;Eiche;chêne\nbee;Biene;abeille",
        "columns",
    ),
    "no answers, only levels": ("Question;Level\nWhat hoots?;1\nWhat purrs?;2", "columns"),
    "options with no key": ("Question;A;B;C\nWhat hoots?;owl;cat;cow", "columns"),
    "options with no header": ("What hoots?;owl;cat;cow\nWhat purrs?;cat;owl;cow", "key"),
    "an inventory": ("Material;Standort\nWaagen;Keller\nLupen;Raum 4\nAtlas;Flur", "columns"),
    "headings that say nothing": (
        with_a_bold_header(("Gruppe Rot", "Gruppe Blau"), ("Ball", "Seil"), ("Reifen", "Matte")),
        "columns",
    ),
    "a key for other questions": (BARE + "Answer key\n2. B\n3. A", "key"),
    "a key whose letter and text differ": (keyed("Answer: A) ash", "Answer: A"), "key"),
    "a text that the questions are about": (
        PROSE + keyed("Answer: B", "Answer: A"),
        "left-over-lines",
    ),
    "entries in several lines": (
        "trees\t- oak\n- ash\nbird\towl\nfish\tcod\nbug\tant",
        "left-over-lines",
    ),
    "a list that is half empty": ("English;German\nowl;Eule\noak;\nbee;\ncod;", "many-left-out"),
    "a task to match": (
        WordFile("Match the words.").table(("owl", "Eiche"), ("oak", "Eule")).saved(),
        "to-be-sorted",
    ),
    "two groups": ("Metals;Non-metals\niron;oxygen\ngold;carbon", "to-be-sorted"),
    "a sheet that contradicts another": (
        workbook(One=[("owl", "Eule"), ("oak", "Eiche")], Two=[("owl", "oak"), ("oak", "owl")]),
        "repeats",
    ),
    "the same few answers": ("owl;1st\noak;2nd\nbee;1st\ncod;2nd\nant;1st", "repeats"),
    "a lesson plan": ("Thema: Eulen\nDauer: 45 Minuten\nMaterial: Federn\nZiel: Staunen", "labels"),
    "a budget": ("Coach;420\nTickets;186\nLunch;95\nTotal;701", "labels"),
    "a times table": ("6;2;12\n6;3;18\n7;2;14\n7;3;21", "columns"),
    "phonetics": ("owl;[aʊl]\noak;[əʊk]\nbee;[biː]", "phonetics"),
    "options as the answer": (
        "What hoots?;a=owl b=cat c=cow\nWhat purrs?;a=owl b=cat c=cow",
        "option-letters",
    ),
    "cells cut at the wrong sign": ('",owl,";",Eule,"\n",oak,";",Eiche,"', "irregular"),
    "a numbered list that is half understood": (
        "1) What hoots? An owl.\n2) What purrs? A cat.\n3) What moos? A cow.\n"
        "4) Name a tree. The oak.\n5) Explain rain. Clouds cool.",
        "left-over-lines",
    ),
    "a column to fill in": (
        "English;German;Example\nowl;;An owl hoots.\noak;;The oak is old.\nbee;;A bee hums.",
        "columns",
    ),
    "options in one line, with no key": (
        "What hoots?\nowl, cat, cow\nWhat purrs?\nbee, cat, cod\nWhat moos?\nant, owl, cow",
        "labels",
    ),
    "answers with an unknown label": (
        "What hoots?\nSvar: an owl\nWhat purrs?\nSvar: a cat\nWhat moos?\nSvar: a cow",
        "labels",
    ),
    "several answers to one question": (
        "Q: What hoots?\nAnswer: a cat\nAnswer: an owl\nQ: What moos?\nAnswer: a cow",
        "key",
    ),
    "only a key": ("one;A\ntwo;C\nthree;A\nfour;B", "option-letters"),
    "pairs with only a space": ("Eule owl\nEiche oak\nBiene bee", "irregular"),
    "pairs with a bare hyphen": ("Eule-owl\nEiche-oak\nBiene-bee", "irregular"),
    "first names": ("Jayden\nKeisha\nOyunaa\nCallum", "private"),
    "names in groups": ("[6a]\nLena Vogt\nTarek Demir\nPaul Roos", "private"),
    "marks": ("Vogt;2\nRoos;3+\nOkoro;2\nLind;1\nBrandt;2", "private"),
    "passwords": ("portal;Winter24!\nmail;kReide77\nprinter;toner_2025", "private"),
    "who gives which talk": ("Vulkane;Ayla und Tom\nWüsten;Kacper\nGletscher;Nele", "private"),
    "a filled-in form": (
        "Question;Answer\nDate of birth?;4 May\nHome address?;Mill Lane\nAllergies?;nuts",
        "private",
    ),
    "a listening task": ("Q: You hear a bird. Which is it?\nA: an owl", "lacks-media"),
    "a script that the font lacks": ("घर;house\nद्वार;door", "unknown-script"),
    "text that was saved twice": ("TÃ¼r;door\nFuÃŸ;foot", "garbled-text"),
    "another old encoding": ("teacher;öğretmen\nwinter;kış".encode("cp1254"), "garbled-text"),
}


@pytest.mark.parametrize("name", IN_DOUBT)
def test_it_is_in_doubt_until_the_teacher_accepts_it(name):
    data, code = IN_DOUBT[name]
    reading = imported(data)
    assert (reading.sure, code in doubts(reading)) == (False, True), doubts(reading)
    options = ImportOptions.from_json(reading.accepted().as_json())
    again = read_pack(reading.source, "List", "en", options=options)
    assert (again.sure, again.pack.digest()) == (True, reading.pack.digest())


def test_rare_names_are_known_by_the_files_name():
    data = b"Tendai;Chikwanha\nSiosaia;Fonua\nWanjiru;Kamau"
    assert doubts(read_pack(data, "Class list 6b")) == ["private"]


@pytest.mark.parametrize(
    "text",
    [
        "Country;Capital\nPeru;Lima\nBulgaria;Sofia\nChile;Santiago",
        "Who wrote Emma?;Jane Austen\nWho wrote Kim?;Rudyard Kipling\n"
        "Who wrote Ivanhoe?;Walter Scott",
        "Nomen;Artikel\nEule;die\nBaum;der\nEiche;die\nBiene;die\nWald;der",
        "Monday;Montag\nTuesday;Dienstag\nFriday;Freitag",
        "Koch\nRichter\nBauer\nFischer",
        "der Wald\ndie Eule\ndas Moos",
    ],
)
def test_ordinary_files_that_come_near_a_doubt_are_sure(text):
    assert len(sure(text).pack.recorded()) == len(text.splitlines()) - text.startswith(("Co", "No"))


def test_a_column_choice_belongs_to_one_sheet_and_follows_its_heading():
    def book(first):
        second = [("English", "German", "French"), ("bee", "Biene", "abeille")]
        return workbook(One=first, Two=second)

    reading = imported(book([("English", "German", "French"), ("owl", "Eule", "hibou")]))
    chosen = reading.options.with_columns(reading.tables[0].with_column(2, asked=False))
    reading = read_pack(reading.source, options=chosen)
    assert pairs(reading) == [("owl", "hibou"), ("bee", "Biene")]
    assert [doubt.fields["sheet"] for doubt in reading.doubts] == ["Two"]

    moved = book([("No.", "French", "English"), (1, "hibou", "owl")])
    later = read_pack(moved, options=reading.accepted())
    assert (later.sure, pairs(later)) == (True, [("owl", "hibou"), ("bee", "Biene")])
    gone = book([("English", "German", "Spanish"), ("owl", "Eule", "búho")])
    assert not read_pack(gone, options=reading.accepted()).sure


def test_a_sheet_can_be_left_out():
    reading = imported(workbook(Words=[("owl", "Eule")], Marks=[("Lena", 2), ("Paul", 3)]))
    without = reading.options.with_columns(replace(reading.tables[1].chosen, left_out=True))
    again = read_pack(reading.source, options=without)
    assert (reading.sure, again.sure, pairs(again)) == (False, True, [("owl", "Eule")])


def test_a_new_kind_of_doubt_is_asked_about_again():
    accepted = imported(THREE).accepted()
    assert doubts(read_pack(f"{THREE}TÃ¼r;door;porte".encode(), options=accepted)) == [
        "garbled-text"
    ]


def test_the_other_readings_are_offered():
    text = "owl;Eule;oak;Eiche\nbee;Biene;cod;Dorsch"
    assert {"list", "side-by-side", "first-right", "words"} == dict(imported(text).layouts).keys()
    assert sorted(pairs(sure(text, layout="side-by-side")))[0] == ("bee", "Biene")
    assert len(pairs(sure(text, layout="side-by-side"))) == 4
    assert asked(sure(text, layout="first-right"))[0][2] == ("oak", "Eiche")
