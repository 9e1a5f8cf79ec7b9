import pygame
import pytest

from kiosk.base.controls import Inputs
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.painting import Layer
from kiosk.engine.palette import GOLD
from kiosk.engine.scenes import SCREEN, WIPE_TICKS, Scene, Stage
from kiosk.engine.sprites import flood


def test_an_incremental_value_advances_by_one_step_until_it_is_ready() -> None:
    def make() -> Steps[str]:
        yield
        return "made"

    incremental = Incremental(make)
    assert [incremental.advance() for _ in range(4)] == [False, False, True, True]
    assert incremental.get() == "made"


def test_a_scene_gets_ready_only_while_the_wipe_hides_it() -> None:
    ages = []

    class Slow(Scene):
        def get_ready(self) -> None:
            ages.append(self.age)

    stage = Stage()
    stage.show(Slow(), wipe=True)
    for _ in range(2 * WIPE_TICKS):
        stage.update(Inputs())
    assert ages == [0] * (WIPE_TICKS // 2 - 1)


def test_painting_a_cached_image_leaves_no_trace_on_the_screen() -> None:
    screen, area = pygame.Surface(SCREEN.size), pygame.Rect(10, 10, 20, 20)
    screen.fill("blue")
    expected = screen.copy()
    expected.fill("red", (110, 10, 5, 5))

    def paint(target: pygame.Surface) -> None:
        target.fill("red", (0, 0, 15, 15))

    CachedImage().draw(screen.subsurface((100, 0, 200, 200)), area, 1, paint)
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(expected, "RGB")
    assert screen.get_clip() == SCREEN


def test_a_cached_image_that_keeps_two_pictures_repaints_neither_while_they_alternate() -> None:
    image, screen, painted = CachedImage(keep=2), pygame.Surface(SCREEN.size), []
    for key in "ababacab":
        image.draw(screen, pygame.Rect(0, 0, 4, 4), key, lambda _, key=key: painted.append(key))
    assert "".join(painted) == "abcb"


@pytest.mark.parametrize(
    "area", [(3, 5, 40, 1), (0, 0, 640, 360), (600, 340, 90, 37), (9, 9, 9, 0)]
)
def test_a_flood_covers_what_a_fill_would(area) -> None:
    flooded, filled = pygame.Surface(SCREEN.size), pygame.Surface(SCREEN.size)
    flood(flooded, GOLD, area)
    filled.fill(GOLD, area)
    assert pygame.image.tobytes(flooded, "RGB") == pygame.image.tobytes(filled, "RGB")


def test_bounds_hold_just_what_is_painted() -> None:
    assert Layer.of_grid("..... ..w.. ...w. .....").bounds() == (2, 1, 2, 2)
    assert Layer((5, 4)).bounds()[2:] == (0, 0)
