import os

from kiosk.packs import limits
from kiosk.packs.search import search
from tests.packs.test_examples import TEMPLATES
from tests.samples import codes, pack_text


def stick(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def names(result):
    return [find.name for find in result.finds]


def test_packs_are_found_by_content_and_everything_else_is_left_alone(tmp_path):
    pack = pack_text()
    files = {
        "a.txt": pack, "Schule/ohne Endung": pack, "b.csv": pack.encode("utf-16"),
        "._a.txt": pack, "~$a.txt": pack, ".Trashes/a.txt": pack, "$RECYCLE.BIN/a.txt": pack,
        "System Volume Information/a.txt": pack, "__MACOSX/a.txt": pack,
        "Vorlage.txt": TEMPLATES[1].read_bytes(),
        "Noten.csv": "Name;Note\nA;2\n",
        "Test.txt": "Name: ____\nFach: Bio\nThema: Wald\nFrage: Was ist Moos?\nAntwort: ____\n",
        "Brief.docx": b"PK\x03\x04" + bytes(range(256)),
    }  # fmt: skip
    stick(tmp_path, files)
    (tmp_path / "link.txt").symlink_to(tmp_path / "a.txt")
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.txt")
    assert names(search(tmp_path)) == ["a.txt", "b.csv", "Schule/ohne Endung"]


def test_a_broken_pack_is_reported_wherever_it_lies(tmp_path):
    files = {
        "a.txt": "FRAGE: q\nANTWORT: a\nFORM: auswahl\n",
        "b.rtf": "{\\rtf1 PAKET: x}",
        "Pakete/c.docx": b"PK\x03\x04",
    }
    found = [codes(find.reading, "error") for find in search(stick(tmp_path, files)).finds]
    assert found == [
        ["no-trainer", "no-title", "no-subject"],
        ["no-trainer", "no-subject"],
        ["damaged"],
    ]


def test_the_search_goes_four_folders_deep_and_says_if_there_is_more(tmp_path):
    result = search(stick(tmp_path, {"1/2/3/4/a.txt": pack_text()}))
    assert (names(result), result.too_deep) == (["1/2/3/4/a.txt"], False)
    result = search(stick(tmp_path, {"1/2/3/4/5/b.txt": pack_text()}))
    assert (names(result), result.too_deep) == (["1/2/3/4/a.txt"], True)


def test_a_folder_of_photos_ends_the_search_but_hides_no_pack_at_the_top(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STICK_ENTRIES", 20)
    photos = {f"Fotos/{n}.jpg": b"" for n in range(30)}
    result = search(stick(tmp_path, {**photos, "z.txt": pack_text()}))
    assert (names(result), result.too_many) == (["z.txt"], True)


def test_a_file_name_in_no_known_encoding_can_be_shown(tmp_path):
    (tmp_path / os.fsdecode(b"T\xfcr\n.txt")).write_text(pack_text())
    assert names(search(tmp_path)) == ["T\ufffdr .txt"]
