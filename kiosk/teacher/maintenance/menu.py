"""The cabinet itself: settings, PIN, controls, its health, erasing it all, and switching it off."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from kiosk.base.folders import data_folder, examples_folder
from kiosk.base.health import Finding, Health
from kiosk.hardware.bindings import Bindings, to_json
from kiosk.hardware.pad import Pad
from kiosk.hardware.system import Power
from kiosk.packs.spelling import unaccented
from kiosk.session.store import Store
from kiosk.storage.mappings import forget_mappings, store_mapping
from kiosk.storage.pupils.erasing import Eraser
from kiosk.teacher.machine import Machine
from kiosk.teacher.maintenance.control_test import ControlTest
from kiosk.teacher.maintenance.options import Options
from kiosk.teacher.maintenance.wizard import Wizard
from kiosk.teacher.navigator import Navigator
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

if TYPE_CHECKING:
    from kiosk.teacher.maintenance.selftest.walk import SelfTest


class Maintenance:
    def __init__(
        self, nav: Navigator, store: Store, machine: Machine, change_pin: Action, leave: Action
    ) -> None:
        self._nav = nav
        self._store = store
        self._machine = machine
        self._change_pin = change_pin
        self._leave = leave
        self._self_test: SelfTest | None = None

    def open(self) -> None:
        self._page = self._nav.menu(self._heading, self._items)

    def _heading(self) -> str:
        _ = self._nav.translator
        return _("The cabinet")

    def _items(self) -> list[Item]:
        _, nav = self._nav.translator, self._nav
        reminder = (
            _("It is still 1234, which anyone can guess.")
            if self._store.snapshot.lock.is_default
            else ""
        )
        return [
            Item(
                _("Settings"), Options(nav, self._store, self._machine.clock).open, icon("wrench")
            ),
            Item(_("Change the PIN"), self._change_pin, icon("key"), reminder),
            Item(_("Controls"), partial(nav.menu, _("Controls"), self._controls), icon("play")),
            Item(
                _("Self-test"),
                self._open_self_test,
                icon("clipboard"),
                _("Picture, sound, buttons, stick, camera, frame rate"),
            ),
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
        _, nav = self._nav.translator, self._nav
        reset = partial(nav.apply, partial(forget_mappings, self._store.database), nav.back)
        warning = _("All that the wizard has stored is forgotten.")
        ask = partial(
            nav.confirm, _("Reset all controllers"), warning, _("Yes, back to the defaults"), reset
        )
        items = [
            Item(
                _("Test the controls"),
                lambda: nav.open(ControlTest(nav.ui(), self._machine.joysticks, nav.back)),
                icon("play"),
            ),
            Item(_("Set up a controller"), partial(self.set_up, None), icon("wrench")),
        ]
        if self._store.snapshot.mappings:
            items.append(Item(_("Reset all controllers"), ask, icon("door")))
        return items

    def set_up(self, pad: Pad | None) -> None:
        """Open the wizard. It needs the PIN, except for a controller that does not work yet."""
        nav = self._nav

        def keep(pad: Pad, bindings: Bindings) -> None:
            self._store.change(
                partial(store_mapping, self._store.database, pad.identity, to_json(bindings))
            )
            nav.back()

        nav.open(Wizard(nav.ui(), self._machine.joysticks, pad, done=keep, back=nav.back))

    def _open_self_test(self) -> None:
        """Its code is loaded only now, since most cabinets run it once."""

        def go_on() -> None:
            from kiosk.teacher.maintenance.selftest.walk import SelfTest

            self._self_test = self._self_test or SelfTest(self._nav, self._store, self._machine)
            self._self_test.open()

        self._nav.load_code("kiosk.teacher.maintenance.selftest.walk", go_on)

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

        work = partial(
            self._machine.examine,
            _.language,
            self._store.home or data_folder(),
            self._store.database.calendar,
        )
        nav.long_jobs.run(work, show)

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
            self._machine.loader.load_examples(examples_folder(), deleted_too=True)
            self._leave()

        def check(typed: str) -> str | None:
            if unaccented(typed.upper()) != unaccented(word):
                return _("That is not the word. Type {word}, or go back.", word=word)
            nav.apply(Eraser(self._store.database).everything, restock)
            return None

        note = _(
            "All pupils, answers, packs, settings and backups go for good."
            " The PIN and the controls stay. Type {word}.",
            word=word,
        )
        nav.write(_("Erase everything"), "", len(word) + 4, check, note=note)
