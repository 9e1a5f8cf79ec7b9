"""Texts are set before the frame in which they first show."""

from unittest.mock import patch

import pygame

from kiosk.engine import text
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.rehearsal import rehearse
from kiosk.engine.scenes import SCREEN
from kiosk.engine.text import Style, block, write


def page_with(word):
    picture = CachedImage()

    def draw(canvas):
        for row in range(4):
            write(canvas, f"{word} {row}", (0, 20 * row, 200, 20), Style())
        block(f"{word} in a block", (0, 100, 200, 20), Style()).paint(canvas)
        box = pygame.Rect(0, 200, 200, 20)
        picture.draw(canvas, box, 0, lambda own: write(own, f"{word} in a picture", box, Style()))

    return draw


def test_a_rehearsal_shares_the_texts_among_its_steps_and_leaves_none_for_the_first_frame():
    draw, canvas = page_with("Rehearsed"), pygame.Surface(SCREEN.size)
    with patch.object(text, "_letters", wraps=text._letters) as rendered:
        assert [rendered.call_count for _ in rehearse(draw, 4)] == [0, 2, 4, 6]
        draw(canvas)
        assert rendered.call_count == 6
    assert pygame.transform.average_color(canvas, (0, 200, 200, 20))[0] > 0


def test_a_rehearsal_takes_as_long_when_everything_is_cached():
    draw = page_with("Twice")
    assert len(list(rehearse(draw, 3))) == len(list(rehearse(draw, 3))) == 3
