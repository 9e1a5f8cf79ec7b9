from collections.abc import Iterator

import pygame
import pytest

from kiosk.engine import palette
from kiosk.games.versus import art
from kiosk.games.versus.art import pullers
from kiosk.games.versus.art.arena import AREA, LANDING
from kiosk.ui.art.avatars import AVATARS, GUEST
from tests.games.senses import pixels

UNTOUCHED = (1, 2, 3)
SKY = (0, 12, 640, 32)


def picture(arena: art.Arena) -> pygame.Surface:
    canvas = pygame.Surface((640, 360))
    canvas.fill(UNTOUCHED)
    arena.draw(canvas)
    return canvas


def where(surface: pygame.Surface, colour: palette.Colour) -> pygame.mask.Mask:
    return pygame.mask.from_threshold(surface, colour, (1, 1, 1))


def after(arena: art.Arena, ticks: int, balance: float = 0) -> art.Arena:
    for _ in range(ticks):
        arena.update(balance)
    return arena


def fresh(*, calm: bool = False) -> art.Arena:
    return art.Arena("fox", "robot", calm=calm)


def match(arena: art.Arena, winner: int = 0) -> Iterator[pygame.Surface]:
    """Pictures of everything that can happen."""
    for happen in (arena.heave, arena.slip, arena.recover):
        for side in (0, 1):
            happen(side)
            yield picture(after(arena, 9, 2 * side - 1))
            yield picture(after(arena, 25, 2 * side - 1))
    arena.finish(winner)
    for _ in range(15):
        yield picture(after(arena, 19))


@pytest.mark.parametrize("winner", [0, 1])
def test_the_arena_fills_its_rows_from_the_palette_and_no_others(winner: int) -> None:
    for canvas in match(fresh(), winner):
        assert where(canvas, UNTOUCHED).count() == 640 * (360 - AREA.height)
        assert canvas.get_clip() == canvas.get_rect()
    assert sum(where(canvas, c).count() for c in palette.LETTERS.values()) == 640 * AREA.height


def test_the_same_match_looks_the_same_however_often_it_is_drawn() -> None:
    twice = fresh()
    for first, second in zip(match(fresh()), match(twice), strict=True):
        assert pixels(first) == pixels(second) == pixels(picture(twice))


def test_nothing_crosses_the_names_during_the_match() -> None:
    skies = [pixels(canvas.subsurface(SKY)) for canvas in list(match(fresh()))[:12]]
    assert len(set(skies)) == 1


def test_one_answer_moves_the_ribbon_for_good() -> None:
    def ribbon(balance: float) -> int:
        band = picture(after(fresh(), 90, balance)).subsurface((280, 134, 80, 8))
        return where(band, palette.CREAM).centroid()[0]

    assert ribbon(-1 / 16) + 6 <= ribbon(0) <= ribbon(1 / 16) - 6


def test_a_slip_lasts_until_the_recovery() -> None:
    slipped, steady = fresh(), fresh()
    slipped.slip(1)
    assert pixels(picture(after(slipped, 300))) != pixels(picture(after(steady, 300)))
    for arena in (slipped, steady):
        arena.recover(1)
    assert pixels(picture(after(slipped, 40))) == pixels(picture(after(steady, 40)))


@pytest.mark.parametrize("calm", [False, True])
def test_the_splash_shakes_the_picture_unless_it_is_calm(calm: bool) -> None:
    arena = fresh(calm=calm)
    before = pixels(picture(arena).subsurface(SKY))
    arena.finish(0)
    assert (pixels(picture(after(arena, LANDING)).subsurface(SKY)) == before) == calm


@pytest.mark.parametrize("name", [*AVATARS, GUEST, "unicorn"])
def test_everyone_holds_the_rope_and_stays_in_one_piece(name: str) -> None:
    for pose in (*pullers.HOLD, *pullers.STRAIN, *pullers.DIZZY, pullers.HEAVE, pullers.DRAGGED):
        sprite, x, y = pullers.figure(name, 0, pose)
        shape, (forward, height) = pygame.mask.from_surface(sprite), pullers.hand(pose)
        assert shape.get_at((2 * (forward - x), 2 * (-height - y)))
        assert len(shape.connected_components()) == 1


def test_preparing_comes_to_an_end() -> None:
    assert any(art.prepare() for _ in range(200))
    assert art.prepare_cover()


def test_the_cover_moves_and_keeps_to_its_frame() -> None:
    screen, frame = pygame.Surface((640, 360)), pygame.Rect(150, 60, 320, 164)
    seen = set()
    for avatar, tick in (("cat", 0), ("cat", 50), ("cat", 90), ("robot", 0)):
        screen.fill(UNTOUCHED)
        art.draw_cover(screen.subsurface(frame), avatar, tick)
        assert where(screen.subsurface(frame), UNTOUCHED).count() == 0
        assert where(screen, UNTOUCHED).count() == 640 * 360 - 320 * 164
        seen.add(pixels(screen))
    assert len(seen) == 4
