"""A practice test at the cabinet: the same questions for all, no help, and solutions at the end."""

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.practicetest.game import autoplay
from kiosk.games.practicetest.scenes.ride import Ride
from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.packs.model import Form
from kiosk.session.practice_test import start_test
from kiosk.shell.lesson import RollCall, WhoIsMissing
from kiosk.storage.preferences import store_settings
from kiosk.storage.pupils.activities import Activities
from kiosk.ui.forms.solution import SolutionPanel
from tests.samples import TYPED, short_pack
from tests.sweep import long, longest_pack, shows, sweep
from tests.teacher.test_lessons import GAME, called, pass_on, set_dial

A, B = Button.A, Button.B
CAPITAL = (
    "FRAGE: Capital of Peru?\nANTWORT: Lima\nFALSCH: Quito | Rome | Oslo | Bern | Riga | Baku\n"
)
MIXED = (
    f"{CAPITAL}FORM: auswahl\n\n"
    "FRAGE: Past of go?\nANTWORT: went\nFALSCH: goed | gone\n\n"
    "FRAGE: Sort them.\nGRUPPE: Birds: owl | duck | hen | swan | crow | tit\n"
    "GRUPPE: Fish: cod | eel | carp | pike | ray | sole\n\n"
)


def begin(room, questions=MIXED, pupils=("Ada", "Bo"), count=3, text=None):
    pack = room.stock(text or short_pack(questions))
    players = [room.enrol(name) for name in reversed(pupils)]
    snapshot = room.cabinet.store.snapshot
    listing = snapshot.pack(pack.key)
    ids = [q.id for q in room.cabinet.store.library.load(listing.revision).questions()][:count]
    start_test(room.database, snapshot.classes[0], listing, ids)
    room.reload()
    room.wait(1.5)
    return players[::-1]


def to_question(room):
    if isinstance(room.scene, RollCall):
        room.wait(1.2)
        room.press(A)
    for _ in range(40):
        if isinstance(room.scene, Ride) and room.scene.open_question:
            room.wait(0.7)
            return room.scene.panel.task
        room.tap(A if room.scene.panel else Button.NONE)
        room.wait(0.2)
    raise AssertionError(room.screen)


def answer(room, *, right=True):
    to_question(room)
    task = room.answer(right=right)
    while room.scene.open_question:  # the last item is still flying into its bin
        room.wait(0.05)
    return task


def finish(room):
    room.do(autoplay(room.stage, room.auto))
    room.wait(1.5)
    room.pick("Next player")
    room.wait(1)


def stored(room):
    return room.database.run("SELECT given, correct, help FROM answers ORDER BY rowid").fetchall()


def test_all_get_the_same_questions_in_the_hardest_form_and_then_it_ends(room):
    ada, *_ = begin(room, pupils=("Ada", "Bo", "Cem"))
    papers = []
    for _ in range(3):
        papers.append([answer(room) for _ in range(3)])
        finish(room)
    assert [task.form for task in papers[0]] == [Form.CHOICE, Form.TYPED, Form.GROUPS]
    deals = {tuple((t.question.id, t.form, *sorted(t.pieces)) for t in own) for own in papers}
    assert len(deals) == 1
    assert len({own[2].pieces for own in papers}) > 1
    assert "Everybody has taken the practice test." in room.screen
    assert room.cabinet.store.snapshot.lesson is None
    test = Activities(room.database).latest(room.cabinet.store.snapshot.classes[0].id)
    assert test.finished
    answers = room.database.run(
        "SELECT game, activity, count(*) FROM answers JOIN visits v ON v.id = visit"
        " WHERE v.player = ?",
        ada.id,
    )
    assert answers.fetchall() == [(PRACTICE_TEST, test.id, 3)]


def test_nothing_tells_right_from_wrong_until_the_last_answer(room):
    begin(room)
    after = []
    for right in (True, False):
        to_question(room)
        assert "Show me" not in room.screen
        room.audio.heard.clear()
        answer(room, right=right)
        to_question(room)
        after.append((room.screen, list(room.audio.heard)[-2:]))
        assert "Lima" not in room.screen
        answer(room)
        answer(room)
        if right:
            finish(room)
    assert after[0] == after[1]
    while not isinstance(room.scene.panel, SolutionPanel):
        room.press(A)
    assert {"Capital of Peru?", "Lima"} <= set(room.screen.split("\n"))


def test_aids_that_help_are_off_and_those_for_access_stay(room):
    ada, _bo = begin(room, TYPED)
    aids = dict.fromkeys((settings.RETRY, settings.LETTER_BANK, settings.LARGE_TEXT), True)
    store_settings(room.database, aids, settings.Scope.PUPIL, ada.id)
    room.reload()
    to_question(room)
    assert room.scene.ui.aids.large_text
    keyboard = room.scene.panel.form.keyboard
    assert set("abcdefghijklmnopqrstuvwxyz") <= set(keyboard.page.keys)
    room.wait(150)
    room.scene.keyboard = keyboard
    room.enter("wentt")
    assert stored(room) == [("wentt", 0, "")]


def test_choices_only_holds_in_a_test(room):
    begin(room, TYPED)
    own = room.cabinet.store.snapshot.classes[0]
    store_settings(room.database, {settings.CHOICES_ONLY: True}, settings.Scope.CLASS, own.id)
    room.reload()
    first = to_question(room)
    pass_on(room)
    assert first.form is Form.CHOICE
    assert sorted(to_question(room).pieces) == sorted(first.pieces)


def test_a_question_that_is_passed_comes_back_once(room):
    begin(room, count=2)
    passed = to_question(room)
    room.ask_to_be_shown()
    answer(room)
    assert to_question(room) == passed
    assert "Pass" in room.screen
    room.ask_to_be_shown()
    assert stored(room) == [("went", 1, ""), (None, 0, "")]


@pytest.mark.parametrize(
    ("prompt", "tries", "kept"),
    [
        ("1/4 + 1/4 = ?", ("2/4", "1/2"), ("1/2", 1, "")),
        ("1/4 + 1/4 = ?", ("2/4", "4/8"), ("4/8", 0, "")),
        ("Simplify 4/8.", ("2/4",), ("2/4", 0, "")),
    ],
)
def test_an_equal_number_is_written_again_once_unless_its_form_is_the_question(
    room, prompt, tries, kept
):
    begin(room, f"FRAGE: {prompt}\nANTWORT: 1/2\nFORM: eintippen\n")
    to_question(room)
    room.scene.keyboard = room.scene.panel.form.keyboard
    for text in tries:
        assert "The value is right" not in room.screen
        room.enter(text, afresh=True)
    assert stored(room) == [kept]


@pytest.mark.parametrize("interruption", ["power cut", "next player", "idle"])
def test_it_goes_on_at_the_first_unanswered_question(room, interruption):
    begin(room, pupils=("Ada",))
    answer(room, right=False)
    open_one = to_question(room)
    if interruption == "power cut":
        room.restart()
    elif interruption == "next player":
        pass_on(room)
    else:
        room.wait(195)
    assert called(room) == "Ada"
    assert answer(room) == open_one
    answer(room)
    room.do(autoplay(room.stage, room.auto))
    room.wait(1)
    assert {"2 of 3 right", "Lima"} <= set(room.screen.split("\n"))
    assert len(stored(room)) == 3


def test_an_update_of_the_pack_does_not_change_it(room):
    begin(room)
    room.stock(short_pack(MIXED.replace("Lima", "Cusco").replace("Past of go", "Past of leave")))
    assert [answer(room).question.answer for _ in range(2)] == ["Lima", "went"]


def test_it_waits_for_an_absent_pupil_without_blocking_the_cabinet(room):
    begin(room, count=1)
    room.press(B)
    assert called(room) == "Bo"
    answer(room)
    finish(room)
    assert called(room) == "Ada"
    room.press(B)
    assert "Press a button to play!" in room.screen
    room.press(A)
    room.pick("Bo")
    assert "Take the practice test" not in room.screen
    room.restart()
    room.wait(3 * 60 + 1)
    room.press(A)
    room.pick("Ada", "Take the practice test")
    answer(room)
    finish(room)
    assert room.cabinet.store.snapshot.lesson is None


def test_the_teacher_sees_the_progress_calls_again_and_ends_it(room):
    begin(room, count=1)
    answer(room)
    finish(room)
    for _ in range(2):
        room.press(B)
        room.wait(1)
    room.as_teacher("Lesson")
    assert "Have taken it: 1 of 2\n\nStill to take it: 1\nBo" in room.screen
    room.pick("Go on")
    assert called(room) == "Bo"
    room.as_teacher("Lesson", "End the test", "Yes")
    room.to_title()
    assert "Press a button to play!" in room.screen
    assert len(stored(room)) == 1


@shows(Ride, RollCall, WhoIsMissing)
def calls_and_ride(room, language):
    _ = translator(language)
    begin(room, pupils=("W" * 24, "W" * 23), count=2, text=longest_pack(language))
    yield "call"
    room.press(A)
    room.wait(3)
    yield "greeting"
    to_question(room)
    room.wait(1)
    yield "question"
    for _time in range(4):
        room.ask_to_be_shown()
        room.wait(0.8)
    yield "landed"
    room.wait(3)
    yield "tally"
    room.do(autoplay(room.stage, room.auto))
    room.wait(2)
    yield "result"
    room.pick(_("Next player"))
    room.as_teacher(_("Lesson"))
    yield "running"
    room.pick(_("End the test"))
    yield "ending"
    room.pick(_("Yes"))
    room.stock(short_pack(TYPED, title=long(60), key="short"))
    room.pick(_("Lesson"), "6b", long(60))
    yield "plan"
    set_dial(room, GAME, _("{game} in pairs", game=_("Tug of war")))
    set_dial(room, 3, "10 min")
    set_dial(room, 2, "15 min")
    yield "plan-too-short"
    room.pick(_("Start the lesson"))
    room.wait(1.5)
    yield "pair"
    room.press(B)
    yield "who-is-missing"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(room, language):
    assert "landed" in sweep(room, language, calls_and_ride)
