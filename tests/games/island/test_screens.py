"""Every screen of the island, in every language."""

import pytest

from kiosk.controls import Button
from kiosk.games.island.bestiary import CREATURES
from kiosk.games.island.story import NOTES
from kiosk.games.island.world.area import DOOR, SIGN, STONE, TRAINER, area
from kiosk.i18n import LANGUAGES
from tests.games.island.explorers import Traveller, veteran
from tests.sweep import longest_pack, sweep

A, B, RIGHT = Button.A, Button.B, Button.RIGHT


def first_day(room, language):
    mia = Traveller(room, longest_pack(language))
    for n in range(3):
        room.press(RIGHT)
        yield f"companion-{n}"
    room.press(A)
    room.wait(1)
    mia.go_on()
    yield "pier"
    mia.visit(SIGN)
    room.wait(2)
    yield "puzzle"
    room.press(B)
    yield "menu"
    mia.choose("map")
    for n, push in enumerate((Button.LEFT, Button.UP, RIGHT)):
        room.press(push)
        yield f"map-{n}"
    room.press(B)
    mia.open("book")
    yield "empty-book"


def late_in_the_game(room, language):
    stones = [f"{k}.{n}" for k in range(1, 9) for n in (1, 2, 3)][1:]
    more = {"stones": stones, "friends": list(CREATURES), "seen": list(CREATURES), "hearts": 11}
    journey = veteran(8, "bramble", level=20, wins=5, ticks=99 * 60**3, **more)
    mia = Traveller(room, longest_pack(language), journey)
    for page, count, push in (("book", 24, None), ("notes", len(NOTES), RIGHT), ("progress", 1, A)):
        mia.open(page)
        for n in range(count):
            room.tap(push or Button.DOWN | (RIGHT if n % 3 == 0 else Button.NONE))
            yield f"{page}-{n}"
        room.press(B)
    mia.visit(TRAINER)
    room.wait(0.5)
    yield "rematch"
    mia.choose("yes")
    room.wait(0.5)
    yield "question"
    room.press(B)
    yield "bag"
    mia.choose("flee")
    mia.open("map")
    yield "map"
    room.press(B)
    mia.journey.area, mia.journey.cell = 1, area(1).before(DOOR)[0]
    mia.scene.stay.keep()
    mia.come_back()
    yield "door"
    mia.visit(STONE)
    room.wait(0.5)
    yield "note"
    room.answer(right=False)
    room.wait(1)
    yield "solution"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("tour", "last"), [(first_day, "empty-book"), (late_in_the_game, "solution")]
)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language, tour, last):
    assert last in sweep(room, language, tour)
