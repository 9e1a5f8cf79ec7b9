"""The pupil's hero shows what it wears."""

from types import SimpleNamespace

import pygame
import pytest

from kiosk.engine.scenes import SCREEN
from kiosk.games.hangman.scenes.hero import draw_hero
from kiosk.learning.wardrobe import THINGS, Slot, dressed


def drawn(look):
    canvas = pygame.Surface(SCREEN.size)
    draw_hero(canvas, SimpleNamespace(name="Mia", avatar=look), "idle", 60)
    return pygame.image.tobytes(canvas, "RGB")


@pytest.mark.usefixtures("room")
@pytest.mark.parametrize("slot", [Slot.TRAIL, Slot.FRAME])
def test_each_trail_and_name_frame_shows(slot):
    looks = [dressed("fox", [name]) for name, thing in THINGS.items() if thing.slot is slot]
    assert len({drawn(look) for look in ("fox", *looks)}) == len(looks) + 1 > 1
