"""A teacher's own files, from the stick into the games."""

import pytest

from kiosk.controls import Button
from kiosk.games.hangman.game import HANGMAN
from kiosk.i18n import LANGUAGES, translator
from kiosk.shell.teacher.pages import Verdict
from kiosk.storage.history import History
from tests.shell.teacher.test_results import plug_in
from tests.sweep import long, shows, sweep

A = Button.A
VERBS = (
    "Deutsch;Grundform;Simple past\ngehen;go;went\nsehen;see;saw\nessen;eat;ate\nnehmen;take;took\n"
)
IMPORT = ("USB stick", "Import a file")


def listing(room):
    (pack,) = room.cabinet.archive.contents.packs
    return pack


def pairs(room):
    pack = room.cabinet.archive.library.load(listing(room).revision)
    return [(question.prompt, question.answer) for question in pack.questions()]


def play(room, pupil):
    room.restart()
    room.open_game(pupil, listing(room).key)
    room.press(A)
    return room.finish_duel()


def test_a_table_in_the_pack_folder_plays_at_once_in_duel_and_hangman(room):
    room.insert({"pakete/Verben (1).csv": VERBS.encode("cp1252")})
    assert "New: Verben (4 questions)" in room.screen
    room.pull()
    assert {task.question.answer for task in play(room, None)} <= {"go", "see", "eat", "take"}
    room.restart()
    room.open_game(None, listing(room).key, HANGMAN)
    room.press(A)
    assert room.scene.round.riddle.word.text in ("see", "eat", "take")


def test_elsewhere_it_waits_for_the_teacher_who_picks_its_columns(room):
    plug_in(
        room,
        {
            "6b/Verben.csv": VERBS,
            "6b/Noten.csv": "Name;Note\nMia;2",
            "Brief.txt": "Liebe Eltern,\nbis bald.",
        },
    )
    assert room.cabinet.archive.contents.packs == []
    room.as_teacher(*IMPORT)
    assert room.labels == ["6b/Verben.csv"]
    room.pick("6b/Verben.csv")
    assert "gehen\n→ go" in room.screen
    room.pick("Right answer", "Question", "Language")
    assert "go\n→ went" in room.screen
    room.pick("Load it")
    assert "New: Verben (4 questions)" in room.screen
    assert (pairs(room)[0], listing(room).language) == (("go", "went"), "en")


@pytest.mark.parametrize("folder", ["6b", "pakete"])
def test_the_choice_holds_for_the_next_version_and_progress_stays(room, folder):
    mia = room.enrol("Mia")
    plug_in(room, {"6b/Verben.csv": VERBS})
    room.as_teacher(*IMPORT, "6b/Verben.csv", "Right answer", "Load it")
    room.pull()
    answered = len(play(room, mia))
    room.restart()
    plug_in(room, {f"{folder}/Verben - Kopie.csv": VERBS + "schreiben;write;wrote\n"})
    if folder != "pakete":
        room.as_teacher(*IMPORT, "6b/Verben - Kopie.csv", "Load it")
    assert pairs(room)[-1] == ("schreiben", "wrote")
    assert (
        sum(question.answers for question in room.statistics(listing(room).id).questions)
        == answered
    )


def test_both_ways_have_a_record_each(room):
    mia = room.enrol("Mia")
    plug_in(room, {"pakete/Words.csv": "Haus;house\nMaus;mouse\nLaus;louse"})
    play(room, mia)
    before = set(History(room.database).record(mia.id, listing(room).key).cards)
    for known in (set(), before, before):  # turned round, both ways, as it is
        room.restart()
        room.cabinet.notices.clear()
        room.as_teacher(*IMPORT, "pakete/Words.csv", "Ask it", "Load it")
        pack = room.cabinet.archive.library.load(listing(room).revision)
        assert {q.id for q in pack.questions()} & before == known
        assert all(q.prompt.istitle() for q in pack.questions() if q.id in before)


@shows(Verdict)
def importing(room, language):
    _ = translator(language)
    plug_in(
        room,
        {"Verben.csv": VERBS + "lonely\n", "lang.csv": f"{long(600)};{long(300)};{long(90)}\n" * 5},
    )
    room.as_teacher(_("USB stick"))
    yield "stick"
    room.pick(_("Import a file"))
    yield "files"
    room.pick("lang.csv")
    yield "long"
    room.press(Button.B)
    room.pick("Verben.csv", _("Ask it"), _("Ask it"))
    yield "preview"
    room.pick(_("Load it"))
    yield "loaded"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "loaded" in sweep(room, language, importing)
