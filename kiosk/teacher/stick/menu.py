"""What a teacher takes away on a stick, or brings back: reports, backups and starter files."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kiosk.base.job_result import JobResult
from kiosk.games.catalogue import GAME_WORDS
from kiosk.reports.example import example_folder, has_example
from kiosk.reports.export_jobs import ExportJobs
from kiosk.reports.figures import Cohort, cohorts
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.events import Event
from kiosk.teacher.navigator import Navigator, tick_box
from kiosk.teacher.packs.imports import Imports
from kiosk.teacher.packs.removal import PackRemoval
from kiosk.teacher.stick.restores import Restores
from kiosk.teacher.stick.writing import write_to_stick
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class StickMenu:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav = nav
        self._store = store
        self._loader = loader

    def open(self) -> None:
        _ = self._nav.translator
        items = [
            Item(
                _("Export a report"),
                self._fetch_classes,
                icon("books"),
                _("To print, and tables for a spreadsheet"),
            ),
            Item(
                _("Prepare a stick"),
                lambda: self._write(self._jobs().prepare),
                icon("plus"),
                _("Templates and an example for your own questions"),
            ),
            Item(
                _("Back up to the stick"),
                lambda: self._write(self._jobs().back_up),
                icon("usb"),
                _("All classes and packs, without the PIN"),
            ),
            Item(
                _("Restore a backup"),
                lambda: Restores(self._nav, self._store, self._loader).open(),
                icon("again"),
                _("It shows what it adds, and deletes nothing."),
            ),
            Item(
                _("Import a file"),
                Imports(self._nav, self._store, self._loader).open,
                icon("subject_language"),
                _("A table, a vocabulary list, or another program’s quiz"),
            ),
            Item(
                _("Take back what a stick brought"),
                lambda: PackRemoval(self._nav, self._store, self._page).take_back(),
                icon("cross"),
            ),
        ]
        self._page = self._nav.menu(_("USB stick"), lambda: items)

    def save_pack(self, pack: Listing) -> None:
        self._page = self._nav.page
        stick = self._loader.sticks[0].identity if self._loader.sticks else ""
        self._write(partial(self._jobs().save_pack, pack=pack, stick=stick))

    def _jobs(self, folder: Path | None = None) -> ExportJobs:
        database = self._store.database
        return ExportJobs(
            folder or database.folder, database.calendar, self._nav.translator.language
        )

    def _fetch_classes(self) -> None:
        _, database = self._nav.translator, self._store.database

        def survey() -> tuple[list[Cohort], Path | None]:
            data = database.folder
            found = cohorts(database, _)
            example = example_folder(data) if data and has_example(data) else None
            return found, example

        self._nav.fetch(survey, lambda found: self._choose_classes(*found))

    def _choose_classes(self, found: Sequence[Cohort], example: Path | None) -> None:
        _, chosen = self._nav.translator, set[Cohort | Event]()
        classes: list[Cohort | Event] = [*found, *self._store.snapshot.events]
        pupil_pages = False

        def export(which: set[Cohort | Event] | None, folder: Path | None = None) -> None:
            job = partial(self._jobs(folder).export, chosen=which, games=GAME_WORDS)
            self._write(partial(job, pupil_pages=pupil_pages))

        def switch_pages() -> None:
            nonlocal pupil_pages
            pupil_pages = not pupil_pages

        def items() -> list[Item]:
            names = ", ".join(cohort.name for cohort in classes if cohort in chosen)
            start = Item(
                _("Export"),
                partial(export, chosen or None),
                icon("usb"),
                names or _("Everything"),
            )
            boxes = [
                tick_box(
                    c.name, partial(chosen.symmetric_difference_update, {c}), ticked=c in chosen
                )
                for c in classes
            ]
            made_up = Item(_("Export the example"), partial(export, None, example), icon("usb"))
            pages = tick_box(
                _("Pupils’ pages"), switch_pages, _("More to print"), ticked=pupil_pages
            )
            return [start, pages, *boxes, *([made_up] if example else [])]

        self._nav.menu(_("For which classes?"), items, columns=3)

    def _write(self, job: Callable[..., JobResult]) -> None:
        write_to_stick(self._nav, self._store, self._loader, job, self._page)
