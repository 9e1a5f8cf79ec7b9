"""Practice as a game of the cabinet."""

import pygame

from kiosk.base.i18n import N_
from kiosk.engine.motion import arc, looping
from kiosk.engine.scenes import Stage
from kiosk.games.api import Game, Participant
from kiosk.games.practice import CACHES
from kiosk.games.practice.art.cover import FEET, cover
from kiosk.games.practice.rules.practice_set import GAME
from kiosk.games.practice.rules.report_words import PracticeWords
from kiosk.games.practice.scenes.crossing import Crossing
from kiosk.games.scripted import autoplay_panel
from kiosk.session.lesson_plans import Pace
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.autoplay import AutoInput, Moves


def _draw_cover(canvas: pygame.Surface, participant: Participant, tick: int) -> None:
    canvas.blit(cover().get())
    figure = looping(avatar_frames(participant.avatar, "cheer"), tick, 20)
    theme.standing(canvas, figure, FEET, round(12 * arc(tick % 80, 24)), girth=28)


def _autoplay(stage: Stage, auto: AutoInput) -> Moves:
    while isinstance(scene := stage.top, Crossing):
        yield from autoplay_panel(scene, auto)


PRACTICE = Game(
    id=GAME,
    words=PracticeWords(),
    blurb=N_("Cross the river and light ten lanterns. No hearts, no clock!"),
    caches=CACHES,
    draw_cover=_draw_cover,
    start=Crossing,
    autoplay=_autoplay,
    prepare_cover=lambda participant: cover().advance(),
    pace=Pace(lead_in=0.5, answer=8, entering=0.55, overrun=8),
)
