"""A pack with its files as one zip."""

import stat
import struct
import unicodedata
import zipfile

import pytest

from kiosk.packs import limits
from kiosk.packs.reading import read_file, read_pack
from kiosk.packs.search import search
from tests.picture_files import picture, pictures, put, zipped
from tests.samples import codes, pack_text, short_pack

PACK = short_pack("BILD: Bilder/Bär.png\nANTWORT: Bär\nFRAGE: q\nANTWORT: a\n")
FILES = {"Tiere.txt": PACK, "Bilder/Bär.png": picture("Bär")}
ANIMALS = pictures("Hund.png", "Katze.png")


def unflagged(files, encoding):
    """A zip whose names do not say how they are encoded."""
    names = {name: name.encode(encoding) for name in files}
    blank = {name: "".join(chr(b) if b < 128 else "?" for b in own) for name, own in names.items()}
    data = zipped({blank[name]: content for name, content in files.items()})
    for name in files:
        data = data.replace(blank[name].encode(), names[name])
    return data


def in_folder(files, folder="Tiere/"):
    return {folder + name: content for name, content in files.items()}


ON_A_MAC = in_folder(FILES | {".DS_Store": "x"}) | {"__MACOSX/Tiere/._Tiere.txt": pack_text()}
ZIPS = {
    "plain": zipped(FILES),
    "in a folder": zipped({"Tiere/": ""} | in_folder(FILES)),
    "Windows": unflagged(FILES | {"Thumbs.db": "x"}, "cp437"),
    "backslashes": zipped({name.replace("/", "\\"): one for name, one in FILES.items()}),
    "macOS": unflagged({unicodedata.normalize("NFD", n): c for n, c in ON_A_MAC.items()}, "utf-8"),
    "with notes": zipped(FILES | {"Liesmich.txt": "Viel\nSpaß\ndamit\n", "Kopie.txt": PACK}),
}


@pytest.mark.parametrize("kind", ZIPS)
def test_a_zip_reads_like_the_files_in_it(kind, tmp_path):
    loose, reading = read_file(put(tmp_path, FILES) / "Tiere.txt"), read_pack(ZIPS[kind], "Archiv")
    assert (reading.pack, reading.problems) == (loose.pack, loose.problems)
    assert (len(reading.media), reading.media) == (1, loose.media)
    assert read_pack(reading.source).pack == loose.pack


def test_any_kind_of_pack_may_be_inside_and_keeps_its_name():
    reading = read_pack(zipped({"Unit 3.csv": "Englisch;Deutsch\ndog;Hund\ncat;Katze\n"}), "Archiv")
    assert (reading.pack.title, reading.title) == ("Unit 3", "Unit 3")


def test_a_zip_of_pictures_is_a_folder_of_pictures():
    assert read_pack(zipped(ANIMALS), "Zoo").pack.title == "Zoo"
    reading = read_pack(zipped(in_folder(ANIMALS | {"Quelle.txt": "Selbst gemalt"})), "Archiv")
    answers = [question.answer for question in reading.pack.questions()]
    assert (reading.pack.title, answers) == ("Tiere", ["Hund", "Katze"])


def test_a_broken_pack_among_its_pictures_is_reported():
    assert "no-subject" in codes(read_pack(zipped(ANIMALS | {"a.txt": "PAKET: Tiere\n"})))


def with_field(data, offset, field):
    """Change the first member's entry in the zip's directory."""
    at = data.index(b"PK\x01\x02") + offset
    return data[:at] + field + data[at + len(field) :]


REFUSED = {
    "two packs": (zipped({"a.txt": PACK, "b.txt": pack_text()}), "several-packs"),
    "nothing": (zipped({}), "not-a-pack"),
    "a way out": (zipped(FILES | {"../x.png": "x"}), "damaged"),
    "an absolute path": (zipped(FILES | {"/x.png": "x"}), "damaged"),
    "cut off": (zipped(FILES)[:-40], "damaged"),
    "an odd packing": (zipped(FILES, zipfile.ZIP_BZIP2), "damaged"),
    "a password": (with_field(zipped(FILES), 8, b"\x01"), "password"),
    "a bomb": (with_field(zipped(FILES), 24, struct.pack("<I", 2**31)), "file-too-large"),
    "a long text": (with_field(zipped(FILES), 24, struct.pack("<I", 2**23)), "file-too-large"),
    "a false size": (with_field(zipped(FILES), 24, struct.pack("<I", 9)), "damaged"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_clear_refusal(kind):
    data, code = REFUSED[kind]
    assert codes(read_pack(data)) == [code]


def test_a_link_in_a_zip_is_not_followed():
    link = zipfile.ZipInfo("Bilder/Bär.png")
    link.external_attr = stat.S_IFLNK << 16
    assert codes(read_pack(zipped({"a.txt": PACK, link: "../x.png"})), "skipped") == [
        "file-outside"
    ]


def test_only_a_file_that_holds_media_may_be_large(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 400)
    monkeypatch.setattr(limits, "MEDIA_FILE_BYTES", 1000)
    padding = {"film.mp4": bytes(2000)}
    files = {
        "pack.zip": zipped(FILES | padding, zipfile.ZIP_STORED),
        "pack.docx": zipped({"[Content_Types].xml": ""} | padding, zipfile.ZIP_STORED),
        "pack.txt": PACK + "#" * 400,
        "pack.xml": f"<quiz><file>{'A' * 500}</file>{'<a/>' * 100}</quiz>",
    }
    zip_file, *others = (read_file(put(tmp_path, files) / name) for name in files)
    assert len(zip_file.media) == 1
    assert [codes(reading) for reading in others] == [["file-too-large"]] * 3


def test_outside_the_pack_folder_only_a_zip_with_a_pack_loads(tmp_path):
    files = {"a.zip": zipped(FILES), "b.zip": zipped(ANIMALS), "Pakete/c.zip": zipped(ANIMALS)}
    found = search(put(tmp_path, files), accepted=["b"]).finds
    assert [find.name for find in found if find.reading.media] == ["a.zip", "Pakete/c.zip"]
