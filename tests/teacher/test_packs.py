"""Looking after packs, and correcting their questions."""

import pytest

from kiosk.base.controls import Button
from kiosk.packs.corrections import Correction
from kiosk.shell.title import Title
from tests.games.island.explorers import island_pack
from tests.samples import TYPED, pack_text, read, short_pack, trainer
from tests.teacher.test_aids import type_in

pytestmark = pytest.mark.usefixtures("whole_keyboard")

A, B = Button.A, Button.B
SECOND = pack_text(title="Verbs II")
BURN = "FRAGE: Past of burn?\nANTWORT: burnt\n\n"


def offered(room, pupil="Guest"):
    room.restart()
    room.press(A)
    room.pick(pupil)
    if "Pick a pack" in room.labels:
        room.pick("Pick a pack")
    packs = room.labels
    room.restart()
    return packs


def test_problems_are_listed_by_line(room):
    room.stock(pack_text(trainer(1, TYPED + "FRAGE: Lonely?\n")))
    room.as_teacher("Packs", "Verbs", "Problems in the file")
    assert "Line 34" in room.screen


def test_problems_of_a_file_that_did_not_load_are_listed_by_line(room):
    room.insert({"broken.txt": "PAKET: Broken\n=== TRAINER 1 ===\nFRAGE: Lonely?\n"})
    room.cabinet.notices.clear()
    room.as_teacher("Packs", "Files that did not load")
    assert "broken.txt" in room.screen
    assert "Line 3" in room.screen


def test_every_question_has_a_preview(room):
    pack = room.stock(island_pack(3))
    room.as_teacher("Packs", "Verbs", "Look through it")
    room.press(A)
    for question in pack.questions():
        assert (
            f"{question.prompt}\n\nRight: {question.answer}\n\nWrong: {question.wrong[0]}"
            in room.screen
        )
        room.tap(Button.RIGHT)


def test_a_test_play_has_every_topic_open_and_is_not_recorded(room):
    room.stock(island_pack(3))
    room.as_teacher("Packs", "Verbs", "Test play")
    room.press(Button.LEFT, A)
    room.wait(0.5)
    room.press(Button.RIGHT, Button.RIGHT, A)
    assert room.finish_duel()[0].question.prompt.startswith("Cleo: ")
    room.pick("Sign out")
    assert isinstance(room.scene, Title)
    for table in ("answers", "rounds", "visits", "saves"):
        assert room.database.run(f"SELECT * FROM {table}").fetchall() == []


def test_a_hidden_pack_is_offered_to_nobody(room):
    room.stock(pack_text(), pack_text(title="Other", key="other"))
    room.as_teacher("Packs", "Verbs", "Hidden")
    assert offered(room) == ["Other"]
    room.as_teacher("Packs", "Verbs", "Hidden")
    assert offered(room) == ["Other", "Verbs"]


def test_an_assigned_pack_is_offered_to_its_classes_alone(room):
    room.stock(pack_text())
    room.enrol("Mia")
    room.enrol("Tom", "5a")
    room.as_teacher("Packs", "Verbs", "For which classes?", "6b")
    assert [offered(room, pupil) for pupil in ("Mia", "Tom", "Guest")] == [["Verbs"], [], []]


def test_a_pack_of_a_class_that_has_left_does_not_become_everybodys(room):
    room.stock(pack_text())
    room.enrol("Mia")
    room.as_teacher("Packs", "Verbs", "For which classes?", "6b")
    room.restart()
    room.as_teacher("Pupils", "Find a pupil", "Mia", "Erase", "Yes, erase for good")
    assert offered(room) == []


def test_a_corrected_sentence_swaps_its_cards_and_drops_its_explanation():
    text = short_pack("FRAGE: Say it.\nSATZ: He go home.\nEXTRA: goes | at\nERKLÄRUNG: It is go.\n")
    (written,) = read(text).pack.questions()
    mended = Correction(answer="He goes home.").of(written)
    assert (mended.extra, mended.explanation) == (("at", "go"), "")


def test_going_back_a_revision_outlasts_the_stick_and_gives_way_to_a_new_one(room):
    room.stock(pack_text())
    room.insert({"second.txt": SECOND})
    room.cabinet.notices.clear()
    room.as_teacher("Packs", "Verbs II", "Earlier versions", "Version 1: pack.txt", "Yes, use it")
    assert offered(room) == ["Verbs"]  # and the stick is still in
    room.insert({"third.txt": pack_text(title="Verbs III")})
    assert offered(room) == ["Verbs III"]


def test_a_removed_pack_stays_away_when_its_stick_returns_and_can_be_brought_back(room):
    room.start_duel(pack_text())
    room.answer()
    room.restart()
    room.as_teacher("Packs", "Verbs", "Remove", "Yes, remove it")
    room.to_title()
    room.insert({"verbs.txt": pack_text()})
    assert "Verbs was removed." in room.screen
    room.pull()
    assert offered(room) == []
    room.as_teacher("Packs", "Removed packs", "Verbs", "Bring it back")
    assert (offered(room), room.statistics().answers) == (["Verbs"], 1)


def test_a_locked_pack_is_updated_only_after_the_pin(room):
    room.stock(pack_text())
    room.as_teacher("Packs", "Verbs", "Locked")
    room.to_title()
    room.insert({"second.txt": SECOND})
    assert "is locked" in room.screen
    assert room.statistics().title == "Verbs"
    room.as_teacher("Replace")
    assert room.statistics().title == "Verbs II"


def open_question(room, *choices):
    room.restart()
    room.as_teacher("Packs", "Verbs", "Look through it", "Past of burn?", *choices)


def answer_with(room, text, given):
    room.restart()
    room.start_duel(text)
    type_in(room, given)
    return room.statistics().right


def test_a_suspended_question_is_not_asked(room):
    text = short_pack(BURN + "FRAGE: Past of go?\nANTWORT: went\n")
    room.stock(text)
    open_question(room, "Suspend it")
    room.pick("Next question", "Suspend it")
    assert "A topic needs at least one question." in room.screen
    room.restart()
    room.start_duel(text)
    assert {task.question.answer for task in room.finish_duel()} == {"went"}


def test_accepting_what_pupils_gave_judges_their_answers_again(room):
    text = short_pack(BURN)
    for given in ("burned", "burned", "burn", "burnt"):
        right = answer_with(room, text, given)
    assert right == 1
    open_question(room, "Accept a pupil’s answer")
    assert room.labels == ["burned", "burn"]
    assert "Given 2×" in room.screen
    room.pick("burned", "Yes")
    assert room.statistics().right == 3
    assert answer_with(room, text, "burned") == 4
    open_question(room, "Undo the corrections", "Yes")
    assert room.statistics().right == 1


def test_a_corrected_answer_replaces_the_files(room):
    text = short_pack(BURN.replace("burnt", "bunrt"))
    assert [answer_with(room, text, given) for given in ("bunrt", "burnt", "burnt")] == [1, 1, 1]
    open_question(room, "Correct the answer", "Type it")
    room.enter("burnt", afresh=True)
    room.pick("Yes")
    assert room.statistics().right == 2
    assert answer_with(room, text, "bunrt") == 2


def test_an_option_that_becomes_the_answer_changes_places_with_it(room):
    text = short_pack("FRAGE: Past of burn?\nANTWORT: born\nFALSCH: burnt | barn\nFORM: auswahl\n")
    room.stock(text)
    open_question(room, "Correct the answer", "burnt", "Yes")
    room.restart()
    room.start_duel(text)
    asked = room.scene.panel.task.question
    assert (asked.answers, asked.wrong) == (("burnt",), ("born", "barn"))


@pytest.mark.parametrize(
    ("update", "right"),
    [
        (short_pack(BURN, title="Verbs II"), 2),
        (short_pack(BURN + "ERKLÄRUNG: It is irregular.\n"), 2),
        (short_pack(BURN.replace("burnt", "burnt out")), 1),
    ],
)
def test_a_correction_survives_updates_that_leave_its_question_as_it_was(room, update, right):
    answer_with(room, short_pack(BURN), "burned")
    open_question(room, "Accept a pupil’s answer", "burned", "Yes")
    assert answer_with(room, update, "burned") == right
