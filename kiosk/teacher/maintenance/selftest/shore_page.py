"""A step that the robot presents on the title's shore."""

import pygame

from kiosk.engine.motion import arc, looping
from kiosk.teacher.maintenance.selftest.art import seaside
from kiosk.teacher.maintenance.selftest.step_page import STAGE, StepPage
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames

GROUND = STAGE.bottom - 14
_VIEW = STAGE.inflate(-8, -8)


class ShorePage(StepPage):
    _shore: pygame.Surface | None = None

    def draw_stage(self, canvas: pygame.Surface) -> None:
        self._shore = self._shore or seaside((_VIEW.left, 172, *_VIEW.size))
        theme.panel(canvas, STAGE)
        canvas.blit(self._shore, _VIEW)
        self.draw_scene(canvas)

    def draw_scene(self, canvas: pygame.Surface) -> None:
        raise NotImplementedError

    def draw_robot(self, canvas: pygame.Surface, x: int, *, dancing: bool = False) -> None:
        frames = avatar_frames("robot", "cheer" if dancing else "idle")
        lift = round(10 * arc(self.ticks % 24, 24)) if dancing else 0
        theme.standing(canvas, looping(frames, self.ticks), (x, GROUND), lift)
