"""The appliance test finds its way by pixels. Here that takes a second instead of a guest."""

import pytest

from kiosk.controls import Button
from tests.appliance import screens
from tests.classroom import written_by
from tests.samples import CHOICES, pack_text, trainer


@pytest.mark.parametrize("packs", [1, 6, 20])
def test_each_move_leads_to_a_screen_that_is_told_from_the_one_before(room, packs):
    room.stock(*(pack_text(trainer(1, CHOICES), title=f"No. {n}", key=n) for n in range(packs)))

    def shows(screen):
        return screen(written_by(room.cabinet.draw)[1])

    assert shows(screens.title)
    for move, screen in screens.TO_AN_ANSWER:
        assert not shows(screen), screen.__name__
        room.tap(Button[move.upper()])
        room.wait(2)
        assert shows(screen), screen.__name__
