"""Mia goes down into the mountain."""

from random import Random

import pytest

from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.engine.text import write
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.game import ISLAND
from kiosk.games.island.rules import descent
from kiosk.games.island.rules.descent import Descent
from kiosk.games.island.rules.save import GAME
from kiosk.games.island.rules.world.area import BACK, CAVE, CHEST, DOOR, SIGN, STAIRS, TRAINER
from kiosk.games.island.rules.world.floors.catalogue import FloorFacts
from kiosk.games.island.scenes.floor_battles import GuardianBattle, KeyBattle
from kiosk.games.island.scenes.mountain_page import MountainPage
from kiosk.storage.pupils.history import History
from kiosk.ui import theme
from kiosk.ui.autoplay import AutoInput
from tests.classroom import written_by
from tests.games.island.explorers import IslandPlayer, island_pack, veteran
from tests.games.island.test_screens import in_language
from tests.sweep import flaws, shows, sweep

A, B, UP = Button.A, Button.B, Button.UP


def after_morrow(trainers=2, **more):
    return veteran(trainers, level=6, hearts=7, morrow_beaten=True, morrow_freed=True, **more)


def on_floor(depth, *deeds, trainers=2):
    return after_morrow(trainers, area=CAVE, descent=Descent(depth, depth - 1, [*deeds]))


def all_keys(depth):
    return [descent.GATE, *(creature.id for creature in FloorFacts(depth).creatures)]


def test_the_arrow_leads_from_the_ending_to_the_first_floor_and_the_stairs_lead_back(room):
    mia = IslandPlayer(room, island_pack(2), after_morrow(area=1, beacon=1))
    for hint, way in (("Floor 1 is waiting inside", DOOR), ("lead down to floor 1", STAIRS)):
        assert hint in room.screen
        assert mia.scene.roaming.outdoors.area.mark(mia.scene.roaming.goal.cell) == way
        mia.visit(way)
    assert "Three keys will wake it" in mia.heard
    assert "A creature in the tall grass has a key." in room.screen
    mia.visit(BACK)
    assert mia.scene.kind == "island-cave"


def test_the_stairs_are_shut_until_morrow_is_free(room):
    mia = IslandPlayer(room, island_pack(2), veteran(2, area=CAVE, cell=(14, 7)))
    room.hold(UP, 1)
    assert mia.scene.kind == "island-cave"
    assert "These stairs open when you beat Morrow." in room.screen


def test_the_autoplayer_clears_a_floor_and_the_depth_goes_on_in_another_pack(room):
    mia = IslandPlayer(room, island_pack(2), after_morrow(descent=Descent(cleared=2)))
    save = mia.save
    room.do(Explorer(room.stage, AutoInput(Random(1), pace=1)).play())
    room.wait(2)
    assert "Floor 3 is cleared!" in room.screen
    assert (save.friends, save.descent.treasures) == (["kaktu", "sablissa"], 1)

    room.stage.abandon()
    other = room.stock(island_pack(1, names=["Gus"]).replace("verbs", "nouns"))
    History(room.database).note_save(mia.player.id, other.key, GAME, veteran(0).to_save())
    room.restart()
    room.open_game(mia.player, other.key, ISLAND)
    mia.go_on()
    assert (mia.save.descent.deepest, mia.save.stairs_are_open) == (4, False)
    mia.save.rivals[0].wins = 1
    assert mia.save.stairs_are_open


def test_a_power_cut_and_a_defeat_cost_nothing(room):
    mia = IslandPlayer(room, island_pack(2), on_floor(2))
    mia.meet()
    mia.duel()
    where, deeds = mia.save.cell, [*mia.save.descent.deeds]
    mia.scene.session.keep()
    mia.come_back()
    assert (mia.save.cell, mia.save.descent.keys) == (where, 1)
    mia.meet()
    asked = mia.scene.panel.task.question
    mia.come_back()
    assert (type(mia.scene), mia.scene.panel.task.question) == (KeyBattle, asked)
    mia.duel(*[False] * 20)
    assert (mia.scene.kind, mia.save.descent.deeds) == ("island-floor", deeds)
    assert mia.save.hearts == mia.save.full_hearts


def test_the_guardian_sleeps_until_all_keys_are_found(room):
    mia = IslandPlayer(room, island_pack(2), on_floor(4, *all_keys(4)[:-1]))
    assert "Keys: 2 of 3" in mia.visit(TRAINER)
    room.hold(UP, 1)
    assert STAIRS in mia.scene.roaming.outdoors.terrain.closed


def test_the_companion_opens_a_floors_gate_for_a_pupil_who_is_stuck(room):
    mia = IslandPlayer(room, island_pack(2), on_floor(5, *all_keys(5)[1:]))
    assert "Solve the puzzle" in room.screen
    mia.visit(SIGN)
    room.wait(46)
    room.tap(A)
    mia.choose("yes")
    assert "The guardian is awake" in room.screen
    assert mia.save.solved == [1, 2]


def test_the_map_leads_up_and_down_again_to_the_floor_as_it_was_left(room):
    mia = IslandPlayer(room, island_pack(2), on_floor(7, descent.GATE))
    for kind in ("island-forest", "island-floor"):
        mia.open("map")
        room.press(A)
        room.press(A)
        mia.go_on()
        assert mia.scene.kind == kind
    assert (mia.save.descent.floor, mia.save.gate_is_open) == (7, True)
    mia.visit(BACK)
    assert "The stairs to floor 7 are open!" in room.screen
    mia.visit(STAIRS)
    assert (mia.save.descent.floor, mia.save.gate_is_open) == (7, True)


def test_a_new_trainer_shuts_the_mountain_but_keeps_the_depth(room):
    mia = IslandPlayer(room, island_pack(2), on_floor(2, descent.GATE))
    mia.meet()
    mia.come_back(island_pack(3))
    assert (mia.scene.kind, mia.save.descent.deepest) == ("island-forest", 2)
    assert descent.GATE in mia.save.descent.deeds


@shows(MountainPage, KeyBattle, GuardianBattle)
def down_the_mountain(room, language):
    save = on_floor(38, *all_keys(38), trainers=1)
    mia = IslandPlayer(room, in_language(language), save)
    room.wait(1)
    yield "arrival"
    mia.open("map")
    for n, push in enumerate((Button.NONE, Button.DOWN, Button.DOWN, Button.RIGHT, UP)):
        room.press(push)
        yield f"mountain-{n}"
    room.press(B)
    mia.visit(CHEST)
    for _ in range(3):
        yield "chest"
        mia.answer()
    yield "awake"
    mia.meet()
    room.wait(0.5)
    yield "creature"
    mia.open("flee")
    mia.visit(TRAINER)
    room.wait(0.5)
    yield "guardian"
    mia.duel()
    yield "cleared"
    mia.open("rest")
    room.wait(2)
    yield "result"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "result" in sweep(room, language, down_the_mountain)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_fits_its_banner(language):
    for depth in range(1, 41):
        name = translator(language)(FloorFacts(depth).name)
        assert not [*flaws(lambda c, name=name: write(c, name, (16, 64, 608, 52), theme.BANNER))]


def test_after_any_pushing_and_pressing_the_autoplayer_still_clears_the_floor(room):
    mia, rng = IslandPlayer(room, island_pack(2), on_floor(1)), Random(1)
    save = mia.save
    for _ in range(60):
        room.hold(rng.choice((UP, Button.DOWN, Button.LEFT, Button.RIGHT)), rng.random())
        room.tap(A)
    room.do(Explorer(room.stage, AutoInput(rng, pace=1)).play())
    assert save.descent.cleared == 1


def test_the_cover_shows_the_deepest_floor(room):
    participant = IslandPlayer(room, island_pack(2), on_floor(12)).scene.session.participant
    blocks, _ = written_by(lambda canvas: ISLAND.draw_cover(canvas, participant, 0))
    assert [block.text for block in blocks] == ["12"]
