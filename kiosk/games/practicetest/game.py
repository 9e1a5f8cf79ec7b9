"""The practice test as a game. It is in no picker: only a teacher starts it."""

from collections.abc import Callable

from kiosk.base.i18n import N_
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game
from kiosk.games.practicetest import CACHES
from kiosk.games.practicetest.art.valley import valley
from kiosk.games.practicetest.scenes.ride import Ride
from kiosk.games.scripted import autoplay_panel
from kiosk.learning.class_quiz import PRACTICE_TEST
from kiosk.reports.game_words import GameWords
from kiosk.session.practice_test import Paper
from kiosk.ui.autoplay import AutoInput, Moves


class _Words(GameWords):
    title = N_("Practice test")


def autoplay(stage: Stage, auto: AutoInput) -> Moves:
    while isinstance(scene := stage.top, Ride):
        yield from autoplay_panel(scene, auto)


def practice_test(paper: Paper, hand_in: Callable[[], object]) -> Game:
    """`hand_in` is called after the last answer, before any solution is shown."""
    return Game(
        id=PRACTICE_TEST,
        words=_Words(),
        blurb=_Words.title,
        caches=CACHES,
        draw_cover=lambda canvas, participant, tick: valley().get().draw(canvas, tick),
        start=lambda play: Ride(play, paper, hand_in),
        autoplay=autoplay,
        why_unplayable=lambda pack: "",
    )
