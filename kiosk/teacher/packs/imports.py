"""Which files on a stick the teacher looks at: those in doubt, or one from anywhere on it."""

from collections.abc import Sequence
from functools import partial

from kiosk.base.languages import LANGUAGES
from kiosk.packs.words import size_of
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.storage.packs.teachers_import import Importable, find_importable
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.packs.file_look import FileLook
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class Imports:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav = nav
        self._store = store
        self._loader = loader

    def look_at_those_in_doubt(self, done: int = 0) -> None:
        """Show the files in doubt one after the other. Going back leaves the rest for later."""
        if files := self._loader.in_doubt:
            name, count = files[0].name.rpartition("/")[2], done + len(files)
            heading = f"{done + 1}/{count} · {name}" if count > 1 else name
            then = partial(self.look_at_those_in_doubt, done + 1)
            FileLook(self._nav, self._store, self._loader, files[0], heading, then).open()

    def open(self) -> None:
        nav = self._nav
        folder, language = self._store.database.folder, nav.translator.language
        places = {place: stick.identity for stick in self._loader.sticks for place in stick.places}
        search = partial(find_importable, folder, places, language, scratch=self._loader.scratch)
        nav.long_jobs.run_with_bar(search, self._list)

    def _look_at(self, found: Importable) -> None:
        FileLook(
            self._nav, self._store, self._loader, found.file, found.file.name, lambda: None
        ).open()

    def _list(self, result: tuple[Sequence[Importable], bool] | None) -> None:
        _, nav, (files, complete) = self._nav.translator, self._nav, result or ((), False)
        heading = _("Import a file")
        items = [
            Item(
                found.file.name,
                partial(self._look_at, found),
                icon("books" if found.sure else "warning"),
                size_of(found.size, _, words=found.is_word_list) if found.sure else _("In doubt"),
            )
            for found in files
        ]
        if not complete:
            advice = _(
                "Not all of the stick was searched. Put the file into the folder “{folder}”.",
                folder=LANGUAGES[_.language].pack_folder,
            )
            explain = partial(nav.read, heading, advice)
            items.append(Item(_("Is your file missing?"), explain, icon("warning")))
        if items:
            nav.menu(heading, lambda: items)
        else:
            nothing = _(
                "No table, vocabulary list or quiz was found. Plug in a stick that has one."
            )
            nav.tell(nothing, good=False)
