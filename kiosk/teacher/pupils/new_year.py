"""A new school year: each class moves up, keeps its name, gets another, or is erased."""

from functools import partial

from kiosk.session.store import Store
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME
from kiosk.storage.pupils.school_years import begin_year, moved_up
from kiosk.teacher.choosers import size_of_class, sorted_classes
from kiosk.teacher.navigator import Navigator
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class NewYear:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav = nav
        self._store = store
        self._names: dict[str, str | None] = {}

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        self._before = nav.page
        self._names = {own.id: moved_up(own.name) for own in sorted_classes(self._store)}
        self._page = nav.menu(_("New school year"), self._items, columns=3)

    def _items(self) -> list[Item]:
        _, nav, items = self._nav.translator, self._nav, []
        for own in sorted_classes(self._store):
            new = self._names.setdefault(own.id, own.name)
            label = f"{own.name} → {new}" if new else _("Erase {name}", name=own.name)
            items.append(
                Item(
                    label,
                    partial(self._of_class, own),
                    icon("group" if new else "warning"),
                    size_of_class(nav, self._store, own),
                )
            )
        return [*items, Item(_("Begin the year"), self._ask, icon("play"))]

    def _of_class(self, own: SchoolClass) -> None:
        _, nav = self._nav.translator, self._nav

        def decide(name: str | None) -> None:
            self._names[own.id] = name
            nav.back_to(self._page)

        items = [
            Item(f"{own.name} → {name}", partial(decide, name), icon("group"))
            for name in dict.fromkeys((moved_up(own.name), own.name))
        ] + [
            Item(
                _("Another name"),
                partial(nav.write, own.name, "", LONGEST_CLASS_NAME, decide),
                icon("wrench"),
            ),
            Item(
                _("Erase {name}", name=own.name),
                partial(decide, None),
                icon("warning"),
                _("With all its pupils and their data"),
            ),
        ]
        nav.menu(own.name, lambda: items)

    def _ask(self) -> None:
        _, nav = self._nav.translator, self._nav
        kept = [name.casefold() for name in self._names.values() if name]
        if twice := next((name for name in kept if kept.count(name) > 1), None):
            nav.read(
                _("New school year"),
                _("Two classes would be called {name}. Rename or erase one.", name=twice),
            )
            return
        erased = ", ".join(
            own.name for own in sorted_classes(self._store) if self._names[own.id] is None
        )
        parts = [_("The boards and the current topics are cleared. The packs stay.")]
        if erased:
            parts.append(_("Erased for good, with all pupils: {names}", names=erased))
        begin = partial(
            nav.apply,
            partial(begin_year, self._store.database, dict(self._names)),
            partial(nav.back_to, self._before),
        )
        if erased:
            nav.confirm_erasure(_("Begin the new year?"), "\n\n".join(parts), begin)
        else:
            nav.confirm(_("Begin the new year?"), "\n\n".join(parts), _("Yes"), begin)
