"""Restoring in the corner: the teacher sees what comes, and erasing is a step of its own."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.database import Database
from kiosk.storage.pupils.classes import load_classes
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.school_years import begin_year, moved_up
from kiosk.teacher.packs.changes_page import ChangesPage
from tests.samples import pack_text
from tests.school import School
from tests.sweep import longest_pack, shows, sweep
from tests.teacher.test_pages import back_to, visit
from tests.teacher.test_updates import REVISED


def plug_in_another_cabinets_backup(room, *, a_year_later=False):
    """Both had five pupils. Mia and Tom were erased there, Ida and Max here, and Eva is new."""
    here = School(room.database).stock(pack_text())
    pupils = {name: here.enrol(name) for name in ("Mia", "Tom", "Ida", "Max", "Ben")}
    here.term([*pupils.values()], visits=1)
    (file := room.folder / "copy.json").write_bytes(b"".join(write_backup(room.database)))
    with Database(None) as other:
        restore(other, file)
        there = School(other).stock(pack_text())
        there.term([there.enrol("Eva")], visits=1)
        Eraser(other).pupils(pupils["Mia"].id, pupils["Tom"].id)
        if a_year_later:
            begin_year(other, {own.id: moved_up(own.name) for own in load_classes(other)})
        backup = b"".join(write_backup(other))
    Eraser(room.database).pupils(pupils["Ida"].id, pupils["Max"].id)
    room.reload()
    room.insert({"other.json": backup})
    room.cabinet.notices.clear()


def names(room):
    return sorted(pupil.name for pupil in room.statistics().players)


def test_it_shows_what_it_will_add_before_anything_changes(room):
    plug_in_another_cabinets_backup(room)
    before = room.dump()
    room.as_teacher("USB stick", "Restore a backup", "other.json")
    assert "Packs: 0\npupils: 1\nrounds: 1\nanswers: 12" in room.screen
    room.pick("See all")
    for text in ("Eva (6b)", "left out:\nIda (6b), Max (6b)", "kept here:\nMia (6b), Tom (6b)"):
        assert text in room.screen
    assert room.dump() == before


def test_nobody_goes_and_nobody_erased_returns_unless_the_teacher_names_them(room):
    plug_in_another_cabinets_backup(room)
    room.as_teacher("USB stick", "Restore a backup", "other.json")
    room.pick("Erased here, and left out", "Max (6b)")
    room.press(Button.B)
    room.pick("Add it")
    assert "pupils: 2, rounds: 2, answers: 24" in room.screen
    assert names(room) == ["Ben", "Eva", "Max", "Mia", "Tom"]
    room.press(Button.A)
    room.pick("Tom (6b)", "Erase here too: 1", "Yes, erase for good")
    assert names(room) == ["Ben", "Eva", "Max", "Mia"]


@shows(ChangesPage)
def decisions(room, language):
    _ = translator(language)
    plug_in_another_cabinets_backup(room, a_year_later=True)
    room.stock(longest_pack(language).replace("verbs", "long"))
    changed = (
        longest_pack(language).replace("verbs", "long").replace("A Die", "Z").replace("xDie", "w")
    )
    junk = {f"{n}.txt": pack_text(title=f"Unit {n}", key=n) for n in range(31)}
    revised = REVISED.replace("go?", "do?").replace("went", "did").replace("Verbs", "Verbs, unit 2")
    room.insert(junk | {"a.txt": revised, "w" * 200 + ".txt": changed}, "colleague")
    room.wait(1)
    yield "notice"
    room.cabinet.notices.clear()
    room.as_teacher()
    yield "many"
    room.pick(_("Load them all"))
    room.cabinet.notices.clear()
    first_page = room.scene
    yield "waiting"
    room.pick(_.ngettext("{n} update waits", "{n} updates wait", 2))
    yield "update"
    yield from visit(room, "all-changes", _("See all"))
    room.pick(_("Leave it"))
    yield "update-long"
    room.pick(_("Keep both"))
    yield "kept"
    room.press(Button.A)
    room.pick(_("Packs"), "Unit 3")
    yield from visit(room, "sticks", _("Sticks that may update it"))
    yield from visit(room, "replaces", _("This replaces …"), "Verbs")
    yield from visit(room, "delete", _("Delete for good"))
    yield "pack"
    back_to(room, first_page)
    room.pick(_("USB stick"), _("Take back what a stick brought"))
    yield "deliveries"
    room.press(Button.DOWN, Button.A)
    yield "delivery"
    room.press(Button.B, Button.B)
    room.pick(_("Restore a backup"), "other.json")
    yield "preview"
    yield from visit(room, "preview-all", _("See all"))
    yield from visit(room, "asked-back", _("Erased here, and left out"))
    room.pick(_("Add it"))
    yield "added"
    room.press(Button.A)
    yield "elsewhere"
    room.pick(_("Erase here too: {count}", count=2))
    yield "erase-too"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "erase-too" in sweep(room, language, decisions)
