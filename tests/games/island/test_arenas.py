from collections.abc import Callable

import pygame
import pytest

from kiosk.engine.palette import LETTERS
from kiosk.engine.sprites import CLEAR
from kiosk.games.island.art.arenas import Arena, arena, arena_thumbnail
from kiosk.games.island.art.island_map import SPOTS, fog_over, island_map
from kiosk.ui.art.backdrops import draw_menu_backdrop, draw_title_backdrop, logo
from tests.games.senses import colours, pixels

Draw = Callable[[pygame.Surface, int], None]

each_arena = pytest.mark.parametrize("number", range(1, 11))
each_region = pytest.mark.parametrize("area", range(1, 9))


def frame(draw: Draw, tick: int) -> pygame.Surface:
    canvas = pygame.Surface((640, 360))
    canvas.fill(CLEAR)
    draw(canvas, tick)
    return canvas


def check_backdrop(draw: Draw) -> None:
    """Check that a backdrop covers the canvas in palette colours, and moves."""
    assert colours(frame(draw, 100)) <= set(LETTERS.values())
    assert pixels(frame(draw, 100)) != pixels(frame(draw, 130))


@each_arena
def test_an_arena_covers_the_canvas_in_palette_colours_and_moves(number: int) -> None:
    check_backdrop(arena(number).draw)


@pytest.mark.parametrize("draw", [draw_title_backdrop, draw_menu_backdrop])
def test_the_title_and_the_menu_cover_the_canvas_in_palette_colours_and_move(draw: Draw) -> None:
    check_backdrop(draw)


@each_arena
def test_a_tick_always_gives_the_same_picture(number: int) -> None:
    used = Arena(number)
    frame(used.draw, 5000)
    assert pixels(frame(used.draw, 77)) == pixels(frame(Arena(number).draw, 77))


@each_arena
def test_a_raised_arena_is_the_same_picture_and_keeps_to_the_clip(number: int) -> None:
    window = pygame.Rect(0, 0, 640, 176)
    canvas = pygame.Surface((640, 360))
    canvas.set_clip(window)
    arena(number).draw(canvas, 40, top=-76)
    whole = frame(arena(number).draw, 40)
    assert canvas.get_clip() == window
    assert pixels(canvas.subsurface(window)) == pixels(whole.subsurface(window.move(0, 76)))
    assert not any(pixels(canvas.subsurface(0, 176, 640, 184)))


def test_thumbnails_are_opaque_and_all_different() -> None:
    thumbnails = [arena_thumbnail(number) for number in range(1, 9)]
    assert {(t.get_size(), t.get_colorkey()) for t in thumbnails} == {((320, 180), None)}
    assert len({pixels(thumbnail) for thumbnail in thumbnails}) == 8


def test_the_cave_is_dark_behind_morrow() -> None:
    behind = frame(arena(9).draw, 100).subsurface(420, 80, 100, 150)
    assert max(pygame.transform.average_color(behind)[:3]) < 90


def test_the_map_covers_the_canvas_in_palette_colours_and_moves() -> None:
    check_backdrop(island_map().draw)


def test_only_sea_lies_under_the_panel_and_the_footer() -> None:
    picture = frame(island_map().draw, 0)
    for hidden in ((446, 0, 194, 360), (0, 318, 640, 42)):
        assert colours(picture.subsurface(hidden)) <= {LETTERS[letter] for letter in "UBbiwTtms"}


def test_every_marker_stands_on_the_path() -> None:
    picture = frame(island_map().draw, 0)
    assert list(SPOTS) == list(range(1, 10))
    assert {picture.get_at((2 * x, 2 * y))[:3] for x, y in SPOTS.values()} == {LETTERS["c"]}


@each_region
def test_fog_hides_its_own_spot_and_no_other(area: int) -> None:
    canvas = frame(lambda canvas, _: canvas.fblits([fog_over(area)]), 0)
    hidden = [n for n, (x, y) in SPOTS.items() if canvas.get_at((2 * x, 2 * y))[:3] != CLEAR]
    assert hidden == [area]
    assert colours(canvas) <= {*LETTERS.values(), CLEAR}


def test_the_menu_is_dark_enough_for_white_text() -> None:
    assert colours(frame(draw_menu_backdrop, 100)) <= {LETTERS[letter] for letter in "#NUPS"}


def test_the_logo_fits_its_place() -> None:
    assert pygame.Rect(0, 0, 480, 108).contains(logo().get_rect())
    assert colours(logo()) <= {*LETTERS.values(), CLEAR}
