import pygame
import pytest

from kiosk.base.controls import Button, Panel
from kiosk.hardware.clock import rtc_agrees
from kiosk.hardware.screens.sockets import find_sockets
from kiosk.hardware.window import Window
from tests.hardware.screens import MUTE, PROJECTOR, TV, Pi

JANUARY_2027 = 1_800_000_000


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_a_finger_is_seen_for_a_tick_however_short_its_tap():
    window, panel = Window(), Panel()
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        pygame.event.post(pygame.Event(kind, finger_id=3, x=0.5, y=0.25))
    window.poll(panel)
    window.close()
    assert [panel.sample(open_seats=True).pad.fingers for _ in range(2)] == [((320, 90),), ()]


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_keys_text_and_clicks_reach_the_panel_and_escape_does_not_quit():
    window, panel = Window(), Panel()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="é"))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(5, 6)))
    window.poll(panel)
    window.close()
    pad = panel.sample(open_seats=True).pad
    assert (pad.pressed, pad.text, pad.pointer, window.closed) == (Button.START, "é", (5, 6), False)


def test_only_a_running_rtc_is_believed(tmp_path):
    rtc = tmp_path / "since_epoch"
    assert not rtc_agrees(JANUARY_2027, rtc)
    rtc.write_text("35\n")  # a Pi 5 without its battery
    assert not rtc_agrees(JANUARY_2027, rtc)
    assert not rtc_agrees(35, rtc)
    rtc.write_text(f"{JANUARY_2027 + 1}\n")
    assert rtc_agrees(JANUARY_2027, rtc)


@pytest.mark.filterwarnings("ignore:no fast renderer")
@pytest.mark.parametrize(
    ("first", "then", "socket", "anew"),
    [
        (TV, TV, 0, False),
        (TV, None, 0, False),
        (TV, MUTE, 0, False),
        (MUTE, TV, 0, True),
        (TV, PROJECTOR, 0, True),
        (TV, TV, 1, True),
    ],
    ids=["same", "off", "standby", "woken", "exchanged", "other socket"],
)
def test_without_a_desktop_the_window_notices_another_screen(
    tmp_path, monkeypatch, first, then, socket, anew
):
    pi = Pi(tmp_path).plug(first)
    monkeypatch.setattr("kiosk.hardware.window.find_sockets", lambda: find_sockets(pi.root))
    on_a_desktop = Window()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    window = Window()
    pi.plug(then, socket)
    assert (window.has_other_screen(), on_a_desktop.has_other_screen()) == (anew, False)
    window.open()
    assert not window.has_other_screen()


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_opened_anew_it_is_drawn_again_and_no_key_sticks(room):
    window, cabinet = Window(), room.cabinet
    room.press(Button.A)
    room.wait(2)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_LEFT))
    window.poll(cabinet.panel)
    assert cabinet.panel.sample(open_seats=True).pad.held
    cabinet.draw_if_changed(window.canvas)
    picture = pygame.image.tobytes(window.canvas, "RGB")
    window.close()
    window.open()
    window.release_keys(cabinet.panel)
    cabinet.draw_if_changed(window.canvas)
    assert pygame.image.tobytes(window.canvas, "RGB") == picture
    assert not cabinet.panel.sample(open_seats=True).pad.held
