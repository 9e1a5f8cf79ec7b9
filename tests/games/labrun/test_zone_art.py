from functools import cache
from itertools import product

import pygame
import pytest

from kiosk.engine.palette import LETTERS
from kiosk.engine.sprites import CLEAR
from kiosk.games.labrun.art.zones import Zone, painting

VIEW = pygame.Rect(0, 0, 640, 280)
"""Down to the floor, whose tiles hide the rest."""
PALETTE = set(LETTERS.values())
ENDS = list(product((False, True), repeat=2))

each_zone = pytest.mark.parametrize("number", range(1, 6))


@cache
def zone(number: int) -> Zone:
    steps = painting(number)
    while True:
        try:
            next(steps)
        except StopIteration as done:
            return done.value


def cleared(size: tuple[int, int]) -> pygame.Surface:
    canvas = pygame.Surface(size)
    canvas.fill(CLEAR)
    return canvas


def pixels(surface: pygame.Surface) -> bytes:
    flat = cleared(surface.get_size())
    flat.blit(surface, (0, 0))
    return pygame.image.tobytes(flat, "RGB")


def colours(data: bytes) -> set[tuple[int, ...]]:
    return set(zip(data[::3], data[1::3], data[2::3], strict=True))


def backdrop(painted: Zone, camera_x: int = 0, tick: int = 0) -> bytes:
    canvas = cleared(VIEW.size)
    painted.draw_backdrop(canvas, camera_x, tick)
    return pixels(canvas)


def row(surface: pygame.Surface, y: int) -> set[tuple[int, ...]]:
    stride = 3 * surface.get_width()
    return colours(pixels(surface)[y * stride : (y + 1) * stride])


@each_zone
@pytest.mark.parametrize("camera_x", [-7, 2501, 100_000])
def test_the_backdrop_covers_the_view_in_palette_colours(number, camera_x):
    assert colours(backdrop(zone(number), camera_x, 33)) <= PALETTE


@each_zone
def test_the_backdrop_scrolls_and_moves_by_itself(number):
    still = backdrop(zone(number))
    assert still != backdrop(zone(number), camera_x=10)
    assert still != backdrop(zone(number), tick=50)


@each_zone
def test_no_plane_jumps_where_it_repeats(number):
    for strip in zone(number).strips:
        lap = strip.picture().width * 100 // strip.percent
        before, after = cleared(VIEW.size), cleared(VIEW.size)
        before.fblits(strip.blits(lap - 100, 0))
        after.fblits(strip.blits(lap + 100, 0))
        moved = 2 * strip.percent
        kept = (VIEW.width - moved, VIEW.height)
        assert pixels(before.subsurface((moved, 0), kept)) == pixels(after.subsurface((0, 0), kept))


@pytest.mark.parametrize("clip", [(50, 40, 300, 100), (0, 0, 640, 360)])
def test_the_backdrop_keeps_to_the_clip_and_the_view(clip):
    canvas = cleared((640, 360))
    canvas.set_clip(clip)
    zone(1).draw_backdrop(canvas, 300, 0)
    assert canvas.get_clip() == clip
    canvas.set_colorkey(CLEAR)
    assert canvas.get_bounding_rect() == VIEW.clip(clip)


def test_zones_differ_and_are_the_same_every_time():
    assert len({backdrop(zone(number)) for number in range(1, 6)}) == 5
    assert backdrop(zone.__wrapped__(3)) == backdrop(zone(3))


@each_zone
def test_solid_tiles_fill_their_square_and_pipes_are_thin(number):
    for (left, right), variant in product(ENDS, (-3, 0, 1, 2, 10**9)):
        for kind in ("floor", "under", "brick", "pipe"):
            tile = zone(number).tile(kind, left, right, variant)
            assert tile.get_size() == (32, 32)
            assert colours(pixels(tile)) <= {*PALETTE, CLEAR}
            assert row(tile, 2) <= PALETTE
            assert row(tile, 24) == {CLEAR} if kind == "pipe" else row(tile, 24) <= PALETTE


@each_zone
@pytest.mark.parametrize("kind", ["floor", "under", "pipe"])
def test_a_run_shows_where_it_ends(number, kind):
    assert len({pixels(zone(number).tile(kind, *ends, 0)) for ends in ENDS}) == 4


@each_zone
def test_the_liquid_bubbles_below_the_rim_and_hides_what_sinks(number):
    painted = zone(number)
    assert painted.basin_back.get_size() == (32, 64)
    assert colours(pixels(painted.basin_back)) <= PALETTE
    assert len({pixels(frame) for frame in painted.liquid}) == 4
    for frame in painted.liquid:
        assert frame.get_size() == (32, 64)
        assert CLEAR in row(frame, 4)
        assert all(row(frame, y) <= PALETTE for y in range(16, 64, 2))
    dark, middle, light = (sum(LETTERS[letter]) for letter in painted.splash)
    assert dark < middle < light
