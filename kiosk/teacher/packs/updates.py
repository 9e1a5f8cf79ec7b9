"""What waits on a stick for the teacher's decision: updates, and very many new packs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.session.stored_media import StoredMedia
from kiosk.storage.packs.arrivals import MAKING_ROOM, MOST_NEW_PACKS, FileResult, StickFile
from kiosk.storage.packs.library import Status
from kiosk.storage.packs.teachers_import import Decision, import_file
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.packs.change_texts import all_changes
from kiosk.teacher.packs.changes_page import ChangesPage
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class Updates:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav = nav
        self._store = store
        self._loader = loader

    def decide_on_all(self, then: Callable[[], object] = lambda: None) -> None:
        """Show the waiting updates one after the other. Going back leaves the rest for later."""
        if updates := self._loader.updates:
            self.decide(*updates[0], then=partial(self.decide_on_all, then))
        else:
            then()

    def list_other_versions(self) -> None:
        _ = self._nav.translator

        def items() -> list[Item]:
            return [
                Item(
                    file.name,
                    partial(self.decide, file, one, self._nav.back),
                    icon("clock"),
                    one.title,
                )
                for file, one in self._loader.other_versions
            ]

        self._nav.menu(_("Other versions on the stick"), items)

    def decide(self, file: StickFile, arrival: FileResult, then: Callable[[], object]) -> None:
        _, nav = self._nav.translator, self._nav
        return_page, changes = nav.page, arrival.changes
        if changes is None:
            return

        def close() -> None:
            self._loader.settle(file)
            nav.back_to(return_page)

        def leave() -> None:
            close()
            then()

        def finish(result: FileResult | None) -> None:
            self._store.refresh()
            close()
            if result and result.status is Status.NO_ROOM:
                nav.tell(result.summary(_), _(MAKING_ROOM), good=False, then=then)
            elif result is None or result.status is Status.REFUSED:
                text = _("Could not be read: {names}. Plug the stick in again.", names=file.name)
                nav.tell(text, good=False, then=then)
            else:
                free = arrival.status is not Status.LOCKED or result.key != arrival.key
                rights = [_("From now on this stick may update it.")] if free and file.stick else []
                nav.tell(result.summary(_), *rights, good=True, then=then)

        def choose(decision: Decision) -> None:
            database = self._store.database
            what = (file, _.language, arrival.options, decision, arrival.key)
            work = partial(import_file, database.folder, database.calendar, *what)
            nav.long_jobs.run_with_bar(work, finish)

        heading = _("Update from {file}", file=file.name)
        items = [
            Item(_("See all"), partial(nav.read, heading, all_changes(changes, _)), icon("books")),
            Item(_("Replace"), partial(choose, Decision.REPLACE), icon("again")),
            Item(_("Keep both"), partial(choose, Decision.KEEP_BOTH), icon("plus")),
            Item(_("Leave it"), leave, icon("door")),
        ]
        ui = replace(nav.ui(), media=StoredMedia(self._store, changes.pictures))
        nav.open(ChangesPage(ui, heading, changes, items, nav.back))

    def ask_about_many(self) -> None:
        _, nav, waiting = self._nav.translator, self._nav, self._loader.too_many
        heading = _("{count} new packs wait for the teacher.", count=len(waiting))

        def load() -> None:
            self._loader.load_however_many()
            nav.back()

        names = "\n".join(arrival.file for arrival in waiting)
        items = [
            Item(_("See all"), partial(nav.read, heading, names), icon("books")),
            Item(_("Load them all"), load, icon("play")),
            Item(_("Leave it"), nav.back, icon("door")),
        ]
        note = _(
            "More than {limit} new packs do not load by themselves. What you load can be taken back"
            " under “USB stick”.",
            limit=MOST_NEW_PACKS,
        )
        nav.menu(heading, lambda: items, note=lambda: note)
