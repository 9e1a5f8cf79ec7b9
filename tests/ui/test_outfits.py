"""Hats and colours, on every avatar and in every way of drawing one."""

from itertools import chain, combinations, product
from operator import itemgetter
from pathlib import Path

import pygame
import pytest

from kiosk.engine.composite_sprites import layers_of
from kiosk.engine.sprites import SCALE, from_grid, sheet
from kiosk.games.island.art.sheets import walker
from kiosk.games.versus.art import pullers
from kiosk.learning.wardrobe import THINGS, Slot
from kiosk.ui.art import small_avatars
from kiosk.ui.art.avatars import (
    AVATARS,
    GUEST,
    HEADROOM,
    POSES,
    TALLEST_FACE,
    Frame,
    avatar_face,
    avatar_frames,
    avatar_parts,
    dressed_head,
    posed,
)
from kiosk.ui.art.wardrobe.pictures import thing_picture
from tools import wardrobe_sheets

EVERYONE = (*AVATARS, GUEST)
HATS = [thing.id for thing in THINGS.values() if thing.slot is Slot.HAT]
COLOURS = [thing.id for thing in THINGS.values() if thing.slot is Slot.COLOUR]


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def share_unlike(one: pygame.Surface, other: pygame.Surface) -> float:
    """The share of a figure's pixels that have a clearly different colour in the other."""
    alike = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40, 255), other).count()
    return (one.width * one.height - alike) / pygame.mask.from_surface(one).count()


@pytest.mark.parametrize("avatar", EVERYONE)
def test_every_hat_has_room_wherever_the_head_moves(avatar: str) -> None:
    """A head moves up to 4 to the left, 3 to the right and 1 up."""
    for hat, phase in product(HATS, range(3)):
        grid, corner = avatar_parts(f"{avatar}+{hat}")[f"hat_{phase}"]
        room = pygame.Rect(4, 1 - HEADROOM, 33, 40)
        assert room.contains(from_grid(grid).get_rect(topleft=corner)), hat


@pytest.mark.parametrize("avatar", EVERYONE)
def test_only_sunglasses_hide_the_eyes(avatar: str) -> None:
    def hidden(hat: str) -> float:
        parts = avatar_parts(f"{avatar}+{hat}")
        (eyes, at), (grid, corner) = parts["look"], parts["hat_0"]
        shape, over = (pygame.mask.from_surface(from_grid(one)) for one in (eyes, grid))
        return shape.overlap_area(over, (corner[0] - at[0], corner[1] - at[1])) / shape.count()

    assert [hat for hat in HATS if hidden(hat) > 0.4] == ["sunglasses"]


@pytest.mark.parametrize("avatar", EVERYONE)
def test_every_thing_shows_on_a_face_that_still_fits_a_list(avatar: str) -> None:
    faces = [avatar_face(f"{avatar}+{thing}") for thing in ("", *HATS, *COLOURS)]
    assert len(set(map(pixels, faces))) == len(faces)
    assert {face.width for face in faces} == {32}
    assert max(face.height for face in faces) <= TALLEST_FACE


@pytest.mark.parametrize("avatar", EVERYONE)
def test_colours_differ_clearly_from_the_own_and_from_each_other(avatar: str) -> None:
    figures = {colour: posed(f"{avatar}+{colour}", [Frame()])[0] for colour in ("", *COLOURS)}
    for one, other in combinations(figures, 2):
        assert share_unlike(figures[one], figures[other]) > 0.2, (one, other)


def test_a_hat_follows_the_head() -> None:
    rest, moved = posed("panda+top_hat", [Frame(), Frame(head=(3, 1))])
    hat = pygame.Rect(8, 0, 26, HEADROOM + 8)
    assert pygame.mask.from_surface(rest.subsurface(hat)).count() > 150
    assert pixels(rest.subsurface(hat)) == pixels(moved.subsurface(hat.move(3, 1)))


def test_a_hat_makes_the_frames_taller_and_leaves_the_feet_where_they_were() -> None:
    for pose in POSES:
        bare, hatted = avatar_frames("fox", pose)[0], avatar_frames("fox+wizard", pose)[0]
        assert hatted.size == (80, 80 + HEADROOM * SCALE)
        feet = (
            figure.copy().subsurface(0, figure.height - 20, 80, 20) for figure in (bare, hatted)
        )
        assert len(set(map(pixels, feet))) == 1


def test_a_hat_replaces_the_owls_own_but_sunglasses_do_not() -> None:
    def has_blue_hat(look: str) -> bool:
        return "B" in avatar_parts(look)["head"][0]

    assert has_blue_hat("owl+sunglasses")
    assert not has_blue_hat("owl+halo")


def test_a_colour_leaves_the_hat_alone() -> None:
    assert avatar_parts("fox+cap+gold")["hat_0"] == avatar_parts("fox+cap")["hat_0"]


@pytest.mark.parametrize("avatar", EVERYONE)
def test_the_walker_and_the_puller_wear_the_look(avatar: str) -> None:
    looks = (avatar, f"{avatar}+cap", f"{avatar}+mint")
    for pose in ("walk-up", "walk-down", "walk-left", "stand-right", "cheer"):
        assert len({pixels(walker(look)(pose)[0]) for look in looks}) == 3
    for stance in (pullers.HEAVE, pullers.SOAKED):
        assert len({pixels(pullers.figure(look, 0, stance).sprite) for look in looks}) == 3


@pytest.mark.parametrize("avatar", EVERYONE)
def test_every_hat_has_room_in_a_walkers_frame(avatar: str) -> None:
    grids = sheet(small_avatars.SHEETS / f"{avatar}.txt")
    for view, hat in product(("down", "left", "up"), HATS):
        layers = chain(*layers_of(grids[f"walk-{view}"]))
        highest = min((at for part, at in layers if part == f"head-{view}"), key=itemgetter(1))
        head, hats = dressed_head(f"{avatar}+{hat}", view, (grids[f"head-{view}"], highest))
        for grid, corner in (head, hats[0]):
            assert pygame.Rect(0, 0, 32, 32).contains(from_grid(grid).get_rect(topleft=corner)), hat


def test_a_thing_from_a_newer_version_is_left_out() -> None:
    assert pixels(avatar_face("fox+tiara+mint")) == pixels(avatar_face("fox+mint"))


def test_a_day_of_looks_does_not_fill_the_caches() -> None:
    for hat, colour in product(HATS[:9], COLOURS):
        avatar_face(f"cat+{hat}+{colour}")
        avatar_frames(f"cat+{hat}+{colour}", "hurt")
    for cached in (avatar_face, avatar_frames, avatar_parts):
        assert cached.cache_info().currsize < 9 * len(COLOURS)


def test_a_tile_shows_its_thing_and_nothing_else_that_is_worn() -> None:
    tiles = [thing_picture(THINGS[name], "owl+crown+lava") for name in (*HATS, *COLOURS)]
    assert {tile.size for tile in tiles} == {(64, 64)}
    assert len(set(map(pixels, tiles))) == len(tiles)
    assert pixels(tiles[0]) == pixels(thing_picture(THINGS[HATS[0]], "owl"))


def test_the_tool_draws_a_sheet_for_each_thing(tmp_path: Path) -> None:
    wardrobe_sheets.main([str(tmp_path), "cap"])
    assert [path.name for path in tmp_path.iterdir()] == ["hat-cap.png"]
    with pytest.raises(SystemExit):
        wardrobe_sheets.main([str(tmp_path), "tiara"])
