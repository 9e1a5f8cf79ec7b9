"""A class list with photos never loads unasked, in whatever shape teachers keep it."""

import io

import pptx
import pytest
from pptx.util import Cm

from kiosk.packs.reading import read_file, read_pack
from tests.packs.imports.pictures import COLOURS, picture, word
from tests.packs.imports.reading import doubts, workbook
from tests.picture_files import pictures, put

FIRST = ["Tjark", "Ylvi", "Ebru", "Keno", "Nuray", "Fiete"]
LAST = ["Uhl", "Ott", "Kaplan", "Janssen", "Acar", "Brodersen"]
"""None of them is among the common names."""
SPELLINGS = {
    "first and last": "{first} {last}",
    "with a comma": "{last}, {first}",
    "capitals and an underscore": "{LAST}_{first}",
    "capitals": "{LAST} {first}",
    "an initial": "{first} {last[0]}.",
    "numbered": "0{n} {first} {last}",
    "with the class": "{first} {last} (6b)",
    "after the class": "6b_{last}_{first}",
    "first name and class": "{first} 6b",
    "a login": "{first}.{last}",
    "a hyphen": "{last}-{first}",
    "run together": "{first}{last}",
    "two first names": "{first} Elin van {last}",
    "with a birthday": "{first} {last} 0{n}.03.2014",
}
WORDS = ["Hund", "Katze", "Maus", "Igel", "Rose", "Wolf"]
COMMON = ["Mia", "Ben", "Lena", "Emma", "Noah", "Ali"]


def names(spelling):
    return [
        spelling.format(first=first, last=last, LAST=last.upper(), n=n)
        for n, (first, last) in enumerate(zip(FIRST, LAST, strict=True), 1)
    ]


def photos():
    return [f"<{colour}>" for colour in list(COLOURS)[: len(FIRST)]]


def rows(*columns, header=()):
    return [*filter(None, [list(header)]), *map(list, zip(*columns, strict=True))]


def grid(labels):
    cells = [f"{photo}\n{label}" for photo, label in zip(photos(), labels, strict=True)]
    return [cells[:3], cells[3:]]


def excel(table):
    def fill(_book, sheet):
        for y, row in enumerate(table):
            sheet.set_row(y, 40)
            for x, cell in enumerate(row):
                if cell in photos():
                    sheet.insert_image(
                        y, x, "a.png", {"image_data": io.BytesIO(picture(cell[1:-1]))}
                    )

    return workbook(*([c if c not in photos() else None for c in row] for row in table), fill=fill)


def slides(labels, on_each):
    presentation = pptx.Presentation()
    for n, (colour, label) in enumerate(zip(COLOURS, labels, strict=False)):
        if n % on_each == 0:
            shapes = presentation.slides.add_slide(presentation.slide_layouts[6]).shapes
        top, left = (Cm(1 + 8 * place) for place in divmod(n % on_each, 3))
        shapes.add_picture(io.BytesIO(picture(colour)), left, top, Cm(6))
        shapes.add_textbox(left, top + Cm(5), Cm(6), Cm(1)).text = label
    presentation.save(file := io.BytesIO())
    return file.getvalue()


LAYOUTS = {
    "Word table": lambda own: word(rows(photos(), own)),
    "Word table, names first": lambda own: word(rows(own, photos())),
    "Word table with a header": lambda own: word(rows(photos(), own, header=("Bild", "Name"))),
    "Word, names under photos": lambda own: word(grid(own)),
    "Word, rows take turns": lambda own: word([photos()[:3], own[:3], photos()[3:], own[3:]]),
    "Word paragraphs": lambda own: word("\n".join(map("\n".join, grid(own)))),
    "Excel": lambda own: excel(rows(photos(), own)),
    "Excel, rows take turns": lambda own: excel([photos()[:3], own[:3], photos()[3:], own[3:]]),
    "a slide each": lambda own: slides(own, 1),
    "one slide": lambda own: slides(own, 6),
}


def folder(place, title, stems):
    return read_file(put(place, pictures(*(f"{title}/{stem}.JPG" for stem in stems))) / title)


def waits_as_private(reading):
    return reading.pack is None or "private" in doubts(reading)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("own", [COMMON, names("{first} {last}")], ids=["common", "rare"])
def test_every_layout_waits(layout, own):
    assert waits_as_private(read_pack(LAYOUTS[layout](own), "Dokument1", "de"))


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_way_to_write_a_name_waits(tmp_path, spelling):
    own = names(SPELLINGS[spelling])
    assert waits_as_private(read_pack(word(rows(photos(), own)), "Dokument1", "de"))
    assert "private" in doubts(folder(tmp_path, "Neuer Ordner", own))


@pytest.mark.parametrize("save", [word, excel])
@pytest.mark.parametrize(
    "table",
    [
        rows(photos(), LAST, ["Mia", *FIRST[1:]]),
        rows(["Mia", *FIRST[1:]], LAST, photos()),
        rows(photos(), LAST, FIRST, header=("Foto", "Nachname", "Vorname")),
        rows("123456", LAST, FIRST, photos(), header=("Nr.", "Name", "Vorname", "Bild")),
        rows(photos(), FIRST, ["6b"] * 6),
        rows(photos(), FIRST, header=("Photo", "Prénom")),
        rows(photos(), FIRST, header=("Bild", "Kind")),
        [["", "Tafel", ""], ["Pult", "", "Tür"], photos()[:3], FIRST[:3], photos()[3:], FIRST[3:]],
    ],
    ids=["two columns", "photo last", "header", "numbered", "class", "French", "child", "seats"],
)
def test_registers_and_seating_plans_wait(save, table):
    assert waits_as_private(read_pack(save(table), "Dokument1", "de"))


@pytest.mark.parametrize(
    "title",
    ["Fotos 6b", "Sitzplan", "Meine Klasse", "Portraits", "Schülerfotos", "Year 4 photos", "CM2"],
)
def test_rare_first_names_wait_if_the_title_speaks_of_a_class(tmp_path, title):
    assert waits_as_private(read_pack(word(grid(FIRST)), title, "de"))
    assert "private" in doubts(folder(tmp_path, title, FIRST))


@pytest.mark.parametrize(
    ("title", "own"),
    [
        ("Erste Wörter", WORDS),
        ("Tiere Klasse 2", WORDS),
        ("Fotos", ["der Hund", "die Katze", "die Maus", "der Igel", "die Rose", "der Wolf"]),
        ("Food", ["ice cream", "hot dog", "apple pie", "green tea", "fish fingers", "egg"]),
        ("Länder", ["Peru", "Mali", "Chile", "Costa Rica", "Sri Lanka", "Japan"]),
        (
            "Bundesländer",
            ["Bayern", "Sachsen-Anhalt", "Hessen", "Rheinland-Pfalz", "Bremen", "Berlin"],
        ),
        ("Klassenzimmer", ["Tafel", "Pult", "Tür", "Heft", "Stift", "Schere"]),
    ],
)
def test_first_words_load_by_themselves(tmp_path, title, own):
    assert read_pack(word(rows(photos(), own)), title, "de").sure
    assert folder(tmp_path, title, own).sure


def test_painters_wait_for_one_look_since_they_are_named_like_pupils(tmp_path):
    own = ["Frida Kahlo", "Claude Monet", "Vincent van Gogh", "Rembrandt", "Paul Klee", "Tizian"]
    for reading in read_pack(word(grid(own)), "Maler", "de"), folder(tmp_path, "Maler", own):
        assert set(doubts(reading)) == {"private"}
        assert {question.answer for question in reading.pack.questions()} == set(own)
