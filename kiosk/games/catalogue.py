"""The list of games, in the order in which pupils are offered them."""

from kiosk.base.caches import LEFTOVERS, Caches
from kiosk.engine.scenes import Stage
from kiosk.games import practicetest
from kiosk.games.api import Game
from kiosk.games.classquiz.rules.report_words import CLASS_WORDS
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.game import ISLAND
from kiosk.games.island.scenes.quick_duel import QUICK_DUEL
from kiosk.games.labrun.game import LAB_RUN
from kiosk.games.practice.game import PRACTICE
from kiosk.games.versus.game import VERSUS
from kiosk.ui import pictures

GAMES = (ISLAND, PRACTICE, HANGMAN, LAB_RUN, VERSUS, QUICK_DUEL)

GAME_WORDS = {game.id: game.words for game in GAMES} | CLASS_WORDS


def game_called(name: str) -> Game:
    return next(game for game in GAMES if game.id == name)


def make_room_for(own: Caches | None, stage: Stage) -> None:
    """Drop the other games' art, since all of it would not fit into the cabinet's memory.

    The memory is released by the chores of the `stage`, while it is loading.
    """
    for caches in (*(other.caches for other in GAMES), practicetest.CACHES, LEFTOVERS):
        if caches is not own:
            caches.clear()
    pictures.forget_all()
    stage.release_memory()
