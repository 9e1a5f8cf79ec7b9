"""The self-test's pictures. `art.txt` has its sprites."""

from pathlib import Path

import pygame
from pygame.typing import RectLike

from kiosk.base.caches import LEFTOVERS
from kiosk.engine.motion import looping
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import SCALE, enlarged, from_grid, sheet
from kiosk.teacher.maintenance.selftest.results import State, Step
from kiosk.ui import theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.backdrops import draw_title_backdrop
from kiosk.ui.art.icons import icon

_SHEET = Path(__file__).with_name("art.txt")
_SHARED_ICONS = {Step.SOUND: "sound_2", Step.STICK: "usb", Step.SYSTEM: "wrench"}
_OWN_ICONS = {
    Step.PICTURE: "screen",
    Step.SPEECH: "bubble",
    Step.CONTROLS: "lever",
    Step.CAMERA: "webcam",
    Step.SPEED: "gauge",
}
_POSES = {State.FAULT: "beaten", State.ABSENT: "cheer", State.FINE: "cheer"}
TONES = {
    State.FAULT: theme.BAD,
    State.UNCONFIRMED: theme.GREYED,
    State.UNTESTED: theme.DARK,
    State.WARNING: theme.BUTTON,
    State.ABSENT: theme.GOOD,
    State.FINE: theme.GOOD,
}


@LEFTOVERS.keep
def picture(name: str, scale: int = SCALE) -> pygame.Surface:
    return enlarged(from_grid(sheet(_SHEET)[name]), scale)


def step_icon(step: Step, scale: int = SCALE) -> pygame.Surface:
    if step in _OWN_ICONS:
        return picture(_OWN_ICONS[step], scale)
    return icon(_SHARED_ICONS[step], scale)


def mark(state: State) -> pygame.Surface:
    """The marks differ in shape, and not only in colour."""
    shared = {State.FINE: "tick", State.FAULT: "cross", State.UNTESTED: "dot_empty"}
    return icon(shared[state]) if state in shared else picture(state.name.lower())


def draw_robot(canvas: pygame.Surface, state: State, feet: tuple[int, int], tick: int) -> None:
    theme.standing(canvas, looping(avatar_frames("robot", _POSES.get(state, "idle")), tick), feet)


def seaside(part: RectLike) -> pygame.Surface:
    """A part of the title's backdrop."""
    draw_title_backdrop(whole := pygame.Surface(SCREEN.size), 0)
    return whole.subsurface(part).copy()
