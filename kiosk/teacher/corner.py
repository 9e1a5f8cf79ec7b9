"""The teacher's corner: its first page, which has the weekly jobs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from kiosk.base.hearing import Hearing
from kiosk.engine.scenes import Stage
from kiosk.learning.class_quiz import CLASS_QUIZ
from kiosk.session.dictations import Dictations
from kiosk.session.lesson import is_test
from kiosk.session.store import Store
from kiosk.shell.class_quiz import QuizStarter
from kiosk.shell.flow import Shell
from kiosk.storage.backup.repair import forget_incidents
from kiosk.teacher.classroom.events import OpenDays
from kiosk.teacher.classroom.quizzes import Quizzes
from kiosk.teacher.classroom.teaching import Lessons, Topics
from kiosk.teacher.classroom.tournaments import Tournaments
from kiosk.teacher.long_jobs import LongJobs
from kiosk.teacher.machine import Machine
from kiosk.teacher.maintenance.menu import Maintenance
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.packs.imports import Imports
from kiosk.teacher.packs.listening import needs_more_than, why_silent
from kiosk.teacher.packs.menu import Packs
from kiosk.teacher.packs.updates import Updates
from kiosk.teacher.pupils.menu import Pupils
from kiosk.teacher.results.menu import Results
from kiosk.teacher.stick.menu import StickMenu
from kiosk.teacher.stick.printouts import Printouts
from kiosk.teacher.sums.menu import Sums
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class Corner:
    """Opens the teacher's pages.

    They lie on top of the title, so showing the title anew locks the corner.
    """

    def __init__(
        self,
        stage: Stage,
        store: Store,
        shell: Shell,
        ui: Callable[[], UiContext],
        machine: Machine,
        rng: Random,
        dictations: Dictations,
        change_pin: Action,
    ) -> None:
        loader, leave = machine.loader, shell.sign_out
        self._nav = nav = Navigator(stage, store, ui, LongJobs(stage, ui, loader.jobs))
        self._store = store
        self._shell = shell
        self._machine = machine
        self._maintenance = Maintenance(nav, store, machine, change_pin, leave)
        self.set_up = self._maintenance.set_up
        self._topics = Topics(nav, store)
        self._lessons = Lessons(nav, store, shell.call_again, machine.has_two_seats)
        self._tournaments = Tournaments(nav, store, rng, leave)
        self._open_days = OpenDays(nav, store)
        self._results = Results(nav, store)
        self._stick = StickMenu(nav, store, loader)
        self._printouts = Printouts(nav, store, loader)
        self._packs = Packs(nav, store, shell.rehearse, dictations, self._stick.save_pack)
        self._sums = Sums(nav, store, self._packs.open_pack)
        self._pupils = Pupils(nav, store, loader)
        starter = QuizStarter(stage, store, ui, rng, leave)
        self._quizzes = Quizzes(
            nav, store, rng, machine.cards, starter, self._printouts.cards_for, shell.call_again
        )
        self._imports = Imports(nav, store, loader)
        self._updates = Updates(nav, store, loader)
        self.first_page: object = None
        self._sound_is_missed = False

    def enter(self) -> None:
        self._shell.sign_out()
        self._look_for_missing_sound()
        self.first_page = self._nav.menu(self._heading, self._items, columns=2)
        if self._machine.loader.too_many:
            self._updates.ask_about_many()
        else:
            self._updates.decide_on_all(then=self._imports.look_at_those_in_doubt)

    @property
    def _hearing(self) -> Hearing:
        return self._nav.ui().audio.voice.hearing

    def _look_for_missing_sound(self) -> None:
        def note(is_missed: bool) -> None:
            self._sound_is_missed = is_missed

        self._store.jobs.run(partial(needs_more_than, self._hearing, self._store), note)

    def _explain_silence(self) -> None:
        _ = self._nav.translator
        self._nav.read(_("Questions cannot be heard"), why_silent(self._hearing, _))

    def _heading(self) -> str:
        _ = self._nav.translator
        return _("For the teacher")

    def _items(self) -> list[Item]:
        _, machine, items = self._nav.translator, self._machine, []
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
        # This comes last, since a cabinet without a loudspeaker shows it every day.
        silence = Item(_("Questions cannot be heard"), self._explain_silence, icon("warning"))
        is_silent = self._sound_is_missed and not self._hearing.speech
        return [
            *items,
            *self._weekly_jobs(),
            *self._other_jobs(),
            *([silence] if is_silent else ()),
        ]

    def _weekly_jobs(self) -> list[Item]:
        _, running = self._nav.translator, self._store.snapshot.lesson
        lesson = Item(
            _("Lesson"), self._lessons.open, icon("clock"), _("The class takes turns at one game.")
        )
        test = Item(
            _("Practice test"),
            self._quizzes.open_test,
            icon("clipboard"),
            _("The same questions for all, with no help"),
        )
        if running and is_test(running):
            test = replace(test, action=self._lessons.open, detail=_("It is running."))
        elif running:
            lesson = replace(lesson, detail=_("It is running."))
        return [
            Item(
                _("Class quiz"),
                self._quizzes.open_quiz,
                icon("answer_card"),
                _("Everybody at once, against a boss"),
                key=CLASS_QUIZ,
            ),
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
            lesson,
            Item(
                _("Print-outs"),
                self._printouts.open,
                icon("worksheet"),
                _("Worksheets and answer cards"),
            ),
            test,
        ]

    def _other_jobs(self) -> list[Item]:
        _, snapshot = self._nav.translator, self._store.snapshot
        cabinet = (
            _("The PIN is still 1234. Change it!")
            if snapshot.lock.is_default
            else _("Settings, PIN, controls, switching off")
        )
        return [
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
            Item(_("The cabinet"), self._maintenance.open, icon("wrench"), cabinet),
            Item(
                _("Make a maths pack"),
                self._sums.open,
                icon("subject_maths"),
                _("Tables, sums, fractions, percentages"),
            ),
            Item(
                _("Tournament"), self._tournaments.open, icon("swords"), _("Tug of war, knock-out")
            ),
            Item(
                _("Open day"),
                self._open_days.open,
                icon("door"),
                snapshot.event.name if snapshot.event else _("For visitors, with their own boards"),
            ),
        ]

    def _show_warnings(self) -> None:
        _, nav = self._nav.translator, self._nav
        text = "\n\n".join(warning.message(_) for warning in self._machine.backups.warnings)
        nav.read(
            _("Read the warnings"),
            text,
            partial(nav.apply, partial(forget_incidents, self._store.database), nav.back),
        )
