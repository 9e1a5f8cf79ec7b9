"""A form that replays its blits looks, in every frame, as if it had been drawn anew."""

from functools import partial
from itertools import islice
from random import Random
from unittest.mock import patch

import pygame
import pytest

from kiosk.engine.recording import Recording
from kiosk.engine.scenes import SCREEN
from kiosk.engine.snapshot import Snapshot
from kiosk.engine.text import Style, write
from kiosk.games.practice.game import PRACTICE
from kiosk.games.versus.game import VERSUS
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.solution import SolutionPanel
from kiosk.ui.menu import Item, Menu
from tests import flags
from tests.samples import CHOICES, SENTENCES, TYPED

STEPS = "FRAGE: Order them.\nREIHENFOLGE: egg | larva | pupa | beetle\n\n"
BINS = "FRAGE: Sort them.\nGRUPPE: Birds: owl | duck\nGRUPPE: Fish: cod | eel\n\n"
FORMS = {
    "choice": CHOICES,
    "tiles": flags.POINTING,
    "typed": TYPED,
    "sentence": SENTENCES,
    "order": "".join(STEPS.replace("them", f"list {n}") for n in range(4)),
    "groups": "".join(BINS.replace("them", f"heap {n}") for n in range(4)),
}


def pixels_of(draw):
    canvas = pygame.display.get_surface() or pygame.display.set_mode(SCREEN.size)
    canvas.fill("black")
    draw(canvas)
    return canvas.get_buffer().raw


def looks_as_if_drawn_anew(draw):
    replayed = pixels_of(draw)
    with (
        patch.object(Recording, "draw", lambda _own, canvas, key, paint, *_, **__: paint(canvas)),
        patch.object(Snapshot, "draw", lambda _own, canvas, _panel, _key, paint: paint(canvas)),
    ):
        return pixels_of(draw) == replayed


@pytest.mark.parametrize("form", FORMS)
def test_a_wrong_answer_its_solution_and_a_right_answer(room, form):
    room.open_game(None, flags.stock(room, FORMS[form]).key, PRACTICE)
    pupil, scene, seen = AutoInput(Random(1), pace=2), room.scene, set()
    pupil.errs = lambda: "solution" not in seen

    def watching(moves):
        for buttons in moves:
            yield buttons
            if panel := scene.panel:
                assert looks_as_if_drawn_anew(panel.draw), (scene.kind, scene.age)
                if isinstance(panel, SolutionPanel):
                    seen.add("solution")
                elif panel.shown_as_right:
                    seen.add("right")
                elif "right" in seen:
                    return

    room.do(watching(islice(PRACTICE.autoplay(room.stage, pupil), 2000)))
    assert seen == {"solution", "right"}


def test_the_panels_of_a_tug_of_war_with_pictures(room):
    room.open_game(None, flags.stock(room, flags.NAMING + flags.POINTING).key, VERSUS)
    kinds = set()

    def watching(moves):
        for buttons in moves:
            yield buttons
            kinds.add(room.scene.kind)
            if room.scene.kind in ("versus", "versus-slip") and room.scene.age % 3 == 0:
                assert looks_as_if_drawn_anew(room.scene.draw), room.scene.age

    pupil = AutoInput(Random(1), mistakes=0.5, pace=2)
    room.do(watching(islice(VERSUS.autoplay(room.stage, pupil), 1100)))
    assert {"versus", "versus-slip"} <= kinds


def test_a_text_that_scrolls_goes_on_scrolling():
    recording, box = Recording(), (0, 0, 100, 20)

    def at(tick):
        def paint(canvas):
            write(canvas, "one two three four five six seven eight nine", box, Style(), tick)

        return pixels_of(lambda canvas: recording.draw(canvas, "unchanged", paint))

    assert len({at(0), at(240)}) == 2


def test_a_replay_follows_a_card_that_glides_up_while_its_text_scrolls():
    painted = []

    def paint(canvas, text, top, tick):
        painted.append(tick)
        theme.panel(canvas, (0, top, 120, 40))
        write(canvas, text, (10, top + 10, 100, 20), Style(), tick)

    for text in ("short", "one two three four five six seven eight nine"):
        recording, pictures = Recording(), set()
        for tick in range(0, 260, 4):
            top = max(0, 20 - tick)
            card = partial(paint, text=text, top=top, tick=tick)
            painted.clear()
            replayed = pixels_of(partial(recording.draw, key=text, paint=card, tick=tick, top=top))
            assert tick <= 20 or not painted
            assert replayed == pixels_of(card)
            pictures.add(hash(replayed))
        assert (len(pictures) > 6) == (text != "short")


def test_the_cards_of_a_menu_while_the_cursor_hops_through_them(room):
    items = [
        Item("Loudness", print, icon("play"), value="3", turn=print),
        Item("A label that is much too long for its card " * 4, print, detail="More"),
        Item("Ada", print, look="fox"),
    ]
    menu = Menu(room.cabinet.shell.ui, items, (20, 20, 400, 100))
    for tick in range(200):
        menu.move(0, int(tick in (20, 150, 170, 183)))
        assert looks_as_if_drawn_anew(menu.draw), tick
