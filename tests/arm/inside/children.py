"""Start each kind of child process with its real limit: children.py

Each job imports what it needs, since the card reader's child imports this file too.
"""

import base64
import os
import sys
import traceback
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from kiosk.base.i18n import translator

SAMPLES, DATA = Path("/opt/samples"), Path("/tmp/data")
JOBS = {}


def job(*modules):
    """`modules` are those that start such a child."""

    def register(function):
        JOBS[function] = modules
        return function

    return register


@cache
def _pack():
    from kiosk.packs.reading import read_file

    pack = read_file(SAMPLES / "documents" / "pack.txt").pack
    return pack.with_questions(lambda question: replace(question, id=str(question.line)))


def _long_job(work):
    from kiosk.teacher import long_jobs

    return long_jobs._attempt(work, 60, lambda _share: None)


def _prepare(name, use="picture", **framing):
    from kiosk.packs.media.framing import Framing
    from kiosk.packs.media.originals import Original, Use
    from kiosk.storage.packs.decoding import Earlier, guarded_decoder

    with guarded_decoder(Earlier()) as prepare:
        data = (SAMPLES / "large" / name).read_bytes()
        return prepare(Original(data, Use(use), Framing(**framing)), name)


@job("storage/packs/guarded_reading")
def every_format():
    from kiosk.storage.packs.guarded_reading import guarded_reader

    with guarded_reader() as read:
        for file in sorted(SAMPLES.glob("documents/*.*")):
            assert read(file.read_bytes(), "List", "en").pack, file


@job("session/stick_loader")
def stick():
    from kiosk.base.subprocesses import in_child
    from kiosk.session import stick_loader as loader
    from kiosk.storage.database import no_calendar

    places = [SAMPLES / "documents" / "pack.txt"]
    work = partial(loader.import_packs_into, DATA, no_calendar, loader.import_packs, places)
    assert in_child(work, seconds=60, megabytes=loader.READING_MEGABYTES).arrivals


@job("storage/packs/decoding")
def largest_heic():
    _prepare("photo.heic")


@job("storage/packs/decoding")
def largest_heic_for_libheif():
    _prepare("photo.heic", mirrored=True)


@job("storage/packs/decoding")
def largest_progressive_jpeg():
    _prepare("photo.jpg")


@job("storage/packs/decoding")
def largest_png():
    _prepare("photo.png")


@job("storage/packs/decoding")
def largest_webp():
    _prepare("photo.webp")


@job("storage/packs/decoding")
def largest_svg():
    _prepare("photo.svg")


@job("storage/packs/decoding")
def longest_recording():
    _prepare("tune.wav", "sound")


@job("engine/voice/mixer")
def playing_and_speech():
    from kiosk.base.utterances import Said
    from kiosk.engine.voice import mixer, rendering

    (samples := DATA / "samples").touch()
    recording = (SAMPLES / "recordings" / "tune.opus").read_bytes()
    with mixer.Child(mixer._CHILD_MEGABYTES) as child:
        child.run(partial(rendering.decode, recording, str(samples)), 60)
        assert child.run(partial(rendering.speak, (Said("Good morning", "en"),)), 60)
    assert samples.stat().st_size


@job("engine/audio")
def synthesiser():
    from kiosk.engine import audio
    from kiosk.ui import sounds

    assert audio._fetch(DATA / "sounds", [sounds.TITLE])


@job("engine/formula_source")
def formula():
    from kiosk.engine.formula_source import FormulaSource

    source = FormulaSource(DATA / "formulas")
    assert all(source.fetch([r"\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}"]).values())
    source.rest()


@job("session/languages", "session/dictations")
def languages_and_dictation():
    from kiosk.packs.speaking.dictation import Recipe, Side
    from kiosk.session import dictations, languages

    assert languages.SpokenLanguages().of("1", _pack(), needed=True).found
    work = partial(dictations.dictation_of, _pack(), Recipe("verbs", Side.ANSWERS, "en"))
    assert dictations.in_child(work, seconds=60, megabytes=dictations._MEGABYTES)


@job("session/backup_service", "storage/backup/own_backups")
def check_and_backup():
    from kiosk.session import backup_service as service

    work = partial(service.check_and_back_up, DATA, service.new_series())
    assert service._in_child(work) is service.BackupResult.DONE


@job("teacher/long_jobs")
def export():
    from kiosk.base.export_files import write_to_folder
    from kiosk.games.catalogue import GAME_WORDS
    from kiosk.reports.export_jobs import ExportJobs
    from kiosk.storage.database import no_calendar

    jobs = ExportJobs(DATA, no_calendar, "en")
    assert _long_job(partial(jobs.export, partial(write_to_folder, DATA), None, GAME_WORDS)).good


@job("teacher/pupils/name_search")
def class_list():
    from kiosk.teacher.pupils.name_search import find_name_lists

    found = find_name_lists([SAMPLES / "registers"], 12)
    assert found.lists
    assert not found.unread


@job("cli/printing")
def cards_as_pdf():
    from kiosk.cli import printing
    from kiosk.reports.printing.files import cards_file

    printing._write(DATA, [partial(cards_file, "en")], [], translator("en"))


@job("base/scrypt")
def pin():
    import hashlib

    from kiosk.base.scrypt import scrypt

    expected = scrypt(b"2468", b"salt")
    del hashlib.scrypt  # as in the cabinet's process
    assert scrypt(b"2468", b"salt") == expected


@job("web/app", "web/worker_pool")
def teacher_page():
    from kiosk.web.app import create_app
    from kiosk.web.worker_pool import WorkerPool

    page = create_app(WorkerPool(seconds=3600)).test_client()
    data = base64.b64encode((SAMPLES / "documents" / "pack.docx").read_bytes()).decode()
    reply = page.post("/preview", json={"data": data, "name": "pack.docx"}).json
    assert "refusal" not in reply


def filmed(node, *, aiming):
    """In the place of a camera, which has a thread of its own too."""
    from concurrent.futures import ThreadPoolExecutor

    import numpy

    from kiosk.hardware.cards.capture import Recogniser, frame_of

    with ThreadPoolExecutor(1) as thread:
        picture = thread.submit(numpy.fromfile, node, numpy.uint8).result()
        yield frame_of(picture, 0, Recogniser(), aiming=aiming)


@job("hardware/cards/child")
def card_reader():
    import children

    from kiosk.hardware.cards.child import Watching

    watching = Watching(children.filmed, str(SAMPLES / "classroom.jpg"), aiming=True)
    watching.join()
    assert watching.frames, watching.failure
    assert watching.frames[0].sightings


@job("app/films/room")
def filmed_class():
    from kiosk.app.films.room import FilmedRoom

    room = FilmedRoom(seed=1)
    room.switch_on()
    while not room.frames:
        room.update()
    room.close()


def main():
    print(f"Python {sys.version.split()[0]}, pages of {os.sysconf('SC_PAGE_SIZE')} bytes")
    DATA.mkdir(exist_ok=True)
    for function in JOBS:
        os.environ["JOB"] = name = function.__name__
        try:
            function()
        except (Exception, SystemExit):  # noqa: BLE001
            print("FAILED", name, traceback.format_exc(), flush=True)
        else:
            print("PASSED", name, flush=True)


if __name__ == "__main__":
    main()
