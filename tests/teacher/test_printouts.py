"""A teacher writes worksheets and answer cards to a stick."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from tests.printouts import pages_of
from tests.samples import CHOICES, pack_text, trainer
from tests.school import School
from tests.sweep import shows, sweep

A, B, DOWN, RIGHT = Button.A, Button.B, Button.DOWN, Button.RIGHT


@pytest.fixture
def school(room):
    school = School(room.database).stock(pack_text(trainer(), trainer(2, CHOICES, topic="Picks")))
    school.visit(school.enrol("Ada"), (13, "swimed"))
    room.reload()
    return school


def on_the_stick(room):
    return {file.name: pages_of(file) for file in (room.folder / "sticks").rglob("*.pdf")}


def test_without_a_stick_the_settings_wait_until_there_is_one(room, school):
    room.as_teacher("Print-outs", "Worksheet", "Verbs", "Picks", "Write to the stick")
    assert "Plug in a stick" in room.screen
    room.press(A)
    room.insert({})
    room.pick("Write to the stick")
    sheet, key = on_the_stick(room)["Worksheet Verbs Picks.pdf"]
    assert sheet.count("Pick the past") == 8
    assert "Answer key" in key
    room.press(A)
    assert "Answer cards" in room.labels


def test_a_pupils_sheet_has_their_name_and_their_mistake(room, school):
    room.insert({})
    room.as_teacher("Print-outs", "A worksheet for each pupil", "6b", "Verbs", "Write to the stick")
    sheet, _key = on_the_stick(room)["Worksheets 6b Verbs.pdf"]
    assert "Ada" in sheet
    assert "Pick the past of swim." in sheet


def test_a_quiz_without_a_class_prints_only_the_cards(room, school):
    room.insert({})
    room.as_teacher("Class quiz", "No class", "Verbs")
    room.press(DOWN, DOWN, DOWN, DOWN, RIGHT, A)
    assert {name: len(pages) for name, pages in on_the_stick(room).items()} == {
        "Answer cards.pdf": 40
    }
    room.press(A)
    assert "Print the cards" in room.screen


def test_an_empty_class_is_told_how_to_get_pupils(room, school):
    room.database.run("DELETE FROM players WHERE id = ?", room.enrol("Zoe", "5a").id)
    room.reload()
    room.insert({})
    room.as_teacher("Print-outs", "A worksheet for each pupil", "5a")
    assert "5a has no pupils yet" in room.screen
    room.press(A, B)
    room.pick("Answer cards", "5a", "The cards, and who has which")
    assert "5a has no pupils yet" in room.screen
    assert list(on_the_stick(room)) == ["Answer cards.pdf"]


@shows()
def printing(room, language):
    _ = translator(language)
    room.as_teacher(_("Print-outs"))
    yield "print-outs"
    room.pick(_("Answer cards"))
    yield "classes"
    room.pick("6b")
    yield "cards"
    room.press(B, B)
    room.pick(_("A worksheet for each pupil"), "6b", "Verbs")
    yield "settings"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off(room, school, language):
    assert "settings" in sweep(room, language, printing)
