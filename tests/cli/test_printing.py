"""kiosk print."""

import pytest

from kiosk.storage.database import Database
from tests.cli.test_commands import kiosk
from tests.printouts import pages_of
from tests.samples import pack_text, short_pack
from tests.school import School


@pytest.fixture
def school(tmp_path, monkeypatch, warm_children):
    monkeypatch.setattr("kiosk.base.subprocesses.Child", warm_children)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pack.txt").write_text(pack_text(), encoding="utf-8")
    with Database(tmp_path / "data") as database:
        yield School(database).stock(pack_text())


def printing(*arguments):
    return kiosk("print", *arguments, "--lang", "en")


def test_each_pupil_gets_their_mistakes(school):
    school.visit(school.enrol("Ada"), (5, "swimmed"))
    done = printing("worksheet", "pack.txt", "out", "--class=6B", "--each-pupil", "--questions=1")
    sheet, key = pages_of(done.stdout.strip())
    assert "Ada" in sheet
    assert "Past of swim?" in sheet
    assert "1 swam" in key


def test_a_picture_and_a_formula_print(school, tmp_path):
    text = short_pack("FRAGE: Is it \\(\\frac{1}{2}\\)?\nBILD: 🦔\nANTWORT: no\n", key="other")
    (tmp_path / "other.txt").write_text(text, encoding="utf-8")
    file = tmp_path / printing("worksheet", "other.txt", "out").stdout.strip()
    assert b"/Subtype /Image" in file.read_bytes()
    assert pages_of(file)[0].endswith("Is it ?")


def test_an_unknown_topic_or_class_is_answered_with_those_there_are(school, tmp_path):
    school.enrol("Ada")
    for option, there_is in ("--topic", "1. Simple past"), ("--class", "6b"):
        done = printing("worksheet", "pack.txt", "out", option, "nothing")
        assert done.exit_code == 1
        assert there_is in done.stderr
    assert not (tmp_path / "out").exists()


def test_pupils_beyond_the_fortieth_are_named_and_counted(school):
    for number in range(1, 43):
        school.enrol(f"Kid{number:02}")
    done = printing("cards", "out", "--class", "6b", "--list-only")
    (page,) = pages_of(done.stdout.strip())
    assert "40 Kid40" in page
    assert "These pupils have none: Kid41 Kid42" in page
    assert "Pupils without one: 2" in done.stderr


def test_an_empty_class_gets_no_list_and_no_sheets(school, tmp_path):
    school.database.run("DELETE FROM players WHERE id = ?", school.enrol("Ada").id)
    for command in ("cards", "--list-only"), ("worksheet", "--each-pupil", "pack.txt"):
        done = printing(*command, "out", "--class", "6b")
        assert done.exit_code == 1
        assert "6b has no pupils yet" in done.stderr
    assert not (tmp_path / "out").exists()
