"""The island adventure as a game of the cabinet."""

from random import Random

import pygame

from kiosk.base.i18n import N_
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.motion import looping
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game, Participant, Play
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.island_map import map_picture
from kiosk.games.island.autoplay import Explorer
from kiosk.games.island.rules.bestiary import COMPANIONS
from kiosk.games.island.rules.collection import save_for_a_new_pack
from kiosk.games.island.rules.descent import floors_cleared
from kiosk.games.island.rules.report_words import IslandWords
from kiosk.games.island.rules.save import GAME, IslandSave
from kiosk.games.island.scenes.first_day import FirstDay
from kiosk.games.island.scenes.floor_hud import draw_record
from kiosk.games.island.scenes.island import Island
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.winnings import winnings
from kiosk.session.lesson_plans import Pace
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames


def _start(play: Play) -> Scene:
    tutor = play.participants[0].tutor
    save = IslandSave.from_save(tutor.save_of(GAME)) or save_for_a_new_pack(tutor.belongings)
    return Island(IslandSession(play, save)) if save else FirstDay(play)


@CACHES.keep
def _island() -> Incremental[pygame.Surface]:
    """The map of the island without fog, in art pixels (not scaled up to the canvas)."""
    return Incremental(_paint_island)


def _paint_island() -> Steps[pygame.Surface]:
    yield  # the picker's first frame has enough to do
    island_map = yield from map_picture().steps()
    return island_map.thumbnail()


def _draw_cover(canvas: pygame.Surface, participant: Participant, tick: int) -> None:
    if stored := participant.tutor.save_of(GAME):
        save = IslandSave(stored.state["chosen"], stored.state["level"])
    else:
        save = save_for_a_new_pack(participant.tutor.belongings) or IslandSave("brook")
    canvas.blit(_island().get(), (0, -2))
    feet = canvas.height - 6
    theme.standing(
        canvas,
        looping(avatar_frames(participant.avatar, "idle"), tick),
        (canvas.width - 40, feet - 60),
    )
    companion = sheets.companion(save.chosen, save.stage)("idle")
    theme.standing(canvas, looping(companion, tick), (canvas.width - 66, feet), girth=48)
    if cleared := floors_cleared(participant.tutor.belongings):
        draw_record(canvas, cleared)


def _prepare_show(participant: Participant, rng: Random) -> None:
    participant.tutor.keep(GAME, IslandSave(rng.choice(list(COMPANIONS)), level=3).to_save())


ISLAND = Game(
    id=GAME,
    words=IslandWords(),
    blurb=N_("Explore the island, befriend its creatures and light the eight beacons!"),
    caches=CACHES,
    draw_cover=_draw_cover,
    start=_start,
    autoplay=lambda stage, auto: Explorer(stage, auto).play(),
    prepare_cover=lambda participant: _island().advance(),
    prepare_show=_prepare_show,
    winnings=winnings,
    pace=Pace(lead_in=7, answer=13.5, entering=0.2, overrun=20),
)
