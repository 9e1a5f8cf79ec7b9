"""Open days: setting one up, its winners and visitors, and erasing it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.reports.overview import activity
from kiosk.session.store import Store
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.events import (
    LONGEST_LINK,
    LONGEST_NAME,
    LONGEST_TEXT,
    Event,
    Events,
    Visitor,
)
from kiosk.teacher.choosers import choose_pack
from kiosk.teacher.navigator import Navigator, dial
from kiosk.ui.art.icons import icon
from kiosk.ui.grouped_menu import alphabetical
from kiosk.ui.keys import ADDRESS_PAGES
from kiosk.ui.menu import Item

_A_GROUP = 30


def _details(visitor: Visitor) -> str:
    if (contact := visitor.contact) is None:
        return visitor.nickname
    parts = (f"{contact.first_name} {contact.name}", contact.organisation, contact.email)
    return ", ".join(filter(None, parts))


class OpenDays:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav = nav
        self._store = store
        self._events = Events(store.database)
        self._eraser = Eraser(store.database)

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav

        def items() -> list[Item]:
            known = (
                Item(
                    event.name,
                    partial(self._of_event, event),
                    icon("trophy"),
                    _("It is on.") if event == self._store.snapshot.event else "",
                )
                for event in self._store.snapshot.events
            )
            new = partial(nav.write, _("The event’s name"), "", LONGEST_NAME, self._create)
            return [
                *known,
                Item(_("New event"), new, icon("plus"), _("Visitors play apart from the classes.")),
            ]

        self._list = nav.menu(_("Open day"), items)

    def _create(self, name: str) -> None:
        _ = self._nav.translator
        event = Event(
            name,
            _(
                "The organiser may store my details and my scores for this event, and write to me"
                " if I win. I can withdraw this at any time."
            ),
            _("The organiser may send me news by e-mail. I can unsubscribe at any time."),
        )

        def stored() -> None:
            self._nav.back_to(self._list)
            self._of_event(event)

        self._nav.apply(partial(self._events.store, event), stored)

    def _of_event(self, event: Event) -> None:
        self._as_opened = event
        self._page = self._nav.menu(lambda: self._event.name, self._items, columns=2)

    @property
    def _event(self) -> Event:
        return next(
            (e for e in self._store.snapshot.events if e.id == self._as_opened.id), self._as_opened
        )

    def _change(self, **changes: Any) -> None:
        job = partial(self._events.store, replace(self._event, **changes))
        self._nav.apply(job, partial(self._nav.back_to, self._page))

    def _text(self, label: str, field: str, longest: int, *, optional: bool, **more: Any) -> Item:
        nav, value = self._nav, getattr(self._event, field)
        edit = partial(
            nav.edit,
            label,
            value,
            longest,
            lambda text: self._change(**{field: text}),
            optional=optional,
            **more,
        )
        shortened = value if len(value) <= 36 else value[:36] + "…"
        return Item(label, edit, icon("wrench"), shortened)

    def _items(self) -> list[Item]:
        _, nav, event = self._nav.translator, self._nav, self._event
        on, pack = event == self._store.snapshot.event, self._store.snapshot.pack(event.pack)

        def switch() -> None:
            self._store.change(partial(self._events.switch_to, None if on else event.id))

        any_pack = Item(_("Any pack"), partial(self._change, pack=None), icon("books"))
        choose = partial(
            choose_pack,
            nav,
            self._store,
            _("Pack"),
            lambda listing: self._change(pack=listing.key),
            [any_pack],
        )
        erase = partial(
            nav.apply,
            partial(self._eraser.event, event.id),
            partial(nav.back_to, self._list),
        )
        warning = _("All its visitors, contact details and scores go for good.")
        visitors = partial(nav.fetch, partial(self._events.visitors, event.id), self._list_visitors)
        return [
            dial(_("Event mode"), nav.said(on), lambda _step: nav.after_the_lesson(switch)),
            Item(_("The top three"), self._fetch_winners, icon("trophy")),
            dial(
                _("Ask for contact details"),
                nav.said(event.contacts),
                lambda _step: self._change(contacts=not event.contacts),
            ),
            Item(_("Visitors"), visitors, icon("group")),
            self._text(_("Consent text"), "consent", LONGEST_TEXT, optional=False),
            self._text(_("Newsletter text"), "newsletter", LONGEST_TEXT, optional=True),
            self._text(
                _("Link for a QR code"), "link", LONGEST_LINK, optional=True, pages=ADDRESS_PAGES
            ),
            Item(_("Pack"), choose, icon("books"), pack.title if pack else _("Any pack")),
            self._text(_("Rename"), "name", LONGEST_NAME, optional=False),
            Item(
                _("Erase"),
                partial(
                    nav.confirm_erasure,
                    _("Erase this event?"),
                    f"{event.name}\n\n{warning}",
                    erase,
                ),
                icon("cross"),
            ),
        ]

    def _fetch_winners(self) -> None:
        _, database, event = self._nav.translator, self._store.database, self._event.id

        def winners() -> str:
            visitors, lines = {visitor.id: visitor for visitor in self._events.visitors(event)}, []
            for title, only_today in ((_("Today"), True), (_("All time"), False)):
                found = activity(database, only_today=only_today, event=event)
                counts = (
                    _.ngettext("{n} player", "{n} players", found.players),
                    _.ngettext("{n} round", "{n} rounds", found.rounds),
                )
                lines.append(" · ".join((title, *counts)))
                for place, leader in enumerate(found.leaders, 1):
                    who = _details(visitors[leader.id])
                    lines.append(f"{place}. {who}: " + _("{score} points", score=leader.score))
                lines.append("")
            return "\n".join(lines)

        self._nav.fetch(winners, partial(self._nav.read, _("The top three")))

    def _list_visitors(self, visitors: Sequence[Visitor]) -> None:
        """List the visitors, so that the teacher can erase one who asks for it."""
        _, nav, items = self._nav.translator, self._nav, []
        for visitor in visitors:
            erase = partial(
                nav.apply,
                partial(self._eraser.pupils, visitor.id),
                partial(nav.back_to, self._page),
            )
            ask = partial(nav.confirm_erasure, _("Erase this visitor?"), _details(visitor), erase)
            items.append(
                Item(
                    visitor.nickname,
                    ask,
                    detail=visitor.contact.email if visitor.contact else "",
                    key=visitor.id,
                )
            )
        nav.grouped_menu(_("Visitors"), lambda: alphabetical("", items, _A_GROUP) if items else [])
