"""Dictations, reading aloud, and a cabinet that cannot be heard."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import VOLUME
from kiosk.base.utterances import Said
from kiosk.games.catalogue import GAMES
from kiosk.games.island.rules.duel import GAME, Progress
from kiosk.session.visit import Visit
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Library
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.history import History
from kiosk.teacher.packs.listening_page import ListeningPage
from tests.samples import pack_text, short_pack, trainer
from tests.sweep import long, shows, sweep

A, B = Button.A, Button.B
WORDS = {"die Gabel": "fork", "der Löffel": "spoon", "das Messer": "knife", "der Teller": "plate",
         "die Tasse": "cup"}  # fmt: skip
DICTATION = "dictation:answers:en:verbs"
SPOKEN = "".join(f"FRAGE: Write it.\nSPRICH: en: {w}\nANTWORT: {w}\n" for w in WORDS.values())


def kitchen(words=WORDS):
    return short_pack("".join(f"FRAGE: {de}\nANTWORT: {en}\n" for de, en in words.items()))


def dictate(room):
    room.stock(kitchen())
    room.as_teacher("Packs", "Verbs", "Hear it, spell it", "Make the dictation")
    room.press(A)


def asked(room, key=DICTATION):
    store = room.cabinet.store
    return Visit(store, None).load_tutor(store.snapshot.pack(key)).pack


def test_a_teacher_makes_a_dictation_and_leaves_out_a_word_which_an_update_keeps_out(room):
    dictate(room)
    room.pick("spoon")
    assert room.heard == [Said("fork", "en"), Said("spoon", "en")]
    assert "Left out: 1" in room.screen
    room.to_title()
    changed = {de.replace("Löffel", "Teelöffel"): en for de, en in WORDS.items()}
    room.stock(kitchen({**changed, "das Glas": "glass"}))
    room.wait(0.1)
    pack = asked(room)
    assert [q.speak for q in pack.questions()] == ["fork", "knife", "plate", "cup", "glass"]
    assert [game.id for game in GAMES if game.why_unplayable(pack) and not game.for_two] == []


def test_a_dictation_has_its_own_answers_survives_a_backup_and_can_be_undone(room, tmp_path):
    dictate(room)
    room.pick("fork")
    room.to_title()
    room.open_game(room.enrol("Mia"), DICTATION)
    room.press(A)
    room.next_question()
    room.answer()
    room.cabinet.shell.sign_out()
    assert (room.statistics(DICTATION).right, room.statistics().answers) == (1, 0)

    (tmp_path / "backup").write_bytes(b"".join(write_backup(room.database)))
    with Database(None) as other:
        restore(other, tmp_path / "backup")
        pack = Library(other).load(Library(other).listing(DICTATION).revision)
        assert list(load_corrections(other, pack)) == [pack.questions()[0].id]

    room.wait(1)
    room.as_teacher("Packs", "Dictation: Verbs", "Remove", "Yes, remove it")
    assert "Dictation: Verbs" not in room.labels
    room.pick("Verbs", "Delete for good")
    assert "Dictation: Verbs" in room.screen
    room.pick("Yes, erase for good")
    assert room.database.column("SELECT key FROM packs") == []


def test_a_class_is_read_to_in_both_languages_and_one_pupil_can_do_without(room):
    mia, ben = room.enrol("Mia"), room.enrol("Ben")
    room.as_teacher("Pupils", "Read it to me", "6b")
    room.press(B)
    room.pick("Find a pupil", "Ben", "Aids", "Read it to me")
    room.to_title()
    for pupil in (ben, mia):
        assert room.heard == []
        room.start_duel(kitchen(), pupil)
        room.wait(3)
        question = room.answer(right=False).question
        room.wait(3)
        room.cabinet.shell.sign_out()
        room.wait(1)
    assert (room.heard[0], room.heard[-1]) == ((question.prompt, "de"), (question.answer, "en"))


def test_without_sound_a_listening_topic_is_skipped_and_no_star_moves(room):
    mia = room.enrol("Mia")
    listening = trainer(1, SPOKEN, "Echo", "Listening")
    room.stock(text := pack_text(listening, trainer(2), header="KURZ: ja\n"))
    History(room.database).note_save(mia.id, "verbs", GAME, Progress({1: 1}).to_save())
    room.lose_sound(device=True)
    room.start_duel(text, mia)
    assert not any(task.question.speak for task in room.finish_duel())
    save = History(room.database).saves(mia.id, "verbs")[GAME]
    assert save == Progress({1: 1, 2: 3}).to_save()
    assert room.database.column("SELECT mode FROM rounds") == ["trainer-2"]


def test_with_the_volume_at_0_the_picker_and_the_corner_say_why(room):
    room.stock(short_pack(SPOKEN))
    store_setting(room.database, VOLUME, 0)
    room.reload()
    room.press(A)
    room.pick("Guest", "Verbs")
    for _game in GAMES:
        room.press(A, Button.RIGHT)
        assert "This pack needs sound, and the sound is off." in room.screen
    room.to_title()
    room.as_teacher("Questions cannot be heard")
    assert "The volume is 0. Turn it up" in room.screen


@shows(ListeningPage)
def listening(room, language):
    _ = translator(language)
    room.stock(kitchen({**WORDS, "die Mütze": long(40, "Die ")}))
    room.as_teacher(_("Packs"), "Verbs")
    yield "pack"
    room.pick(_("Hear it, spell it"))
    yield "offer"
    room.pick(_("Make the dictation"))
    yield "made"
    room.press(A)
    room.tap(A, Button.RIGHT)
    room.wait(0.4)
    yield "words"
    room.to_title()
    room.lose_sound()
    room.as_teacher()
    yield "first"
    room.pick(_("Questions cannot be heard"))
    yield "why"
    room.to_title()
    room.press(A)
    room.pick(_("Guest"), room.cabinet.store.snapshot.pack(DICTATION).title)
    yield "picker"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "picker" in sweep(room, language, listening)
