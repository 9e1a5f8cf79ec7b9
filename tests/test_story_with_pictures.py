"""From a Word file with photos and a folder with a recording, through every game, to a second
cabinet.
"""

import io
from itertools import islice
from random import Random

from kiosk.base.controls import Button
from kiosk.games.catalogue import GAMES
from kiosk.shell.autoplay import sign_out
from kiosk.storage.packs.library import Library
from kiosk.ui.autoplay import AutoInput
from tests import flags
from tests.classroom import Classroom
from tests.flags import widest_stripe
from tests.packs.imports.documents import WordFile
from tests.samples import short_pack


def worksheet():
    file = WordFile().table(("Picture", "Country"), *(("", country) for country in flags.FLAGS))
    for row, country in zip(file.document.tables[0].rows[1:], flags.FLAGS, strict=True):
        photo = io.BytesIO(flags.flag(country, "JPEG"))
        row.cells[0].paragraphs[0].add_run().add_picture(photo, width=900_000)
    return file.saved()


def answer_one(room, player, pack, game):
    """Play until an answer is stored, and return how many were."""
    before = room.statistics(pack).answers
    room.open_game(player, pack, game)
    moves = game.autoplay(room.stage, AutoInput(Random(1), pace=1))
    for _ in range(200):
        room.do(islice(moves, 60))
        if room.statistics(pack).answers > before:
            break
    room.do(sign_out(room.stage, room.auto))
    return room.statistics(pack).answers - before


def test_photos_and_a_recording_are_played_in_every_game_and_reach_a_second_cabinet(room, tmp_path):
    beeps = short_pack(
        "FRAGE: How many beeps?\nTON: Aufnahme 1.wav\nANTWORT: three\nFALSCH: two | four | five\n",
        title="Beeps",
        key="beeps",
    )
    room.insert(
        {
            "packs/Flags.docx": worksheet(),
            "packs/Listening/Beeps.txt": beeps,
            "packs/Listening/aufnahme 1.WAV": flags.beeps(3),
        }
    )
    assert "Flags (8 questions)" in room.watch(8)
    mia, packs = room.enrol("Mia"), {pack.title: pack for pack in room.cabinet.store.snapshot.packs}
    photos, sounds = packs["Flags"], Library(room.database).load(packs["Beeps"].revision)

    assert all(answer_one(room, mia, photos.key, game) for game in GAMES)
    listening = [game for game in GAMES if not game.why_unplayable(sounds)]
    assert [game.id for game in GAMES if game not in listening] == ["versus"]
    assert all(answer_one(room, mia, "beeps", game) for game in listening)
    assert {heard.hash for heard in room.heard} == sounds.media()

    room.as_teacher("USB stick", "Back up to the stick")
    (tmp_path / "other").mkdir()
    other = Classroom(tmp_path / "other")
    other.insert({"backup.json": (room.folder / "sticks/stick/Kiosk backup.json").read_bytes()})
    other.cabinet.notices.clear()
    other.as_teacher("USB stick", "Restore a backup", "backup.json", "Add it")
    other.to_title()
    assert other.statistics(photos.key) == room.statistics(photos.key)
    other.open_game(mia, photos.key)
    other.press(Button.A)
    other.next_question()
    other.wait(0.5)
    assert widest_stripe(other, other.scene.panel.task.question.answer)[1] >= 100
    other.do(sign_out(other.stage, other.auto))
    assert answer_one(other, mia, "beeps", listening[0])
    assert {heard.hash for heard in other.heard} == sounds.media()
    other.switch_off()
