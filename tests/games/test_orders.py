"""Orders in every game that asks them."""

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL, QuickDuel
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.practice.game import PRACTICE
from kiosk.shell.autoplay import sign_out
from kiosk.shell.result import Result
from kiosk.storage.preferences import store_setting
from tests import flags
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.games.test_cues import to_a_question
from tests.sweep import long, shows, sweep


def order(prompt, steps, more=""):
    return f"FRAGE: {prompt}\nREIHENFOLGE: {' | '.join(steps)}\n{more}"


COUNTING = "".join(order(f"Count on from {n}.", map(str, range(n, n + 4))) for n in range(8))
PICTURES = order("From north to south", (f"{country}.png" for country in flags.FLAGS))
WHY = f"ERKLÄRUNG: {long(600)}\n"
TOUR = {
    "longest": order(long(600), (long(300, letter) for letter in "ABCDEFGH"), WHY),
    "beside-a-picture": order(long(90), (long(70, a) for a in "ABCDEFGH"), "BILD: Mali.png\n"),
    "words": order("Sun", ["Mercury", "Venus", "Earth", "Mars", "Jupiter", "Saturn", "Uranus"]),
    "pictures": PICTURES + WHY,
}


@pytest.mark.parametrize("game", [QUICK_DUEL, PRACTICE, LAB_RUN], ids=lambda game: game.id)
def test_an_order_is_asked_judged_and_recorded(room, game):
    flags.stock(room, COUNTING)
    to_a_question(room, game)
    room.answer(right=False)
    room.wait(1)
    assert "Not quite." in room.screen
    room.wait(1)
    room.tap(Button.A)
    room.wait(3)
    room.answer()
    rows = room.database.run("SELECT form, correct FROM answers").fetchall()
    assert rows == [("order", 0), ("order", 1)]


def test_on_the_island_b_takes_back_before_it_opens_the_bag_with_its_joker(room):
    mia = IslandPlayer(room, island_pack(1, COUNTING), veteran(0, bag={"berry": 0, "joker": 1}))
    panel = mia.meet().panel
    room.wait(1)
    room.press(Button.RIGHT, Button.A, Button.B)
    assert (mia.scene.panel, panel.form.laid) == (panel, [])
    mia.open("joker")
    assert [panel.form.cards[n] for n in panel.form.laid] == [panel.task.question.steps[0]]
    mia.answer()
    rows = room.database.run("SELECT form, correct, help FROM answers").fetchall()
    assert rows == [("order", 1, "joker")]


def test_the_result_reminds_of_a_missed_order_and_names_no_file(room):
    for questions in (order("Grow", ["egg", "larva", "beetle"]), PICTURES):
        flags.stock(room, questions)
        to_a_question(room)
        room.finish_duel(right=False)
        assert ("egg → larva → beetle" in room.screen) == (questions is not PICTURES)
        assert ".png" not in room.screen
        assert (flags.widest_stripe(room, "Mali")[1] > 16) == (questions is PICTURES)
        room.do(sign_out(room.stage, room.auto))


@shows(QuickDuel, Result)
def orders(room, language):
    store_setting(room.database, settings.LARGE_TEXT, language in ("de", "fr"))
    for name, question in TOUR.items():
        flags.stock(room, question, f"SPIELSPRACHE: {language}\n")
        to_a_question(room)
        yield name
        room.press(Button.DOWN, Button.A)
        yield f"{name}-begun"
        room.answer(right=False)
        room.wait(1.6)
        yield f"{name}-solution"
        room.next_question()
        room.ask_to_be_shown()
        room.wait(1.6)
        yield f"{name}-shown"
        if name == "longest":
            room.finish_duel(right=False)
            yield "result"
        room.do(sign_out(room.stage, room.auto))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_an_order_is_cut_off(room, language):
    assert len(sweep(room, language, orders)) == 17
