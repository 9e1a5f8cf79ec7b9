"""The appliance test recognises screens by their pixels.

This checks that in a second, without a virtual machine.
"""

import pytest

from kiosk.base.controls import Button
from tests.appliance import screens
from tests.classroom import written_by
from tests.samples import CHOICES, pack_text, trainer


def shows(room, screen):
    return screen(written_by(room.cabinet.draw)[1])


def follow(room, route):
    for move, screen in route:
        assert not shows(room, screen), screen.__name__
        room.tap(Button[move.upper()])
        room.wait(2)
        assert shows(room, screen), screen.__name__


@pytest.mark.parametrize("packs", [1, 6, 20])
def test_each_move_leads_to_a_screen_that_is_told_from_the_one_before(room, packs):
    room.stock(*(pack_text(trainer(1, CHOICES), title=f"No. {n}", key=n) for n in range(packs)))

    assert shows(room, screens.title)
    follow(room, screens.TO_AN_ANSWER)


def test_the_way_to_an_export(room):
    room.insert({})
    room.cabinet.notices.clear()
    assert not shows(room, screens.pin_pad)
    room.request_pin()
    assert shows(room, screens.pin_pad)
    room.cabinet.panel.type("1234")
    room.wait(1)
    follow(room, screens.TO_AN_EXPORT)
