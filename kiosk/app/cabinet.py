"""The cabinet's parts wired together, under the one broad exception handler."""

import logging
from collections.abc import Callable
from functools import partial
from itertools import chain
from operator import attrgetter
from pathlib import Path
from random import Random

import pygame

from kiosk.app.doctor import examine
from kiosk.app.supervisor import PAUSE_GRIP, Supervisor
from kiosk.app.volume import adjust_sound
from kiosk.base import settings
from kiosk.base.answer_cards import CardReader, NoCardReader
from kiosk.base.controls import SEATS, Inputs, Panel, ticks
from kiosk.base.i18n import Translator, translator
from kiosk.base.jobs import Jobs
from kiosk.engine import formulas, stillness
from kiosk.engine.audio import Audio
from kiosk.engine.fonts import preload_common
from kiosk.engine.frame_rate import FrameMeter
from kiosk.engine.scenes import HEIGHT, Stage
from kiosk.games.catalogue import GAMES
from kiosk.hardware import system
from kiosk.hardware.clock import Clock
from kiosk.hardware.devices import Controller, Sticks
from kiosk.hardware.gpio import GpioButtons
from kiosk.hardware.gpio_config import Wiring
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.system import Power
from kiosk.session.backup_service import BackupService
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.session.stored_media import StoredMedia
from kiosk.shell.flow import Shell
from kiosk.shell.notices import Notices
from kiosk.storage.database import Database
from kiosk.teacher.entrance import Entrance
from kiosk.teacher.machine import Machine
from kiosk.ui import theme
from kiosk.ui.context import UiContext
from kiosk.ui.screen import Screen

log = logging.getLogger(__name__)

SHUTDOWN_TICKS = ticks(3)
_DIMMED = (70, 70, 70)
_ASLEEP_TICKS = ticks(30)
"""The dimmed title stands still, and takes a new pose only so often."""
_PRELOADS_A_SKIPPED_FRAME = 2
_UNTOUCHED = Inputs().seats
_FOR_TWO, _POWERING_OFF = attrgetter("for_two"), attrgetter("powering_off")


class Cabinet:
    """Everything but the screen and the clock: call `tick` sixty times a second, and `draw`."""

    def __init__(
        self,
        database: Database,
        audio: Audio,
        *,
        memory_fallback: Path | None = None,
        seed: int | None = None,
        language: str | None = None,
        threaded: bool = True,
        switch: Callable[[Power], bool] = system.switch,
        panel: Panel | None = None,
        joysticks: Joysticks | None = None,
    ) -> None:
        """With `threaded=False` every job runs at once, so the same inputs give the same play."""
        self.controllers: list[Controller] = []
        self.sticks: list[Sticks] = []
        self.joysticks, self.gpio = joysticks or Joysticks(), GpioButtons(Wiring())
        self.cards: CardReader = NoCardReader()
        self._switch = switch
        self.ticks = self.crashes = 0
        self._language, self._shutdown_held = language, 0
        self.meter = FrameMeter()
        self._applied: object = None
        self._shown: object = None
        self._uncovered: dict[object, int] = {}
        """For the scene that is on the canvas, its `_uncovered_rows`."""
        self._shown_until = 0
        self._preloading = chain(theme.preloading_panels(), preload_common())
        formulas.start(threaded=threaded)

        self.stage, self.panel, self.audio = Stage(), panel or Panel(), audio
        self.store = store = Store(database, Jobs(threaded=threaded), memory_fallback)
        self.media, self.notices = StoredMedia(store), Notices(audio)
        self.loader = StickLoader(store, Jobs(threaded=threaded), self.notices, self._translator)
        self.backups = BackupService(store, Jobs(threaded=threaded), self.notices)
        database.calendar = clock = Clock(database.calendar)
        self.shell = shell = Shell(self.stage, store, self._ui, GAMES, Random(seed), self.notices)
        machine = Machine(
            self.joysticks,
            self.loader,
            self.backups,
            clock,
            switch,
            examine,
            self._has_two_seats,
            lambda: self.cards,
            self.panel,
            self.meter,
        )
        self.corner = corner = Entrance(self.stage, store, shell, self._ui, machine, Random(seed))
        self.supervisor = Supervisor(
            self.stage, store, shell, corner, self.joysticks, self.notices, audio.voice
        )
        store.refresh()

    def _translator(self) -> Translator:
        return translator(self._language or self.store.snapshot.settings.get(settings.LANGUAGE))

    def _ui(self) -> UiContext:
        calm = self.store.snapshot.settings.get(settings.CALM)
        return UiContext(self.audio, self._translator(), calm, media=self.media)

    def _all_controllers(self) -> list[Controller]:
        return [self.joysticks, self.gpio, *self.controllers]

    def _has_two_seats(self) -> bool:
        pads = (pad for pad in self.joysticks.pads if pad.usable)
        return len(self.gpio.seats.union(*(pad.seats for pad in pads))) == SEATS

    def tick(self) -> None:
        self.ticks += 1
        self._catching_errors(self._tick)

    def _tick(self) -> None:
        if self.store.snapshot is not self._applied:
            self._apply_settings()
        top, nobody_playing = self.stage.top, self.supervisor.nobody_playing
        for controller in self._all_controllers():
            controller.poll(self.panel)
        self._watch_shutdown_button()
        self.loader.update([stick for sticks in self.sticks for stick in sticks.present()])
        self.cards.update()
        self.store.update(in_play=top.in_game or top.is_class_quiz)
        formulas.update()
        self.backups.update(self._translator(), nobody_playing=nobody_playing)
        self._play()
        self.audio.update()
        if self.supervisor.nobody_playing:
            next(self._preloading, None)

    def _apply_settings(self) -> None:
        self._applied = snapshot = self.store.snapshot
        self.joysticks.use(snapshot.mappings)
        self.supervisor.idle_ticks = ticks(snapshot.settings.get(settings.IDLE))
        adjust_sound(self.audio, snapshot.settings)

    def _play(self) -> None:
        top = self.stage.top
        self.panel.split = top.for_two
        shared = any(map(_FOR_TWO, self.stage.scenes))
        inputs = self.panel.sample(open_seats=shared or not top.in_game)
        if inputs.seats != _UNTOUCHED:
            stillness.changed()
        if isinstance(top, Screen):
            inputs = top.with_hints_as_buttons(inputs)
        used_up = self.supervisor.supervise(inputs.pad, gripped=self.panel.is_holding(PAUSE_GRIP))
        if not used_up:
            self.stage.update(inputs)
            self.corner.answer_call()
        if used_up or self.stage.top is not top:
            self.panel.let_go()
        self.notices.update(hold=self.stage.top.undisturbed, in_use=inputs.pad.active)

    def _watched(self) -> object:
        """All that a picture at rest depends on, apart from time."""
        own = stillness.changes, formulas.repaints(), self.store.changes, self.supervisor.asleep
        return own, self.stage.top.watched(), self.shell.watched(), self.notices.watched()

    def draw_if_changed(self, canvas: pygame.Surface) -> bool:
        """Draw, unless `canvas` is still right from the last call. Returns whether it drew."""
        asleep = self.supervisor.asleep and not self.stage.changing
        watched = self._watched() if asleep or self.stage.top.still else None
        if watched and watched == self._shown and self.ticks < self._shown_until:
            for _ in range(_PRELOADS_A_SKIPPED_FRAME):
                next(self._preloading, None)
            return False
        picture, rows = (id(self.stage.top), formulas.repaints()), self._uncovered_rows()
        stillness.intact_rows = min(rows, self._uncovered.get(picture, 0))
        self.draw(canvas)
        self._uncovered, stillness.intact_rows = {picture: rows}, 0
        lasts = _ASLEEP_TICKS if asleep else stillness.lasts
        self._shown, self._shown_until = watched, self.ticks + lasts
        return True

    def _uncovered_rows(self) -> int:
        """How far from the top nothing lies over the scene."""
        if self.stage.changing or self.stage.top.overlay or self.notices.queue or self.notices.work:
            return 0
        return theme.FOOTER_TOP if self.shell.covers_the_footer else HEIGHT

    def draw(self, canvas: pygame.Surface) -> None:
        self._uncovered = {}
        self._catching_errors(partial(self._draw, canvas))

    def _draw(self, canvas: pygame.Surface) -> None:
        canvas.set_clip(None)
        self.stage.draw(canvas)
        self.shell.draw(canvas)
        self.notices.draw(canvas)
        if self.supervisor.asleep:
            canvas.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    def _catching_errors(self, step: Callable[[], None]) -> None:
        try:
            step()
        except Exception:
            log.exception("Failure while showing %s", type(self.stage.top).__name__)
            self.crashes += 1
            self.notices.clear()
            self.cards.switch_off()
            self.shell.apologise()
            self.backups.check()  # damaged data could be the cause

    def _watch_shutdown_button(self) -> None:
        held = self.gpio.powering_off or any(map(_POWERING_OFF, self.joysticks.pads))
        self._shutdown_held = self._shutdown_held + 1 if held else 0
        if self._shutdown_held == SHUTDOWN_TICKS:
            self.shell.sign_out()
            self._switch(Power.OFF)

    def close(self) -> None:
        self.shell.sign_out()
        self.cards.close()
        self.loader.close()
        self.backups.close()
        self.store.close()
        formulas.stop()
        self.audio.close()
        for sticks in self.sticks:
            sticks.close()
        for controller in self._all_controllers():
            controller.close()
