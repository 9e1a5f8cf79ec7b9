from functools import cache
from importlib.util import find_spec
from random import Random

import pygame
import pytest

from kiosk.engine.painting import Layer
from kiosk.engine.palette import INK, LETTERS
from kiosk.engine.sprites import CLEAR
from kiosk.games.island.art import lands
from kiosk.games.island.art.lands.area_canvas import AreaCanvas
from kiosk.games.island.art.lands.land import MapFigure
from kiosk.games.island.art.lands.masks import Mask
from kiosk.games.island.art.lands.scrolling import ScrollingPicture
from kiosk.games.island.rules.world.area import BAY, GRASS, NAMES, START, TILE, Area, area

PAINTED = pytest.mark.parametrize(
    "number",
    [
        pytest.param(number, id=name)
        for number, name in enumerate(NAMES, 1)
        if find_spec(f"{lands.__name__}.{name}")
    ],
)
MARKER = (1, 2, 3)


def finished(steps):
    """Run the steps to their end, and return their result and their number."""
    count = 1
    try:
        while True:
            next(steps)
            count += 1
    except StopIteration as done:
        return done.value, count


@cache
def bay():
    return finished(lands.painting(BAY))[0]


def view(land, camera=(0, 0), tick=0, figures=(), size=(640, 360), floor=()):
    canvas = pygame.Surface(size)
    canvas.fill(CLEAR)
    land.draw_ground(canvas, seen := pygame.Rect(camera, size))
    land.draw_floor(canvas, seen, tick, floor)
    land.draw_figures(canvas, seen, tick, figures)
    land.draw_air(canvas, seen, tick)
    return canvas


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def count(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1)).count()


def block(size=(20, 48)):
    image = pygame.Surface(size)
    image.fill(MARKER)
    return image


def showing(land, x, y):
    """The share of a figure standing there that can be seen."""
    seen = view(land, (x - 32, y - 56), figures=[MapFigure(block(), x, y)], size=(64, 64))
    return count(seen, MARKER) / (20 * 48)


def feet(cell):
    return 32 * cell[0] + 16, 32 * cell[1] + 28


@PAINTED
def test_an_area_is_painted_in_few_steps_always_alike_in_palette_colours_and_moves(number):
    land, steps = finished(lands.painting(number))
    assert 5 <= steps <= 52
    assert land.size == (32 * area(number).width, 32 * area(number).height)
    whole = view(land, size=land.size)
    small = pygame.transform.scale_by(whole, 0.5)
    assert sum(count(small, colour) for colour in LETTERS.values()) == small.width * small.height
    assert pixels(whole) != pixels(view(land, tick=40, size=land.size))
    assert pixels(whole) == pixels(view(finished(lands.painting(number))[0], size=land.size))


def test_tall_grass_hides_feet_and_the_pier_does_not():
    assert all(0.5 < showing(bay(), *feet(cell)) < 0.95 for cell in area(BAY).cells(GRASS[1:]))
    assert showing(bay(), *feet(area(BAY).spot(START))) > 0.9


@pytest.mark.parametrize("moving", [False, True])
def test_a_prop_hides_who_is_behind_it_and_nobody_in_front(moving):
    area_canvas, wall = AreaCanvas(Area(1, "......\n" * 6)), Layer((30, 40), "R")
    if moving:
        area_canvas.animate([wall], 48, 60)
    else:
        area_canvas.stand(wall, 48, 60)
    land = finished(area_canvas.finish())[0]
    assert (showing(land, 96, 110), showing(land, 96, 130)) == (0, 1)


@pytest.mark.parametrize(("foot", "seen"), [(55, 10 * 10), (65, 40 * 10)])
def test_a_still_prop_hides_the_grass_behind_it_and_none_in_front(foot, seen):
    area_canvas = AreaCanvas(Area(1, "......\n" * 6))
    area_canvas.stand(Layer((30, 40), "R"), 48, 60, shadow=False)
    area_canvas.sway([Layer((40, 10), "y")], 48, foot, hold=1)
    land = finished(area_canvas.finish())[0]
    assert count(view(land, size=land.size), LETTERS["y"]) == 4 * seen


def test_floor_sprites_scroll_with_the_ground_and_lie_under_figures():
    land = finished(AreaCanvas(Area(1, "......\n" * 6)).finish())[0]
    rug = pygame.Surface((40, 40))
    rug.fill(LETTERS["y"])
    figure = MapFigure(block((10, 10)), 70, 80, lift=6, shadow=False)
    seen = view(land, (20, 30), figures=[figure], size=(90, 90), floor=[(rug, (50, 50))])
    assert [seen.get_at(at)[:3] for at in ((30, 20), (45, 34))] == [LETTERS["y"], MARKER]
    assert count(seen, LETTERS["y"]) == 40 * 40 - 10 * 10


def test_a_rounded_mask_keeps_to_its_cells():
    area_canvas = AreaCanvas(area(BAY))
    for marks in "~^#":
        rounded, exact = area_canvas.mask(marks), area_canvas.mask(marks, 0)
        inside = Mask.box(0, 0, 40 * TILE, 30 * TILE)
        assert (rounded - exact) & inside
        assert not (rounded - exact.grown(7)) & inside
        assert not (exact.shrunk(7) - rounded) & inside


def test_a_mask_is_painted_where_it_lies():
    area_canvas = AreaCanvas(Area(1, "......\n" * 6))
    area_canvas.fill(Mask.box(13, 21, 30, 7).moved(2, -1), "y")
    painted = area_canvas.picture.swapped(("#", "."))
    assert painted.bounds() == (15, 20, 30, 7)


def test_things_take_the_ground_of_their_neighbours():
    area_canvas = AreaCanvas(Area(1, ",,,...~\n,T,.T.B\n,,,::<~"))
    area_canvas.treat("B", "~")
    assert [(1, 1) in area_canvas.cells(","), (4, 1) in area_canvas.cells(".")] == [True, True]
    assert [(5, 2) in area_canvas.cells(":"), (6, 1) in area_canvas.cells("~")] == [True, True]


def test_the_ground_is_right_however_the_camera_moves():
    rng, size = Random(1), (90, 70)
    art = Layer.of_letters(size, bytes(rng.choices(b"RGBw", k=90 * 70)))
    whole, ground = art.indexed(), ScrollingPicture(art.indexed(1))
    view = pygame.Rect(0, 0, 40, 30)
    shown, wanted = pygame.Surface(view.size), pygame.Surface(view.size)
    for _ in range(300):
        reach = rng.choice((0, 1, 5, 60))
        view = view.move(rng.randint(-reach, reach), rng.randint(-reach, reach))
        view.clamp_ip(0, 0, whole.width, whole.height + 10)
        ground.draw(shown, view)
        wanted.fill(INK)
        wanted.blit(whole, (0, 0), view)
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_only_what_a_panel_hides_is_left_out():
    above, camera = (640, 176), (300, 500)
    figures = [MapFigure(block(), 500, y) for y in (600, 700, 780)]
    whole = view(bay(), camera, 9, figures)
    assert pixels(view(bay(), camera, 9, figures, above)) == pixels(whole.subsurface((0, 0), above))
