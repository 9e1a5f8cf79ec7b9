from itertools import combinations

import pygame
import pytest

from kiosk.ui.art.avatars import AVATARS, GUEST, POSES, avatar_face, avatar_frames

EVERYONE = (*AVATARS, GUEST)


def pixels(surface: pygame.Surface) -> bytes:
    return pygame.image.tobytes(surface, "RGB")


def shape(name: str, pose: str = "idle") -> pygame.mask.Mask:
    return pygame.mask.from_surface(avatar_frames(name, pose)[0])


@pytest.mark.parametrize("name", EVERYONE)
def test_every_frame_is_one_size_and_stands_on_the_bottom_row(name: str) -> None:
    counts = {pose: len(avatar_frames(name, pose)) for pose in POSES}
    assert counts == {"idle": 4, "attack": 2, "hurt": 1, "beaten": 1, "cheer": 2}
    for pose in POSES:
        for frame in avatar_frames(name, pose):
            assert frame.get_size() == (80, 80)
            assert frame.get_colorkey() == tuple(frame.get_at((79, 0)))
            assert frame.get_bounding_rect().bottom == 80


@pytest.mark.parametrize("name", EVERYONE)
def test_no_two_frames_are_alike(name: str) -> None:
    frames = [pixels(frame) for pose in POSES for frame in avatar_frames(name, pose)]
    assert len(set(frames)) == len(frames)


@pytest.mark.parametrize("name", EVERYONE)
def test_a_figure_is_one_piece_of_duelling_height(name: str) -> None:
    (body,) = shape(name).get_bounding_rects()
    assert 64 <= body.height <= 76


def test_silhouettes_differ_by_more_than_a_detail() -> None:
    for first, second in combinations(EVERYONE, 2):
        one, other = shape(first), shape(second)
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.85, (first, second)


def test_everyone_has_their_own_face() -> None:
    faces = [avatar_face(name) for name in EVERYONE]
    assert {face.get_size() for face in faces} == {(32, 32)}
    assert len({pixels(face) for face in faces}) == len(EVERYONE)


@pytest.mark.parametrize("name", ["unicorn", "", "effects"])
def test_an_unknown_avatar_is_the_guest(name: str) -> None:
    assert pixels(avatar_face(name)) == pixels(avatar_face(GUEST))
    assert pixels(avatar_frames(name, "hurt")[0]) == pixels(avatar_frames(GUEST, "hurt")[0])
