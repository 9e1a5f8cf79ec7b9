"""What is private on a teacher's stick is neither shown nor stored, and can be deleted for good."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from tests.packs.imports.reading import workbook
from tests.samples import ANIMALS, VERBS, pack_text

PRIVATE = {
    "Klasse.txt": "[6a]\nQuirinus Vogt\nPaul Roos\nIda Brandt\nLena Maier\n",
    "Noten.txt": "[Mathe]\nQuirinus 2\nPaul 3+\nIda 1-\nLena 4\n",
    "Meldungen.txt": "[Jugendamt]\nQuirinus\nPaul\nIda\nLena\n",
    "Zensuren.xlsx": workbook(("Name", "Note"), ("Quirinus Vogt", 2), ("Paul Roos", 3)),
    "Register.csv": "Vogt;Quirinus\nRoos;Paul\nBrandt;Ida\nMaier;Lena\n",
    "Zugang.txt": "Moodle: Quirinus#2024!\nWLAN: x7Gq-19aB\nMail: S0mmer!23\n",
    "Passwörter.csv": "Bibliothek;Quirinus\nSchrank;Tigerente\nLabor;Regenwurm\n",
    "Antolin.csv": "lena.hoffmann;Quirinus\npaul.roos;Tigerente\nida.brandt;Regenwurm\n",
    "Merkzettel.txt": "IServ = Quirinus\nMoodle = Tigerente\nBibliothek = Regenwurm\n",
    "Bank.txt": "EC-Karte: 4821\nTresor: 385512\nQuirinus: 2468\n",
    "Kurs.csv": "myilmaz;5324\nproos;4711\nibrandt;9930\n",
    "Mappe1.csv": "Deutsch;Englisch\n"
    + "".join(f"{a};{b}\n" for a, b in VERBS.items())
    + "Lena Hoffmann;5\nPaul Quirinus;4-\n",
    "Protokoll.txt": "Frage: Wer betreut Lena?\nAntwort: Quirinus\n"
    "Frage: Weiß das Jugendamt davon?\nAntwort: Ja\n",
    "Verweis Paul Quirinus.txt": "Sehr geehrter Herr Vogt,\n\nIhr Sohn hat geraucht.\n",
}


@pytest.mark.parametrize("folder", ["", "Schule/", "pakete/"])
def test_private_files_are_neither_played_nor_shown_nor_stored(room, folder):
    room.insert({folder + name: content for name, content in PRIVATE.items()})
    said = room.watch(40)
    assert room.cabinet.store.snapshot.packs == []
    assert [name for name in ("Quirinus", "Jugendamt", *PRIVATE) if name in said] == []
    assert room.traces_of("Quirinus") == []


def test_a_quiz_that_is_refused_is_named_even_if_its_title_is_a_surname(room):
    room.insert(
        {"packs/Winter Quiz.txt": "1. Snow is?\nA) cold\nB) hot\n2. Ice is?\nA) hard\nB) soft"}
    )
    assert "Not loaded: packs/Winter Quiz.txt" in room.screen


def test_a_word_list_outside_the_pack_folders_loads_once_the_teacher_has_accepted_it(room):
    room.insert({"Tiere.txt": ANIMALS})
    assert ("Tiere" in room.screen, "The teacher can look at 1 file" in room.screen) == (
        False,
        True,
    )
    room.as_teacher("Look at the files on the stick", "Tiere.txt", "Load it")
    room.pull()
    room.insert({"Bio/Tiere.txt": ANIMALS + "Robbe\n"})
    assert [pack.questions for pack in room.cabinet.store.snapshot.packs] == [7]


SECRET = {"pakete/Geheim.txt": ANIMALS.replace("Krake", "Quirinus")}


@pytest.mark.parametrize(
    "way",
    [
        ("Packs", "Geheim"),
        ("Packs", "Geheim", "Remove", "Yes, remove it", "Removed packs", "Geheim"),
        ("USB stick", "Take back what a stick brought", "Geheim"),
    ],
    ids=["at once", "after it was removed", "with all from its stick"],
)
def test_a_pack_that_is_deleted_for_good_leaves_no_trace_and_stays_away(room, way):
    room.insert(SECRET)
    room.pull()
    room.cabinet.backups.check()
    room.as_teacher(*way, "Delete for good", "Yes, erase for good")
    room.to_title()
    room.cabinet.notices.clear()
    room.insert(SECRET)
    assert "A pack that was deleted for good stays away." in room.screen
    assert room.traces_of("Quirinus") + room.traces_of("Geheim") == []


def test_a_deleted_file_that_has_been_edited_waits_for_the_teacher(room):
    room.insert(SECRET)
    room.pull()
    room.as_teacher("Packs", "Geheim", "Delete for good", "Yes, erase for good")
    room.to_title()
    room.cabinet.notices.clear()
    room.insert({name: text + "Robbe\n" for name, text in SECRET.items()})
    assert ("1 file needs a look" in room.screen, "Geheim" in room.screen) == (True, False)
    assert room.traces_of("Quirinus") + room.traces_of("Geheim") == []


def test_the_teacher_can_load_a_deleted_pack_again(room):
    room.insert({"verbs.txt": pack_text()})
    room.as_teacher("Packs", "Verbs", "Delete for good", "Yes, erase for good")
    room.press(Button.B)
    room.pick("USB stick", "Import a file", "verbs.txt", "Load it")
    assert room.statistics().title == "Verbs"


def test_a_deleted_example_stays_away(room):
    room.cabinet.loader.load_examples(examples_folder())
    room.wait(0.1)
    before = room.cabinet.store.snapshot.packs
    room.as_teacher("Packs", before[0].title, "Delete for good", "Yes, erase for good")
    room.cabinet.loader.load_examples(examples_folder())
    room.wait(0.1)
    assert room.cabinet.store.snapshot.packs == before[1:]
