"""The appliance tests find their way by pixels. A change that misleads them shows here first."""

import pytest

from kiosk.base.controls import Button
from tests.appliance import screens
from tests.classroom import Classroom, written_by
from tests.samples import CHOICES, short_pack


@pytest.fixture
def french(tmp_path):
    room = Classroom(tmp_path, "fr")
    room.insert({"pack.txt": short_pack(CHOICES, title="pack", key="pack")})
    room.wait(15)
    yield room
    room.switch_off()


def shows(room, screen):
    return screen(written_by(room.cabinet.draw)[1])


def see(room, screen):
    assert any(room.wait(0.3) or shows(room, screen) for _ in range(20)), screen.__name__


def follow(room, way):
    for move, screen in way:
        assert not shows(room, screen), screen.__name__
        room.press(Button[move.upper()])
        see(room, screen)


def test_the_way_to_an_answer(french):
    see(french, screens.no_news)
    follow(french, screens.TO_AN_ANSWER)


@pytest.mark.parametrize("packs", [6, 20])
def test_the_way_to_an_answer_among_many_packs(room, packs):
    room.stock(*(short_pack(CHOICES, title=f"No. {n}", key=n) for n in range(packs)))
    see(room, screens.title)
    follow(room, screens.TO_AN_ANSWER)


def test_the_way_to_the_cards_and_a_report(french):
    french.request_pin()
    see(french, screens.pin_pad)
    french.enter_digits("1234")
    follow(french, (*screens.TO_THE_CARDS[1:], *screens.ON_TO_A_REPORT))
