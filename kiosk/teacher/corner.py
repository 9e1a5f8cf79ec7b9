"""The teacher's corner: the way in, and its first page, which has the weekly jobs."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.storage.backup.repair import forget_incidents
from kiosk.storage.packs.library import Listing
from kiosk.teacher.classroom.events import OpenDays
from kiosk.teacher.classroom.teaching import Lessons, Topics
from kiosk.teacher.classroom.tournaments import Tournaments
from kiosk.teacher.maintenance.menu import Machine, Maintenance
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.packs.imports import Imports
from kiosk.teacher.packs.menu import Packs
from kiosk.teacher.packs.updates import Updates
from kiosk.teacher.pin.prompt import PinPrompt, PinThrottle
from kiosk.teacher.pupils.menu import Pupils
from kiosk.teacher.results.menu import Results
from kiosk.teacher.stick.menu import StickMenu
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class Corner:
    """Its pages lie on the title, so whatever shows the title anew locks it."""

    def __init__(
        self,
        nav: Navigator,
        machine: Machine,
        rng: Random,
        *,
        sign_out: Action,
        rehearse: Callable[[Listing], None],
    ) -> None:
        self._nav, self._machine, self._rng, self._sign_out = nav, machine, rng, sign_out
        self.throttle = PinThrottle(nav.store)
        self._maintenance = Maintenance(nav, machine, self._change_pin, sign_out)
        self.set_up = self._maintenance.set_up
        self._topics, self._lessons = Topics(nav), Lessons(nav, sign_out)
        self._packs, self._pupils = (
            Packs(nav, machine.loader, rehearse),
            Pupils(nav, machine.loader),
        )
        self._results, self._stick = Results(nav, machine.loader), StickMenu(nav, machine.loader)
        self._tournaments, self._open_days = Tournaments(nav, rng, sign_out), OpenDays(nav)
        self._imports, self._updates = Imports(nav, machine.loader), Updates(nav, machine.loader)
        self._first_page: object = None

    @property
    def needs_attention(self) -> bool:
        return self._machine.loader.needs_the_teacher or bool(self._machine.backups.warnings)

    @property
    def occupied(self) -> bool:
        return any(
            scene is self._first_page or isinstance(scene, PinPrompt)
            for scene in self._nav.stage.scenes
        )

    def update(self) -> None:
        self.throttle.update()
        self._machine.loader.expects_packs = not self.occupied

    def request_pin(self) -> None:
        self._nav.stage.push(self._gate(then=self._enter))

    def _gate(self, then: Action) -> PinPrompt:
        nav = self._nav
        return PinPrompt(
            nav.ui(),
            nav.stage,
            nav.store,
            self._rng,
            self.throttle,
            then=then,
            back=nav.stage.pop,
        )

    def _change_pin(self) -> None:
        gate = self._gate(then=self._nav.stage.pop)
        gate.ask_new_pin()
        self._nav.stage.push(gate)

    def _enter(self) -> None:
        self._sign_out()
        self._first_page = self._nav.menu(self._heading, self._items, columns=2)
        if self._machine.loader.too_many:
            self._updates.ask_about_many()
        else:
            self._updates.decide_on_all(then=self._imports.look_at_those_in_doubt)

    def _heading(self) -> str:
        _ = self._nav.translator
        return _("For the teacher")

    def _items(self) -> list[Item]:
        _, snapshot, machine, items = self._nav.translator, self._nav.snapshot, self._machine, []
        if machine.loader.waiting:
            items.append(
                Item(_("Load the packs from the stick"), machine.loader.release, icon("usb"))
            )
        if count := len(machine.loader.too_many):
            label = _("{count} new packs wait for the teacher.", count=count)
            items.append(Item(label, self._updates.ask_about_many, icon("usb")))
        if count := len(machine.loader.updates):
            label = _.ngettext("{n} update waits", "{n} updates wait", count)
            items.append(Item(label, self._updates.decide_on_all, icon("again")))
        if machine.loader.other_versions:
            label = _("Other versions on the stick")
            items.append(Item(label, self._updates.list_other_versions, icon("clock")))
        if count := len(machine.loader.in_doubt):
            label = _.ngettext("{n} file needs a look", "{n} files need a look", count)
            items.append(Item(label, self._imports.look_at_those_in_doubt, icon("warning")))
        elif machine.loader.has_only_other_files:
            items.append(Item(_("Look at the files on the stick"), self._imports.open, icon("usb")))
        if machine.backups.warnings:
            items.append(Item(_("Read the warnings"), self._show_warnings, icon("warning")))
        lesson = _("It is running.") if snapshot.lesson else _("The class takes turns at one game.")
        cabinet = (
            _("The PIN is still 1234. Change it!")
            if snapshot.lock.is_default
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
                snapshot.event.name if snapshot.event else _("For visitors, with their own boards"),
            ),
            Item(_("The cabinet"), self._maintenance.open, icon("wrench"), cabinet),
        ]

    def _show_warnings(self) -> None:
        _, nav = self._nav.translator, self._nav
        text = "\n\n".join(concern.message(_) for concern in self._machine.backups.warnings)
        nav.read(
            _("Read the warnings"),
            text,
            partial(nav.apply, partial(forget_incidents, nav.database), nav.stage.pop),
        )
