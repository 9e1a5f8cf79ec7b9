"""The title's picture from the last start."""

import pygame
import pytest

from kiosk.app import splash
from kiosk.engine.scenes import SCREEN

ORANGE = bytes((255, 128, 0)) * SCREEN.width * SCREEN.height


@pytest.mark.filterwarnings("ignore:no fast renderer")
def test_the_next_start_opens_with_the_picture_that_was_kept():
    splash.keep(ORANGE)
    window = splash.open_early(fullscreen=False)
    shown = pygame.image.tobytes(window.canvas, "RGB")
    window.close()
    assert shown == ORANGE


@pytest.mark.parametrize("kept", [None, b"", ORANGE[:1000]], ids=["first start", "empty", "cut"])
def test_without_a_whole_picture_the_cabinet_starts_the_slow_way(kept):
    if kept is not None:
        splash.keep(kept)
    assert splash.open_early(fullscreen=False) is None


def test_a_cache_that_cannot_be_written_is_no_trouble(tmp_path):
    (tmp_path / "cache").write_text("a file, and no folder")
    splash.keep(ORANGE)
    assert splash.open_early(fullscreen=False) is None
