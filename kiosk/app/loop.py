"""The cabinet on a real machine: its data, its screen, its devices, and the loop."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import pygame

from kiosk.app import splash
from kiosk.app.cabinet import Cabinet
from kiosk.app.devices import Devices
from kiosk.app.frame_watch import FrameWatch
from kiosk.app.opening import Opening
from kiosk.base.caches import keep_for_good
from kiosk.base.folders import examples_folder
from kiosk.base.i18n import Phrase
from kiosk.engine.pacing import MOST_TICKS_A_FRAME, TICK, Pacer
from kiosk.hardware.clock import trusted_date
from kiosk.hardware.system import Watchdog
from kiosk.hardware.window import NoDisplayError, Window
from kiosk.shell.title import draw_scenery
from kiosk.storage.backup import repair, warnings
from kiosk.storage.backup.inspection import Depth
from kiosk.storage.database import Database, NewerError

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

DISPLAY_RETRY_SECONDS = 2
_DOZING_SECONDS = (MOST_TICKS_A_FRAME - 1) * TICK
"""The extra wait between frames while asleep: the longest that loses no ticks."""


def frames(cabinet: Cabinet, window: Window, devices: Devices) -> Iterator[None]:
    """The loop in real time, one frame a step, until the window is closed.

    A frame that would look like the last is neither drawn nor flipped. It still waits for its tick.
    """
    cabinet.controllers.append(window)
    now, meter = devices.now, cabinet.meter
    pacer, meter.refresh_rate = Pacer(now()), window.refresh_rate
    with closing(FrameWatch(meter)) as watch:
        while not window.closed:
            dozing = cabinet.supervisor.asleep
            devices.sleep(pacer.rest(now()) + _DOZING_SECONDS * dozing)
            for _ in range(pacer.due(began := now())):
                cabinet.tick()
            if cabinet.draw_if_changed(window.canvas):
                drawn = now()
                window.show()
                timed = not (dozing or cabinet.stage.loading)
                meter.note_drawn(began, drawn, now(), timed=timed)
            else:
                meter.note_skipped()
            watch.update()
            yield


@dataclass
class App:
    """Runs the cabinet.

    In full screen it is an appliance with nobody to read an error, so it never gives up.
    """

    data: Path
    fullscreen: bool
    language: str | None
    devices: Devices

    def run(self, opening: Opening | None = None) -> None:
        watchdog, depth = Watchdog(self.devices.now), Depth.MINIMAL
        while True:
            with repair.memory_fallback() as memory_fallback:
                with watchdog.long_timeout():
                    database, refusal = self._open_data(memory_fallback, depth)
                watchdog.ready()
                with database:
                    window = opening.window if opening else self._open_window(watchdog)
                    cabinet = Cabinet(
                        database,
                        opening.audio if opening else self.devices.open_speaker(),
                        memory_fallback=memory_fallback,
                        language=self.language,
                        threaded=self.devices.threaded,
                        panel=opening.panel if opening else None,
                        joysticks=opening.joysticks if opening else None,
                    )
                    cabinet.backups.why_in_memory = refusal or warnings.IN_MEMORY
                    with closing(cabinet):
                        self._connect_devices(cabinet, opening)
                        for _frame in opening.hand_over(cabinet) if opening else ():
                            watchdog.feed()
                        self._play(cabinet, window, watchdog)
                    gc.unfreeze()
            if window.closed:
                return
            opening, depth = None, Depth.THOROUGH

    def _open_data(self, memory_fallback: Path, depth: Depth) -> tuple[Database, Phrase | None]:
        try:
            return repair.open_with_fallback(self.data, memory_fallback, trusted_date, depth), None
        except NewerError as error:
            if not self.fullscreen:
                raise
            return repair.open_stand_in(self.data, memory_fallback, trusted_date), error.phrase

    def _open_window(self, watchdog: Watchdog) -> Window:
        open_window = partial(self.devices.open_window, fullscreen=self.fullscreen)
        try:
            return open_window()
        except NoDisplayError as error:
            if not self.fullscreen:
                raise
            log.warning("Waiting for a screen: %s", error)
        window = self._wait_for_screen(open_window, watchdog)
        # SDL may have seen the screen before the kernel, and then took the screen's own mode.
        self._reopen(window, watchdog)
        return window

    def _reopen(self, window: Window, watchdog: Watchdog) -> None:
        """While it is closed, the kernel sets the mode for the screen. SDL then keeps that."""
        window.close()
        self._wait_for_screen(window.open, watchdog)

    def _wait_for_screen(self, attempt: Callable[[], _Result], watchdog: Watchdog) -> _Result:
        while True:
            watchdog.feed()
            self.devices.sleep(DISPLAY_RETRY_SECONDS)
            with suppress(NoDisplayError):
                return attempt()

    def _play(self, cabinet: Cabinet, window: Window, watchdog: Watchdog) -> None:
        """Run the loop until the window is closed, or the data has to be repaired."""
        draw_scenery(window.canvas, 0)
        cabinet.store.jobs.run(partial(splash.keep, pygame.image.tobytes(window.canvas, "RGB")))
        next_look = self.devices.now() + DISPLAY_RETRY_SECONDS
        for frame, _ in enumerate(frames(cabinet, window, self.devices)):
            watchdog.feed()
            if frame == 0:  # the picture comes first
                cabinet.backups.check()
                cabinet.loader.load_examples(examples_folder())
                keep_for_good()
            if self.devices.now() >= next_look:
                self._follow_the_screen(cabinet, window, watchdog)
                next_look = self.devices.now() + DISPLAY_RETRY_SECONDS
            if cabinet.backups.damaged and cabinet.supervisor.nobody_playing:
                return

    def _follow_the_screen(self, cabinet: Cabinet, window: Window, watchdog: Watchdog) -> None:
        """The game stands still meanwhile, and goes on where it was."""
        if window.has_other_screen():
            log.info("Another screen is connected")
            self._reopen(window, watchdog)
            window.release_keys(cabinet.panel)
            cabinet.meter.refresh_rate = window.refresh_rate

    def _connect_devices(self, cabinet: Cabinet, opening: Opening | None) -> None:
        if not opening:
            self.devices.connect_joysticks(cabinet.joysticks)
        self.devices.connect_usb(cabinet)
        cabinet.gpio = opening.gpio if opening else self.devices.open_gpio()
        cabinet.backups.startup_warnings += cabinet.gpio.problems
        if self.devices.is_in_memory(self.data):
            cabinet.backups.startup_warnings.append(warnings.of_folder_in_memory(self.data))
