"""The step that writes a file to a stick, and reads it back after the stick was out."""

import uuid
from functools import partial

import pygame

from kiosk.base.export_files import WriteProblem
from kiosk.base.stick import Stick
from kiosk.engine.motion import arc, wave
from kiosk.session.stick_loader import READABLE_FORMATS, UNREADABLE
from kiosk.teacher.maintenance.selftest.art import picture
from kiosk.teacher.maintenance.selftest.jobs import has_test_file, write_test_file
from kiosk.teacher.maintenance.selftest.results import State, Step
from kiosk.teacher.maintenance.selftest.shore_page import GROUND, ShorePage
from kiosk.teacher.maintenance.selftest.step_page import STAGE, Script
from kiosk.teacher.stick.writing import SEVERAL_STICKS
from kiosk.ui import theme


class StickStep(ShorePage):
    step = Step.STICK
    _wants_a_move = True

    def script(self) -> Script[None]:
        _ = self.ui.translator
        if not (stick := (yield from self._wait_for_one_stick())):
            return
        self._wants_a_move = False
        answer = yield from self.ask(
            _("The stick is there. The test leaves one small file on it."),
            (_("Write the test file"), "usb"),
        )
        if answer is None:
            self.note_silence()
            return
        token = uuid.uuid4().hex
        job = partial(write_test_file, stick.places, _.language, token)
        written = yield from self.work(_("Writing. Please leave the stick in."), job)
        if isinstance(written, str):
            self.note(State.FINE, _("A file was written to the stick."))
            yield from self._read_back(stick, written, token)
        else:
            problem = _((written or WriteProblem.FAILED).value)
            self.note(State.FAULT, _("The stick took no file."), problem)

    def _wait_for_one_stick(self) -> Script[Stick | None]:
        _, loader = self.ui.translator, self.run.machine.loader
        if not loader.sticks:
            yield from self.ask(
                _("Plug in a USB stick."),
                unless=lambda: loader.sticks or loader.has_unreadable_stick,
            )
        if len(loader.sticks) > 1:
            yield from self.ask(_(SEVERAL_STICKS), unless=lambda: len(loader.sticks) == 1)
        if len(loader.sticks) == 1:
            return loader.sticks[0]
        if loader.sticks:
            self.note(State.UNCONFIRMED, _(SEVERAL_STICKS))
        elif loader.has_unreadable_stick:
            self.note(State.FAULT, _(UNREADABLE), _(READABLE_FORMATS))
        else:
            text = _("No stick was noticed. If one was in, try another socket or another stick.")
            self.note(State.UNCONFIRMED, text)
        return None

    def _read_back(self, stick: Stick, name: str, token: str) -> Script[None]:
        """Only a stick that was out shows what it really holds, and not what is in a cache."""
        _, loader = self.ui.translator, self.run.machine.loader

        def returned() -> Stick | None:
            same = (one for one in loader.sticks if one.identity == stick.identity)
            return next((one for one in same if one.name != stick.name), None)

        self._wants_a_move = True
        yield from self.ask(_("Now pull the stick out, and plug it in again."), unless=returned)
        self._wants_a_move = False
        if not (again := returned()):
            text = _("The stick was not plugged in again, so reading was not tested.")
            self.note(State.UNCONFIRMED, text)
        elif (
            yield from self.work(
                _("Reading the stick. Please leave it in."),
                partial(has_test_file, again.places, name, token, _.language),
            )
        ):
            self.note(State.FINE, _("The file was read back unchanged."))
        else:
            self.note(State.FAULT, _("The file could not be read back. Try another stick."))

    def draw_scene(self, canvas: pygame.Surface) -> None:
        self.draw_robot(canvas, STAGE.left + 130)
        board, stick = picture("board", 4), picture("stick", 4)
        out = round(56 * arc(self.ticks % 120, 90)) if self._wants_a_move else 0
        place = board.get_rect(center=(STAGE.centerx, GROUND - 60 + wave(self.ticks, 150, 2)))
        theme.place(canvas, stick, midleft=(place.right - 20 + out, place.top + 26))
        theme.standing(canvas, board, (place.centerx, GROUND), GROUND - place.bottom)
