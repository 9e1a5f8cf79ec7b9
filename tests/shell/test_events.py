"""An open day, from registration to export and erasure."""

import csv
from dataclasses import replace

import openpyxl
import pygame
import pytest
import zxingcpp

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.versus.game import VERSUS
from kiosk.reports.overview import activity
from kiosk.shell.title import Title
from kiosk.shell.visitor_sign_up import _Choice, _Step
from kiosk.storage.backup.transfer.document import write_backup
from kiosk.storage.backup.transfer.restoring import restore
from kiosk.storage.packs.corrections import wrong_answers
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.admin import PupilAdmin
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.events import Contact, Event, Events
from tests.classroom import written_by
from tests.games.versus.ropes import line_up, see_it_out, win
from tests.samples import pack_text
from tests.school import School
from tests.sweep import long, shows, sweep

A, B = Button.A, Button.B
LINK = "https://schule.example/anmeldung?tag=1"
ADA = ("Ada", "Quillfeather", "=Nordschule", "ada@post.example")


def hold_event(room, **more):
    pack = room.stock(pack_text(header=f"SPIELSPRACHE: {room.language}\n"))
    event = replace(Event("Open day", "You may keep this.", "Send me news.", pack=pack.key), **more)
    Events(room.database).store(event)
    Events(room.database).switch_to(event.id)
    room.reload()
    return event


def fill_in(room, *texts):
    room.press(A)
    room.press(A)
    for text in texts:
        room.enter(text)


def choose(room, game):
    while room.scene.games[room.scene.index] is not game:
        room.tap(Button.RIGHT)
    room.press(A)
    room.wait(0.5)


def beat_the_computer(room, _=str):
    choose(room, VERSUS)
    room.pick(_("The computer"))
    room.wait(3.1)
    win(room, 0)
    see_it_out(room)


def visitors(room, event):
    return Events(room.database).visitors(event.id)


def test_from_registration_to_export_and_erasure(room):
    school = School(room.database).stock(pack_text())
    school.visit(school.enrol("Mia"), (0, "went"))
    room.reload()
    classes = room.dump(), room.statistics()
    room.as_teacher("Open day", "New event")
    room.enter("Fair")
    room.pick("Event mode", "Ask for contact details", "Pack", "Verbs")
    room.to_title()
    assert "Fair" in room.screen

    fill_in(room, *ADA)
    room.pick("Play")
    assert "Please agree first." in room.screen
    room.pick("I agree (needed)", "Play")
    assert "Ada Q." in room.screen
    beat_the_computer(room)
    score = room.scene.outcome.score
    room.pick("Sign out")
    assert room.statistics() == classes[1]

    room.insert({})
    room.cabinet.notices.clear()
    room.as_teacher("Open day", "Fair", "The top three")
    assert f"1. Ada Quillfeather, =Nordschule, ada@post.example: {score} points" in room.screen
    room.to_title()
    room.as_teacher("USB stick", "Export a report", "Export")
    (book,) = (room.folder / "sticks").rglob("tables.xlsx")
    files = {f.name: f.read_text("utf-8-sig") for f in book.parent.iterdir() if f != book}
    assert openpyxl.load_workbook(book)["Visitors"]["E2"].value == "=Nordschule"
    (row,) = csv.DictReader(files.pop("contacts.csv").splitlines(), delimiter=";")
    assert list(row.values())[:11] == [
        *("Fair", "Ada Q.", "Ada", "Quillfeather", "'=Nordschule", "ada@post.example"),
        *("1", "0", str(score), "1", "1"),
    ]
    assert not [name for name, text in files.items() if "Ada" in text or "Tug of war" in text]

    room.to_title()
    room.as_teacher("Open day", "Fair", "Erase", "Yes, erase for good")
    room.to_title()
    room.wait(10)
    assert room.dump() == classes[0]
    assert room.traces_of("Quillfeather") == room.traces_of("post.example") == []
    room.press(A)
    assert "Mia" in room.labels


def test_without_contact_details_a_nickname_is_all_and_no_pupil_is_shown(room):
    room.enrol("Mia")
    event = hold_event(room)
    fill_in(room, "zed")
    choose(room, VERSUS)
    room.pick("Somebody else")
    assert [seat.name for seat in room.scene.participants] == ["Zed", "Guest"]
    assert [(v.nickname, v.contact) for v in visitors(room, event)] == [("Zed", None)]
    assert [pupil.nickname for pupil in room.cabinet.store.snapshot.players] == ["Mia"]


def test_the_same_address_is_the_same_visitor_whose_last_word_on_the_newsletter_counts(room):
    event = hold_event(room, contacts=True)
    for email, boxes in (("ada@post.example", ["Newsletter (optional)"]), ("Ada@Post.example", [])):
        fill_in(room, *ADA[:3], email)
        room.pick("I agree (needed)", *boxes, "Play")
        (ada,) = visitors(room, event)
        newsletter = "Send me news." if boxes else ""
        assert ada.contact[3:] == (ADA[3], "You may keep this.", newsletter)
        room.restart()


def test_a_wrong_address_stays_to_be_mended_and_an_organisation_is_not_needed(room):
    event = hold_event(room, contacts=True)
    fill_in(room, "ada", "van der Berg", "", "ada@post")
    assert "It needs an @ and a dot." in room.screen
    room.enter(".example,")
    room.tap(B)
    room.enter("")
    room.pick("I agree (needed)", "Play")
    assert visitors(room, event)[0].contact[:4] == ("Ada", "van der Berg", "", "ada@post.example")


def test_a_guest_wins_no_prize_and_no_visitors_answer_reaches_the_classes_pages(room):
    event = hold_event(room)
    fill_in(room, "Zed")
    choose(room, VERSUS)
    room.pick("Somebody else")
    line_up(room)
    win(room, 1)
    assert activity(room.database, only_today=False, event=event.id).leaders == []
    assert len(PupilAdmin(room.database).last_rounds()) == 2
    Events(room.database).switch_to(None)
    assert PupilAdmin(room.database).last_rounds() == []
    (missed,) = room.database.run("SELECT question FROM answers WHERE NOT correct").fetchone()
    assert wrong_answers(room.database, event.pack, missed, 3) == []


@pytest.mark.parametrize("idle", [30, 300])
def test_the_form_clears_after_90_idle_seconds_whatever_the_idle_time(room, idle):
    store_setting(room.database, settings.IDLE, idle)
    event = hold_event(room, contacts=True)
    fill_in(room, *ADA)
    room.wait(87)
    assert not isinstance(room.scene, Title)
    room.wait(3)
    assert isinstance(room.scene, Title)
    assert visitors(room, event) == room.traces_of("Quillfeather") == []
    room.wait(1)
    fill_in(room)
    assert room.scene.keyboard.text == ""


def run_and_read_the_top_ten(room):
    room.do(LAB_RUN.autoplay(room.stage, room.auto))
    room.wait(2)
    room.pick("Top ten")
    room.wait(1)
    return room.screen


def test_an_event_has_its_own_boards_with_first_name_and_initial(room):
    store_setting(room.database, settings.RUN_SECONDS, 30)
    room.open_game(room.enrol("Mia"), room.stock(pack_text()).key, LAB_RUN)
    assert "Mia" in run_and_read_the_top_ten(room)
    room.restart()
    hold_event(room, contacts=True)
    fill_in(room, *ADA)
    room.pick("I agree (needed)", "Play")
    choose(room, LAB_RUN)
    shown = run_and_read_the_top_ten(room)
    assert ("Ada Q." in shown, "Mia" in shown, "Quill" in shown) == (True, False, False)
    Events(room.database).switch_to(None)
    room.restart()
    room.open_game(None, "verbs", LAB_RUN)
    shown = run_and_read_the_top_ten(room)
    assert ("Ada Q." in shown, "Mia" in shown) == (False, True)


@pytest.mark.parametrize("link", [LINK, "https://ü.example/" + "x7" * 91])
def test_a_decoder_reads_the_qr_code_from_a_screenshot(room, link):
    hold_event(room, link=link)
    fill_in(room, "Zed")
    beat_the_computer(room)
    room.wait(2)
    screenshot = pygame.image.tobytes(written_by(room.cabinet.draw)[1], "RGB")
    found = zxingcpp.read_barcodes(memoryview(screenshot).cast("B", (360, 640, 3)))
    assert [code.text for code in found] == [link]


def test_a_backup_carries_an_event_but_does_not_bring_back_an_erased_one(room, database, tmp_path):
    event = hold_event(room, contacts=True)
    fill_in(room, *ADA)
    room.pick("I agree (needed)", "Play")
    beat_the_computer(room)
    room.pick("Sign out")
    (backup := tmp_path / "backup.json").write_bytes(b"".join(write_backup(room.database)))
    restore(database, backup)
    assert Events(database).visitors(event.id) == visitors(room, event)
    assert Events(database).current() is None
    Eraser(database).event(event.id)
    restore(database, backup)
    for table in ("events", "players", "contacts", "visits", "rounds", "answers", "saves"):
        assert not database.run(f"SELECT * FROM {table}").fetchall(), table


def test_an_address_from_two_cabinets_is_one_visitor_whose_no_to_the_newsletter_holds(
    room, database, tmp_path
):
    event = hold_event(room, contacts=True)
    Events(database).store(replace(event, pack=None))
    Events(database).register(event.id, "Ada Q.", "fox", Contact(*ADA, "Yes", "News, please"))
    fill_in(room, *ADA)
    room.pick("I agree (needed)", "Play")
    beat_the_computer(room)
    (backup := tmp_path / "backup.json").write_bytes(b"".join(write_backup(room.database)))
    for _twice in range(2):
        restore(database, backup)
        (ada,) = Events(database).visitors(event.id)
        assert (ada.rounds, ada.contact.newsletter) == (1, "")


def test_one_visitor_can_be_erased(room):
    event = hold_event(room, contacts=True)
    for contact in (Contact(*ADA, "Yes", ""), Contact("Bo", "Lind", "-", "b@b.example", "Yes", "")):
        Events(room.database).register(event.id, contact.nickname, "fox", contact)
    room.as_teacher("Open day", "Open day", "Visitors", "Ada Q.", "Yes, erase for good")
    room.to_title()
    room.wait(10)
    assert [visitor.nickname for visitor in visitors(room, event)] == ["Bo L."]
    assert room.traces_of("Quillfeather") == []


@shows(_Choice, _Step)
def open_day(room, language):
    _, wide = translator(language), "W" * 40
    texts = {"consent": long(400), "newsletter": long(400), "link": "https://www." + "w" * 188}
    hold_event(room, name="W" * 24, contacts=True, **texts)
    yield "title"
    room.press(A)
    yield "hero"
    room.press(A)
    yield "first-name"
    for _field in range(3):
        room.enter(wide)
    room.enter("w" * 70)
    yield "address"
    room.enter("@w.example")
    yield "consent"
    room.pick(_("I agree (needed)"), _("Play"))
    yield "games"
    beat_the_computer(room, _)
    room.wait(2)
    yield "qr"
    room.as_teacher()
    yield "corner"
    room.pick(_("Open day"))
    yield "events"
    room.pick("W" * 24)
    yield "event"
    for label in ("The top three", "Visitors", "Consent text", "Erase"):
        room.pick(_(label))
        yield label
        room.press(B)
    room.pick(_("Consent text"), _("Change"))
    yield "edit"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "edit" in sweep(room, language, open_day)
