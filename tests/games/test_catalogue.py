import gc
import weakref

import pygame

from kiosk.base.controls import Button, Inputs
from kiosk.engine.scenes import SCREEN, Scene, Stage
from kiosk.games.catalogue import make_room_for
from kiosk.games.island.art.sheets import thing
from kiosk.games.island.art.trainers import trainer_frames
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL
from kiosk.games.labrun.game import LAB_RUN
from kiosk.ui.art.icons import icon
from tests.samples import pack_text, trainer


def test_a_games_art_is_kept_until_another_game_starts_and_shared_art_stays():
    berry, tick = thing("berry"), icon("tick")
    make_room_for(ISLAND.caches, Stage())
    make_room_for(QUICK_DUEL.caches, Stage())
    assert thing("berry") is berry
    make_room_for(LAB_RUN.caches, Stage())
    assert (thing("berry") is berry, icon("tick") is tick) == (False, True)


def test_memory_is_released_behind_the_wipe_in_ticks_in_which_nothing_is_painted():
    class Game(Scene):
        steps = 0

        def get_ready(self):
            self.steps += 1

    stage, game, left_behind = Stage(), Game(), Scene()
    left_behind.itself, is_there = left_behind, weakref.ref(left_behind)
    gc.collect()  # now only a full collection finds it
    del left_behind
    make_room_for(LAB_RUN.caches, stage)
    stage.show(game, wipe=True)
    assert is_there()
    for _ in range(2):
        stage.update(Inputs())
    assert (is_there(), game.steps) == (None, 0)
    stage.update(Inputs())
    assert game.steps == 1


def test_a_locked_trainers_picture_is_not_kept_each_time_that_it_is_painted_anew(room):
    """In a lesson of duels no other game starts, so nothing would ever release the copies."""
    room.open_game(pack=room.stock(pack_text(trainer(1), trainer(2, name="Ole"))).key)
    room.tap(Button.RIGHT)
    shown = [weakref.ref(frame) for frame in trainer_frames(2, "idle")]
    room.cabinet.draw(pygame.Surface(SCREEN.size))
    assert "Beat Ida first." in room.screen
    trainer_frames.cache_clear()  # as the poses of a duel do
    assert not any(frame() for frame in shown)
