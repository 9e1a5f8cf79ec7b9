"""A screen that has not changed is not drawn again, and one that has changed always is."""

from random import Random
from unittest.mock import patch

import pygame
import pytest

from kiosk.base.controls import Button
from kiosk.engine import stillness
from kiosk.engine.motion import arc, blink, ease_out, looping, shiver, steps, wave
from kiosk.engine.scenes import Scene
from kiosk.games.practice.game import PRACTICE
from kiosk.hardware.window import Window
from kiosk.session.notice import Notice, Work
from kiosk.shell.interruptions import Pause
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.panel import QuestionPanel
from tests.samples import CHOICES, EXAMPLES, short_pack
from tests.stale import Display, watching_for_stale_screens


@pytest.fixture
def display(room):
    """Every frame is watched, and none may be stale."""
    stale, display = [], Display(1, 1)
    with watching_for_stale_screens(stale, display):
        yield display
    assert not stale


def drawn_in_a_second(room, display):
    before = display.drawn
    room.wait(1)
    return display.drawn - before


@pytest.mark.parametrize(
    "motion",
    [
        lambda tick: wave(tick, 50, 1.4),
        lambda tick: wave(tick, 120, 3),
        lambda tick: ease_out(tick - 5, 10),
        lambda tick: arc(tick - 5, 10),
        lambda tick: shiver(tick - 5, 20, 6),
        lambda tick: looping("abc", tick),
        lambda tick: steps(tick, 7),
        lambda tick: blink(tick, 50, 32),
    ],
)
def test_a_motion_keeps_its_value_for_as_long_as_it_says(motion):
    rests = []
    for tick in range(130):
        stillness.begin(still=True)
        value = motion(tick)
        rests.append(rest := min(stillness.lasts, 130))
        assert {motion(tick + ahead) for ahead in range(rest)} == {value}
    assert max(rests) >= 7


def test_a_page_of_the_corner_rests_but_shows_all_that_happens(room, display):
    room.as_teacher()
    assert 0 < drawn_in_a_second(room, display) <= 12
    room.tap(Button.DOWN)
    room.cabinet.notices.post(Notice("Hello"))
    room.wait(0.3)
    room.cabinet.notices.clear()
    room.wait(0.1)
    room.cabinet.notices.work = Work("Reading", 0.5)
    room.wait(0.8)
    room.cabinet.notices.work = None
    room.pick("Pupils")
    room.enrol("Ada", "7c")
    assert drawn_in_a_second(room, display) <= 12


def test_a_paused_game_rests(room):
    room.start_duel(short_pack(CHOICES))
    room.press(Button.START)
    with watching_for_stale_screens(stale := [], display := Display(1, 1)):
        assert (type(room.scene), drawn_in_a_second(room, display) <= 6) == (Pause, True)
    assert not stale


def test_the_dimmed_title_rests_until_a_notice_or_a_press_wakes_it(room, display, monkeypatch):
    monkeypatch.setattr("kiosk.app.supervisor.SLEEP_TICKS", 30)
    for wake in (
        lambda: room.cabinet.notices.post(Notice("Hi")),
        room.cabinet.panel.request_teacher,
    ):
        room.cabinet.notices.clear()
        room.wait(0.6)
        assert (room.cabinet.supervisor.asleep, drawn_in_a_second(room, display)) == (True, 0)
        wake()
        room.cabinet.tick()
        assert not room.cabinet.supervisor.asleep


class Still(Scene):
    still = True


@pytest.mark.filterwarnings("ignore:no fast renderer")
@pytest.mark.parametrize("event", [pygame.WINDOWEXPOSED, pygame.WINDOWRESIZED, pygame.MOUSEMOTION])
def test_a_window_that_needs_a_flip_gets_one(room, event):
    def frame():
        room.cabinet.tick()
        return room.cabinet.draw_if_changed(window.canvas)

    room.cabinet.controllers.append(window := Window())
    room.stage.show(Still())
    assert [frame(), frame()] == [True, False]
    pygame.event.post(pygame.Event(event, rel=(1, 0)))
    assert [frame(), frame()] == [True, False]


def test_a_scene_that_moves_without_saying_so_is_found(room):
    class Secretive(Still):
        def draw(self, canvas):
            canvas.fill((self.age // 10, 0, 0))

    room.stage.show(Secretive())
    with watching_for_stale_screens(stale := [], Display(1, 1)):
        room.wait(0.3)
    assert set(stale) == {("secretive", "stale screen")}


def test_an_answered_question_stays_on_the_canvas_until_a_notice_has_covered_it(room):
    def is_drawn():
        room.cabinet.tick()
        with patch.object(QuestionPanel, "draw") as draw:
            room.cabinet.draw_if_changed(canvas)
        return draw.called

    canvas = pygame.Surface((640, 360))
    room.start_duel(short_pack(CHOICES))
    room.answer()
    room.wait(0.1)
    assert [is_drawn(), is_drawn()] == [True, False]
    room.cabinet.notices.post(Notice("Hello"))
    assert is_drawn()
    room.cabinet.notices.clear()
    assert [is_drawn(), is_drawn()] == [True, False]


def test_an_answered_question_of_any_form_looks_as_if_it_were_drawn_again(room, display):
    example = next(path for path in EXAMPLES if path.stem == "english-6")
    pack = room.stock(example.read_text(encoding="utf-8"))
    room.open_game(None, pack.key, PRACTICE)
    room.do(PRACTICE.autoplay(room.stage, AutoInput(Random(1), mistakes=0.2, pace=1)))
    forms = room.database.run("SELECT DISTINCT form FROM answers").fetchall()
    assert len(forms) >= 3
