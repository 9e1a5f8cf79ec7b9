"""Every screen of the island, in every language."""

from functools import partial

import pygame
import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.rules.bestiary import CREATURES
from kiosk.games.island.rules.guide import goal_of
from kiosk.games.island.rules.save import experience_for
from kiosk.games.island.rules.story import NOTES
from kiosk.games.island.rules.world.area import DOOR, ONWARD, SIGN, STONE, TRAINER, area
from kiosk.games.island.scenes.battle import MorrowBattle, TrainerBattle, WildBattle
from kiosk.games.island.scenes.book import BookPage
from kiosk.games.island.scenes.ending import Ending
from kiosk.games.island.scenes.evolution import Evolution
from kiosk.games.island.scenes.first_day import FirstDay
from kiosk.games.island.scenes.hud import draw_hint, draw_status
from kiosk.games.island.scenes.island import Island
from kiosk.games.island.scenes.map_page import MapPage
from kiosk.games.island.scenes.notes import NotesPage
from kiosk.games.island.scenes.progress import ProgressPage
from kiosk.games.island.scenes.view import VIEW
from kiosk.shell.result import Result
from kiosk.ui.dialogue import Dialogue
from kiosk.ui.forms.panel import QuestionPanel
from tests.games.island.explorers import IslandPlayer, is_walking, island_pack, veteran
from tests.samples import read
from tests.sweep import flaws, longest_pack, shows, sweep

A, B, RIGHT = Button.A, Button.B, Button.RIGHT


@shows(BookPage, MapPage, FirstDay, Island)
def first_day(room, language):
    mia = IslandPlayer(room, longest_pack(language))
    for n in range(3):
        room.wait(0.5)
        yield f"fog-{n}"
        mia.answer()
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


@shows(TrainerBattle, NotesPage, ProgressPage)
def late_in_the_game(room, language):
    stones = [f"{k}.{n}" for k in range(1, 9) for n in (1, 2, 3)][1:]
    more = {"stones": stones, "friends": list(CREATURES), "seen": list(CREATURES), "hearts": 11}
    save = veteran(8, "bramble", level=20, wins=5, ticks=99 * 60**3, **more)
    mia = IslandPlayer(room, longest_pack(language), save)
    for page, count, push in (
        ("book", 24, None),
        ("notes", len(NOTES), RIGHT),
        ("progress", 1, RIGHT),
    ):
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
    mia.save.area, mia.save.cell = 1, area(1).before(DOOR)[0]
    mia.scene.session.keep()
    mia.come_back()
    yield "door"
    mia.visit(STONE)
    room.wait(0.5)
    yield "note"
    room.answer(right=False)
    room.wait(1)
    yield "solution"


def all_that_happens(mia, until):
    """Answers rightly, and stops once at each kind of moment and at each line that is said."""
    room, seen = mia.room, set()
    for _step in range(3000):
        scene, panel = room.scene, getattr(room.scene, "panel", None)
        if until():
            return
        if isinstance(panel, Dialogue) and panel.speaking:
            room.tap(A)
            continue
        moment = (scene.kind, panel.page if isinstance(panel, Dialogue) else "")
        if moment not in seen and not room.stage.changing:
            seen.add(moment)
            room.wait(0.3 if panel else 0.05)  # a panel slides in
            yield scene.kind
        if isinstance(panel, QuestionPanel) and panel.asked.is_waiting():
            room.answer()
        elif panel:
            room.tap(A)
        else:
            room.wait(0.5)
    raise AssertionError(f"stuck at {room.scene.kind}")


def in_language(language):
    return island_pack(1).replace("FACH: ", f"SPIELSPRACHE: {language}\nFACH: ")


@shows(WildBattle, Evolution)
def making_friends(room, language):
    save = veteran(1, level=4, experience=experience_for(5) - 1)
    mia = IslandPlayer(room, in_language(language), save)
    battle = mia.meet()
    yield from all_that_happens(
        mia,
        lambda: room.scene is not battle and mia.save.level > 4 and is_walking(room.scene),
    )
    yield "grown"


@shows(MorrowBattle, Ending)
def the_end(room, language):
    save = veteran(1, area=9, cell=area(9).before("<")[0], friends=list(CREATURES))
    mia = IslandPlayer(room, in_language(language), save)
    mia.visit(TRAINER)
    yield from all_that_happens(mia, lambda: isinstance(room.scene, Result))
    room.wait(2)
    yield "result"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("tour", "stop"),
    [
        (first_day, "empty-book"),
        (late_in_the_game, "solution"),
        (making_friends, "island-evolved"),
        (the_end, "island-the-end"),
    ],
)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language, tour, stop):
    assert stop in sweep(room, language, tour)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_of_the_way_fits_its_plate(language):
    _, pack = translator(language), read(longest_pack(language)).pack
    journeys = [veteran(beaten) for beaten in range(9)] + [veteran(8, morrow_beaten=True)]
    hints = {goal_of(one, area(k), pack, _).text for one in journeys for k in range(1, 10)}
    assert len(hints) > 20
    for hint in hints:
        assert list(flaws(partial(draw_hint, top=10, text=hint, tick=1, fresh=False))) == []


def test_the_map_is_whole_as_soon_as_a_panel_is_gone(room):
    def drawn(rows, *, free):
        canvas = pygame.Surface(VIEW.size)
        canvas.set_clip(VIEW.move_to(height=rows))
        view.draw(canvas, free=free, goal=None)
        return pygame.image.tobytes(canvas, "RGB")

    start = (3, area(1).spot(ONWARD)[1])
    view = IslandPlayer(room, island_pack(2), veteran(1, cell=start)).scene.roaming.view
    room.wait(3)
    drawn(60, free=False)
    assert drawn(VIEW.height, free=False) == drawn(VIEW.height, free=True)


def test_the_status_plate_shows_a_new_companion_at_once(room):
    plates = set()
    for chosen in ("ember", "brook"):
        canvas = pygame.Surface(VIEW.size)
        draw_status(canvas, 10, veteran(1, chosen), 0, translator("en"))
        plates.add(pygame.image.tobytes(canvas, "RGB"))
    assert len(plates) == 2
