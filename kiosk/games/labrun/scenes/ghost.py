"""The ghost on screen, with its name, and how the race stands at an airlock."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame

from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.text import CENTRE, Style, lettering, write
from kiosk.games.labrun.art.runner import ghostly, runner_frames
from kiosk.games.labrun.rules.level import TILE
from kiosk.games.labrun.rules.race import Race
from kiosk.games.labrun.rules.recording import Recording
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.scenes import figures
from kiosk.games.labrun.scenes.building import VIEW, on_canvas
from kiosk.games.labrun.scenes.display import BOTTOM
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.trails import Trail

_NAME = Style(palette.ICE, 12, heavy=True, outline=1)
_NAME_ABOVE_FEET = 62
_NAME_AREA = pygame.Rect(36, BOTTOM, VIEW.width - 72, VIEW.height - BOTTOM)
_MOST_POSES_AHEAD = 40
_LEAD = pygame.Rect(160, 152, 320, 30)


class Rival(NamedTuple):
    """Whose ghost runs along."""

    name: str
    score: int
    recording: Recording


def painting_ghost(rival: Rival, columns: range) -> Iterator[pygame.Surface]:
    """Paint the frames that the ghost shows in these columns, in two steps each."""
    recording = rival.recording
    looks = recording.looks_between(columns.start * TILE, columns.stop * TILE)
    for look in looks[:_MOST_POSES_AHEAD]:
        for frame in runner_frames(recording.runner, *look):
            yield frame
            yield ghostly(frame)


class GhostView:
    def __init__(self, rival: Rival, run: Run) -> None:
        self.race = Race(rival.recording, run.tiles.shut)
        self._runner, self._name = rival.recording.runner, lettering(rival.name, _NAME)
        self._trail = Trail(self._runner)

    def update(self) -> None:
        """Call it in every tick of running."""
        self.race.update()
        if stance := self.race.ghost:
            self._trail.follow(on_canvas(stance.x, stance.y))

    def draw(self, canvas: pygame.Surface, camera: int, tick: int) -> None:
        """Out of view, the name stays at the edge and points the way."""
        if (stance := self.race.ghost) is None:
            return
        frame, corner = figures.runner_in(stance, self._runner, camera, tick)
        place = frame.get_rect(topleft=corner)
        name = self._name.get_rect(midbottom=(place.centerx, place.bottom - _NAME_ABOVE_FEET))
        name.clamp_ip(_NAME_AREA)
        canvas.blit(self._name, name)
        if place.centerx < -12:
            theme.place(canvas, icon("arrow_left"), midright=(name.left - 2, name.centery))
        elif place.centerx > VIEW.right + 12:
            theme.place(canvas, icon("arrow_right"), midleft=(name.right + 2, name.centery))
        else:
            canvas.fblits(self._trail.blits(-camera))
            canvas.blit(ghostly(frame), place)

    def draw_lead(self, canvas: pygame.Surface, _: Translator) -> None:
        if (lead := self.race.lead) is None:
            return
        seconds = round(abs(lead) / TICKS_PER_SECOND)
        if not seconds:
            text, tone = _("Neck and neck with the ghost!"), theme.BUTTON
        elif lead > 0:
            text, tone = _("{seconds} s ahead of the ghost!", seconds=seconds), theme.GOOD
        else:
            text, tone = _("{seconds} s behind the ghost", seconds=seconds), theme.DARK
        theme.panel(canvas, _LEAD, tone)
        write(canvas, text, _LEAD.inflate(-16, -8), Style(across=CENTRE, heavy=True))
