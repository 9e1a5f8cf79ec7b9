"""What is got ready while the screen is being wiped, a step a tick."""

from collections.abc import Iterator
from string import ascii_lowercase, ascii_uppercase, digits

from kiosk.engine import fonts
from kiosk.games.hangman import art


def for_lobby(figure: str) -> Iterator[None]:
    yield from art.coming_backdrop(figure).steps()
    yield from fonts.warming(18, ascii_lowercase, at_a_time=13)
    yield from fonts.warming(32, "Hangm", heavy=True)
    yield from _poses(figure)


def for_round(figure: str) -> Iterator[None]:
    yield from fonts.warming(20, ascii_uppercase, heavy=True, at_a_time=13)
    for size in (15, 16):
        yield from fonts.warming(size, digits, heavy=True, at_a_time=10)
    for size in (14, 16, 32):
        yield from fonts.warming(size, ascii_lowercase, at_a_time=26)
    yield from fonts.warming(22, ascii_lowercase, heavy=True, at_a_time=26)
    yield from _poses(figure)


def _poses(figure: str) -> Iterator[None]:
    while not art.poses(figure).advance():
        yield
