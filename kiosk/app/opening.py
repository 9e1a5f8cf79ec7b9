"""The title by itself. It takes presses while the rest of the program loads between its frames."""

import logging
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

import pygame

from kiosk.app.devices import Devices
from kiosk.app.volume import adjust_sound
from kiosk.base import settings
from kiosk.base.caches import keep_for_good
from kiosk.base.controls import Panel
from kiosk.base.i18n import Translator
from kiosk.base.importing import SteppedImport, advance
from kiosk.base.settings import Settings
from kiosk.engine import formulas
from kiosk.engine.pacing import TICK, Pacer
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.window import Window
from kiosk.shell.title import Title, paint_ahead
from kiosk.ui.context import UiContext

if TYPE_CHECKING:
    from kiosk.app.cabinet import Cabinet

log = logging.getLogger(__name__)

_LOADING_SECONDS, _HURRIED_SECONDS = TICK / 2, TICK * 3 / 4
"""For how long it loads after each frame: while the title idles, and once somebody waits."""


class Opening:
    """It passes its window, speaker and controls on to the cabinet, and what was asked for."""

    def __init__(
        self,
        window: Window,
        devices: Devices,
        _: Translator,
        stored: Settings,
        mappings: Mapping[str, str],
    ) -> None:
        self.window, self._devices, self.audio = window, devices, devices.open_speaker()
        self.panel, self.joysticks, self.gpio = Panel(), Joysticks(), devices.open_gpio()
        self.joysticks.use(mappings)
        devices.connect_joysticks(self.joysticks)
        adjust_sound(self.audio, stored)
        formulas.start(threaded=devices.threaded)
        ui = UiContext(self.audio, _, stored.get(settings.CALM))
        self.title = Title(ui, self._ask_to_play, self._ask_for_the_teacher)
        self.title.settings = stored
        self.title.enter()
        self._for_the_teacher = self._failed = False
        self._pacer, self._overrun = Pacer(devices.now()), 0.0
        self._painting = paint_ahead(window.canvas)
        self._splash: pygame.Surface | None = window.canvas.copy()
        """It stands in for the title's scenery until that is painted."""

    def _ask_to_play(self) -> None:
        self.title.waiting, self._for_the_teacher = True, False

    def _ask_for_the_teacher(self) -> None:
        self.title.waiting = self._for_the_teacher = True

    def load(self, module: str) -> None:
        """Show the title until `module` is imported, or the window is closed."""
        rest = SteppedImport(module)

        def load_some() -> bool:
            keep_for_good()
            seconds = _HURRIED_SECONDS if self.title.waiting else _LOADING_SECONDS
            seconds = max(seconds, self._overrun)  # or a slow screen would get all the time
            if not self._splash:
                return rest.advance(seconds)
            if advance(self._painting, seconds):
                self._splash = None
            return False

        for _frame in self._frames(until=load_some):
            pass
        next(self._frames(until=lambda: True), None)  # making the cabinet needs a frame's time too

    def hand_over(self, cabinet: "Cabinet") -> Iterator[None]:
        """Show the title until the cabinet has read its data, one frame a step."""
        jobs, read = cabinet.store.jobs, list[None]()
        jobs.run(lambda: None, read.append)

        def has_read() -> bool:
            jobs.deliver()
            return bool(read)

        yield from self._frames(until=has_read)
        self.joysticks.announce_again()
        cabinet.shell.take_over(self.title, teacher=self._for_the_teacher)

    def _frames(self, until: Callable[[], bool]) -> Iterator[None]:
        """`until` is asked after each frame."""
        devices = self._devices
        while not self.window.closed:
            devices.sleep(self._pacer.rest(devices.now()))
            self._show(self._pacer.due(began := devices.now()), self.window.canvas)
            self._overrun = devices.now() - began - TICK
            yield
            if until():
                return

    def _show(self, ticks: int, canvas: pygame.Surface) -> None:
        """After a failure it leaves the screen as it is, since only the cabinet can apologise."""
        if not self._failed:
            try:
                for _ in range(ticks):
                    self._tick()
                self._draw(canvas)
                self.window.show()
                for _ in range(ticks):  # after the picture, since the first opens the sound device
                    self.audio.update()
            except Exception:
                log.exception("Failure while showing the title")
                self._failed = True

    def _draw(self, canvas: pygame.Surface) -> None:
        if self._splash:
            canvas.blit(self._splash)
            self.title.draw_texts(canvas)
        else:
            self.title.draw(canvas)

    def _tick(self) -> None:
        for controller in (self.joysticks, self.gpio, self.window):
            controller.poll(self.panel)
        inputs = self.panel.sample(open_seats=True)
        if inputs.pad.teacher:
            self._ask_for_the_teacher()
        self.title.age += 1
        self.title.update(inputs)
