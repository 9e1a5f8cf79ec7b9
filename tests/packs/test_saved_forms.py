"""However an editor saves a pack and however a teacher types it, it is the same pack."""

import codecs
import unicodedata

import pytest

from kiosk.packs.files.text import decode
from kiosk.packs.reading import read_pack
from tests.samples import EXAMPLES, codes, read, short_pack

TEXT = short_pack(
    "FRAGE: Wie heißt „Tür“ auf Französisch?\nANTWORT: l’entrée\nAUCH RICHTIG: la porte\n"
    "ERKLÄRUNG: Größe zählt nicht.\n\nFRAGE: Uhrzeit: halb acht\nANTWORT: 7:30\n",
    subject="Französisch",
)

SAVED = {
    "UTF-8 with BOM": TEXT.encode("utf-8-sig"),
    "UTF-16 from Notepad": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "MacRoman": TEXT.replace("\n", "\r").encode("mac_roman"),
}
TYPED = {
    "combining accents": unicodedata.normalize("NFD", TEXT),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "vertical tabs": TEXT.replace("\n", "\v"),
    "page breaks": TEXT.replace("\n\n", "\f"),
    "line separators": TEXT.replace("\n", "\u2028"),
    "invisible characters": TEXT.replace("R", "R\u200b").replace("ü", "ü\xad\x07"),
    "no blank lines": TEXT.replace("\n\n", "\n"),
    "blank lines everywhere": TEXT.replace("\n", "\n \n\n"),
    "indented with tabs": TEXT.replace("\n", " \n\t").replace("ANTWORT: ", "ANTWORT\t:"),
    "lower-case keys": TEXT.replace("FRAGE", "Frage").replace("ANTWORT", "antwort"),
    "underscore": TEXT.replace("AUCH RICHTIG", "auch_richtig"),
    "hyphen": TEXT.replace("AUCH RICHTIG", "Auch-Richtig"),
    "spelled-out umlaut": TEXT.replace("ERKLÄRUNG", "ERKLAERUNG"),
    "other frames": TEXT.replace("=== TRAINER 1 ===", "==trainer  1========"),
    "comments": TEXT.replace("\n", "\n  # FRAGE: nicht diese\n"),
    "empty keys": TEXT.replace("ANTWORT: 7:30", "SATZ:\nANTWORT: 7:30\nFALSCH:\nFRAGE:\nANTWORT:"),
    "empty sections": TEXT + "=== TRAINER 2 ===\nNAME:\n=== ENDGEGNER ===\n=== ZETTEL ===\n",
}


@pytest.mark.parametrize("form", [*SAVED, *TYPED])
def test_it_is_the_same_pack(form):
    reading, original = read_pack(SAVED.get(form) or TYPED[form].encode()), read(TEXT)
    assert [q.answer for q in reading.pack.questions()] == ["l’entrée", "7:30"]
    assert reading.pack.digest() == original.pack.digest()
    assert codes(reading) == codes(original) == ["few-questions"]


def test_a_file_that_is_half_in_one_encoding_is_in_doubt():
    reading = read_pack(TEXT[:170].encode() + TEXT[170:].encode("cp1252"))
    assert [doubt.kind.code for doubt in reading.doubts] == ["garbled-text"]


def test_a_script_in_an_old_windows_encoding_is_in_doubt():
    reading = read_pack("собака;dog\nкошка;cat\nлошадь;horse".encode("cp1251"))
    assert (reading.sure, reading.doubts[0].kind.code) == (False, "garbled-text")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_example_packs_survive_legacy_encodings(example):
    text = example.read_text(encoding="utf-8")
    windows, mac = (text.encode(name, errors="ignore") for name in ("cp1252", "mac_roman"))
    assert decode(windows) == windows.decode("cp1252")
    assert decode(mac) == mac.decode("mac_roman") or not read_pack(mac).sure


def test_english_keys_make_the_same_pack():
    english = TEXT
    for german, word in {
        "PAKET": "PACK", "KENNUNG": "ID", "FACH": "SUBJECT", "KURZ: ja": "SHORT: yes",
        "THEMA": "TOPIC", "HALLO": "HELLO", "FRAGE": "QUESTION", "ANTWORT": "ANSWER",
        "AUCH RICHTIG": "ALSO RIGHT", "ERKLÄRUNG": "EXPLANATION",
    }.items():  # fmt: skip
        english = english.replace(german, word)
    assert read(english).pack == read(TEXT).pack


def test_text_that_an_editor_garbled_is_pointed_out():
    reading = read(short_pack("FRAGE: door\nANTWORT: Tür\n".encode().decode("cp1252")))
    assert "garbled" in codes(reading)


def test_a_pile_of_accents_is_cut_down_before_it_is_composed():
    reading = read(short_pack("FRAGE: q\nANTWORT: x" + "\u0301\u0323" * 5000))
    assert len(reading.pack.questions()[0].answer) == 31
