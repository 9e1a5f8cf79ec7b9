"""A new school year: each class moves up, keeps its name, gets another, or is erased."""

from functools import partial

from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME
from kiosk.storage.pupils.school_years import begin_year, moved_up
from kiosk.teacher.navigator import Desk
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class NewYear:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._names: dict[str, str | None] = {}

    def open(self) -> None:
        _, desk = self._desk.translator, self._desk
        self._before = desk.stage.top
        self._names = {own.id: moved_up(own.name) for own in desk.classes()}
        self._page = desk.menu(_("New school year"), self._items, columns=3)

    def _items(self) -> list[Item]:
        _, desk, items = self._desk.translator, self._desk, []
        for own in desk.classes():
            new = self._names.setdefault(own.id, own.name)
            label = f"{own.name} → {new}" if new else _("Erase {name}", name=own.name)
            items.append(
                Item(
                    label,
                    partial(self._of_class, own),
                    icon("group" if new else "warning"),
                    desk.size_of_class(own),
                )
            )
        return [*items, Item(_("Begin the year"), self._ask, icon("play"))]

    def _of_class(self, own: SchoolClass) -> None:
        _, desk = self._desk.translator, self._desk

        def decide(name: str | None) -> None:
            self._names[own.id] = name
            desk.back_to(self._page)

        items = [
            Item(f"{own.name} → {name}", partial(decide, name), icon("group"))
            for name in dict.fromkeys((moved_up(own.name), own.name))
        ] + [
            Item(
                _("Another name"),
                partial(desk.write, own.name, "", LONGEST_CLASS_NAME, decide),
                icon("wrench"),
            ),
            Item(
                _("Erase {name}", name=own.name),
                partial(decide, None),
                icon("warning"),
                _("With all its pupils and their data"),
            ),
        ]
        desk.menu(own.name, lambda: items)

    def _ask(self) -> None:
        _, desk = self._desk.translator, self._desk
        kept = [name.casefold() for name in self._names.values() if name]
        if twice := next((name for name in kept if kept.count(name) > 1), None):
            desk.read(
                _("New school year"),
                _("Two classes would be called {name}. Rename or erase one.", name=twice),
            )
            return
        erased = ", ".join(own.name for own in desk.classes() if self._names[own.id] is None)
        parts = [_("The boards and the current topics are cleared. The packs stay.")]
        parts += [_("Erased for good, with all pupils: {names}", names=erased)] * bool(erased)
        begin = partial(
            desk.apply,
            partial(begin_year, desk.database, dict(self._names)),
            partial(desk.back_to, self._before),
        )
        if erased:
            desk.confirm_erasure(_("Begin the new year?"), "\n\n".join(parts), begin)
        else:
            desk.confirm(_("Begin the new year?"), "\n\n".join(parts), _("Yes"), begin)
