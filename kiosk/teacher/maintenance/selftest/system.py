"""The step in which the doctor examines the machine."""

from functools import partial

import pygame

from kiosk.base.controls import ticks
from kiosk.base.folders import data_folder
from kiosk.base.health import DEFAULT_PIN, Health
from kiosk.engine.motion import wave
from kiosk.teacher.maintenance.selftest.art import picture
from kiosk.teacher.maintenance.selftest.results import State, Step
from kiosk.teacher.maintenance.selftest.shore_page import GROUND, ShorePage
from kiosk.teacher.maintenance.selftest.step_page import STAGE, Script
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

_SHORTEST_TICKS = ticks(1.5)
"""On a fast machine, the page would only flash by."""
_STATES = {Health.OK: State.FINE, Health.WARNING: State.WARNING, Health.FAULT: State.FAULT}


class SystemStep(ShorePage):
    step = Step.SYSTEM

    def script(self) -> Script[None]:
        _, store = self.ui.translator, self.run.store
        examine = partial(
            self.run.machine.examine,
            _.language,
            store.home or data_folder(),
            store.database.calendar,
        )
        findings = yield from self.work(_("The cabinet is checking itself."), examine)
        while self.ticks < _SHORTEST_TICKS:
            yield
        if not findings:
            self.note(State.UNCONFIRMED, _("The check did not finish. Restart the cabinet."))
        for _area, health, message in findings or ():
            if message == _(DEFAULT_PIN):  # the report must not give the PIN away
                self.note(_STATES[health], _("Choose a new PIN before pupils use the cabinet."))
            else:
                self.note(_STATES[health], message)

    def draw_scene(self, canvas: pygame.Surface) -> None:
        self.draw_robot(canvas, STAGE.left + 170)
        theme.standing(canvas, picture("board", 4), (STAGE.centerx + 30, GROUND), 16)
        x, y = (
            STAGE.centerx + 36 + wave(self.ticks, 150, 40),
            GROUND - 56 + wave(self.ticks, 75, 14),
        )
        theme.place(canvas, icon("magnifier", 5), center=(x, y))
