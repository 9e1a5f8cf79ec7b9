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
from kiosk.session.backup_service import BackupService
from kiosk.session.stick_loader import StickLoader
from kiosk.storage.mappings import forget_mappings, store_mapping
from kiosk.storage.pupils.erasing import Eraser
from kiosk.teacher.maintenance.control_test import ControlTest
from kiosk.teacher.maintenance.options import Options
from kiosk.teacher.maintenance.wizard import Wizard
from kiosk.teacher.navigator import Navigator
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


@dataclass(frozen=True)
class Machine:
    """The cabinet's parts that the teacher's pages reach."""

    joysticks: Joysticks
    loader: StickLoader
    backups: BackupService
    clock: Clock
    switch: Callable[[Power], bool]
    """False if this machine is no cabinet."""


class Maintenance:
    def __init__(self, nav: Navigator, machine: Machine, change_pin: Action, leave: Action) -> None:
        self._nav, self._machine, self._change_pin, self._leave = nav, machine, change_pin, leave

    def open(self) -> None:
        self._page = self._nav.menu(self._heading, self._items)

    def _heading(self) -> str:
        _ = self._nav.translator
        return _("The cabinet")

    def _items(self) -> list[Item]:
        _, nav = self._nav.translator, self._nav
        reminder = _("It is still 1234, which anyone can guess.") * nav.snapshot.lock.is_default
        return [
            Item(_("Settings"), Options(nav, self._machine.clock).open, icon("wrench")),
            Item(_("Change the PIN"), self._change_pin, icon("key"), reminder),
            Item(_("Controls"), partial(nav.menu, _("Controls"), self._controls), icon("play")),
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
        _, nav, stage = self._nav.translator, self._nav, self._nav.stage
        reset = partial(nav.apply, partial(forget_mappings, nav.database), stage.pop)
        warning = _("All that the wizard has stored is forgotten.")
        ask = partial(
            nav.confirm, _("Reset all controllers"), warning, _("Yes, back to the defaults"), reset
        )
        return [
            Item(
                _("Test the controls"),
                lambda: stage.push(ControlTest(nav.ui(), self._machine.joysticks, stage.pop)),
                icon("play"),
            ),
            Item(_("Set up a controller"), partial(self.set_up, None), icon("wrench")),
            *[Item(_("Reset all controllers"), ask, icon("door"))] * bool(nav.snapshot.mappings),
        ]

    def set_up(self, pad: Pad | None) -> None:
        """Open the wizard. Only for a controller that does not work is there no PIN before it."""
        nav = self._nav

        def keep(pad: Pad, bindings: Bindings) -> None:
            nav.store.change(partial(store_mapping, nav.database, pad.identity, to_json(bindings)))
            nav.stage.pop()

        nav.stage.push(
            Wizard(nav.ui(), self._machine.joysticks, pad, done=keep, back=nav.stage.pop)
        )

    def _examine(self) -> None:
        _, nav = self._nav.translator, self._nav
        labels = {Health.FAULT: _("Fault"), Health.WARNING: _("Warning"), Health.OK: _("OK")}

        def show(findings: Sequence[Finding] | None) -> None:
            worst_first = sorted(
                findings or (), key=lambda finding: list(labels).index(finding.health)
            )
            text = "\n".join(
                f"• {labels[finding.health]}: {finding.message}" for finding in worst_first
            )
            nav.read(
                _("Check the cabinet"), text or _("The check did not finish. Restart the cabinet.")
            )

        work = partial(examine, _.language, nav.store.home or data_folder(), nav.database.calendar)
        self._machine.loader.work_apart(nav.stage, work, show)

    def _ask_to_switch(self, power: Power, label: str) -> None:
        _, nav = self._nav.translator, self._nav

        def switch() -> None:
            if self._machine.switch(power):
                self._leave()
            else:
                nav.back_to(self._page)
                nav.read(
                    label, _("That works only on an installed cabinet. Here, close the window.")
                )

        nav.confirm(label, _("Everything is saved."), _("Yes"), switch)

    def _ask_for_the_word(self) -> None:
        _, nav = self._nav.translator, self._nav
        word = _("ERASE")

        def restock() -> None:
            self._machine.loader.stock(examples_folder(), deleted_too=True)
            self._leave()

        def check(typed: str) -> str | None:
            if unaccented(typed.upper()) != unaccented(word):
                return _("That is not the word. Type {word}, or go back.", word=word)
            nav.apply(Eraser(nav.database).everything, restock)
            return None

        note = _(
            "All pupils, answers, packs, settings and backups go for good."
            " The PIN and the controls stay. Type {word}.",
            word=word,
        )
        nav.write(_("Erase everything"), "", len(word) + 4, check, note=note)
