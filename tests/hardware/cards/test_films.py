"""The printed cards, filmed and put through the real recogniser."""

from random import Random

import cv2
import numpy as np
import pytest

from kiosk.app.films.rendering import printed_card
from kiosk.app.films.room import FilmedRoom
from kiosk.app.films.scenery import paint_room, seat_class
from kiosk.base.answer_cards import CARDS
from kiosk.hardware.cards import capture
from kiosk.hardware.cards.recogniser import Recogniser
from tools.card_films import Film, Score, watch


@pytest.fixture(scope="module")
def recogniser():
    return Recogniser()


def whole_set(change):
    cards = [cv2.resize(change(printed_card(n + 1)), (80, 80)) for n in range(CARDS)]
    return np.block([cards[row : row + 8] for row in range(0, CARDS, 8)])


@pytest.mark.parametrize("option", range(4))
def test_every_printed_card_gives_its_number_and_b_when_its_right_edge_is_up(recogniser, option):
    found = recogniser.find(whole_set(lambda card: np.rot90(card, option)))
    places = [int(s.centre.imag) // 80 * 8 + int(s.centre.real) // 80 for s in found]
    assert sorted(places) == list(range(CARDS))
    assert [(s.number, s.option) for s in found] == [(n + 1, option) for n in places]


def test_a_card_in_a_mirror_or_through_its_paper_is_none(recogniser):
    assert recogniser.find(whole_set(np.fliplr)) == []


def test_a_room_without_cards_has_none_and_nor_has_a_covered_lens(recogniser):
    rooms = [paint_room(rng, seat_class(rng, 30)) for rng in map(Random, range(3))]
    for picture in (*rooms, np.zeros((480, 640), np.uint8)):
        assert recogniser.find(picture) == []


def test_a_dull_film_at_two_frames_a_second_with_a_far_card_before_the_window():
    score = Score()
    watch(Film(7, "dull"), lambda _cost: 0.5, score)
    assert (score.missed, score.wrong, score.outdated) == ([], [], [])
    assert score.in_time > 30


def test_the_demo_s_class_is_read_question_after_question():
    room = FilmedRoom(seed=3, cards=range(1, 9))
    room.switch_on()
    for shown in ({1: 0, 2: 1, 3: 2, 4: 3}, {1: 0, 2: 3, 8: 2}):
        room.open_question(4)
        room.lower(3)
        for card, option in shown.items():
            room.hold(card, option)
        while not room.settled:
            room.update()
        assert room.readings == shown
    room.close()


class Driver:
    """In the place of `cv2.VideoCapture`: a camera that has these pictures, and is then pulled."""

    def __init__(self, pictures, fourcc):
        self.pictures, self.fourcc, self.settings = list(pictures), fourcc, {}
        self.isOpened, self.set = lambda: True, self.settings.__setitem__

    def get(self, _setting):
        return cv2.VideoWriter.fourcc(*self.fourcc)

    def grab(self):
        return bool(self.pictures)

    def retrieve(self):
        return True, self.pictures.pop(0)


@pytest.mark.parametrize("fourcc", ["MJPG", "YUYV"])
def test_frames_come_from_a_driver_until_the_camera_is_pulled(monkeypatch, fourcc):
    grey = cv2.copyMakeBorder(printed_card(12), 135, 135, 215, 215, cv2.BORDER_REPLICATE)
    pictures = [cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)]
    if fourcc == "MJPG":
        jpeg = cv2.imencode(".jpg", pictures[0])[1].reshape(1, -1)
        pictures = [jpeg[:, :0], jpeg[:, :50], jpeg]
    driver = Driver(pictures, fourcc)
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: driver)
    frames = capture.frames("a stand-in", aiming=True)
    view = next(frames).view
    assert (view.size, len(view.rgb)) == ((312, 234), 312 * 234 * 3)
    assert [card.number for card in view.cards] == [12]
    assert (cv2.CAP_PROP_CONVERT_RGB in driver.settings) == (fourcc == "MJPG")
    with pytest.raises(OSError, match="no pictures"):
        next(frames)
