"""A Pi 3's processor, under qemu-user, is given the same work as this PC."""

import io
import json
import pickle
import re
import sys
from importlib.metadata import distributions
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from kiosk.packs.files.opening import open_document
from kiosk.packs.formats.layouts import LAYOUTS
from kiosk.packs.media.names import PICTURES, SOUNDS
from kiosk.packs.media.originals import Original, Use, prepared
from kiosk.packs.reading import read_file
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from tests.appliance.image import REPOSITORY, run
from tests.arm import samples, work
from tests.picture_files import put
from tests.samples import short_pack
from tests.sound_files import samples_in

_PATIENCE = 1800
_OTHER_SPELLINGS = {".jpeg", ".jfif", ".heif", ".tif", ".oga"}


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    return samples.put_into(tmp_path_factory.mktemp("samples"))


@pytest.fixture(scope="module")
def pc(given):
    return work.results(given)


@pytest.fixture(scope="module")
def pi(system, given):
    results = given / "results"
    run(system.python_of_a_pi_3(), work.__file__, given, results, timeout=_PATIENCE)
    return pickle.loads(results.read_bytes())


def test_there_is_a_sample_of_every_format(given, pc):
    readers = "".join(map(Path.read_text, REPOSITORY.glob("kiosk/packs/files/*.py")))
    files = [file for file in (given / "documents").glob("*.*") if file.suffix != ".zip"]
    kinds = {open_document(file.read_bytes(), "en").kind for file in files}
    assert kinds == set(re.findall(r'(?:Document|workbook)\(\s*"(\w+)"', readers))
    fitting = {layout for reading in pc["documents"].values() for layout, _ in reading.layouts}
    assert fitting == {layout.id for layout in LAYOUTS}
    suffixes = {Path(name).suffix for name in (*pc["photos"], *pc["recordings"])}
    assert suffixes == {*PICTURES, *SOUNDS} - _OTHER_SPELLINGS


def test_every_file_is_read_as_the_same_pack(pi, pc):
    assert [name for name, reading in pi["documents"].items() if not reading.pack] == []
    assert pi["documents"] == pc["documents"]


@pytest.mark.parametrize("what", ["in children", "formula", "effects", "other libraries"])
def test_the_same_comes_out(pi, pc, what):
    assert pi[what]
    assert pi[what] == pc[what]


def test_photos_are_scaled_to_the_same_bytes_or_from_heic_to_the_same_look(pi, pc):
    for name, photo in pc["photos"].items():
        if name.endswith(".heic"):
            assert _mean_difference(pi["photos"][name].data, photo.data) < 3, name
        else:
            assert pi["photos"][name] == photo, name


def test_recordings_sound_the_same(pi, pc):
    for name, recording in pc["recordings"].items():
        ours, theirs = samples_in(recording.data), samples_in(pi["recordings"][name].data)
        difference = sum((one - other) ** 2 for one, other in zip(ours, theirs, strict=True))
        assert difference < sum(one**2 for one in ours) / 1000, name


def test_what_a_pi_has_prepared_keeps_its_hash_on_a_pc(pi):
    for what, use in (("photos", Use.PICTURE), ("recordings", Use.SOUND)):
        for name, medium in pi[what].items():
            assert prepared(Original(medium.data, use)) == medium, name


def test_a_backup_joins_the_questions_although_their_media_differ(pi, pc, tmp_path):
    questions = (
        "QUESTION: What do you see?\nPICTURE: phone.heic\nANSWER: colours\n\n"
        "QUESTION: What do you hear?\nSOUND: tune.mp3\nANSWER: a tone\n\n"
    )

    def cabinet(name, results):
        media = {"phone.heic": results["photos"], "tune.mp3": results["recordings"]}
        stick = put(tmp_path / f"stick-{name}", {file: media[file][file].data for file in media})
        (stick / "pack.txt").write_text(short_pack(questions), encoding="utf-8")
        database = Database(tmp_path / name)
        Library(database).add(read_file(stick / "pack.txt"), "pack.txt")
        return database

    with cabinet("pi", pi) as theirs, cabinet("pc", pc) as ours:
        (backup := tmp_path / "backup.json").write_bytes(b"".join(write_backup(theirs)))
        restore(ours, backup)
        assert len(ours.column("SELECT id FROM questions")) == 2


def test_the_same_cards_are_seen(pi, pc):
    assert {card: option for card, (option, _) in pi["cards"].items()} == samples.SHOWN
    assert max(abs(pi["cards"][card][1] - at) for card, (_, at) in pc["cards"].items()) < 0.1


def test_all_machine_code_in_the_bundle_was_loaded(system, pi):
    def has_been_loaded(package) -> bool:
        code = [file for file in package.files if file.suffix == ".so"]
        return not code or any(str(file) in pi["loaded"] for file in code)

    packages = distributions(path=[str(system.libraries)])
    assert [one.name for one in packages if not has_been_loaded(one)] == []


def test_a_duel_is_played_and_drawn_alike(system, tmp_path):
    def duel(python, name):
        command = ("-m", "kiosk", "demo", "duel", "--headless", "--shots", tmp_path / name)
        outcome = json.loads(run(python, *command, cwd=tmp_path, timeout=_PATIENCE))
        return outcome, {file.name: file.read_bytes() for file in (tmp_path / name).iterdir()}

    outcome, shots = duel(system.python_of_a_pi_3(), "pi")
    expected, expected_shots = duel(sys.executable, "pc")
    assert outcome["finished"]
    assert outcome == expected
    assert shots
    assert shots.keys() == expected_shots.keys()
    for name, shot in shots.items():
        assert _mean_difference(shot, expected_shots[name]) == 0, name


def _mean_difference(*pictures: bytes) -> float:
    """From 0 to 255, in the colour that differs most."""
    one, other = (Image.open(io.BytesIO(picture)).convert("RGB") for picture in pictures)
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)
