import pygame
import pytest

from kiosk.engine.palette import INK
from kiosk.ui import theme


@pytest.mark.parametrize("height", [12, 24, 25, 40, 41, 257])
def test_a_panel_of_any_height_has_its_rim_and_an_unbroken_face(height):
    canvas, tone = pygame.Surface((50, 300)), theme.FOCUS
    theme.panel(canvas, (5, 7, 40, height), tone)
    column = [tuple(canvas.get_at((25, y)))[:3] for y in range(6, 8 + height)]
    rim, nothing = [INK] * 2, [(0, 0, 0)]
    inside = [tone.light] * 2 + [tone.face] * (height - 8) + [tone.shade] * 2
    assert column == nothing + rim + inside + rim + nothing
