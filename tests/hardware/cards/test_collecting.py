"""Which movements of a card count as an answer, at a quick and at a slow frame rate."""

import cmath
import math
from itertools import pairwise

import pytest

from kiosk.base.answer_cards import CARDS
from kiosk.base.controls import ticks
from kiosk.hardware.cards.collecting import Collector
from kiosk.hardware.cards.scripted import ScriptedCamera
from kiosk.hardware.cards.sightings import Frame, Sighting

A, B, C, D = range(4)


def card(degrees, *, number=7, x=0, down=0, tallness=1):
    """`x` and `down` are in sides of the marker."""
    turn = cmath.rect(20, -math.radians(degrees))
    corners = [turn * corner for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
    return Sighting(number, [(40 * x + c.real, 40 * down + c.imag * tallness) for c in corners])


class Camera(Collector):
    def __init__(self, rate):
        super().__init__()
        self.rate, self.frames = rate, 0
        self.open_question(4)

    def see(self, seconds, *cards):
        for _ in range(max(1, round(seconds * self.rate))):
            self.frames += 1
            self.take(Frame(self.frames / self.rate, cards))
        return self.readings


@pytest.fixture(params=[10, 2])
def camera(request):
    return Camera(request.param)


@pytest.mark.parametrize(("degrees", "option"), [(-25, A), (25, A), (90, B), (180, C), (290, D)])
def test_a_card_held_still_is_read(camera, degrees, option):
    assert camera.see(1.5, card(degrees)) == {7: option}


@pytest.mark.parametrize("unclear", [card(35), card(45), card(235), card(90, tallness=0.5)])
def test_a_card_on_its_corner_or_on_the_desk_is_not(camera, unclear):
    assert camera.see(10, unclear) == {}


def test_a_pupil_changes_their_mind_and_the_letter_between_never_counts(camera):
    camera.see(2, card(0))
    for seconds, degrees in ((0.2, 45), (0.7, 90), (0.2, 135)):
        assert camera.see(seconds, card(degrees)) == {7: A}
    assert camera.see(1.5, card(180)) == {7: C}


def test_a_card_that_is_waved_about_is_not_read(camera):
    for step in range(20):
        assert camera.see(0.2, card(0, x=step % 2)) == {}


def test_a_lowered_card_keeps_its_reading_even_if_it_dangles_in_view(camera):
    camera.see(2, card(0))
    assert camera.see(5, card(90, down=2)) == {7: A}
    assert camera.see(5) == {7: A}
    assert camera.see(5, card(90, down=3)) == {7: A}


def test_a_card_that_was_put_away_can_be_shown_anew_a_little_lower(camera):
    camera.see(2, card(0))
    camera.see(3)
    assert camera.see(2, card(90, down=2)) == {7: B}


@pytest.mark.parametrize(
    ("between", "then", "option"),
    [([], card(0), A), ([card(0, down=2)], card(0), A), ([card(0)], card(90), B)],
)
def test_a_card_left_up_counts_once_it_is_put_away_dipped_or_turned(camera, between, then, option):
    camera.see(2, card(0))
    camera.open_question(4)
    assert camera.see(10, card(0)) == {}
    assert camera.see(2, *between) == {}
    assert camera.see(2, then) == {7: option}


def test_a_card_left_up_does_not_count_by_sinking_or_dangling(camera):
    camera.see(2, card(0))
    camera.open_question(4)
    for step in range(10):
        assert camera.see(1, card(0, down=step / 5)) == {}
    assert camera.see(5, card(90, down=2.5)) == {}


def test_a_card_does_not_count_by_being_missed_on_its_way_down(camera):
    camera.see(2, card(0))
    camera.see(1.5)
    assert camera.see(5, card(90, down=2)) == {7: A}
    camera.see(2, card(0))
    camera.open_question(4)
    camera.see(3)
    assert camera.see(5, card(0, down=2)) == {}


def test_a_card_left_up_counts_if_it_sinks_a_little_while_it_is_turned(camera):
    camera.see(2, card(0))
    camera.open_question(4)
    for step in range(8):
        camera.see(0, card(10 * step, down=step / 10))
    assert camera.see(2, card(70, down=0.7)) == {7: B}


def test_a_far_card_that_is_often_missed_is_read_but_does_not_pass_for_lowered(camera):
    def flicker(*gaps):
        for gap in gaps:
            for _ in range(gap):
                camera.see(0)
            camera.see(0, card(0))
        return camera.readings

    assert flicker(*[2, 3] * 5) == {7: A}
    camera.open_question(4)
    assert flicker(2, 8, 1, 0, 0, 1, 2, 1, 0, 2, 1) == {}


def test_a_number_that_two_pupils_hold_up_has_no_reading(camera):
    other = card(0, number=8, x=9)
    camera.see(2, card(0), other)
    assert camera.see(2, card(0), card(90, x=5), other) == {8: A}
    assert camera.see(5, card(90, x=5)) == {8: A}
    camera.see(3)
    camera.open_question(4)
    assert camera.see(2, card(90)) == {7: B}


def test_an_option_that_the_question_lacks_is_ignored(camera):
    camera.open_question(2)
    assert camera.see(2, card(180)) == {}
    camera.see(2, card(90))
    assert camera.see(2, card(270)) == {7: B}


def test_nothing_changes_after_the_question_is_closed(camera):
    camera.see(2, card(0))
    camera.close_question()
    assert camera.see(3, card(90), card(0, number=8, x=9)) == {7: A}
    assert camera.see(3, card(90), card(0, x=9)) == {7: A}


def test_a_whole_set_of_cards_is_followed_between_two_frames():
    camera, held = ScriptedCamera(), {number: number % 4 for number in range(1, CARDS + 1)}
    camera.switch_on()
    camera.open_question(4)
    for number, option in held.items():
        camera.hold(number, option)
    counts = []
    for _ in range(ticks(1.2)):
        camera.update()
        counts.append(len(camera.readings))
    assert camera.readings == held
    assert max(after - before for before, after in pairwise(counts)) < 10
