"""Sticks that bring pictures: the bar, updates, pulling too early, and the examples."""

import io
import shutil
from types import SimpleNamespace

import docx
import pytest

from kiosk.base.controls import Button
from kiosk.packs.import_options import ImportOptions
from kiosk.storage.database import Database, no_calendar
from kiosk.storage.packs import examples, held_media
from kiosk.storage.packs.arrivals import StickFile
from kiosk.storage.packs.library import Library, Status
from kiosk.storage.packs.stick_import import import_packs
from kiosk.storage.packs.teachers_import import find_importable, import_file
from kiosk.storage.pupils.erasing import Eraser
from tests.packs.test_search import stick
from tests.samples import pack_text, short_pack
from tests.storage.pictured import COUNTRIES, files_of, picture, pictures, quiz, stored
from tests.storage.test_stick_import import statuses

ANIMALS = {f"packs/Animals/{name}.png": picture(name) for name in ("owl", "bee", "cod", "fox")}


@pytest.fixture(autouse=True)
def warm_reader(monkeypatch, warm_children):
    monkeypatch.setattr("kiosk.storage.packs.guarded_reading.Child", warm_children)


def test_a_changed_picture_beside_an_unchanged_file_is_an_update(database, tmp_path):
    library, place, shares = Library(database), stick(tmp_path, files_of(quiz())), []

    def plug_in():
        report = import_packs(library, place, stick="mine", progress=shares.append)
        pack = library.load(library.catalogue()[0].revision)
        return report.arrivals[0].status, [question.id for question in pack.questions()]

    (first, ids), steps = plug_in(), set(shares)
    assert (first, shares, len(steps) > len(COUNTRIES)) == (Status.NEW, sorted(shares), True)
    assert plug_in() == (Status.KNOWN, ids)
    (place / "Peru.png").write_bytes(picture("better"))
    assert plug_in() == (Status.UPDATED, ids)
    assert stored(database) == pictures(*COUNTRIES, "better")


@pytest.mark.parametrize("files", [files_of(quiz()), ANIMALS], ids=["file", "folder"])
def test_a_stick_that_is_pulled_midway_stores_nothing(database, tmp_path, files):
    place = stick(tmp_path / "stick", files)

    def pull(share):
        if share > 0.3:
            shutil.rmtree(place, ignore_errors=True)

    report = import_packs(Library(database), place, stick="mine", progress=pull)
    assert (report.pulled, Library(database).catalogue(), stored(database)) == (True, [], set())


def test_media_past_the_bound_are_read_again_when_their_pack_is_stored(
    database, tmp_path, monkeypatch
):
    monkeypatch.setattr(held_media, "MOST_BYTES", 0)
    report = import_packs(Library(database), stick(tmp_path, files_of(quiz()) | ANIMALS))
    assert set(statuses(report).values()) == {Status.NEW}
    assert stored(database) == pictures(*COUNTRIES, "owl", "bee", "cod", "fox")


def test_a_full_card_is_given_as_the_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _folder: SimpleNamespace(free=1 << 20))
    files = ANIMALS | {"text.txt": short_pack("FRAGE: One?\nANTWORT: 1\n")}
    with Database(tmp_path / "data") as database:
        report = import_packs(Library(database), stick(tmp_path / "stick", files))
    assert statuses(report) == {"text.txt": "new", "packs/Animals": "refused"}
    assert [problem.kind.code for problem in report.arrivals[1].problems] == ["no-room"]


def test_a_deleted_folder_of_pictures_stays_away_until_the_teacher_imports_it(tmp_path):
    data, place = tmp_path / "data", stick(tmp_path / "stick", ANIMALS)
    with Database(data) as database:
        Eraser(database).packs(import_packs(Library(database), place).arrivals[0].key)
        again = import_packs(Library(database), place, stick="mine")
        assert (again.arrivals[0].status, stored(database)) == (Status.DELETED, set())
        (found,), _complete = find_importable(data, {place: "mine"}, "en", lambda _share: None)
        assert found.file == StickFile("packs/Animals", place / "packs/Animals", "mine")
        import_file(data, no_calendar, found.file, "en", ImportOptions())
        assert len(stored(database)) == len(ANIMALS)


def test_the_examples_are_read_again_only_when_they_or_the_data_have_changed(database, tmp_path):
    def start():
        report = examples.import_examples(Library(database), tmp_path, language="en", stick="")
        return list(statuses(report).values())

    stick(tmp_path / "pack", files_of(quiz()))
    assert [start(), start()] == [["new"], []]
    stick(tmp_path / "pack", {"Peru.png": picture("better")})
    assert [start(), start()] == [["updated"], []]
    Eraser(database).everything()
    assert (stored(database), start(), len(stored(database))) == (set(), ["new"], 8)


def test_at_the_first_start_a_stick_goes_before_the_examples_with_media(
    room, tmp_path, monkeypatch
):
    loader, queue = room.cabinet.loader, []
    monkeypatch.setattr(loader.jobs, "run", lambda job, then=None: queue.append((job, then)))
    stick(tmp_path / "examples", {"text.txt": pack_text(key="text")})
    stick(tmp_path / "examples" / "pack", files_of(quiz(), key="media"))
    loader.load_examples(tmp_path / "examples")
    room.insert({"own.txt": pack_text(key="own")})
    for job, then in queue:
        then(job())
    assert [pack.key for pack in Library(room.database).catalogue()] == ["media", "own", "text"]


def test_an_update_that_waits_shows_its_picture_and_stores_it_only_when_accepted(room):
    files = files_of(quiz(prompt=""))
    room.insert(files)
    assert "For example: Picture → Peru" in room.screen
    room.pull()
    room.insert(files | {"Mali.png": picture("better")}, "colleague")
    room.as_teacher()
    assert "Mali · Another picture" in room.screen
    assert [medium.data for medium in room.scene.changes.pictures.values()] == [picture("better")]
    assert stored(room.database) == pictures(*COUNTRIES)
    room.pick("Replace")
    room.press(Button.A)
    assert stored(room.database) == pictures(*COUNTRIES, "better")


def test_a_bar_shows_while_a_stick_is_read_and_the_notice_follows(room, monkeypatch):
    jobs, finishing = room.cabinet.loader.jobs, []
    monkeypatch.setattr(jobs, "run", lambda job, then: finishing.append((then, job())))
    room.insert(files_of(quiz(["Peru"], prompt="so " * 35 + r"\(\frac{3}{4}\) y")))
    room.wait(1)
    assert "Reading the stick. Please leave it in.\n95 %" in room.screen
    ((then, result),) = finishing
    then(result)
    room.wait(0.5)
    assert "Reading the stick" not in room.screen
    assert r" \(\frac{3}{4}\)… → Peru" in room.screen


def word_table(*rows):
    """A Word file whose cells are texts, or with a number the picture of that seed."""
    table = (document := docx.Document()).add_table(0, len(rows[0]))
    for row in rows:
        for cell, value in zip(table.add_row().cells, row, strict=True):
            if isinstance(value, str):
                cell.text = value
            else:
                cell.paragraphs[0].add_run().add_picture(io.BytesIO(picture(value)), 900_000)
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_a_word_file_that_the_teacher_has_loaded_is_updated_with_its_pictures(tmp_path):
    data, rows = tmp_path / "data", list(enumerate(COUNTRIES))
    place = stick(tmp_path / "stick", {"Flags.docx": word_table(("Picture", "Answer"), *rows)})
    file = StickFile("Flags.docx", place / "Flags.docx", "mine")
    key = import_file(data, no_calendar, file, "en", ImportOptions(subject="Maps")).key
    with Database(data) as database:
        library = Library(database)

        def ids():
            return {q.answer: q.id for q in library.load(library.listing(key).revision).questions()}

        before, rows = ids(), [(8, "Iran"), *rows[:-1], (9, "Kenya")]
        file.path.write_bytes(word_table(("Picture", "Answer"), *rows))
        assert statuses(import_packs(library, place, stick="mine")) == {"Flags.docx": "updated"}
        assert (ids().items() > before.items(), library.listing(key).subject) == (True, "Maps")
        assert stored(database) == pictures(*range(10))
        assert not any(picture(0) in one for one in database.column("SELECT source FROM revisions"))
