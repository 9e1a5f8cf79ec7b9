"""A folder of pictures whose names are the answers."""

import pytest

from kiosk.packs.import_options import ImportOptions
from kiosk.packs.media.folders import DiskFolder
from kiosk.packs.model import Form
from kiosk.packs.picture_folders.answers import answers_of
from kiosk.packs.reading import read_file, read_pack
from kiosk.packs.search import read_with, search
from tests.picture_files import picture, pictures, put, zipped
from tests.samples import codes, pack_text, short_pack

FARM = ("Kuh", "Hahn", "Schaf", "Ziege")


def folder_of(place, names=FARM):
    return pictures(*(f"{place}/{name}.png" for name in names))


@pytest.fixture
def opened(monkeypatch):
    """The names of the pictures that have been opened."""
    names, read = [], DiskFolder.read
    monkeypatch.setattr(DiskFolder, "read", lambda *a: names.append(a[1].name) or read(*a))
    return names


@pytest.mark.parametrize(
    ("names", "answers"),
    [
        ("der_Hund | Hund (2) | Hund - Kopie | Hund.jpg", "der Hund | Hund | Hund | Hund"),
        ("ice-cream | der%20Ba\u0308r | St. Martin", "ice-cream | der Bär | St. Martin"),
        ("01 Hund | 02_Katze | 10-Maus | 11Igel", "Hund | Katze | Maus | Igel"),
        ("1. Hund | 2. Katze | 3. Maus", "Hund | Katze | Maus"),
        ("Hund1 | Hund2 | Katze | Katze 2", "Hund | Hund | Katze | Katze"),
        ("1 Euro | 2 Euro | 50 Cent | 5 Cent", None),
        ("1. Weltkrieg | 2. Weltkrieg | Apollo 11 | Apollo 13", None),
        ("CO | CO2 | Vitamin B1 | Vitamin B2 | Bild | Scanner | Fassade | Samen", None),
        ("1 Apfel | 2 Äpfel | 3 Äpfel | 4 Äpfel", None),
    ],
)
def test_a_name_is_read_as_a_person_would(names, answers):
    found = answers_of([f"{name}.jpg" for name in names.split(" | ")])
    assert " | ".join(found.values()) == (answers or names)


def test_a_name_that_a_machine_gave_is_no_answer():
    names = (
        "IMG_1234 | IMG_E1234 (1) | DSC00012 | DSCF0012 | P1010001 | PXL_20240101_120000123 | 7"
        " | IMG-20240101-WA0001 | WhatsApp Image 2024-01-01 at 10.00.00 | Bildschirmfoto 3 | Bild1"
        " | image003 | download (2) | 3F2504E0-4F89-11D3-9A0C-0305E82C3301 | dog-4988985_1280"
    )
    assert answers_of([f"{name}.JPG" for name in names.split(" | ")]) == {}


def test_the_folder_is_the_title_and_its_subfolders_are_topics(tmp_path, opened):
    files = folder_of("Tiere 5.2/02 Hof") | folder_of("Tiere 5.2/01 Wald", ["Fuchs", "Wolf"])
    files |= {"Tiere 5.2/IMG_1234.jpg": b"", "Tiere 5.2/Reh.jpg": b"", "Tiere 5.2/._Kuh.png": b""}
    reading = read_file(put(tmp_path, files) / "Tiere 5.2")
    pack, (forest, farm) = reading.pack, reading.pack.topics
    assert (reading.sure, pack.title, forest.title, farm.title) == (
        True,
        "Tiere 5.2",
        "Wald",
        "Hof",
    )
    assert (codes(reading), len(opened)) == (["picture-names", "damaged-file"], 7)
    for question in farm.questions:
        assert (question.prompt, question.forms) == ("", (Form.CHOICE, Form.TYPED))
        assert sorted([question.answer, *question.wrong]) == sorted(FARM)
        assert (
            reading.media[question.picture].data == files[f"Tiere 5.2/02 Hof/{question.answer}.png"]
        )
    again = read_pack(reading.source, reading.title)
    assert (again.pack, again.source, b"IMG" in again.source) == (pack, reading.source, False)


def test_two_pictures_of_one_thing_never_offer_it_as_wrong(tmp_path):
    files = folder_of("Tiere", [*FARM, "Kuh (2)"]) | {"Tiere/Rind.png": picture("Tiere/Kuh.png")}
    questions = read_file(put(tmp_path, files) / "Tiere").pack.questions()
    assert all(set(q.wrong).isdisjoint(q.answers) for q in questions)
    assert ("Rind", "Kuh") in [question.answers for question in questions]


@pytest.mark.parametrize("names", [["IMG_1", "IMG_2"], ["Urlaub 1", "Urlaub 2", "Urlaub (3)"]])
def test_photos_without_names_are_not_opened(tmp_path, opened, names):
    reading = read_file(put(tmp_path, folder_of("Fotos", names)) / "Fotos")
    assert (codes(reading), reading.source, opened) == (["picture-names"], b"", [])


@pytest.mark.parametrize(
    "files",
    [
        folder_of("Fotos", ["anna_schmidt", "Mehmet Yilmaz", "Lena"]),
        folder_of("Fotos/Klasse 5a"),
        folder_of("Fotos", ["Oma", "Strand", "IMG_1", "IMG_2", "IMG_3"]),
    ],
)
def test_what_may_be_private_waits_for_the_teacher(tmp_path, files):
    reading = read_file(put(tmp_path, files) / "Fotos")
    assert (bool(reading.pack), reading.sure) == (True, False)
    assert read_pack(
        reading.source, options=ImportOptions(accepted=reading.accepted().accepted)
    ).sure


def test_on_a_stick_only_the_pack_folder_and_what_a_pack_names_are_opened(tmp_path, opened):
    private = ["Oma", "Strand"]
    files = {
        **folder_of("Pakete/Tiere"),
        **folder_of("Pakete/Klasse 5/Obst", ["Apfel", "Birne"]),
        **folder_of("Pakete/Klasse 5/Karten/Europa", ["Italien", *private]),
        **folder_of("Pakete/Klasse 5/Karten/Asien", private),
        **folder_of("Pakete", private),
        **folder_of("Urlaub", ["Berg", *private]),
        "Pakete/Klasse 5/a.txt": short_pack("BILD: karten/europa/italien\nANTWORT: Italien\n"),
        "Pakete/Tiere/b.txt": pack_text(),
        "c.txt": short_pack("BILD: Urlaub/Berg.png\nANTWORT: Berg\n# BILD: Urlaub/Oma.png\n"),
    }
    shares = []
    found = search(put(tmp_path, files), progress=shares.append).finds
    assert [find.name for find in found][3:] == ["Pakete/Klasse 5/Obst", "Pakete/Tiere"]
    assert (len(opened), {"Oma.png", "Strand.png"} & set(opened)) == (8, set())
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_the_teachers_search_for_files_opens_no_zip_of_photos(tmp_path):
    put(tmp_path, dict.fromkeys(["a.zip", "Pakete/a.zip"], zipped(folder_of("Tiere"))))
    assert not read_with(read_pack, tmp_path / "a.zip", "de").media
    assert read_with(read_pack, tmp_path / "Pakete/a.zip", "de").media
