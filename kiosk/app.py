"""The cabinet: its parts wired together, the loop, and the one broad exception handler."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pygame

from kiosk import settings
from kiosk.controls import Panel
from kiosk.engine.audio import Audio, Speaker
from kiosk.engine.pacing import Pacer
from kiosk.engine.scenes import Stage
from kiosk.folders import cache_folder, examples_folder
from kiosk.games.island.quick_duel import QUICK_DUEL
from kiosk.hardware.devices import Controller, Sticks
from kiosk.hardware.system import Watchdog
from kiosk.hardware.window import Window
from kiosk.jobs import Jobs
from kiosk.shell.archive import Archive
from kiosk.shell.flow import Shell
from kiosk.shell.loading_bay import LoadingBay
from kiosk.shell.notices import Notice, Notices
from kiosk.storage.database import Database
from kiosk.ui import sounds

log = logging.getLogger(__name__)

GAMES = (QUICK_DUEL,)


class Cabinet:
    """Everything but the screen and the clock: call `tick` sixty times a second, and `draw`."""

    def __init__(
        self,
        database: Database,
        audio: Audio,
        *,
        seed: int | None = None,
        language: str | None = None,
        threaded: bool = True,
    ) -> None:
        """Unthreaded, every job is done at once, so the same inputs give the same play."""
        self.controllers: list[Controller] = []
        self.sticks: list[Sticks] = []
        self.stage, self.panel, self.audio = Stage(), Panel(), audio
        self.archive = Archive(database, Jobs(threaded=threaded))
        self.notices = Notices(audio)
        self.shell = Shell(self.stage, self.archive, audio, GAMES, Random(seed), language)
        self.bay = LoadingBay(
            database,
            Jobs(threaded=threaded),
            self.archive,
            self.notices,
            lambda: self.shell.kit.translator,
        )
        self.ticks = self.crashes = 0
        self._failures_told = 0

    def tick(self) -> None:
        self.ticks += 1
        with self._forgiving():
            for controller in self.controllers:
                controller.poll(self.panel)
            top = self.stage.top
            inputs = self.panel.sample(open_seats=not top.in_game)
            for sticks in self.sticks:
                for stick in sticks.arrivals():
                    self.bay.unload(stick)
            self.bay.update()
            self.archive.update()
            if not self.shell.supervise(inputs.pad):
                self.stage.update(inputs)
            if self.stage.top is not top:
                self.panel.let_go()
            self._tell_of_failures()
            self.notices.update(hold=self.stage.top.undisturbed, in_use=inputs.pad.active)
            self._adjust_sound()
            self.audio.update()

    def draw(self, canvas: pygame.Surface) -> None:
        with self._forgiving():
            canvas.set_clip(None)
            self.stage.draw(canvas)
            self.notices.draw(canvas)

    @contextmanager
    def _forgiving(self) -> Iterator[None]:
        try:
            yield
        except Exception:
            log.exception("Failure while showing %s", type(self.stage.top).__name__)
            self.crashes += 1
            self.notices.clear()
            self.shell.apologise()

    def _tell_of_failures(self) -> None:
        if self.archive.failures > self._failures_told:
            self._failures_told = self.archive.failures
            _ = self.shell.kit.translator
            advice = _("Please tell your teacher: the cabinet’s storage may be full.")
            self.notices.post(Notice(_("Some of this could not be saved."), [advice], good=False))

    def _adjust_sound(self) -> None:
        if isinstance(self.audio, Speaker):
            get = self.archive.contents.settings.get
            volume = get(settings.VOLUME) / max(settings.VOLUME.choices)
            self.audio.adjust(
                volume=volume, music=get(settings.MUSIC), effects=get(settings.EFFECTS)
            )

    def close(self) -> None:
        self.shell.sign_out()
        self.bay.close()
        self.archive.close()
        self.audio.close()
        for sticks in self.sticks:
            sticks.close()
        for controller in self.controllers:
            controller.close()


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
        time.sleep(pacer.rest(time.monotonic()))
        for _ in range(pacer.due(time.monotonic())):
            cabinet.tick()
        cabinet.draw(window.canvas)
        window.show()
        yield


def run(database: Database, *, fullscreen: bool, sticks: Path | None, language: str | None) -> None:
    """The cabinet with its real devices."""
    watchdog = Watchdog()
    watchdog.ready()
    window = Window(fullscreen=fullscreen)
    cabinet = Cabinet(database, speaker(), language=language)
    try:
        for frame, _ in enumerate(frames(cabinet, window)):
            watchdog.feed()
            if frame == 0:  # the picture comes first
                _connect_devices(cabinet, sticks)
                cabinet.bay.stock(examples_folder())
    finally:
        cabinet.close()


def _connect_devices(cabinet: Cabinet, stick_folder: Path | None) -> None:
    from kiosk.hardware.folder_sticks import FolderSticks
    from kiosk.hardware.joysticks import find_joysticks
    from kiosk.hardware.usb_sticks import find_usb_sticks

    if joysticks := find_joysticks():
        cabinet.controllers.append(joysticks)
    if usb := find_usb_sticks():
        cabinet.sticks.append(usb)
    if stick_folder:
        log.info("Folders in %s act as sticks", stick_folder)
        cabinet.sticks.append(FolderSticks(stick_folder, Jobs()))
