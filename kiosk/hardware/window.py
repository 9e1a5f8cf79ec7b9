"""The screen, with the keyboard and mouse that come through it."""

import logging
import os

import pygame

from kiosk.base.controls import STICK, Button, Panel
from kiosk.engine import stillness
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.hardware.screens.sockets import find_sockets, has_other_screen

log = logging.getLogger(__name__)

KEYS = {
    pygame.K_UP: Button.UP,
    pygame.K_DOWN: Button.DOWN,
    pygame.K_LEFT: Button.LEFT,
    pygame.K_RIGHT: Button.RIGHT,
    pygame.K_RETURN: Button.A,
    pygame.K_KP_ENTER: Button.A,
    pygame.K_SPACE: Button.A,
    pygame.K_LCTRL: Button.A,
    pygame.K_BACKSPACE: Button.B,
    pygame.K_LALT: Button.B,
    pygame.K_LSHIFT: Button.RUN,
    pygame.K_RSHIFT: Button.RUN,
    pygame.K_ESCAPE: Button.START,
}
"""The keys that are buttons.

Letters are left free for typing. Ctrl and Alt are what keyboard encoders send.
"""
LEFT_HALF = {
    pygame.K_w: Button.UP,
    pygame.K_z: Button.UP,
    pygame.K_a: Button.LEFT,
    pygame.K_q: Button.LEFT,
    pygame.K_s: Button.DOWN,
    pygame.K_d: Button.RIGHT,
    pygame.K_e: Button.B,
    pygame.K_LALT: Button.B,
}
"""The first seat's joystick and B when two share a keyboard. Z and Q are for a French one."""


class NoDisplayError(Exception):
    pass


class Window:
    """A 640×360 canvas that the GPU scales to the window or the whole screen."""

    def __init__(self, *, fullscreen: bool = False) -> None:
        self.closed = False
        """The window was closed, or systemd sent SIGTERM."""
        self._fullscreen = fullscreen
        self.open()

    def open(self) -> None:
        """Take the screen that is there now. After `close`, this gives a new `canvas`."""
        flags = pygame.SCALED | (pygame.FULLSCREEN if self._fullscreen else pygame.RESIZABLE)
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no screen, SDL silently falls back on a driver that shows nothing.
            if driver in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error(f"SDL: {driver}")
            pygame.display.set_caption("Arcade Kiosk")
            try:
                self.canvas = pygame.display.set_mode((WIDTH, HEIGHT), flags, vsync=1)
            except pygame.error:
                self.canvas = pygame.display.set_mode((WIDTH, HEIGHT), flags)
        except pygame.error as error:
            pygame.display.quit()  # so that the next try looks for screens anew
            raise NoDisplayError(str(error)) from error
        self.refresh_rate = pygame.display.get_current_refresh_rate()
        """The display's frames a second, or 0 if it does not tell."""
        self._sockets = find_sockets() if driver == "KMSDRM" else None
        pygame.mouse.set_visible(not self._fullscreen)
        stillness.changed()
        log.info("Display: %s, %d×%d", driver, *pygame.display.get_window_size())

    def has_other_screen(self) -> bool:
        """Whether it has to be opened anew. Without a desktop, SDL keeps its first socket and mode.

        A screen that is only switched off and on needs nothing, since the signal goes on.
        """
        return self._sockets is not None and has_other_screen(self._sockets, find_sockets())

    def release_keys(self, panel: Panel) -> None:
        """A closed display does not report that a key was let go."""
        for key in (*KEYS, *LEFT_HALF):
            panel.hold(("key", key), Button.NONE)

    def poll(self, panel: Panel) -> None:
        for event in pygame.event.get(exclude=pygame.AUDIODEVICEREMOVED):  # that is the mixer's
            stillness.changed()  # also when the window is uncovered or resized, or the mouse moves
            if event.type == pygame.KEYDOWN:
                self._press(event, panel)
            elif event.type == pygame.KEYUP:
                panel.hold(("key", event.key), Button.NONE)
            elif event.type == pygame.TEXTINPUT:
                panel.type(event.text)
            elif event.type == pygame.QUIT:
                self.closed = True
            else:
                self._point(event, panel)

    def _press(self, event: pygame.Event, panel: Panel) -> None:
        source = ("key", event.key)
        if panel.split and event.key in LEFT_HALF:
            panel.hold(source, LEFT_HALF[event.key], 0)
        elif button := KEYS.get(event.key):
            panel.hold(source, button, 1 if panel.split and button & (STICK | Button.B) else None)
        elif (
            event.key == pygame.K_a
            and event.mod & pygame.KMOD_CTRL
            and event.mod & pygame.KMOD_SHIFT
        ):
            panel.request_teacher()

    def _point(self, event: pygame.Event, panel: Panel) -> None:
        """Handle a mouse or touch event.

        SDL reports each touch as a click too, and a held mouse button counts as a finger.
        """
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            panel.point(event.pos)
            if not getattr(event, "touch", False):
                panel.touch("mouse", event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            panel.touch("mouse", None)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            panel.hold("mouse", Button.B)
            panel.hold("mouse", Button.NONE)
        elif event.type == pygame.MOUSEMOTION and self._fullscreen and any(event.rel):
            pygame.mouse.set_visible(True)
        elif event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            panel.touch(event.finger_id, (round(event.x * WIDTH), round(event.y * HEIGHT)))
        elif event.type == pygame.FINGERUP:
            panel.touch(event.finger_id, None)

    def show(self) -> None:
        pygame.display.flip()

    def close(self) -> None:
        pygame.display.quit()
