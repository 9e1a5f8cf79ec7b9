"""Making a pack of sums in the corner, without a stick."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs.sum_packs.operations import plan_operations
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database, no_calendar
from kiosk.storage.packs.library import Library
from kiosk.storage.packs.replacing import note_merged
from kiosk.storage.packs.sum_packs import make_sum_pack
from kiosk.teacher.sums.page import SumsPage
from tests.samples import short_pack
from tests.sweep import shows, sweep

A, B = Button.A, Button.B
BUTTONS = {"A": A, "↑": Button.UP, "↓": Button.DOWN, "←": Button.LEFT, "→": Button.RIGHT}
SEVENS = "sums-tables-7-to-10-en"


def titles(room):
    return [pack.title for pack in room.cabinet.store.snapshot.packs]


def make_sevens(room):
    room.to_title()
    room.as_teacher("Make a maths pack", "Times tables", "7", "Make the pack")


@pytest.mark.parametrize(
    ("inputs", "title"),
    [
        ("↑↑A A ↑A", "Times tables: 1–10"),
        ("↑↑A A A ↑A", "Times tables: 2, 5, 10"),
        ("↑↑A A ↓↓A →A ↓A ↓A", "Times tables: 7, 8 with division"),
        ("↑↑A ↓A ↑A", "All four operations up to 100"),
        ("↑↑A ↓A →→→ ↓←← ↓A", "Subtracting up to 10"),  # no operation and no limit is further away
        ("↑↑A ↓↓A ↓↓A ↓↓A", "Fractions: Adding and subtracting"),
        ("↑↑A ↑A ↑A", "Percentages: From easy to hard"),
    ],
)
def test_a_playable_pack_takes_under_15_inputs(room, inputs, title):
    presses = [BUTTONS[sign] for sign in inputs.replace(" ", "")]
    assert len(presses) < 15
    room.as_teacher()
    for button in presses:
        room.press(button) if button is A else room.tap(button)
    assert f"“{title}” is ready to play" in room.screen
    room.to_title()
    (pack,) = room.cabinet.store.snapshot.packs
    room.open_game(pack=pack.key)
    room.press(A)
    room.next_question()
    room.answer()
    room.next_question()
    assert room.database.column("SELECT correct FROM answers") == [1]


def test_the_blackboard_follows_the_choices(room):
    room.as_teacher("Make a maths pack")
    room.tap(Button.UP)
    assert "50% of 80" in room.screen
    room.pick("Times tables", "6–9", "9", "6", "8")
    assert all("7" in sample.split(" × ") for sample in room.scene.samples)
    room.pick("Division too")
    assert "49 ÷ 7" in room.screen
    room.press(B, B)
    assert titles(room) == []


def test_made_again_it_is_the_same_pack_even_if_it_was_removed(room):
    make_sevens(room)
    make_sevens(room)
    assert "was made before" in room.screen
    with room.database.writing():
        room.database.run("UPDATE packs SET removed = 1")
    make_sevens(room)
    assert (titles(room), len(Library(room.database).history(SEVENS))) == (["Times tables: 7"], 1)


def test_it_is_saved_changed_and_not_replaced_by_making_it_again(room):
    make_sevens(room)
    room.press(A)
    room.pick("Save it to a stick")
    assert "Plug in a stick" in room.screen
    room.press(A)
    room.insert({})
    room.pick("Save it to a stick")
    text = (room.folder / "sticks" / "stick" / "Times tables 7.txt").read_text("utf-8-sig")
    assert "\nDRILL: {1..10} × {7}\n" in text
    room.to_title()
    room.pull()
    room.insert({"Times tables 7.txt": text.replace("{1..10}", "{1..12}")})
    room.wait(1)
    make_sevens(room)
    assert [(p.key, p.questions) for p in room.cabinet.store.snapshot.packs] == [(SEVENS, 21)]


def test_a_pack_that_another_has_replaced_is_made_anew_once(room):
    make_sevens(room)
    other = room.stock(short_pack("FRAGE: 7 × 13\nANTWORT: 91\n"))
    with room.database.writing():
        note_merged(room.database, SEVENS, other.key)
    make_sevens(room)
    make_sevens(room)
    assert sorted(titles(room)) == ["Times tables: 7", "Verbs"]


def test_two_cabinets_that_made_the_same_pack_merge_it_into_one(tmp_path):
    plan = plan_operations("+", 10, translator("de"))
    for name in "ab":
        make_sum_pack(tmp_path / name, no_calendar, plan, "de")
    with Database(tmp_path / "a") as ours, Database(tmp_path / "b") as theirs:
        (tmp_path / "backup.json").write_bytes(b"".join(write_backup(theirs)))
        restore(ours, tmp_path / "backup.json")
        (pack,) = Library(ours).catalogue()
        assert len(ours.column("SELECT id FROM questions")) == pack.questions == 45


@shows(SumsPage)
def sums(room, language):
    _ = translator(language)
    room.as_teacher(_("Make a maths pack"))
    yield "kinds"
    for kind in (_("The four operations"), _("Fractions"), _("Percentages")):
        room.pick(kind)
        yield "choices"
        room.tap(Button.LEFT, Button.LEFT, A)
        yield "other-choices"
        room.tap(Button.LEFT, Button.LEFT)
        yield "last-choices"
        room.press(B)
    room.pick(_("Times tables"))
    yield "tables"
    room.pick("1", "2", "4", "5", "7", "8", "10", _("Division too"), _("Up to × 12"))
    yield "many-tables"
    room.pick(_("Make the pack"))
    yield "made"
    room.press(A)
    yield "pack"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "pack" in sweep(room, language, sums)
