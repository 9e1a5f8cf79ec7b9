"""Ways for a pack to go: removed, deleted for good, replaced, or taken back with its stick's."""

from collections.abc import Sequence
from functools import partial

from kiosk.engine.scenes import Scene
from kiosk.storage.packs.changes import Changes
from kiosk.storage.packs.deliveries import Delivery, deliveries, take_back
from kiosk.storage.packs.library import Flag, Listing
from kiosk.storage.packs.replacing import changes_by_replacing, replace_pack
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.statistics import count_answers
from kiosk.teacher.navigator import Desk, first_few, when
from kiosk.teacher.packs.changes_page import ChangesPage, all_changes
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class PackRemoval:
    def __init__(self, desk: Desk, then: Scene) -> None:
        """`then` is the page to go back to."""
        self._desk, self._library = desk, desk.archive.library
        self._done = partial(desk.back_to, then)

    def _what_ends(self, keys: Sequence[str]) -> list[str]:
        _, contents, said = self._desk.translator, self._desk.contents, []
        if any(o and o.pack in keys for o in (contents.lesson, contents.tournament)):
            said.append(_("The lesson or tournament that uses it ends."))
        if contents.event and contents.event.pack in keys:
            said.append(_("The event’s visitors then pick from the other packs."))
        return said

    def remove(self, pack: Listing) -> None:
        _, desk = self._desk.translator, self._desk
        warning = _(
            "Nobody can play it, and it stays away if its stick comes back. The answers are kept."
        )
        text = f"{pack.title}\n\n" + " ".join((warning, *self._what_ends([pack.key])))
        job = partial(self._library.flag, pack.key, Flag.REMOVED, True)
        remove = partial(desk.apply, job, self._done)
        desk.confirm(_("Remove this pack?"), text, _("Yes, remove it"), remove)

    def delete(self, pack: Listing) -> None:
        job = partial(Eraser(self._desk.database).packs, pack.key)
        self._confirm_deleting(pack.title, [pack.key], job)

    def _confirm_deleting(self, titles: str, keys: Sequence[str], job: Action) -> None:
        _, desk = self._desk.translator, self._desk

        def ask(answers: int) -> None:
            warning = _(
                "All versions, saved games and answers go for good. Answers: {count}.",
                count=answers,
            )
            text = f"{titles}\n\n" + " ".join((warning, *self._what_ends(keys)))
            desk.confirm_erasure(_("Delete for good"), text, partial(desk.apply, job, self._done))

        desk.fetch(partial(count_answers, desk.database, keys), ask)

    def replace_another(self, new: Listing) -> None:
        _, desk = self._desk.translator, self._desk

        def compare(old: Listing) -> None:
            desk.fetch(partial(changes_by_replacing, self._library, new, old), partial(ask, old))

        def ask(old: Listing, changes: Changes) -> None:
            heading = _("Replace {title}?", title=old.title)
            replace = partial(
                desk.apply, partial(replace_pack, desk.database, new, old), self._done
            )
            see = partial(desk.read, heading, all_changes(changes, _))
            items = [
                Item(_("See all"), see, icon("books")),
                Item(_("Replace"), replace, icon("again")),
                Item(_("No, leave it"), desk.stage.pop, icon("door")),
            ]
            desk.stage.push(ChangesPage(desk.kit(), heading, changes, items, desk.stage.pop))

        def fits(other: Listing) -> bool:
            return other.key != new.key and bool(other.topics) == bool(new.topics)

        desk.choose_pack(_("Which pack does it replace?"), compare, only=fits)

    def take_back(self) -> None:
        self._desk.fetch(partial(deliveries, self._desk.database), self._list_deliveries)

    def _list_deliveries(self, found: Sequence[Delivery]) -> None:
        _, desk, items = self._desk.translator, self._desk, []
        for delivery in found:
            counts = _(
                "New: {new} · Updated: {updated}",
                new=len(delivery.new),
                updated=len(delivery.updated),
            )
            scope = _("Last time only") if delivery.is_last_time else _("All from one stick")
            label = first_few([*delivery.new.values(), *delivery.updated.values()])
            detail = " · ".join(filter(None, (scope, counts, when(delivery.date))))
            items.append(Item(label, partial(self._of_delivery, delivery), icon("usb"), detail))
        if items:
            desk.menu(_("Take back what a stick brought"), lambda: items)
        else:
            desk.read(_("Take back what a stick brought"), _("There is nothing here yet."))

    def _of_delivery(self, delivery: Delivery) -> None:
        _, desk = self._desk.translator, self._desk
        heading, titles = _("Take back what a stick brought"), [*delivery.new.values()]
        lists = {
            _("These packs go"): titles,
            _("These go back a version"): [*delivery.updated.values()],
        }
        lists = {what: names for what, names in lists.items() if names}
        whole = "\n\n".join("\n".join((f"{what}:", *names)) for what, names in lists.items())
        note = [f"{what} ({len(names)}):\n{first_few(names)}" for what, names in lists.items()]
        note += self._what_ends([*delivery.new])
        job = partial(take_back, desk.database, delivery)
        remove = partial(desk.apply, partial(job, for_good=False), self._done)
        delete = partial(
            self._confirm_deleting, first_few(titles), [*delivery.new], partial(job, for_good=True)
        )
        items = [
            Item(_("See all"), partial(desk.read, heading, whole), icon("books")),
            Item(_("Take it back"), remove, icon("again"), _("The answers are kept.")),
        ]
        if titles:
            items.append(Item(_("Delete for good"), delete, icon("cross"), _("For private files")))
        desk.menu(heading, lambda: items, note=lambda: "\n\n".join(note))
