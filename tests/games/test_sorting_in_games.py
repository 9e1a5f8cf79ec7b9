"""Sorting questions in every game that asks them."""

from random import Random

import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.island.rules.world.area import STONE
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL, QuickDuel
from kiosk.games.practice.game import PRACTICE
from kiosk.shell.autoplay import sign_out
from kiosk.shell.result import Result
from kiosk.storage.preferences import store_setting
from kiosk.ui.autoplay import AutoInput
from tests import flags
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.games.labrun.test_play import start, to_the_airlock
from tests.games.test_cues import to_a_question
from tests.samples import short_pack
from tests.sweep import long, shows, sweep
from tests.ui.test_sorting import GROUPS, sorting

A, B, LEFT, RIGHT = Button.A, Button.B, Button.LEFT, Button.RIGHT
ANIMALS = sorting(*GROUPS)
EIGHT = "".join(ANIMALS.replace("them.", f"set {n}.") for n in range(8))
FLAGS = sorting(
    "Europe: France.png | Italy.png | Ireland.png | Belgium.png | Romania.png",
    "Elsewhere: Nigeria.png | Mali.png | Peru.png",
)


def longest(*counts):
    def items(name, count):
        return " | ".join(long(300, f"{name}{n} ") for n in range(count))

    groups = (
        f"{long(300, name)}: {items(name, n)}" for name, n in zip("abcd", counts, strict=False)
    )
    return sorting(*groups).replace("Sort them.", long(600)) + f"ERKLÄRUNG: {long(600)}\n"


@pytest.mark.parametrize("game", [QUICK_DUEL, PRACTICE], ids=lambda game: game.id)
def test_a_round_of_sorting_is_played_to_its_end(room, game):
    room.open_game(None, room.stock(short_pack(EIGHT)).key, game)
    room.do(game.autoplay(room.stage, AutoInput(Random(1), mistakes=0.3, pace=1)))
    totals = room.statistics()
    assert isinstance(room.scene, Result)
    assert 0 < totals.right < totals.answers
    room.wait(1)
    assert "Birds: owl, duck" in room.screen


def test_on_the_island_b_takes_back_before_it_opens_the_bag_and_stones_ask_too(room):
    text = island_pack(1, EIGHT, f"=== ZETTEL ===\n{ANIMALS}")
    mia = IslandPlayer(room, text, veteran(0, bag={"berry": 0, "joker": 1}))
    mia.visit(STONE)
    form = mia.scene.panel.form
    room.wait(0.5)
    room.press(LEFT)
    room.press(B)
    assert (mia.scene.panel.form, form.thrown) == (form, [])
    mia.open("joker")
    assert len(form.thrown) == 3
    assert mia.answer().question.prompt == "Sort them."
    assert room.database.run("SELECT correct, help FROM answers").fetchall() == [(1, "joker")]


def test_running_on_into_an_airlock_throws_nothing(room):
    run = start(room, short_pack(EIGHT))
    to_the_airlock(room)
    room.do([*[RIGHT | A] * 8, *[RIGHT] * 30, *[Button.NONE] * 6, *[LEFT] * 8] * 4)
    assert room.scene.panel.form.thrown == []
    room.answer()
    assert run.tally.right == 1


def test_holding_b_enlarges_the_item_and_the_push_that_closes_it_throws_nothing(room):
    flags.stock(room, FLAGS)
    to_a_question(room)
    form = room.scene.panel.form
    room.press(LEFT)
    country = form.items[1].removesuffix(".png")
    assert 100 <= flags.widest_stripe(room, country)[1] < 200
    room.hold(B, 0.7)
    assert flags.widest_stripe(room, country) == (180, 360)
    room.hold(RIGHT, 0.5)
    assert (room.scene.cue.enlarged, form.thrown) == ((), [0])


def test_the_aid_reads_the_groups_and_then_each_item_in_its_turn(room):
    store_setting(room.database, settings.READ_ALOUD, True)
    room.start_duel(short_pack(ANIMALS))
    room.wait(8)
    first, second = room.scene.panel.form.items[:2]
    assert ("Insects" in str(room.heard), room.heard[-1].text) == (True, first)
    room.press(LEFT)
    assert room.heard[-1].text == second


@shows(QuickDuel)
def sortings(room, language):
    store_setting(room.database, settings.LARGE_TEXT, language in ("de", "es"))
    for name, lines in {
        "flags": FLAGS,
        "three": longest(1, 6, 1) + "BILD: Peru.png\n",
        "four": longest(5, 1, 1, 1),
    }.items():
        flags.stock(room, lines, f"SPIELSPRACHE: {language}\n")
        to_a_question(room)
        yield name
        for _ in range(8):
            room.tap(LEFT)
            room.wait(0.1)
        room.wait(0.7)
        yield f"{name}-thrown"
        room.tap(A)
        room.wait(1.6)
        yield f"{name}-solution"
        room.press(RIGHT)
        yield f"{name}-opened"
        assert ".png" not in room.screen
        room.do(sign_out(room.stage, room.auto))


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_of_a_sorting_is_cut_off(room, language):
    assert len(sweep(room, language, sortings)) == 12
