"""Choices only for a class or a lesson, and the language of the games for a pack."""

from kiosk.base.controls import Button
from kiosk.packs.model import Form
from tests.samples import pack_text
from tests.teacher.test_lessons import GAME, set_dial

A, DOWN, LEFT = Button.A, Button.DOWN, Button.LEFT


def first_form(room, pupil):
    room.restart()
    room.open_game(pupil)
    room.press(A)
    room.next_question()
    return room.scene.panel.task.form


def form_in_turn(room):
    room.wait(1.5)
    room.press(A)
    room.next_question()
    return room.scene.panel.task.form


def start_lesson(room, *changes):
    room.as_teacher("Lesson", "6b", "Verbs")
    set_dial(room, GAME, "Quick duel")
    room.pick(*changes, "Start the lesson")


def test_a_class_has_choices_only_and_a_lesson_can_do_without(room):
    room.stock(pack_text())
    mia, zoe = room.enrol("Mia"), room.enrol("Zoe", "5a")
    room.as_teacher("Pupils", "Choices only", "6b")
    assert (first_form(room, mia), first_form(room, zoe)) == (Form.CHOICE, Form.TYPED)
    room.restart()
    start_lesson(room)
    assert form_in_turn(room) is Form.CHOICE
    room.restart()
    room.as_teacher("Lesson", "End the lesson")
    room.restart()
    start_lesson(room, "Choices only")
    assert form_in_turn(room) is Form.TYPED


def test_a_lessons_choices_outlast_a_power_cut_but_not_the_lesson(room):
    room.stock(pack_text())
    mia = room.enrol("Mia")
    start_lesson(room, "Choices only")
    room.restart()
    assert form_in_turn(room) is Form.CHOICE
    room.restart()
    room.as_teacher("Lesson", "End the lesson")
    assert first_form(room, mia) is Form.TYPED


def test_the_games_language_outlasts_an_update_and_leaves_the_pack_alone(room):
    def spoken():
        room.restart()
        room.open_game()
        room.press(A)
        room.next_question()
        return room.scene.ui.translator.language, room.scene.tutor.pack.language

    room.stock(pack_text())
    stored = room.database.rows("SELECT * FROM revisions")
    room.as_teacher("Packs", "Verbs", "Language of the games", "Français")
    assert room.database.rows("SELECT * FROM revisions") == stored
    room.stock(pack_text().replace("Past of go?", "The past of go?"))
    assert spoken() == ("fr", "en")
    room.restart()
    room.as_teacher("Packs", "Verbs", "Language of the games", "As the pack says")
    assert spoken() == ("en", "en")
