"""The teacher's corner: the way in, and its first page, which has the weekly jobs."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.storage.backup.repair import forget_mishaps
from kiosk.storage.packs.library import Listing
from kiosk.teacher.classroom.events import OpenDays
from kiosk.teacher.classroom.teaching import Lessons, Topics
from kiosk.teacher.classroom.tournaments import Tournaments
from kiosk.teacher.maintenance.menu import Machine, Upkeep
from kiosk.teacher.navigator import Desk
from kiosk.teacher.packs.imports import Imports
from kiosk.teacher.packs.menu import Packs
from kiosk.teacher.packs.updates import Updates
from kiosk.teacher.pin.prompt import Gate, Throttle
from kiosk.teacher.pupils.menu import Pupils
from kiosk.teacher.results.menu import Results
from kiosk.teacher.stick.menu import StickDesk
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class Corner:
    """Its pages lie on the title, so whatever shows the title anew locks it."""

    def __init__(
        self,
        desk: Desk,
        machine: Machine,
        rng: Random,
        *,
        sign_out: Action,
        rehearse: Callable[[Listing], None],
    ) -> None:
        self._desk, self._machine, self._rng, self._sign_out = desk, machine, rng, sign_out
        self.throttle = Throttle(desk.archive)
        self._upkeep = Upkeep(desk, machine, self._change_pin, sign_out)
        self.set_up = self._upkeep.set_up
        self._topics, self._lessons = Topics(desk), Lessons(desk, sign_out)
        self._packs, self._pupils = Packs(desk, machine.bay, rehearse), Pupils(desk, machine.bay)
        self._results, self._stick = Results(desk, machine.bay), StickDesk(desk, machine.bay)
        self._tournaments, self._open_days = Tournaments(desk, rng, sign_out), OpenDays(desk)
        self._imports, self._updates = Imports(desk, machine.bay), Updates(desk, machine.bay)
        self._first_page: object = None

    @property
    def needs_attention(self) -> bool:
        return self._machine.bay.needs_the_teacher or bool(self._machine.custodian.warnings)

    @property
    def occupied(self) -> bool:
        return any(
            scene is self._first_page or isinstance(scene, Gate)
            for scene in self._desk.stage.scenes
        )

    def update(self) -> None:
        self.throttle.update()
        self._machine.bay.expects_packs = not self.occupied

    def knock(self) -> None:
        self._desk.stage.push(self._gate(then=self._enter))

    def _gate(self, then: Action) -> Gate:
        desk = self._desk
        return Gate(
            desk.kit(),
            desk.stage,
            desk.archive,
            self._rng,
            self.throttle,
            then=then,
            back=desk.stage.pop,
        )

    def _change_pin(self) -> None:
        gate = self._gate(then=self._desk.stage.pop)
        gate.ask_new_pin()
        self._desk.stage.push(gate)

    def _enter(self) -> None:
        self._sign_out()
        self._first_page = self._desk.menu(self._heading, self._items, columns=2)
        if self._machine.bay.too_many:
            self._updates.ask_about_many()
        else:
            self._updates.decide_on_all(then=self._imports.look_at_those_in_doubt)

    def _heading(self) -> str:
        _ = self._desk.translator
        return _("For the teacher")

    def _items(self) -> list[Item]:
        _, contents, machine, items = self._desk.translator, self._desk.contents, self._machine, []
        if machine.bay.waiting:
            items.append(Item(_("Load the packs from the stick"), machine.bay.release, icon("usb")))
        if count := len(machine.bay.too_many):
            label = _("{count} new packs wait for the teacher.", count=count)
            items.append(Item(label, self._updates.ask_about_many, icon("usb")))
        if count := len(machine.bay.updates):
            label = _.ngettext("{n} update waits", "{n} updates wait", count)
            items.append(Item(label, self._updates.decide_on_all, icon("again")))
        if machine.bay.other_versions:
            label = _("Other versions on the stick")
            items.append(Item(label, self._updates.list_other_versions, icon("clock")))
        if count := len(machine.bay.in_doubt):
            label = _.ngettext("{n} file needs a look", "{n} files need a look", count)
            items.append(Item(label, self._imports.look_at_those_in_doubt, icon("warning")))
        elif machine.bay.has_only_other_files:
            items.append(Item(_("Look at the files on the stick"), self._imports.open, icon("usb")))
        if machine.custodian.warnings:
            items.append(Item(_("Read the warnings"), self._show_warnings, icon("warning")))
        lesson = _("It is running.") if contents.lesson else _("The class takes turns at one game.")
        cabinet = (
            _("The PIN is still 1234. Change it!")
            if contents.lock.is_default
            else _("Settings, PIN, controls, switching off")
        )
        return [
            *items,
            Item(
                _("Topics for a class"),
                self._topics.open,
                icon("star", 3),
                _("Open at once, and first in every game"),
            ),
            Item(
                _("What the class knows"),
                self._results.open,
                icon("trophy"),
                _("What to teach again, and who needs help"),
            ),
            Item(_("Lesson"), self._lessons.open, icon("clock"), lesson),
            Item(
                _("Packs"), self._packs.open, icon("books"), _("Look through, try, correct, hide")
            ),
            Item(
                _("Pupils"),
                self._pupils.open,
                icon("group"),
                _("Aids, names, classes, the last rounds"),
            ),
            Item(_("USB stick"), self._stick.open, icon("usb"), _("Reports, templates, backups")),
            Item(
                _("Tournament"), self._tournaments.open, icon("swords"), _("Tug of war, knock-out")
            ),
            Item(
                _("Open day"),
                self._open_days.open,
                icon("door"),
                contents.event.name if contents.event else _("For visitors, with their own boards"),
            ),
            Item(_("The cabinet"), self._upkeep.open, icon("wrench"), cabinet),
        ]

    def _show_warnings(self) -> None:
        _, desk = self._desk.translator, self._desk
        text = "\n\n".join(concern.message(_) for concern in self._machine.custodian.warnings)
        desk.read(
            _("Read the warnings"),
            text,
            partial(desk.apply, partial(forget_mishaps, desk.database), desk.stage.pop),
        )
