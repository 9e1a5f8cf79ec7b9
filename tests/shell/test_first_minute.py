"""From the title to a new pupil's first question. `pytest -s` prints the figures."""

import pytest

from kiosk.base.controls import Button
from kiosk.base.folders import examples_folder
from kiosk.games.island.rules.save import GAME
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Roster
from tests.games.island.explorers import IslandPlayer, island_pack
from tests.shell.newcomer import Newcomer

A = Button.A


def sign_up(room, nickname, class_name):
    pupil = Newcomer(room)
    pupil.do(pupil.auto.tap(A))
    pupil.pick("I am new")
    pupil.pick_hero(2)
    pupil.enter(nickname.lower())
    pupil.pick(class_name)
    pupil.read()
    pupil.do(Button.NONE for _ in iter(lambda: room.scene.open_question is None, False))
    print(f"{nickname}, {class_name}: {pupil.seconds:.1f} s, {pupil.inputs} inputs")
    assert room.scene.kind == "island-fog-question"
    assert pupil.seconds <= 25
    stored = Roster(room.database).players()[0]
    assert (stored.nickname, stored.avatar, stored.class_name) == (nickname, "owl", class_name)


@pytest.fixture
def stocked(room):
    room.stock((examples_folder() / "english-6.txt").read_text(encoding="utf-8"))
    return room


@pytest.mark.parametrize("nickname", ["Mia", "Sophie", "Alexandra", "Charlotte", "Maximilian"])
def test_a_new_pupil_meets_a_question_within_25_seconds(stocked, nickname):
    for class_name in ("6b", "5a", "5b", "6a"):
        stocked.enrol("Kim", class_name)
    sign_up(stocked, nickname, "6b")


@pytest.mark.parametrize(("nickname", "class_name"), [("Maximilian", "6b"), ("Friederike", "3c")])
def test_so_does_the_very_first_pupil(stocked, nickname, class_name):
    sign_up(stocked, nickname, class_name)


def test_a_new_pupil_can_make_up_a_code_in_the_pause_and_play_on(stocked):
    sign_up(stocked, "Mia", "6b")
    game = stocked.scene
    stocked.press(Button.START)
    stocked.pick("Make up a code")
    stocked.press(*[Button.UP, Button.LEFT, Button.DOWN, Button.RIGHT] * 2)
    assert stocked.scene is game
    assert Roster(stocked.database).players()[0].secret
    stocked.press(Button.START)
    assert "Make up a code" not in stocked.screen


def test_a_word_list_starts_in_a_game_that_can_use_it(room):
    room.stock((examples_folder() / "words" / "Word chest.txt").read_text(encoding="utf-8"))
    room.enrol("Mia")
    room.press(A)
    room.pick("Mia", "Play")
    assert type(room.scene).__module__.startswith("kiosk.games.")


def test_wrong_answers_lift_the_fog_too_and_no_companion_is_kept_unasked(room):
    mia = IslandPlayer(room, island_pack(2))
    for _ in range(3):
        mia.answer(right=False)
    assert "eight beacons" in mia.heard
    assert "Who will come with you?" in room.screen
    assert room.statistics().answers == 3
    assert GAME not in History(room.database).saves(mia.player.id, "verbs")
