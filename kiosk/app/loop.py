"""The cabinet on a real machine: its data, its screen, its devices, and the loop."""

import gc
import logging
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pygame

from kiosk.app import splash
from kiosk.app.cabinet import Cabinet
from kiosk.base.folders import cache_folder, examples_folder
from kiosk.base.i18n import Phrase
from kiosk.base.jobs import Jobs
from kiosk.engine.audio import Speaker
from kiosk.engine.pacing import MOST_TICKS_A_FRAME, TICK, Pacer
from kiosk.hardware.clock import trusted_date
from kiosk.hardware.folder_sticks import FolderSticks
from kiosk.hardware.gpio import GpioButtons
from kiosk.hardware.gpio_config import config_file, read_wiring
from kiosk.hardware.mounts import is_in_memory
from kiosk.hardware.system import Watchdog
from kiosk.hardware.usb_sticks import find_usb_sticks
from kiosk.hardware.window import NoDisplayError, Window
from kiosk.shell.title import draw_scenery
from kiosk.storage.backup import repair, warnings
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.database import Database, NewerError
from kiosk.ui import sounds

log = logging.getLogger(__name__)

DISPLAY_RETRY_SECONDS = 2
_DOZING_SECONDS = (MOST_TICKS_A_FRAME - 1) * TICK
"""Asleep, it draws as seldom as it can without losing time."""


def speaker() -> Speaker:
    """Silent until the cabinet has applied its settings."""
    audio = Speaker(cache_folder() / "sounds", Jobs(), volume=0, music=False, effects=False)
    audio.prepare(*sounds.EFFECTS, sounds.TITLE, sounds.MENU, sounds.VICTORY, sounds.DEFEAT)
    return audio


def frames(cabinet: Cabinet, window: Window) -> Iterator[None]:
    """The loop in real time, one frame a step, until the window is closed."""
    cabinet.controllers.append(window)
    pacer = Pacer(time.monotonic())
    while not window.closed:
        time.sleep(pacer.rest(time.monotonic()) + _DOZING_SECONDS * cabinet.supervisor.asleep)
        for _ in range(pacer.due(time.monotonic())):
            cabinet.tick()
        cabinet.draw(window.canvas)
        window.show()
        yield


@dataclass
class App:
    """Full screen, it is an appliance: there is nobody to read an error, so it never gives up."""

    data: Path
    fullscreen: bool
    stick_folder: Path | None
    language: str | None

    def run(self, early: Window | None = None) -> None:
        watchdog, depth = Watchdog(), Depth.GLANCE
        while True:
            with repair.memory_fallback() as memory_fallback:
                with watchdog.patience():
                    database, refusal = self._open_data(memory_fallback, depth)
                watchdog.ready()
                with database:
                    window, early = early or self._open_window(watchdog), None
                    cabinet = Cabinet(
                        database, speaker(), memory_fallback=memory_fallback, language=self.language
                    )
                    cabinet.backups.why_in_memory = refusal or warnings.IN_MEMORY
                    with closing(cabinet):
                        self._play(cabinet, window, watchdog)
                    gc.unfreeze()
            if window.closed:
                return
            depth = Depth.THOROUGH

    def _open_data(self, memory_fallback: Path, depth: Depth) -> tuple[Database, Phrase | None]:
        try:
            return repair.open_whatever_happens(
                self.data, memory_fallback, trusted_date, depth
            ), None
        except NewerError as error:
            if not self.fullscreen:
                raise
            return repair.open_stand_in(self.data, memory_fallback, trusted_date), error.phrase

    def _open_window(self, watchdog: Watchdog) -> Window:
        complained = False
        while True:
            try:
                return Window(fullscreen=self.fullscreen)
            except NoDisplayError as error:
                if not self.fullscreen:
                    raise
                if not complained:
                    log.warning("Waiting for a screen: %s", error)
                complained = True
            watchdog.feed()
            time.sleep(DISPLAY_RETRY_SECONDS)

    def _play(self, cabinet: Cabinet, window: Window, watchdog: Watchdog) -> None:
        """Until the window is closed, or the data has to be repaired."""
        draw_scenery(window.canvas, 0)
        cabinet.store.jobs.run(partial(splash.keep, pygame.image.tobytes(window.canvas, "RGB")))
        for frame, _ in enumerate(frames(cabinet, window)):
            watchdog.feed()
            if frame == 0:  # the picture comes first
                self._connect_devices(cabinet)
                cabinet.backups.check()
                cabinet.loader.stock(examples_folder())
                gc.freeze()  # a full collection would spend twenty frames on what stays anyway
            if cabinet.backups.damaged and cabinet.supervisor.nobody_playing:
                return

    def _connect_devices(self, cabinet: Cabinet) -> None:
        cabinet.joysticks.connect_to_system()
        cabinet.gpio = GpioButtons(read_wiring(config_file()))
        cabinet.backups.standing += cabinet.gpio.complaints
        if is_in_memory(self.data):
            cabinet.backups.standing.append(warnings.of_folder_in_memory(self.data))
        if usb := find_usb_sticks():
            cabinet.sticks.append(usb)
        if self.stick_folder:
            log.info("Folders in %s act as sticks", self.stick_folder)
            cabinet.sticks.append(FolderSticks(self.stick_folder, Jobs()))
