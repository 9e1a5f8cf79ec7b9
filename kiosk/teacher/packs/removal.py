"""Removing a pack, deleting it for good, replacing it, or taking back all that a stick brought."""

from collections.abc import Sequence
from functools import partial

from kiosk.engine.scenes import Scene
from kiosk.session.store import Store
from kiosk.storage.deliveries import Delivery, deliveries, take_back
from kiosk.storage.packs.changes import Changes
from kiosk.storage.packs.library import Flag, Listing
from kiosk.storage.packs.replacing import changes_by_replacing, replace_pack
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.statistics import count_answers
from kiosk.teacher.choosers import choose_pack
from kiosk.teacher.navigator import Navigator, first_few, when
from kiosk.teacher.packs.change_texts import all_changes
from kiosk.teacher.packs.changes_page import ChangesPage
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class PackRemoval:
    def __init__(self, nav: Navigator, store: Store, return_page: Scene) -> None:
        self._nav = nav
        self._store = store
        self._library = store.library
        self._done = partial(nav.back_to, return_page)

    def _what_ends(self, keys: Sequence[str]) -> list[str]:
        _, snapshot, said = self._nav.translator, self._store.snapshot, []
        if any(o and o.pack in keys for o in (snapshot.lesson, snapshot.tournament)):
            said.append(_("The lesson or tournament that uses it ends."))
        if snapshot.event and snapshot.event.pack in keys:
            said.append(_("The event’s visitors then pick from the other packs."))
        return said

    def remove(self, pack: Listing) -> None:
        _, nav = self._nav.translator, self._nav
        warning = _(
            "Nobody can play it, and it stays away if its stick comes back. The answers are kept."
        )
        text = f"{pack.title}\n\n" + " ".join((warning, *self._what_ends([pack.key])))
        job = partial(self._library.flag, pack.key, Flag.REMOVED, True)
        remove = partial(nav.apply, job, self._done)
        nav.confirm(_("Remove this pack?"), text, _("Yes, remove it"), remove)

    def delete(self, pack: Listing) -> None:
        job = partial(Eraser(self._store.database).packs, pack.key)
        self._confirm_deleting(pack.title, [pack.key], job)

    def _confirm_deleting(self, titles: str, keys: Sequence[str], job: Action) -> None:
        _, nav = self._nav.translator, self._nav

        def ask(answers: int) -> None:
            warning = _(
                "All versions, saved games and answers go for good. Answers: {count}.",
                count=answers,
            )
            text = f"{titles}\n\n" + " ".join((warning, *self._what_ends(keys)))
            nav.confirm_erasure(_("Delete for good"), text, partial(nav.apply, job, self._done))

        nav.fetch(partial(count_answers, self._store.database, keys), ask)

    def replace_another(self, new: Listing) -> None:
        _, nav = self._nav.translator, self._nav

        def compare(old: Listing) -> None:
            nav.fetch(partial(changes_by_replacing, self._library, new, old), partial(ask, old))

        def ask(old: Listing, changes: Changes) -> None:
            heading = _("Replace {title}?", title=old.title)
            replace = partial(
                nav.apply, partial(replace_pack, self._store.database, new, old), self._done
            )
            see = partial(nav.read, heading, all_changes(changes, _))
            items = [
                Item(_("See all"), see, icon("books")),
                Item(_("Replace"), replace, icon("again")),
                Item(_("No, leave it"), nav.back, icon("door")),
            ]
            nav.open(ChangesPage(nav.ui(), heading, changes, items, nav.back))

        def fits(other: Listing) -> bool:
            return other.key != new.key and bool(other.topics) == bool(new.topics)

        choose_pack(nav, self._store, _("Which pack does it replace?"), compare, only=fits)

    def take_back(self) -> None:
        self._nav.fetch(partial(deliveries, self._store.database), self._list_deliveries)

    def _list_deliveries(self, found: Sequence[Delivery]) -> None:
        _, nav, items = self._nav.translator, self._nav, []
        for delivery in found:
            counts = _(
                "New: {new} · Updated: {updated}",
                new=len(delivery.new),
                updated=len(delivery.updated),
            )
            scope = _("Last time only") if delivery.is_last_time else _("All from one stick")
            label = first_few([*delivery.new.values(), *delivery.updated.values()])
            detail = " · ".join(filter(None, (scope, counts, when(delivery.date, _))))
            items.append(Item(label, partial(self._of_delivery, delivery), icon("usb"), detail))
        if items:
            nav.menu(_("Take back what a stick brought"), lambda: items)
        else:
            nav.read(_("Take back what a stick brought"), _("There is nothing here yet."))

    def _of_delivery(self, delivery: Delivery) -> None:
        _, nav = self._nav.translator, self._nav
        heading, titles = _("Take back what a stick brought"), [*delivery.new.values()]
        lists = {
            _("These packs go"): titles,
            _("These go back a version"): [*delivery.updated.values()],
        }
        lists = {what: names for what, names in lists.items() if names}
        whole = "\n\n".join("\n".join((f"{what}:", *names)) for what, names in lists.items())
        note = [f"{what} ({len(names)}):\n{first_few(names)}" for what, names in lists.items()]
        note += self._what_ends([*delivery.new])
        job = partial(take_back, self._store.database, delivery)
        remove = partial(nav.apply, partial(job, for_good=False), self._done)
        delete = partial(
            self._confirm_deleting, first_few(titles), [*delivery.new], partial(job, for_good=True)
        )
        items = [
            Item(_("See all"), partial(nav.read, heading, whole), icon("books")),
            Item(_("Take it back"), remove, icon("again"), _("The answers are kept.")),
        ]
        if titles:
            items.append(Item(_("Delete for good"), delete, icon("cross"), _("For private files")))
        nav.menu(heading, lambda: items, note=lambda: "\n\n".join(note))
