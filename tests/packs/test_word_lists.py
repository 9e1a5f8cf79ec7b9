import codecs

import pytest

from kiosk.base.folders import examples_folder
from kiosk.packs.reading import read_file, read_pack
from kiosk.packs.search import search
from kiosk.packs.words import words_of
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs
from tests.samples import ANIMALS, SENTENCES, codes, read, short_pack


def words(reading):
    return [(word.group, word.text) for word in words_of(reading.pack)]


@pytest.mark.parametrize(
    "data",
    [
        "[Tiere & Co.]\nBär\n\n  Löwe \n[Größen]\nT-Shirt".encode(),
        "[ Tiere & Co. ]\r\nBär\r\nLöwe\r\n# a comment\r\n[Größen]\r\nT-Shirt\r\n".encode("cp1252"),
        "[Tiere & Co.]\rBär\rLöwe\r[Größen]\rT-Shirt".encode("mac_roman"),
        codecs.BOM_UTF8
        + "[Tiere & Co.]\t\nBa\u0308r\t\n[Größen]\nT-Shirt\n[Tiere & Co.]\nLöwe".encode(),
        "[Tiere & Co.]\nBär\nLöwe\n[Größen]\nT-Shirt".encode("utf-16"),
    ],
)
def test_a_list_as_editors_save_it(data):
    reading = read_pack(data, "Liste")
    assert words(reading) == [
        ("Tiere & Co.", "Bär"),
        ("Tiere & Co.", "Löwe"),
        ("Größen", "T-Shirt"),
    ]
    assert (reading.format, reading.pack.title, reading.problems) == ("wordlist", "Liste", ())


def test_the_language_is_the_cabinets_unless_the_list_names_one():
    def language(line):
        reading = read_pack(f"{line}\n[A]\nWort".encode(), language="es")
        return reading.pack.language, codes(reading)

    assert language("") == ("es", [])
    assert language("#sprache : Französisch") == ("fr", [])
    assert language("# Sprache: Latein") == ("es", ["unknown-value"])


def test_whatever_is_left_out_is_reported_with_its_line():
    text = f"[Eins]\nHund\nhund\n1984\n[Leer]\n[Zwei]\n[Drei\n{'ä' * 31}\nKatze\nMaus\nIgel\nEsel"
    reading = read(text)
    assert [(problem.line, problem.kind.code) for problem in reading.problems] == [
        (3, "repeated-word"),
        (4, "no-letters"),
        (5, "empty-group"),
        (7, "broken-group"),
        (8, "too-long"),
    ]
    assert [text for _, text in words(reading)] == ["Hund", "Katze", "Maus", "Igel", "Esel"]


def test_limits():
    assert codes(read("[A]\n" + "Wort\n" * 10_001)) == ["too-many-words"]
    assert codes(read("[A]\n漢字\n"), "error") == ["no-words"]


@pytest.mark.parametrize(
    "text",
    [
        "[autorun]\nopen=setup.exe\nicon=setup.ico\n",
        "[General]\nname = Anna\nverbose\n[Paths]\nhome = C:\\Users\n",
        "[1, 2, 3]\n",
        "[Refrain]\nWir ziehen heute alle miteinander durch das weite Land hinaus\n",
        "Liebe Eltern,\nam Freitag gehen wir in den Zoo.\nViele Grüße\nIhre Schule\n",
        "Name;Note\nAnna;2\nBen;3\n",
    ],
)
def test_other_files_are_no_word_lists(text):
    assert codes(read(text)) == ["not-a-pack"]


@pytest.mark.parametrize(
    "text",
    [
        "[Mathe 6b]\nAnna Müller 2\nBen Schmidt 5\nCan Yilmaz 3+\n",
        "[6b]\nMüller,Anna,2,3\nSchmidt,Ben,1,1\n",
        "[6b]\nMüller, Anna\nSchmidt, Ben\n",
        "[Schulportal]\nmeier@schule.example\nSommer2024!\n",
        "[Schullogo]\nLiebe Eltern,\nam Freitag ist Wandertag\nViele Grüße\n",
        "[2024-01-05 10:00]\nGestartet\n[2024-01-05 10:05]\nBeendet\n",
        "[Refrain]\nWir ziehen durch das Land\nund singen Hand in Hand\n",
    ],
)
def test_private_files_with_brackets_do_not_load_from_a_stick(tmp_path, text):
    (tmp_path / "Notizen.txt").write_text(text)
    assert search(tmp_path).finds == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[Tiere]:\n1. Hund\n- Maus\n[Farben] (Woche 2)\n• rot\n", []),
        ('Sprache: Deutsch\n[Tiere];;\n"Hund";;\nMaus;;\n[Farben (Woche 2)],,\nrot,,\n', []),
        ("Lernwörter\n[Tiere]\nHund\nMaus\n[Farben (Woche 2)]\nrot\n", ["above-the-groups"]),
    ],
)
def test_a_list_as_teachers_type_it(text, said):
    reading = read(text)
    assert words(reading) == [("Tiere", "Hund"), ("Tiere", "Maus"), ("Farben (Woche 2)", "rot")]
    assert codes(reading) == said


def test_a_line_that_may_be_several_terms_is_pointed_out():
    reading = read("[A]\nHund, Katze, Maus\nhorse = Pferd\nsheep [pl.]\nIgel\nEsel\n")
    assert [(p.line, p.kind.code) for p in reading.problems] == [
        (2, "several-terms"),
        (3, "several-terms"),
    ]
    assert len(words(reading)) == 5


def test_an_answer_that_gives_itself_away_is_no_word_to_guess():
    text = short_pack(
        "FRAGE: We ___ here. (live)\nANTWORT: live\n"
        "FRAGE: Owls fly.\nANTWORT: true\nFALSCH: false\nFORM: auswahl\n"
        "FRAGE: He ___ here. (live)\nANTWORT: lives\n"
    )
    assert [word.text for word in words_of(read(text).pack)] == ["lives"]


def test_a_mixed_case_line_above_capitals_is_the_title():
    titled, untitled = (
        read_pack(f"Obst\n{rest}".encode(), "x") for rest in ("APFEL\nNUß", "Apfel\nNuss")
    )
    assert (titled.pack.title, words(titled)) == ("Obst", [("Obst", "APFEL"), ("Obst", "NUß")])
    assert [text for _, text in words(untitled)] == ["Obst", "Apfel", "Nuss"]


def test_on_a_stick_a_list_counts_only_in_a_folder_for_it(tmp_path):
    for name in ("6b/Namen.txt", "Begriffe/Obst.txt", "pakete/Farben (1).txt"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("Anna\nBen\nCleo\n")
    (tmp_path / "6b/Tiere - Kopie (2).txt").write_text(ANIMALS)
    (tmp_path / "Begriffe/Brief.txt").write_text("Liebe Eltern,\nbis bald.\n")
    titles = {find.reading.pack.title for find in search(tmp_path).finds}
    assert titles == {"Obst", "Farben"}


def test_a_pack_offers_its_answers_of_3_to_24_letters_with_their_questions():
    answers = ("ox", "owl", "7 kg", "x" * 24, "y" * 25, "漢字漢字")
    text = short_pack(
        "".join(f"FRAGE: No. {n}?\nANTWORT: {a}\n" for n, a in enumerate(answers)) + SENTENCES
    )
    found = [(word.group, word.clue, word.text) for word in words_of(read(text).pack)]
    assert found == [("Simple past", "No. 1?", "owl"), ("Simple past", "No. 3?", "x" * 24)]


def numbered(first, last):
    return "[A]\n" + "".join(f"Wort {n}\n" for n in range(first, last))


@pytest.mark.parametrize(
    ("name", "first", "last", "status"),
    [
        ("Liste (1)", 0, 20, "known"),
        ("Liste", 4, 40, "updated"),
        ("Liste", 5, 40, "new"),
        ("Anders", 4, 24, "updated"),
        ("Anders", 5, 25, "new"),
        ("Freitag", 0, 10, "new"),
    ],
)
def test_which_list_a_file_updates(database, tmp_path, name, first, last, status):
    def add(name, text):
        (tmp_path / f"{name}.txt").write_text(text)
        return import_packs(Library(database), tmp_path / f"{name}.txt").arrivals[0].status

    assert add("Liste", numbered(0, 20)) == "new"
    assert add(name, numbered(first, last)) == status
    assert add("Liste", numbered(0, 20)) == ("outdated" if status == "updated" else "known")


def test_a_list_for_each_language_is_shipped():
    readings = [read_file(path) for path in (examples_folder() / "words").iterdir()]
    assert sorted(reading.pack.language for reading in readings) == ["de", "en", "es", "fr"]
    for reading in readings:
        assert reading.problems == ()
        assert sum(len(group.words) >= 25 for group in reading.pack.groups) >= 6
