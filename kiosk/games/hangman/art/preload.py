"""Paints sprites ahead of use while the screen is being wiped, one step a tick."""

from collections.abc import Iterator
from itertools import zip_longest
from string import ascii_lowercase, digits

from kiosk.engine import fonts
from kiosk.games.hangman import art
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.wardrobe.victory import victory


def for_lobby(figure: str) -> Iterator[object]:
    while not art.coming_backdrop(figure).advance():
        yield None
    yield from zip_longest(fonts.preloading(32, "Hangm", heavy=True), art.poses(figure).steps())


def for_round(figure: str, look: str, keys: Iterator[None]) -> Iterator[object]:
    """Each step has some of the figure, of the `keys` and of the rest."""
    return zip_longest(art.poses(figure).steps(), keys, _the_rest(look))


def _the_rest(look: str) -> Iterator[None]:
    yield from fonts.preloading(15, digits, heavy=True, at_a_time=5)
    yield from fonts.preloading(32, ascii_lowercase, at_a_time=9)
    for pose in ("cheer", "hurt", "beaten"):
        avatar_frames(look, pose)
        yield
    yield from victory(look).paint()
