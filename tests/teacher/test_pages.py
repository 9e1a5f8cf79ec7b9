"""Every page of the teacher's corner, with 200 pupils and 100 packs, in every language."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.shell.lesson import RollCall
from kiosk.storage.pupils.players import Player, Roster
from kiosk.teacher.pages import Confirmation, GroupedPage
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.writing import WritingPage
from tests.games.island.explorers import island_pack
from tests.samples import pack_text
from tests.sweep import long, longest_pack, shows, sweep

A, B, UP = Button.A, Button.B, Button.UP
FIRST_NAMES = ("Ada", "Bo", "Cem", "Dalia", "Emil", "Fatima", "Greta", "Hugo", "Ines", "Jonas")
CLASSES = ("5a", "5b", "6a", "6b", "7a", "7b", "W" * 8)
WIDEST = "W" * 24


def fill_the_school(room, language):
    pupils = (
        Player(f"{FIRST_NAMES[n % 10]} {n // 10}", AVATARS[n % len(AVATARS)], CLASSES[n % 7])
        for n in range(199)
    )
    Roster(room.database).add(*pupils)
    packs = (pack_text(title=f"Unit {n}", key=n, subject=f"Fach {n % 9}x") for n in range(98))
    room.stock(*packs, longest_pack(language).replace("verbs", "long"), island_pack(8))
    room.start_duel(island_pack(8), room.enrol(WIDEST, "6b"))
    room.answer(right=False)
    room.restart()


def back_to(room, page):
    while room.scene is not page:
        room.press(B)


def visit(room, name, *labels):
    """Open a page, and come back from it."""
    here = room.scene
    room.pick(*labels)
    yield name
    back_to(room, here)


def teaching(room, _):
    room.pick(_("Topics for a class"))
    yield "classes"
    room.pick("6b")
    yield "pack-for-class"
    room.pick("Verbs", "Topic 2")
    yield "topics"
    room.press(B, B)
    yield from visit(room, "lesson-plan", _("Lesson"), "6b")


def packs(room, _):
    room.pick(_("Packs"))
    yield "packs"
    room.pick(long(600))
    yield "pack-long"
    room.pick(_("Look through it"))
    yield "questions-long"
    room.press(A)
    yield "question-long"
    room.press(B, B)
    yield from visit(room, "problems", _("Problems in the file"))
    yield from visit(room, "remove", _("Remove"))
    room.press(B)
    room.pick("Verbs")
    yield "pack"
    yield from visit(room, "assign", _("For which classes?"))
    yield from visit(room, "pack-language", _("Language of the games"))
    yield from visit(room, "versions", _("Earlier versions"))
    room.pick(_("Look through it"))
    yield "questions"
    room.press(A)
    yield "question"
    yield from visit(room, "correct", _("Correct the answer"))
    yield from visit(room, "type-answer", _("Correct the answer"), _("Type it"))


def pupils(room, _):
    room.insert({"6b.txt": "".join(f"{name}line Maier\n" for name in FIRST_NAMES * 3)})
    room.cabinet.notices.clear()
    room.pick(_("Pupils"))
    yield "pupils"
    yield from visit(room, "add", _("Add pupils"), "6b")
    yield from visit(room, "lists", _("Names from a stick"))
    yield from visit(room, "list", _("Names from a stick"), "6b.txt", "6b")
    yield from visit(room, "rounds", _("The last {count} rounds", count=40))
    yield from visit(room, "year", _("New school year"))
    yield from visit(room, "year-class", _("New school year"), "6b → 7b")
    yield from visit(room, "year-ask", _("New school year"), _("Begin the year"))
    yield from visit(room, "choices-only", _("Choices only"))
    room.pick(_("Find a pupil"))
    yield "find"
    room.pick(WIDEST)
    yield "pupil"
    yield from visit(room, "aids", _("Aids"))
    yield from visit(room, "move", _("Move to another class"))
    yield from visit(room, "merge", _("Merge with a double"), "Ada 0")
    yield from visit(room, "visits", _("Discard a visit"))
    yield from visit(room, "erase", _("Erase"))


def maintenance(room, _):
    room.pick(_("The cabinet"))
    yield "cabinet"
    yield from visit(room, "doctor", _("Check the cabinet"))
    yield from visit(room, "erase-all", _("Erase everything"))
    room.pick(_("Settings"))
    yield "settings"
    yield from visit(room, "time", _("Date and time"))
    yield from visit(room, "games", _("Games"))
    room.pick(_("What hangman shows"))
    yield "settings-middle"
    room.pick(_("Packs load by themselves, or after the PIN"))
    yield "settings-end"
    room.press(B)
    yield "save"
    room.pick(_("Discard the changes"))


@shows(RollCall, Confirmation, GroupedPage, WritingPage)
def corner(room, language):
    _ = translator(language)
    fill_the_school(room, language)
    room.as_teacher()
    yield "first"
    for part in (teaching, packs, pupils, maintenance):
        first_page = room.scene
        yield from part(room, _)
        back_to(room, first_page)
    room.pick(_("Lesson"), "6b", _("Start the lesson"))
    room.wait(1)
    yield "roll-call"
    room.as_teacher(_("Lesson"))
    yield "lesson"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "lesson" in sweep(room, language, corner)
