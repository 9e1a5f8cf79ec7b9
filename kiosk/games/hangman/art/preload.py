"""Paints sprites ahead of use while the screen is being wiped, one step a tick."""

from collections.abc import Iterator
from string import ascii_lowercase, digits

from kiosk.engine import fonts
from kiosk.games.hangman import art
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.wardrobe.victory import victory

_POSES_A_STEP = 24


def for_lobby(figure: str) -> Iterator[None]:
    yield from art.coming_backdrop(figure).steps()
    yield from fonts.preloading(32, "Hangm", heavy=True)
    yield from _poses(figure)


def for_round(figure: str, look: str) -> Iterator[None]:
    yield from fonts.preloading(15, digits, heavy=True, at_a_time=10)
    yield from fonts.preloading(32, ascii_lowercase, at_a_time=26)
    for pose in ("cheer", "hurt", "beaten"):
        avatar_frames(look, pose)
        yield
    yield from victory(look).paint()
    yield from _poses(figure)


def _poses(figure: str) -> Iterator[None]:
    while not any(art.poses(figure).advance() for _ in range(_POSES_A_STEP)):
        yield
