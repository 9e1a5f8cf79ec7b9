"""The cabinet itself: settings, PIN, controls, its health, erasing it all, and switching it off."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kiosk.app.doctor import Finding, Health, examine
from kiosk.base.folders import data_folder, examples_folder
from kiosk.hardware.bindings import Bindings, to_json
from kiosk.hardware.clock import Clock
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import Pad
from kiosk.hardware.system import Power
from kiosk.packs.spelling import unaccented
from kiosk.session.backup_service import Custodian
from kiosk.session.stick_loader import LoadingBay
from kiosk.storage.mappings import forget_mappings, store_mapping
from kiosk.storage.pupils.erasing import Eraser
from kiosk.teacher.maintenance.control_test import ControlTest
from kiosk.teacher.maintenance.options import Options
from kiosk.teacher.maintenance.wizard import Wizard
from kiosk.teacher.navigator import Desk
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


@dataclass(frozen=True)
class Machine:
    """The cabinet's parts that the teacher's pages reach."""

    joysticks: Joysticks
    bay: LoadingBay
    custodian: Custodian
    clock: Clock
    switch: Callable[[Power], bool]
    """False if this machine is no cabinet."""


class Upkeep:
    def __init__(self, desk: Desk, machine: Machine, change_pin: Action, leave: Action) -> None:
        self._desk, self._machine, self._change_pin, self._leave = desk, machine, change_pin, leave

    def open(self) -> None:
        self._page = self._desk.menu(self._heading, self._items)

    def _heading(self) -> str:
        _ = self._desk.translator
        return _("The cabinet")

    def _items(self) -> list[Item]:
        _, desk = self._desk.translator, self._desk
        reminder = _("It is still 1234, which anyone can guess.") * desk.contents.lock.is_default
        return [
            Item(_("Settings"), Options(desk, self._machine.clock).open, icon("wrench")),
            Item(_("Change the PIN"), self._change_pin, icon("key"), reminder),
            Item(_("Controls"), partial(desk.menu, _("Controls"), self._controls), icon("play")),
            Item(_("Check the cabinet"), self._examine, icon("subject_science")),
            Item(
                _("Shut down"),
                partial(self._ask_to_switch, Power.OFF, _("Shut down")),
                icon("sleep"),
            ),
            Item(
                _("Restart"),
                partial(self._ask_to_switch, Power.RESTART, _("Restart")),
                icon("again"),
            ),
            Item(_("Erase everything"), self._ask_for_the_word, icon("warning")),
        ]

    def _controls(self) -> list[Item]:
        _, desk, stage = self._desk.translator, self._desk, self._desk.stage
        reset = partial(desk.apply, partial(forget_mappings, desk.database), stage.pop)
        warning = _("All that the wizard has stored is forgotten.")
        ask = partial(
            desk.confirm, _("Reset all controllers"), warning, _("Yes, back to the defaults"), reset
        )
        return [
            Item(
                _("Test the controls"),
                lambda: stage.push(ControlTest(desk.kit(), self._machine.joysticks, stage.pop)),
                icon("play"),
            ),
            Item(_("Set up a controller"), partial(self.set_up, None), icon("wrench")),
            *[Item(_("Reset all controllers"), ask, icon("door"))] * bool(desk.contents.mappings),
        ]

    def set_up(self, pad: Pad | None) -> None:
        """Open the wizard. Only for a controller that does not work is there no PIN before it."""
        desk = self._desk

        def keep(pad: Pad, bindings: Bindings) -> None:
            desk.archive.change(
                partial(store_mapping, desk.database, pad.identity, to_json(bindings))
            )
            desk.stage.pop()

        desk.stage.push(
            Wizard(desk.kit(), self._machine.joysticks, pad, done=keep, back=desk.stage.pop)
        )

    def _examine(self) -> None:
        _, desk = self._desk.translator, self._desk
        labels = {Health.FAULT: _("Fault"), Health.WARNING: _("Warning"), Health.OK: _("OK")}

        def show(findings: Sequence[Finding] | None) -> None:
            worst_first = sorted(
                findings or (), key=lambda finding: list(labels).index(finding.health)
            )
            text = "\n".join(
                f"• {labels[finding.health]}: {finding.message}" for finding in worst_first
            )
            desk.read(
                _("Check the cabinet"), text or _("The check did not finish. Restart the cabinet.")
            )

        work = partial(
            examine, _.language, desk.archive.home or data_folder(), desk.database.calendar
        )
        self._machine.bay.work_apart(desk.stage, work, show)

    def _ask_to_switch(self, power: Power, label: str) -> None:
        _, desk = self._desk.translator, self._desk

        def switch() -> None:
            if self._machine.switch(power):
                self._leave()
            else:
                desk.back_to(self._page)
                desk.read(
                    label, _("That works only on an installed cabinet. Here, close the window.")
                )

        desk.confirm(label, _("Everything is saved."), _("Yes"), switch)

    def _ask_for_the_word(self) -> None:
        _, desk = self._desk.translator, self._desk
        word = _("ERASE")

        def restock() -> None:
            self._machine.bay.stock(examples_folder(), deleted_too=True)
            self._leave()

        def check(typed: str) -> str | None:
            if unaccented(typed.upper()) != unaccented(word):
                return _("That is not the word. Type {word}, or go back.", word=word)
            desk.apply(Eraser(desk.database).everything, restock)
            return None

        note = _(
            "All pupils, answers, packs, settings and backups go for good."
            " The PIN and the controls stay. Type {word}.",
            word=word,
        )
        desk.write(_("Erase everything"), "", len(word) + 4, check, note=note)
