"""A teacher's own files, from the stick into the games."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.hangman.game import HANGMAN
from kiosk.storage.pupils.history import History
from kiosk.teacher.packs.file_page import FilePage
from kiosk.teacher.pages import MessagePage
from kiosk.ui.input_filters import QUIET_TICKS
from tests.packs.imports.reading import workbook
from tests.sweep import long, shows, sweep
from tests.teacher.test_results import plug_in

A = Button.A
VERBS = (
    "Deutsch;Grundform;Simple past\ngehen;go;went\nsehen;see;saw\nessen;eat;ate\nnehmen;take;took\n"
)
THREE = "English;German;French\nowl;Eule;hibou\noak;Eiche;chêne\nbee;Biene;abeille\n"
IMPORT = ("USB stick", "Import a file")
OTHERWISE = "Read it another way"


def listing(room):
    (pack,) = room.cabinet.store.snapshot.packs
    return pack


def pairs(room):
    pack = room.cabinet.store.library.load(listing(room).revision)
    return [(question.prompt, question.answer) for question in pack.questions()]


def play(room, pupil):
    room.restart()
    room.open_game(pupil, listing(room).key)
    room.press(A)
    return room.finish_duel()


def test_a_table_in_the_pack_folder_plays_at_once_in_duel_and_hangman(room):
    room.insert({"pakete/Verben (1).csv": VERBS.encode("cp1252")})
    assert "New: Verben (8 questions)\nFor example: gehen → go" in room.screen
    room.pull()
    forms = {"go", "see", "eat", "take", "went", "saw", "ate", "took"}
    assert {task.question.answer for task in play(room, None)} <= forms
    room.restart()
    room.open_game(None, listing(room).key, HANGMAN)
    room.press(A)
    assert room.scene.round.riddle.word.text in forms


def test_elsewhere_it_waits_for_the_teacher_who_picks_its_columns(room):
    plug_in(
        room,
        {
            "6b/Verben.csv": VERBS,
            "6b/Noten.csv": "Name;Note\nMia;2",
            "Brief.txt": "Liebe Eltern,\nbis bald.",
        },
    )
    assert room.cabinet.store.snapshot.packs == []
    room.as_teacher(*IMPORT)
    assert room.labels == ["6b/Verben.csv"]
    room.pick("6b/Verben.csv")
    assert "This is how pupils would get it." in room.screen
    room.pick(OTHERWISE, "Right answer", "Question", "Language")
    assert "go\n→ went" in room.screen
    room.pick("Load it")
    assert "New: Verben (4 questions)" in room.screen
    assert (pairs(room)[0], listing(room).language) == (("go", "went"), "fr")


@pytest.mark.parametrize("folder", ["6b", "7a/old", "pakete"])
def test_the_choice_holds_for_the_next_version_and_progress_stays(room, folder):
    mia = room.enrol("Mia")
    plug_in(room, {"6b/Verben.csv": VERBS})
    room.as_teacher(*IMPORT, "6b/Verben.csv", OTHERWISE, "Right answer", "Load it")
    room.pull()
    answered = len(play(room, mia))
    room.restart()
    plug_in(room, {f"{folder}/Verben - Kopie.csv": VERBS + "schreiben;write;wrote\n"})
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
        room.as_teacher(*IMPORT, "pakete/Words.csv", OTHERWISE, "Ask it", "Load it")
        pack = room.cabinet.store.library.load(listing(room).revision)
        assert {q.id for q in pack.questions()} & before == known
        assert all(q.prompt.istitle() for q in pack.questions() if q.id in before)


def test_the_corner_opens_on_the_files_in_doubt_and_one_press_loads_one(room):
    room.insert(
        {"packs/A.csv": THREE, "packs/B.csv": "Lena;2\nPaul;3", "packs/C.csv": "Mia;1\nTom;4"}
    )
    assert "3 files need a look" in room.screen
    assert ("Lena" in room.watch(30), room.cabinet.store.snapshot.packs) == (False, [])
    room.as_teacher()
    for text in (
        "1/3 · A.csv",
        "More than two columns could be",
        "owl\nEule",
        "oak\nEiche",
        "Biene",
    ):
        assert text in room.screen
    room.press(A)
    assert "New: A (3 questions)" in room.screen
    room.press(A)
    assert "2/3 · B.csv\nThe entries look like people, marks or passwords." in room.screen
    room.pick("Leave it")
    room.press(Button.B)
    assert (room.labels[0], listing(room).title) == ("1 file needs a look", "A")
    assert room.traces_of("Lena") == []
    room.pull()
    room.wait(1)
    assert room.labels[0] == "Class quiz"


def test_each_sheet_has_its_own_columns_and_the_pack_a_subject(room):
    header = ("English", "German", "French")
    sheets = {
        "One": [header, ("owl", "Eule", "hibou")],
        "Two": [header, ("bee", "Biene", "abeille")],
    }
    plug_in(room, {"packs/Words.xlsx": workbook(**sheets, Three=[header, ("a", "b", "c")])})
    room.as_teacher(OTHERWISE, "Table", "Right answer")
    assert "bee\n→ abeille" in room.screen
    room.pick("Table", "Use this table", "Subject", "Write it anew")
    room.enter("Zoo")
    room.pick("Load it")
    assert pairs(room) == [("owl", "Eule"), ("bee", "abeille")]
    assert listing(room).subject.lower() == "zoo"


def test_another_layout_can_be_chosen(room):
    plug_in(room, {"packs/Words.csv": "owl;Eule;oak;Eiche\nbee;Biene;cod;Dorsch"})
    room.as_teacher(OTHERWISE, "Read it as")
    assert "Lists side by side" in room.screen
    room.pick("Load it")
    assert [prompt for prompt, _answer in pairs(room)] == ["owl", "bee", "oak", "cod"]


def test_files_outside_the_pack_folder_can_be_looked_at(room):
    room.insert({"6b/Verben.csv": VERBS, "Test.xlsx": workbook(("owl", "Eule"))})
    said = room.watch(15)
    assert ("can look at 2 files" in said, "No pack found" in said, "Verben" in said) == (
        True,
        False,
        False,
    )
    room.as_teacher("Look at the files on the stick", "Test.xlsx", "Load it")
    assert pairs(room) == [("owl", "Eule")]


def test_the_notice_says_how_many_entries_were_left_out(room):
    room.insert({"packs/Words.csv": "owl;Eule\noak;\nbee;Biene\ncod;Dorsch"})
    assert "New: Words (3 questions)\nFor example: owl → Eule\n1 entry was left out." in room.screen


QUIZ = (
    "1. Which of these can fly?\nA) owls\nB) bats\nC) Both A and B\n"
    "D) None of the above\nAnswer: C\n"
    "2. Which organ pumps blood around the body?\nA) Lungs\nB) Heart\nC) Liver\nAnswer: B\n"
    "3. What is shown in this picture?\nAnswer: a beech leaf\n"
)


def test_a_hasty_press_does_not_load_a_class_list(room):
    plug_in(room, {"packs/6b.txt": "Lena Vogt\nPaul Roos\nTarek Demir"})
    room.as_teacher()
    room.do(room.auto.wait(QUIET_TICKS + 1))
    assert "people, marks or passwords" in room.screen
    room.press(A)
    assert (room.cabinet.store.snapshot.packs, room.cabinet.loader.in_doubt) == ([], [])


def test_options_that_name_others_are_played_with_their_letters(room):
    room.insert({"packs/Quiz.txt": QUIZ.partition("2.")[0]})
    room.open_game(None, listing(room).key)
    room.press(A)
    room.next_question()
    assert "A) owls\nB) bats\nC) Both A and B\nD) None of the above" in room.screen


@shows(FilePage, MessagePage)
def importing(room, language):
    _ = translator(language)
    header = ("English", "German", "French")
    files = {
        "packs/1 Quiz.txt": QUIZ,
        "packs/2 Words.xlsx": workbook(
            One=[row.split(";") for row in THREE.split()], Two=[header, ("cod", "Dorsch", "morue")]
        ),
        "packs/3 Names.txt": "Lena\nPaul\nTarek",
        "packs/4.csv": f"{long(600)};{long(300)};{long(90)}x\n{long(60)};{long(200)};{long(80)}",
        "packs/Good.csv": VERBS + "lonely\n",
    }
    room.insert(files)
    yield "notice"
    room.wait(12)
    yield "doubts"
    room.cabinet.notices.clear()
    room.as_teacher()
    yield "quiz"
    room.pick(_("Load it"))
    yield "loaded"
    room.press(A)
    yield "table"
    room.pick(_("Read it another way"), _("Right answer"))
    yield "choices"
    room.pick(_("Ask it"), _("Subject"))
    yield "subject"
    room.press(Button.B)
    yield "more choices"
    room.press(Button.B)
    room.pick(_("Leave it"))
    yield "words"
    room.pick(_("Leave it"))
    yield "long"
    room.press(Button.B)
    yield "corner"
    room.pick(_("USB stick"))
    yield "stick"
    room.pick(_("Import a file"))
    yield "files"
    room.pick("packs/Good.csv")
    yield "sure"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "loaded" in sweep(room, language, importing)
