"""The quick ways of drawing give the same picture as the plain ones."""

import pygame
import pytest

from kiosk.engine.numerals import write_number
from kiosk.engine.sprites import blank, uncovered
from kiosk.engine.text import CENTRE, LEFT, RIGHT, Style, write


def pixels(rect):
    return [(x, y) for x in range(rect.left, rect.right) for y in range(rect.top, rect.bottom)]


@pytest.mark.parametrize("hidden", [(4, 5, 3, 2), (0, 0, 6, 30), (20, 20, 2, 2), (0, 0, 30, 30)])
def test_each_pixel_that_is_not_hidden_is_uncovered_once(hidden):
    area, hidden = pygame.Rect(2, 3, 9, 7), pygame.Rect(hidden)
    shown = sorted(pixel for part in uncovered(area, hidden) for pixel in pixels(part))
    assert shown == [pixel for pixel in pixels(area) if not hidden.collidepoint(pixel)]


@pytest.mark.parametrize("across", [LEFT, CENTRE, RIGHT])
@pytest.mark.parametrize("number", ["7", "1:51", "20480"])
def test_a_number_stands_where_its_text_would(number, across):
    places = []
    for draw in (write, write_number):
        draw(canvas := blank((120, 50)), number, (10, 10, 90, 25), Style(size=20, across=across))
        places.append(tuple(canvas.get_bounding_rect()))
    assert places[1] == pytest.approx(places[0], abs=2)
