"""A teacher sees and hears a pack's pictures and sounds in the corner."""

import pygame
import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.utterances import Said
from kiosk.engine.scenes import SCREEN
from kiosk.session import file_preview
from kiosk.teacher.close_look import CloseLook
from kiosk.teacher.packs.file_page import FilePage
from tests.picture_packs import (
    ARABIC,
    FRACTION,
    ITALY,
    RECORDED,
    SPOKEN,
    UNTITLED,
    WHICH,
    flag,
    flags_reading,
    flags_school,
)
from tests.sweep import shows, sweep

A, B, LEFT, RIGHT, DOWN = Button.A, Button.B, Button.LEFT, Button.RIGHT, Button.DOWN


def with_its_pictures(room):
    """The screen once the pictures that it asks for have arrived."""
    room.cabinet.draw(canvas := pygame.Surface(SCREEN.size))
    room.wait(0.05)
    room.cabinet.draw(canvas)
    return canvas


def area_in(room, colour):
    """How many pixels of the screen have a colour that only flags have."""
    canvas = with_its_pictures(room)
    return pygame.mask.from_threshold(canvas, pygame.Color(colour), (4, 4, 4)).count()


NAVY, ORANGE = (0, 0, 128), (255, 165, 0)
"""Of the first four flags, only that of France has the one, and only that of Ireland the other."""


@pytest.fixture
def school(room):
    school = flags_school(room.database)
    misses = [(0, "Italy"), (ITALY, "Ireland.png"), (FRACTION, "2")]
    misses += [(number, "x") for number in (SPOKEN, RECORDED, ARABIC, UNTITLED)]
    school.visit(school.enrol("Ada"), *misses)
    room.reload()
    return school


@pytest.fixture
def waiting_file(room, monkeypatch):
    """The flags are a file in doubt, and the returned list grows each time that it is read."""
    reads = []

    def preview(*_what, **_how):
        reads.append(1)
        return flags_reading()

    monkeypatch.setattr("kiosk.teacher.packs.file_look.preview", preview)
    monkeypatch.setattr(
        "kiosk.teacher.long_jobs.in_child", lambda work, watch, **_limits: work(progress=watch)
    )
    room.insert({"packs/Names.txt": "Lena\nPaul\nTarek"})
    room.cabinet.notices.clear()
    return reads


def test_every_picture_of_a_file_can_be_checked_before_it_is_loaded(room, waiting_file):
    room.as_teacher()
    assert area_in(room, NAVY) > 3000
    media = room.scene.ui.media
    room.pick("Look through it")
    assert "France" in room.screen
    assert area_in(room, NAVY) > 20_000
    room.press(RIGHT, RIGHT, RIGHT)
    assert "Ireland" in room.screen
    assert (area_in(room, NAVY), area_in(room, ORANGE) > 20_000) == (0, True)
    room.press(B)
    room.pick("Leave it")
    assert (len(waiting_file), media.previewed) == (1, {})


def test_of_a_large_file_only_the_pictures_nearby_are_held(room, waiting_file, monkeypatch):
    monkeypatch.setattr(file_preview, "HELD_BYTES", 5 * len(flag("France").data))
    room.as_teacher("Look through it")
    assert flag("Ireland").hash not in room.scene.ui.media.previewed
    room.press(RIGHT, RIGHT, RIGHT)
    assert area_in(room, ORANGE) > 20_000
    assert len(waiting_file) == 2


def open_question(room, number):
    room.as_teacher("Packs", "Flags", "Look through it")
    room.press(A, *[RIGHT] * number)


def test_the_list_has_pictures_and_no_blank_row(room, school):
    room.as_teacher("Packs", "Flags", "Look through it")
    assert {WHICH, "Spoken: because", "Picture", "What is (x + 1)/2 for x = √4?"} <= set(
        room.labels
    )
    assert "" not in room.labels
    assert area_in(room, ORANGE) > 300


def test_spoken_text_and_a_recording_can_be_listened_to(room, school):
    open_question(room, SPOKEN)
    room.pick("Listen")
    room.press(A)
    assert room.heard == [Said("because", "en")] * 2
    room.press(RIGHT)
    assert room.heard[-1].hash == school.pack.recorded()[RECORDED].sound
    room.lose_sound(device=True)
    room.press(LEFT)
    assert "It cannot be played. The speech program Pico is missing." in room.screen
    room.press(LEFT, B)
    assert "Which flag is Italy’s?" in room.screen


def test_another_picture_is_made_the_answer_and_none_can_be_typed(room, school):
    open_question(room, ITALY)
    room.pick("Correct the answer")
    assert room.labels == ["France.png", "Belgium.png", "Ireland.png"]
    room.pick("Ireland.png")
    assert (area_in(room, NAVY), area_in(room, ORANGE) > 3000) == (0, True)
    room.pick("Yes")
    assert room.statistics("flags").questions[ITALY].right == 1


def test_the_last_wrong_picture_cannot_be_accepted(room, school):
    school.visit(school.enrol("Bo"), (ITALY, "France.png"), (ITALY, "Belgium.png"))
    open_question(room, ITALY)
    for name in ("France.png", "Belgium.png"):
        room.pick("Accept a pupil’s answer", name, "Yes")
    room.pick("Accept a pupil’s answer", "Ireland.png")
    assert "every option would be right" in room.screen


def test_the_hardest_questions_have_their_pictures(room, school):
    room.as_teacher("What the class knows", "6b", "Teach these again")
    assert "" not in room.labels
    assert area_in(room, NAVY) > 3000
    room.press(DOWN)
    assert area_in(room, ORANGE) > 1500, "the picture that was given most often"


def looking_at_a_file(room, _):
    room.cabinet.notices.clear()
    room.as_teacher()
    yield "file"
    room.pick(_("Look through it"))
    room.lose_sound()
    for number in range(UNTITLED, ITALY - 2, -1):
        room.tap(LEFT)
        yield f"close-{number}"


def stored_questions(room, _):
    room.press(B)
    room.pick(_("Leave it"))
    room.pick(_("What the class knows"), "6b", _("Teach these again"))
    for name in ("picture", "options", "spoken", "recorded", "formula"):
        yield f"hardest-{name}"
        room.tap(DOWN)
    room.to_title()
    room.pull()
    room.as_teacher(_("Packs"), "Flags", _("Look through it"))
    yield "list"
    room.press(Button.UP)
    yield "list-end"
    room.press(DOWN, A)
    yield "question"
    room.tap(*[RIGHT] * ITALY)
    yield "options"
    room.pick(_("Correct the answer"))
    yield "correct"
    room.press(A)
    yield "confirm"


@shows(CloseLook, FilePage)
def with_pictures(room, language):
    """The stored questions' pages have little text of their own, so one language does for them."""
    parts = [looking_at_a_file, stored_questions][: 2 if language == "fr" else 1]
    for name in (name for part in parts for name in part(room, translator(language))):
        with_its_pictures(room)
        yield name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, school, waiting_file, language):
    assert f"close-{SPOKEN}" in sweep(room, language, with_pictures)
