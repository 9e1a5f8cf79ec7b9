"""A teacher's aids for one pupil, and what they do in the games."""

import pytest

from kiosk.base.controls import Button
from kiosk.games.island.rules.duel import GAME, Progress
from kiosk.packs.model import Form
from kiosk.storage.pupils.history import History
from kiosk.ui.keys import KeyAction
from tests.classroom import written_by
from tests.games.hangman import test_play as hangman
from tests.games.island.explorers import island_pack
from tests.samples import ANIMALS, CHOICES, pack_text, short_pack, trainer

A, B = Button.A, Button.B
BROUGHT = short_pack("FRAGE: Past of bring?\nANTWORT: brought\n")


def aided(room, *switches):
    mia = room.enrol("Mia")
    room.as_teacher("Pupils", "Find a pupil", "Mia", "Aids", *switches)
    room.to_title()
    return mia


def type_in(room, text):
    keyboard = room.scene.panel.form.keyboard
    room.wait(0.7)
    room.do(room.auto.type(keyboard, text))
    room.do(room.auto.press_key(keyboard, KeyAction.DONE))
    room.wait(0.2)


@pytest.mark.parametrize(("presses", "waits"), [(0, 1), (1, 2), (2, None)])
def test_more_time_or_no_clock(room, presses, waits):
    mia = aided(room, *["Time for a question"] * presses)
    last_one_next = Progress(dict.fromkeys(range(1, 8), 1)).to_save()
    room.stock(island_pack(8))
    History(room.database).note_save(mia.id, "verbs", GAME, last_one_next)
    room.start_duel(island_pack(8), mia)
    panel = room.scene.panel
    for n in range(1, 4):
        room.wait(21)
        if room.scene.panel is not panel:
            assert n == waits
            return
    assert waits is None


@pytest.mark.usefixtures("whole_keyboard")
def test_a_near_miss_can_be_mended_once(room):
    room.start_duel(BROUGHT, aided(room, "A free retry after a near miss"))
    type_in(room, "brough")
    assert "So close! Look again." in room.screen
    assert room.statistics().answers == 0
    type_in(room, "t")
    room.next_question()
    type_in(room, "brough")
    type_in(room, "s")
    assert (room.statistics().answers, room.statistics().right) == (2, 1)


@pytest.mark.usefixtures("whole_keyboard")
def test_a_wide_miss_cannot_be_mended(room):
    room.start_duel(BROUGHT, aided(room, "A free retry after a near miss"))
    type_in(room, "x")
    assert (room.statistics().answers, room.statistics().right) == (1, 0)


def test_a_choice_wherever_there_are_options(room):
    mia = aided(room, "A choice wherever there are options")
    room.start_duel(pack_text(trainer(1, CHOICES.replace("auswahl", "eintippen"))), mia)
    assert {task.form for task in room.finish_duel()} == {Form.CHOICE}


@pytest.mark.usefixtures("whole_keyboard")
def test_a_letter_bank_has_the_answers_letters_and_a_few_more(room):
    room.start_duel(BROUGHT, aided(room, "A few letters instead of the keyboard"))
    (page,) = room.scene.panel.form.keyboard.pages
    letters = {key for key in page.keys if not isinstance(key, KeyAction)}
    assert letters > set("brought")
    assert len(letters) == 10
    type_in(room, "brought")
    assert room.statistics().right == 1


def test_larger_spaced_text(room):
    def prompt():
        blocks = written_by(room.scene.draw)[0]
        return next(b for b in blocks if "".join(b.text.split()) == "Pastofbring?")

    room.start_duel(BROUGHT)
    room.wait(0.5)
    usual = prompt()
    room.restart()
    room.start_duel(BROUGHT, aided(room, "Larger, spaced text"))
    room.wait(0.5)
    assert prompt().layout.line_height > usual.layout.line_height
    assert prompt().text.startswith("P\u2008a\u2008s\u2008t   o")


def test_another_menu_language_lasts_for_the_pupils_visit(room):
    room.stock(pack_text())
    aided(room, *["Language of the menus"] * 3)
    room.press(A)
    room.pick("Mia")
    assert "Choisir un paquet" in room.screen
    room.press(B)
    assert "Who is playing?" in room.screen


def test_a_merged_double_brings_their_aids_along(room):
    mia = room.enrol("Mira")
    aided(room, "A free retry after a near miss")
    room.as_teacher(
        "Pupils", "Find a pupil", "Mira", "Merge with a double", "Mia", "Yes, merge them"
    )
    room.to_title()
    room.start_duel(BROUGHT, mia)
    type_in(room, "brough")
    assert "So close! Look again." in room.screen


def test_staying_off_the_boards(room):
    for pupil in (aided(room, "Appears on the boards"), room.enrol("Tom")):
        room.restart()
        hangman.start(room, ANIMALS, pupil, mode=1)
        hangman.solve(room)
        hangman.fail(room)
        room.press(A)
        room.wait(1)
    room.pick("Top five")
    assert "Tom" in room.screen
    assert "Mia" not in room.screen


def test_classmates_see_nothing_of_them_and_have_none(room):
    room.enrol("Tom")
    room.stock(BROUGHT)
    aided(
        room,
        "Time for a question",
        "A free retry after a near miss",
        "A few letters instead of the keyboard",
    )
    room.press(A)
    cards = {item.label: (item.detail, item.value) for item in room.scene.grouped_menu.grid.items}
    assert cards["Mia"] == cards["Tom"]
    room.press(B)
    room.start_duel(BROUGHT, room.cabinet.store.snapshot.players[1])
    type_in(room, "brough")
    assert room.statistics().answers == 1
