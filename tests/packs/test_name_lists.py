"""Class lists, as teachers keep them."""

import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.packs.class_lists.files import read_names
from tests.packs.imports.documents import WordFile

SAVED = Path(__file__).with_name("registers")
LONGEST = 24


def lists(data):
    return read_names("list", data.encode() if isinstance(data, str) else data, LONGEST)


def nicknames(data):
    (listed,) = lists(data)
    return listed.nicknames


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Jörg\nZoé\n",
        "Jörg Maier\r\n\r\nZoé de la Tour",
        "1. Jörg Maier\n2) Zoé Tour\n",
        "- Jörg\n• Zoé\n",
        "Maier, Jörg\nTour, Zoé\n",
        "Maier Jörg\nde la Tour Zoé\n",
        "MAIER Jörg\nDE LA TOUR Zoé\n",
        "Jörg MAIER\nZoé LE GRAND DUPONT\n",
        "jörg maier\nzoé tour\n",
        "Maier;Jörg;m\nTour;Zoé;w\n",
        "Jörg,Maier\nZoé,Tour\n",
        "Jörg Maier (m)\nZoé Tour *\n",
        "Jörg Maier 12.03.2015\nZoé Tour - 2\n",
        "1.  Maier   Jörg   m\n2.  Tour    Zoé    w\n",
        "Vorname\nJörg.\nZoé\nJungen: 1\nMädchen: 1\n",
        "Class list\nMrs Smith\nJörg Maier\nZoé Tour\n",
        "Name;Nr\nMaier,,Jörg;1\nTour, Zoé;2\n",
        "Name\nMaier, Jörg\nTour, Zoé\n",
        'Name;Note\n"Maier, Jörg";2\n"Tour, Zoé";1\n',
        "Klasse 6b;;\n;;\nNr;Name;Vorname\n1;Maier;Jörg\n2;Tour;Zoé\n",
        "Name:;Frau Ott\nFach:;Mathe\nNachname;Vorname\nMaier;Jörg\nTour;Zoé\n",
        "sep=,\nFirst name,Surname,Born\nJörg,Maier,2014\nZoé,Tour,2015\n",
        "Parent first name,Student first name,Student last name\nUwe,Jörg,Maier\nEva,Zoé,Tour\n",
        "Name,Surname\nJörg,Maier\nZoé,Tour\n",
        "Vornamen;Rufname;Name\nHans Jörg;Jörg;Maier\nZoé;;Tour\n",
        "NOM\tPRÉNOM\nMAIER\tJörg\nTOUR\tZoé\n",
        "N.º;Apellidos y nombre\n1;García López, Jörg\n2;Ruiz Gil Zoé\n",
        "Nr;Name;Vorname;Nr;Name;Vorname\n1;Maier;Jörg;2;Tour;Zoé\n",
        "Name;Vorname\nMaier;Jörg\nName;Vorname\nTour;Zoé\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_first_names_are_found(text, encoding):
    assert nicknames(text.encode(encoding)) == ("Jörg", "Zoé")


@pytest.mark.parametrize("file", sorted(SAVED.iterdir()), ids=lambda file: file.name)
def test_a_register_from_any_program(file):
    (listed,) = lists(file.read_bytes())
    assert (listed.class_name, listed.left_out) == ("6b", ())
    assert listed.nicknames == (
        *("Mohammed Al-H", "Mohammed Al-S", "Anna-Katharina", "Anna Lena", "Zoé", "Jörg"),
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anna-Katharina Ott\nMaximiliane-Sophie Ott", "Anna-Katharina, Maximiliane-Sophie"),
        ("Vorname;Name\nAnna Lena;Ott\nAnna;Koch", "Anna Lena, Anna"),
        ("Anna Lena Ott\nJuan García López\nBen von Arnim", "Anna Lena, Juan, Ben"),
        ("Ott Anna Lena\nvon Arnim Ben\nAl-Sayed Omar", "Anna Lena, Ben, Omar"),
        ("Anna Lena\nMia\nTom\nJan Ole", "Anna Lena, Mia, Tom, Jan Ole"),
        ("Vorname\nMaximilian Alexander Johannes\nMia", "Maximilian Alexander, Mia"),
        ("Vorname\nAnna - Katharina\nJEAN-LUC", "Anna-Katharina, Jean-Luc"),
        ("MAIER, JÖRG\nTOUR, ZOÉ", "Jörg, Zoé"),
        ("Okonkwo, Chinedu\nAbara, Nkechi", "Chinedu, Nkechi"),
        ("Ott Mia\nKoch Tjark Ove\nBerg Tom", "Mia, Tjark Ove, Tom"),
        ("Mia, Tom, Anna Lena, Zoé", "Mia, Tom, Anna Lena, Zoé"),
    ],
)
def test_first_names_stay_whole(text, expected):
    assert ", ".join(nicknames(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lena Maier\nLena Moser\nLena Koch", "Lena Ma, Lena Mo, Lena K"),
        ("Tom Schmidt\nTom Schmitt\nTom Schmid", "Tom Schmidt, Tom Schmitt, Tom Schmid"),
        ("Mohammed Al-Sayed\nMohammed Al-Hassan", "Mohammed Al-S, Mohammed Al-H"),
        ("Mohammed Al Sayed\nMohammed Khan", "Mohammed Al S, Mohammed K"),
        ("Zoé de la Tour\nZoé von Arnim", "Zoé de la T, Zoé von A"),
        ("MARTIN Léa\nMOREAU Léa", "Léa Ma, Léa Mo"),
        ("Mia Koch-Berger\nMia Koch", "Mia Koch-B, Mia Koch"),
        ("Tom Koch\nTom Koch\nTom Ott\nMia Ott", "Tom K, Tom K 2, Tom O, Mia"),
        ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Ruiz\nAna;Gil;Sanz", "Ana Gil R, Ana Gil S"),
        ("Mia;Diabetes\nMia;Asthma\nTom;", "Mia, Mia 2, Tom"),
        ("Lena\nLena\nMia", "Lena, Lena 2, Mia"),
        (
            "Maximiliane Schmidt-Hohenlohe\nMaximiliane Schmidt-Hohenberg",
            "Maximiliane S.-Hohenl, Maximiliane S.-Hohenb",
        ),
    ],
)
def test_namesakes_get_as_much_of_the_surname_as_tells_them_apart(text, expected):
    assert ", ".join(nicknames(text)) == expected


FIRST = [
    "Mia",
    "Anna Lena",
    "Anna-Katharina",
    "Maximiliane-Charlotte",
    "Anna Maria Magdalena Luise",
]
LAST = ["", "Al-Sayed", "Al-Said", "de la Tour", "Schmid", "Schmidt", "Schmidt-Hohenlohe", "O’Neil"]


@given(st.lists(st.tuples(st.sampled_from(FIRST), st.sampled_from(LAST)), min_size=1, unique=True))
def test_every_pupil_gets_a_tidy_name_of_their_own(pupils):
    found = nicknames("Vorname;Nachname\n" + "\n".join(map(";".join, pupils)))
    assert len({name.casefold() for name in found}) == len(pupils)
    for name, (first, _last) in zip(found, pupils, strict=True):
        assert len(name) <= LONGEST
        assert (name, name[-1].isalnum()) == (" ".join(name.split()), True)
        assert name.replace("-", " ").split()[0] == first.replace("-", " ").split()[0]


def test_each_sheet_is_a_list():
    header = ("Name", "Vorname")
    data = workbook(
        Klasse_5a=[("Schuljahr 2026/27",), (), header, ("Ott", "Mia"), ("Koch", "Tom")],
        Chor=[header, ("Ott", "Ben")],
        Notes=[("Trip", 12), ("Books", 30)],
    )
    assert [(one.part, one.class_name, one.nicknames) for one in lists(data)] == [
        ("Klasse 5a", "5a", ("Mia", "Tom")),
        ("Chor", "", ("Ben",)),
    ]


@pytest.mark.parametrize(
    "data",
    [
        "Klasse;Name;Vorname\n5a;Ott;Mia\n6b;Koch;Mia\n5a;Koch;Tom\n",
        "Klasse;Name;Vorname\n5a;Ott;Mia\n;Koch;Tom\n6b;Koch;Mia\n",
        "Mia;Ott;5a\nTom;Koch;5a\nMia;Koch;6b\n",
        "Klasse 5a\nMia Ott\nTom Koch\n\nKlasse 6b\nMia Koch\n",
        WordFile("Class 5a")
        .table(("Surname", "First name"), ("Ott", "Mia"), ("Koch", "Tom"))
        .line("Class 6b")
        .table(("Surname", "First name"), ("Koch", "Mia"))
        .line("Signed Eva Berger")
        .saved(),
    ],
    ids=["column", "merged column", "no header", "titles", "tables"],
)
def test_each_class_is_a_list(data):
    assert [(one.class_name, one.nicknames) for one in lists(data)] == [
        ("5a", ("Mia", "Tom")),
        ("6b", ("Mia",)),
    ]


def test_classes_of_one_year_stay_apart():
    found = lists("Name;Class\nMia Ott;Year 7 Blue\nTom Koch;Year 7 Red")
    assert [one.class_name for one in found] == ["Year 7 Blue", "Year 7 Red"]


def test_unusual_names_count_in_a_file_that_is_called_a_class_list():
    data = workbook(Sheet=[("Chinedu Okonkwo",), ("Nkechi Abara",)])
    assert read_names("old/Class list.xlsx", data, LONGEST)[0].nicknames == ("Chinedu", "Nkechi")


def test_a_row_for_each_mark_is_still_one_pupil():
    rows = (f"{name};{mark}" for mark in "123" for name in ("Mia Ott", "Tom Koch"))
    assert nicknames("Name;Note\n" + "\n".join(rows)) == ("Mia", "Tom")


def test_what_is_no_name_is_reported_without_the_rest_of_its_row():
    (listed,) = lists("Vorname;Name;Hinweis\nMia;Ott;\n=1+1;;Diabetes\nTom;Koch;\n")
    assert (listed.nicknames, listed.left_out) == (("Mia", "Tom"), ("=1+1",))


def test_other_documents_are_no_lists():
    letter = WordFile("Dear parents", "Our trip is on Monday", "Kind regards").saved()
    assert lists(letter) == lists(workbook(Words=[("Haus", "house"), ("Maus", "mouse")])) == []
