import pygame
import pytest

from kiosk.base.controls import Button, Panel
from kiosk.hardware.clock import rtc_agrees
from kiosk.hardware.window import Window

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
