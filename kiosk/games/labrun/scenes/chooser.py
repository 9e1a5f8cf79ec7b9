"""The lower part of the briefing: the courses, the chosen one's map and ghost, and the runner."""

import pygame

from kiosk.base.controls import Button, Input
from kiosk.engine import palette
from kiosk.engine.motion import arc, wave
from kiosk.engine.text import CENTRE, RIGHT, Style, write
from kiosk.games.labrun.art.course_map import course_map
from kiosk.games.labrun.art.runner import ghostly, runner_frame
from kiosk.games.labrun.rules import words
from kiosk.games.labrun.scenes.choices import DAILY, Choices
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext

TOP = 222
_COURSES = (pygame.Rect(16, TOP, 176, 45), pygame.Rect(16, TOP + 47, 176, 45))
_MAP = pygame.Rect(194, TOP, 336, 92)
_RUNNER = pygame.Rect(532, TOP, 92, 92)
_HOP_TICKS = 12


class Chooser:
    """Up and down choose the course, and left and right the runner."""

    def __init__(self, ui: UiContext, choices: Choices) -> None:
        self._ui, self._choices = ui, choices
        self._since_course = self._since_runner = _HOP_TICKS

    def update(self, pad: Input) -> bool:
        """Returns whether something was changed."""
        choices, pointer = self._choices, pad.pointer or (0, 0)
        self._since_course += 1
        self._since_runner += 1
        other = _COURSES[not choices.daily]
        if pad.pressed & (Button.UP | Button.DOWN) or other.collidepoint(pointer):
            if DAILY not in choices.courses:
                return False
            choices.daily, self._since_course = not choices.daily, 0
        elif pad.pressed & (Button.LEFT | Button.RIGHT) or _RUNNER.collidepoint(pointer):
            choices.as_avatar, self._since_runner = not choices.as_avatar, 0
        else:
            return False
        self._ui.audio.play(sounds.MOVE)
        return True

    def draw(self, canvas: pygame.Surface, tick: int) -> None:
        _, choices = self._ui.translator, self._choices
        lab = _("The laboratory"), _("Always the same")
        if daily := choices.courses.get(DAILY):
            self._draw_course(canvas, _COURSES[0], *lab, chosen=not choices.daily)
            name = words.course_name(daily.code, _)
            self._draw_course(
                canvas, _COURSES[1], _("Course of the day"), name, chosen=choices.daily
            )
        else:
            self._draw_course(canvas, _COURSES[0].union(_COURSES[1]), *lab, chosen=True)
        theme.panel(canvas, _MAP)
        left = _MAP.left + (58 if choices.rival else 6)
        picture = course_map(choices.course.level, _MAP.right - 6 - left)
        shown = picture.width * min(_HOP_TICKS, self._since_course) // _HOP_TICKS
        canvas.blit(picture, (left, TOP + 6), (0, 0, shown, picture.height))
        self._draw_rival(canvas, tick)
        self._draw_runner(canvas, tick)

    def _draw_course(
        self, canvas: pygame.Surface, box: pygame.Rect, title: str, line: str, *, chosen: bool
    ) -> None:
        tone = theme.FOCUS if chosen else theme.BUTTON
        box = box.move(round(3 * arc(self._since_course, _HOP_TICKS)) * chosen, 0)
        theme.panel(canvas, box, tone)
        left, width = box.left + 10, box.width - 20
        write(canvas, title, (left, box.centery - 18, width, 20), Style(tone.text, heavy=True))
        write(canvas, line, (left, box.centery + 2, width, 16), Style(tone.faint, 13))

    def _draw_rival(self, canvas: pygame.Surface, tick: int) -> None:
        _, choices, top = self._ui.translator, self._choices, _MAP.bottom - 43
        if rival := choices.rival:
            frame = ghostly(runner_frame(rival.recording.runner, "run", 0, 0, False, tick // 5))
            theme.place(canvas, frame, midbottom=(_MAP.left + 30, _MAP.bottom - 14))
            left = _MAP.left + 58
            write(canvas, _("Race the ghost of"), (left, top + 2, 180, 16), theme.SMALL)
            write(canvas, rival.name, (left, top + 18, 180, 20), Style(palette.ICE), tick)
            score = Style(palette.GOLD, 18, RIGHT, heavy=True)
            write(canvas, str(rival.score), (_MAP.right - 96, top + 6, 84, 28), score)
        elif choices.has_boards and choices.ready:
            box = (_MAP.left + 10, top + 2, _MAP.width - 20, 36)
            text = _("No ghost yet. Your run can be the first!")
            write(canvas, text, box, Style(palette.MIST, 14, CENTRE))

    def _draw_runner(self, canvas: pygame.Surface, tick: int) -> None:
        theme.panel(canvas, _RUNNER, theme.BUTTON)
        frame = runner_frame(self._choices.runner, "walk", 0, 0, False, tick // 7)
        lift = round(8 * arc(self._since_runner, _HOP_TICKS))
        theme.standing(canvas, frame, (_RUNNER.centerx, _RUNNER.bottom - 16), lift, 36)
        for name, side in (("arrow_left", -1), ("arrow_right", 1)):
            x = _RUNNER.centerx + side * (33 + wave(tick, 50, 1))
            theme.place(canvas, icon(name), center=(x, _RUNNER.centery + 6))
