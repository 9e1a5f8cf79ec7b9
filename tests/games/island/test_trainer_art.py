from itertools import combinations

import pygame
import pytest

from kiosk.games.island.art.trainers import POSES, trainer_face, trainer_frames, trainer_missile
from tests.games.senses import pixels

NUMBERS = range(1, 9)
FRAMES = {"idle": 4, "talk": 2, "attack": 2, "hurt": 1, "beaten": 1, "cheer": 2}


@pytest.mark.parametrize("number", NUMBERS)
def test_every_pose_has_distinct_frames_that_stand_on_the_baseline(number: int) -> None:
    assert {pose: len(trainer_frames(number, pose)) for pose in POSES} == FRAMES
    frames = [frame for pose in POSES for frame in trainer_frames(number, pose)]
    assert len({pixels(frame) for frame in frames}) == len(frames)
    for frame in frames:
        assert frame.get_size() == (128, 128)
        assert frame.get_colorkey()
        assert frame.get_bounding_rect().bottom == 128


@pytest.mark.parametrize("number", NUMBERS)
def test_a_trainer_stands_tall_and_centred_and_sinks_when_beaten(number: int) -> None:
    standing = trainer_frames(number, "idle")[0]
    height = standing.get_bounding_rect().height
    assert 108 <= height <= 124
    # Props pull the outline sideways. The feet are what must meet the shadow.
    soles = standing.subsurface((0, 126, 128, 2)).get_bounding_rect()
    assert abs(soles.centerx - 64) <= 8
    assert trainer_frames(number, "beaten")[0].get_bounding_rect().height <= height - 10


def test_silhouettes_differ() -> None:
    masks = [pygame.mask.from_surface(trainer_frames(number, "idle")[0]) for number in NUMBERS]
    for one, other in combinations(masks, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


@pytest.mark.parametrize("number", NUMBERS)
def test_face_fills_its_tile_and_missile_moves(number: int) -> None:
    face = trainer_face(number)
    assert face.get_size() == (48, 48)
    assert 48 * 24 < pygame.mask.from_surface(face).count() < 48 * 48
    missile = trainer_missile(number)
    assert 2 <= len({pixels(frame) for frame in missile}) == len(missile) <= 4
    assert {frame.get_size() for frame in missile} == {(32, 32)}


@pytest.mark.parametrize(("number", "pose"), [(0, "idle"), (9, "idle"), (1, "head")])
def test_unknown_trainer_or_pose_is_refused(number: int, pose: str) -> None:
    with pytest.raises(ValueError, match="no such"):
        trainer_frames(number, pose)
