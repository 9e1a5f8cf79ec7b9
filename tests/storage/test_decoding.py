"""A picture is decoded once, and in a process whose end costs only its question."""

import os
import signal

from kiosk.packs.reading import read_by, read_pack
from kiosk.storage.database import Database
from kiosk.storage.packs import decoding
from kiosk.storage.packs.decoding import Earlier, guarded_decoder
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.stick_import import import_packs
from kiosk.storage.pupils.erasing import Eraser
from tests.packs.test_search import stick
from tests.storage.pictured import files_of, picture, quiz, stored


def read(place, earlier):
    with guarded_decoder(earlier) as prepare:
        return read_by(read_pack, place / "pack.txt", "en", prepare=prepare)


def crash_on_a_bomb(original):
    if original.data == b"bomb":
        os.kill(os.getpid(), signal.SIGSEGV)
    return decoding.prepared(original)


def test_a_picture_that_crashes_its_decoder_costs_only_its_question(tmp_path, monkeypatch, request):
    monkeypatch.setattr(decoding, "_outcome_of", crash_on_a_bomb)
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    reading = read(stick(tmp_path, files_of(quiz()) | {"Peru.png": b"bomb"}), Earlier())
    (problem,) = (one for one in reading.problems if one.severity == "skipped")
    assert (len(reading.pack.questions()), problem.fields["name"]) == (7, "Peru.png")


def test_only_a_changed_picture_is_decoded_when_the_stick_comes_again(tmp_path, monkeypatch):
    data, place, decoded = tmp_path / "data", stick(tmp_path / "stick", files_of(quiz())), []
    with Database(data) as database:
        import_packs(Library(database), place)
        monkeypatch.setattr(
            decoding._Decoder,
            "_decoded",
            lambda _self, original: decoded.append(original.data) or decoding.prepared(original),
        )
        (place / "Peru.png").write_bytes(picture("better"))
        for _ in range(2):
            assert len(read(place, Earlier(data, tmp_path / "scratch")).media) == 8
        assert decoded == [picture("better")]
        Eraser(database).packs("verbs")
        assert database.column("SELECT mark FROM originals") == []


def test_the_pictures_of_a_file_that_waits_are_gone_once_its_stick_is(room):
    room.stock(files_of("FRAGE: One?\nANTWORT: 1\n")["pack.txt"].decode())
    room.insert(files_of(quiz()), "colleague")
    scratch = room.cabinet.loader.scratch
    assert (len(list(scratch.iterdir())), stored(room.database)) == (8, set())
    room.pull("colleague")
    assert not scratch.exists()
