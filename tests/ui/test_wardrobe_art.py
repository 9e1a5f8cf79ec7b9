"""Trails, victory poses and name frames."""

from functools import partial
from itertools import chain

import pygame
import pytest

from kiosk.engine.palette import WHITE
from kiosk.engine.sprites import blank
from kiosk.engine.text import RIGHT, Style, block
from kiosk.learning.wardrobe import THINGS, Slot
from kiosk.ui.art.avatars import AVATARS, GUEST
from kiosk.ui.art.wardrobe.name_frames import draw_name
from kiosk.ui.art.wardrobe.pictures import thing_picture
from kiosk.ui.art.wardrobe.trails import Trail, draw_trail
from kiosk.ui.art.wardrobe.victory import Victory
from tests.classroom import written_by
from tools import wardrobe_sheets

TRAILS, POSES, FRAMES = (
    [thing.id for thing in THINGS.values() if thing.slot is slot]
    for slot in (Slot.TRAIL, Slot.POSE, Slot.FRAME)
)
pygame.font.init()


def covered(blits):
    first, *rest = (picture.get_rect(topleft=corner) for picture, corner in blits)
    return first.unionall(rest)


def test_no_two_things_have_the_same_tile():
    tiles = [thing_picture(THINGS[name], "owl") for name in (*TRAILS, *POSES, *FRAMES)]
    assert {tile.size for tile in tiles} == {(64, 64)}
    assert len({pygame.image.tobytes(tile, "RGB") for tile in tiles}) == 28


@pytest.mark.parametrize("name", TRAILS)
def test_a_trail_stays_close_behind_a_runner_and_ends_when_they_stop(name):
    trail = Trail(f"fox+{name}")
    for x in range(0, 3001, 6):
        trail.follow((x, 0))
    area = covered(trail.blits())
    assert 3000 - 140 < area.left < 3000 - 60
    assert area.right < 3000 + 24
    assert len(trail.blits()) <= 28
    for _ in range(64):
        trail.follow((3000, 0))
    assert trail.blits() == []


def test_no_trail_is_drawn_across_a_jump_to_another_place_or_without_wearing_one():
    worn, bare = Trail("fox+rainbow"), Trail("fox+cap")
    for x in (*range(50), 900):
        worn.follow((x, 0))
        bare.follow((x % 900, 0))
    assert worn.blits() == bare.blits() == []


def test_an_attack_leaves_a_trail_that_passes():
    def width(tick):
        canvas = blank((200, 100))
        draw_trail(canvas, "fox+hearts", (150, 90), tick, lasting=60)
        return canvas.get_bounding_rect().width

    assert width(200) == 0 < width(5) < width(60)


@pytest.mark.parametrize("pose", POSES)
def test_a_pose_keeps_to_its_room_on_every_avatar_under_the_tallest_hat(pose):
    for n, avatar in enumerate((*AVATARS, GUEST)):
        victory = Victory(f"{avatar}+storm_cloud+{pose}", 1, (1, -1)[n % 2])
        moments = [victory.blits((0, 0), tick) for tick in range(victory.ticks)]
        assert pygame.Rect(-36, -68, 72, 73).contains(covered(chain(*moments))), avatar
        assert len({tuple(blits) for blits in moments}) >= 4


@pytest.mark.parametrize("name", ["I", "Émilie", "Maximiliane-Sophie", "W" * 24, "محمد علي"])
@pytest.mark.parametrize("box", [(20, 20, 60, 17), (20, 20, 150, 42), (20, 20, 300, 30)])
def test_a_frame_never_shrinks_moves_out_or_covers_a_name(name, box):
    style = Style(across=RIGHT)
    plain = block(name, box, style)
    for frame in FRAMES:
        (text,), canvas = written_by(
            partial(draw_name, name=name, look=f"fox+{frame}", box=box, style=style)
        )
        assert (text.layout.size, text.hidden_lines) == (plain.layout.size, plain.hidden_lines)
        assert [one.text for one in text.layout.lines] == [one.text for one in plain.layout.lines]
        assert plain.box.contains(text.box)
        text.paint(alone := blank(canvas.get_size()))
        letters, seen = (pygame.mask.from_threshold(s, WHITE, (1, 1, 1)) for s in (alone, canvas))
        assert seen.overlap_area(letters, (0, 0)) == letters.count()


def test_the_sheets_show_each_kind_of_thing_and_the_title(tmp_path):
    wardrobe_sheets.main([str(tmp_path), "hearts", "wood", "wave", "title"])
    assert len([*tmp_path.glob("*.png")]) == 4
