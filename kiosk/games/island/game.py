"""The island adventure as a game of the cabinet."""

from functools import cache
from random import Random

import pygame

from kiosk.base.i18n import N_
from kiosk.engine.incremental import Gradual, Making
from kiosk.engine.motion import looping
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game, Play, Seat
from kiosk.games.island.art import sheets
from kiosk.games.island.art.island_map import coming_chart
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.rules.bestiary import COMPANIONS
from kiosk.games.island.rules.save import GAME, Journey
from kiosk.games.island.scenes.first_day import FirstDay
from kiosk.games.island.scenes.island import Island
from kiosk.games.island.scenes.session import Stay
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames


def _start(play: Play) -> Scene:
    def begin(journey: Journey) -> Scene:
        return Island(Stay(play, journey))

    journey = Journey.from_save(play.seats[0].tutor.save_of(GAME))
    return begin(journey) if journey else FirstDay(play, begin)


@cache
def _island() -> Gradual[pygame.Surface]:
    """With no fog, and undoubled."""
    return Gradual(_paint_island)


def _paint_island() -> Making[pygame.Surface]:
    yield  # the picker's first frame has enough to do
    chart = yield from coming_chart().steps()
    return chart.thumbnail()


def _draw_cover(canvas: pygame.Surface, seat: Seat, tick: int) -> None:
    save = seat.tutor.save_of(GAME)
    journey = Journey(save.state["chosen"], save.state["level"]) if save else Journey("brook")
    canvas.blit(_island().get(), (0, -2))
    feet = canvas.height - 6
    theme.standing(
        canvas, looping(avatar_frames(seat.avatar, "idle"), tick), (canvas.width - 40, feet - 60)
    )
    companion = sheets.companion(journey.chosen, journey.stage)("idle")
    theme.standing(canvas, looping(companion, tick), (canvas.width - 66, feet), girth=48)


def _prepare_show(seat: Seat, rng: Random) -> None:
    seat.tutor.keep(GAME, Journey(rng.choice(list(COMPANIONS)), level=3).to_save())


ISLAND = Game(
    id=GAME,
    title=N_("Island adventure"),
    blurb=N_("Explore the island, befriend its creatures and light the eight beacons!"),
    draw_cover=_draw_cover,
    start=_start,
    autoplay=lambda stage, hands: Explorer(stage, hands).play(),
    prepare_cover=lambda seat: _island().advance(),
    prepare_show=_prepare_show,
)
