"""Leads from step to step, and keeps the results."""

from collections.abc import Sequence
from functools import partial

import pygame

from kiosk.base.controls import ticks
from kiosk.reports.spreadsheets import local
from kiosk.session.store import Store
from kiosk.teacher.machine import Machine
from kiosk.teacher.maintenance.selftest.art import step_icon
from kiosk.teacher.maintenance.selftest.camera import CameraStep
from kiosk.teacher.maintenance.selftest.controls import ControlsStep
from kiosk.teacher.maintenance.selftest.hearing import SoundStep, SpeechStep
from kiosk.teacher.maintenance.selftest.jobs import write_report
from kiosk.teacher.maintenance.selftest.notes_page import NotesPage
from kiosk.teacher.maintenance.selftest.overview import Overview
from kiosk.teacher.maintenance.selftest.picture import PictureStep
from kiosk.teacher.maintenance.selftest.results import Display, Note, Results, State, Step
from kiosk.teacher.maintenance.selftest.speed import SpeedStep
from kiosk.teacher.maintenance.selftest.step_page import NO_ANSWER, SKIPPED, Run, StepPage
from kiosk.teacher.maintenance.selftest.stick import StickStep
from kiosk.teacher.maintenance.selftest.system import SystemStep
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.stick.writing import write_to_stick
from kiosk.ui import sounds
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

KEEPING_TICKS = ticks(60 * 60)
"""Long enough to try a remedy and come back. An older verdict may no longer be true."""
_PAGES: Sequence[type[StepPage]] = (
    *(PictureStep, SoundStep, SpeechStep, ControlsStep),
    *(StickStep, CameraStep, SystemStep, SpeedStep),
)


def display_in_use(hertz: int) -> Display:
    if not (pygame.display.get_init() and pygame.display.get_surface()):
        return Display(hertz=hertz)
    return Display(pygame.display.get_driver(), pygame.display.get_window_size(), hertz)


class SelfTest:
    def __init__(self, nav: Navigator, store: Store, machine: Machine) -> None:
        self._nav, self._store, self._machine = nav, store, machine
        self._results, self._tested = Results(""), 0

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        if self._results.language != _.language or self._store.ticks - self._tested > KEEPING_TICKS:
            self._results = Results(_.language)
        actions = [
            Item(_("Test everything"), partial(self._test, *Step), icon("play")),
            Item(_("What to do"), partial(self._show, None), icon("wrench")),
            Item(_("Report to the stick"), self._write_report, icon("clipboard")),
        ]
        self._overview = Overview(nav.ui(), self._results, self._card, actions, nav.back)
        nav.open(self._overview)

    def _card(self, step: Step) -> Item:
        _, state = self._nav.translator, self._results.state_of(step)
        action = partial(self._test if state is State.UNTESTED else self._show, step)
        return Item(_(step.value), action, step_icon(step), _(state.value))

    def _show(self, step: Step | None) -> None:
        nav, again = self._nav, partial(self._test, step) if step else None
        nav.open(NotesPage(nav.ui(), self._results, step, self._stop, again=again))

    def _stop(self) -> None:
        self._nav.back_to(self._overview)

    def _test(self, *steps: Step) -> None:
        nav = self._nav
        self._results.forget(steps)
        self._results.display = display_in_use(self._machine.meter.refresh_rate)
        run = Run(nav.ui(), self._machine, self._store, nav.long_jobs, self._results, self._stop)
        self._go_on(run, [page for page in _PAGES if page.step in steps], 0)

    def _go_on(self, run: Run, pages: Sequence[type[StepPage]], index: int) -> None:
        self._stop()
        if index < len(pages):
            page, then = pages[index], partial(self._go_on, run, pages, index + 1)
            self._nav.open(page(run, partial(self._take, page.step, then)))
        elif index > 1:
            self._overview.announce()

    def _take(self, step: Step, then: Action, notes: list[Note]) -> None:
        """The walk stops for remedies and for figures, but not for a mere skip."""
        nav, results, _ = self._nav, self._results, self._nav.translator
        results.notes[step], self._tested = notes, self._store.ticks
        state = results.state_of(step)
        if state in (State.FAULT, State.FINE):
            nav.ui().audio.play(sounds.STAR if state is State.FINE else sounds.WRONG)
        has_remedy = any(
            note.state.rank <= State.WARNING.rank and note.text not in (_(SKIPPED), _(NO_ANSWER))
            for note in results.notes_of(step)
        )
        if has_remedy or (step is Step.SPEED and results.games):
            self._stop()
            nav.open(NotesPage(nav.ui(), results, step, then, in_a_walk=True))
        else:
            then()

    def _write_report(self) -> None:
        moment = local(self._store.database.calendar())
        job = partial(write_report, self._results, f"{moment:%Y-%m-%d}" if moment else "")
        write_to_stick(self._nav, self._store, self._machine.loader, job, self._overview)
