"""Telling the cabinet's screens apart by their pixels."""

import pygame
from pygame.transform import average_color

from kiosk.engine import palette
from kiosk.engine.scenes import SCREEN
from kiosk.ui.art.logo import logo


def share(screen, colour, rect) -> float:
    """How much of `rect` has exactly this colour."""
    if screen.size != SCREEN.size:  # the firmware's text mode
        return 0
    part = screen.subsurface(rect)
    same = pygame.mask.from_threshold(part, colour, (1, 1, 1, 255))
    return same.count() / (part.width * part.height)


def title(screen) -> bool:
    """The logo is there, at any height of its bobbing, and so is the prompt."""
    if screen.size != SCREEN.size or not share(screen, palette.CREAM, (200, 322, 240, 14)):
        return False
    picture = logo()
    solid = pygame.mask.from_surface(picture)
    left = SCREEN.centerx - picture.width // 2
    # Only the lowest third, which no short notice covers.
    points = [
        (x, y)
        for x in range(0, picture.width, 7)
        for y in range(picture.height * 2 // 3, picture.height, 3)
        if solid.get_at((x, y))
    ]
    return any(
        all(screen.get_at((left + x, top + y))[:3] == picture.get_at((x, y))[:3] for x, y in points)
        for top in range(12, 25)
    )


def _banner(screen, colour) -> bool:
    return share(screen, colour, (16, 12, 608, 6)) > 0.9


def good_news(screen) -> bool:
    return _banner(screen, palette.FOREST)


def bad_news(screen) -> bool:
    return _banner(screen, palette.WINE)


def no_news(screen) -> bool:
    return title(screen) and not good_news(screen) and not bad_news(screen)


def _focus(screen, rect) -> bool:
    return share(screen, palette.GOLD, rect) > 0.5


def players(screen) -> bool:
    return (
        _focus(screen, (30, 80, 170, 20)) and share(screen, palette.NAVY, (240, 80, 60, 20)) > 0.3
    )


def guest_chosen(screen) -> bool:
    return _focus(screen, (320, 80, 90, 20)) and not _focus(screen, (30, 80, 170, 20))


def packs(screen) -> bool:
    """The first card begins further right once there are enough packs for a rail."""
    return _focus(screen, (168, 62, 40, 6)) and _focus(screen, (240, 62, 60, 6))


def games(screen) -> bool:
    return _focus(screen, (30, 235, 300, 70))


def last_game(screen) -> bool:
    """Its dot is lit, in the corner of the cover."""
    return games(screen) and _focus(screen, (328, 67, 10, 10))


def trainers(screen) -> bool:
    return (
        share(screen, palette.NIGHT, (20, 70, 270, 100)) > 0.6
        and share(screen, palette.GOLD, (0, 230, 640, 90)) > 0.005
        and not games(screen)
    )


def greeting(screen) -> bool:
    return share(screen, palette.WHITE, (20, 275, 600, 40)) > 0.7


_OPTIONS = (330, 190, 280, 120)


def choices(screen) -> bool:
    return share(screen, palette.NAVY, _OPTIONS) > 0.4


def option_chosen(screen) -> bool:
    return choices(screen) and share(screen, palette.GOLD, _OPTIONS) > 0.08


def no_option_chosen(screen) -> bool:
    return not option_chosen(screen)


TO_AN_ANSWER = (
    ("a", players),
    ("right", guest_chosen),
    ("a", packs),
    ("a", games),
    ("left", last_game),
    ("a", trainers),
    ("a", greeting),
    ("b", choices),
    ("down", option_chosen),
    ("a", no_option_chosen),
)
"""From the title, as a guest, in a quick duel of the pack that came last."""


def _italian_green(screen, rect) -> bool:
    if screen.size != SCREEN.size:
        return False
    return pygame.Vector3(average_color(screen, rect)[:3]).distance_to((0, 146, 70)) < 8


def picture_question(screen) -> bool:
    return _italian_green(screen, (50, 170, 50, 120)) and not full_picture(screen)


def full_picture(screen) -> bool:
    return _italian_green(screen, (60, 0, 160, 360))


TO_A_PICTURE = (*TO_AN_ANSWER[:-3], ("b", picture_question), ("left", full_picture))


def pin_pad(screen) -> bool:
    return (
        screen.size == SCREEN.size
        and not title(screen)
        and share(screen, palette.INK, (0, 346, 640, 14)) == 1
    )


def _card(name, rect, *elsewhere):
    """The cursor is there, and reaches no further."""

    def shows(screen) -> bool:
        return _focus(screen, rect) and not any(_focus(screen, other) for other in elsewhere)

    shows.__name__ = name
    return shows


def success(screen) -> bool:
    return share(screen, palette.FOREST, (80, 96, 480, 20)) > 0.9


def _row(page: str, number: int, left: int = 24, *elsewhere):
    """By its lower edge, which no notice covers."""
    y = 98 + 52 * (number - 1)
    others = [(x, y, 30, 3) for x in elsewhere]
    return _card(f"row {number} of {page}", (left, y, 170, 3), *others)


def _corner(row: int):
    return _row("the corner", row, 24, 400)


def _list(row: int):
    return _row("a list", row, 380, 24)


TO_THE_CARDS = (
    ("a", _corner(1)),
    ("down", _corner(2)),
    ("down", _corner(3)),
    ("a", _list(1)),
    ("down", _list(2)),
    ("down", _list(3)),
    ("a", _row("the classes", 1, 24, 240)),
    ("a", success),
)
"""From the PIN pad, with the digits typed, to the answer cards on the stick."""

ON_TO_A_REPORT = (
    ("a", _list(3)),
    ("b", _corner(3)),
    ("down", _corner(4)),
    ("down", _corner(5)),
    ("a", _list(1)),
    ("a", _row("the classes", 1, 24, 240)),
    ("a", success),
)
