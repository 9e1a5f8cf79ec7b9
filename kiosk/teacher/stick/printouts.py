"""Worksheets and answer cards, written to a stick as PDFs."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from kiosk.base.job_result import JobResult
from kiosk.packs.model import Pack
from kiosk.reports.printing.remarks import has_no_pupils
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.teacher.choosers import choose_class, choose_pack, sorted_classes, with_pack
from kiosk.teacher.navigator import Navigator, cycled, dial, tick_box
from kiosk.teacher.stick.writing import write_to_stick
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item

if TYPE_CHECKING:
    from kiosk.reports.printing.jobs import PrintJobs

_FOR_A_TOPIC, _FOR_A_PUPIL = (20, 40, None, 10), (12, 20, 30, 8)
"""The numbers of questions on offer, the usual one first. None is all."""


class Printouts:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav, self._store, self._loader = nav, store, loader

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        classes = partial(choose_class, nav, self._store)
        only_cards = Item(_("Only the cards"), partial(self._cards, None), icon("usb"))
        items = [
            Item(
                _("Worksheet"),
                self._choose_topics,
                icon("worksheet"),
                _("On one or more topics, with its key"),
            ),
            Item(
                _("A worksheet for each pupil"),
                partial(classes, _("Worksheets for which class?"), self._choose_pack),
                icon("group"),
                _("From what that pupil still gets wrong"),
            ),
            Item(
                _("Answer cards"),
                partial(classes, _("Cards for which class?"), self._offer_cards, more=[only_cards]),
                icon("printed_card"),
                _("For the class quiz with a camera"),
            ),
        ]
        self._home = nav.menu(_("Print-outs"), lambda: items)

    def cards_for(self, own: SchoolClass) -> None:
        """Once they are written, the teacher is back on the page that is showing now.

        A quiz without a class has no list of pupils, and so only the cards are written.
        """
        self._home = self._nav.page
        if own.id:
            self._offer_cards(own)
        else:
            self._cards(None)

    def _offer_cards(self, own: SchoolClass) -> None:
        _ = self._nav.translator
        items = [
            Item(
                _("The cards, and who has which"),
                partial(self._cards, own),
                icon("printed_card"),
                _("One set serves every class."),
            ),
            Item(
                _("Only who has which card"),
                partial(self._cards, own, list_only=True),
                icon("worksheet"),
                _("One page, if you have the cards already"),
            ),
        ]
        self._nav.menu(f"{own.name} · {_('Answer cards')}", lambda: items)

    def _cards(self, own: SchoolClass | None, *, list_only: bool = False) -> None:
        self._write(partial(self._jobs().cards, own=own, list_only=list_only))

    def _choose_topics(self) -> None:
        """What the classes are working on is offered before the packs."""
        _, items = self._nav.translator, []
        for own in sorted_classes(self._store):
            if listing := self._store.snapshot.pack(own.pack):
                label = _("The topics of {name}", name=own.name)
                take = partial(self._load, listing, topics_of=own)
                items.append(
                    Item(label, take, icon("star", 3), ", ".join(own.topics) or listing.title)
                )
        self._offer(_("Worksheet"), items, self._load)

    def _choose_pack(self, own: SchoolClass) -> None:
        _, take, items = self._nav.translator, partial(self._load, each_of=own), []
        if not any(player.class_id == own.id for player in self._store.snapshot.players):
            self._nav.tell(has_no_pupils(own.name, _), good=False)
            return
        if current := self._store.snapshot.pack(own.pack):
            items = [Item(current.title, partial(take, current), icon("star", 3))]
        self._offer(_("A pack for {name}", name=own.name), items, take)

    def _offer(self, heading: str, current: list[Item], take: Callable[[Listing], object]) -> None:
        _, packs = self._nav.translator, partial(choose_pack, self._nav, self._store, heading, take)
        if current:
            items = [*current, Item(_("Another pack"), packs, icon("books"))]
            self._nav.menu(heading, lambda: items)
        else:
            packs()

    def _load(self, listing: Listing, **whose: Any) -> None:
        with_pack(self._nav, self._store, listing, partial(self._set_up, **whose))

    def _set_up(
        self, pack: Pack, topics_of: SchoolClass | None = None, each_of: SchoolClass | None = None
    ) -> None:
        from kiosk.reports.printing.wishes import Wishes

        _, lengths = self._nav.translator, _FOR_A_PUPIL if each_of else _FOR_A_TOPIC
        wishes = Wishes(topics_of.topics_in(pack) if topics_of else frozenset(), lengths[0])
        titles = list(dict.fromkeys(title for title, _questions in pack.chapters()))

        def change(**changes: Any) -> None:
            nonlocal wishes
            wishes = replace(wishes, **changes)

        def write() -> None:
            drawn_anew = replace(wishes, seed=self._store.ticks)
            self._write(partial(self._jobs().worksheets, pack=pack, wishes=drawn_anew, own=each_of))

        def items() -> list[Item]:
            ticked = wishes.topics
            scope = (
                _.ngettext("{n} topic", "{n} topics", len(ticked)) if ticked else _("All topics")
            )
            return [
                Item(_("Write to the stick"), write, icon("usb"), scope),
                dial(
                    _("Questions"),
                    str(wishes.questions or _("all")),
                    lambda step: change(questions=cycled(wishes.questions, lengths, step)),
                ),
                tick_box(
                    _("Answers in writing"),
                    partial(change, in_writing=not wishes.in_writing),
                    _("No options, where possible"),
                    ticked=wishes.in_writing,
                ),
                tick_box(
                    _("Printed on both sides"),
                    partial(change, two_sided=not wishes.two_sided),
                    _("Adds blank backs"),
                    ticked=wishes.two_sided,
                ),
                *(
                    tick_box(
                        title, partial(change, topics=ticked ^ {title}), ticked=title in ticked
                    )
                    for title in (titles if titles[1:] else ())
                ),
            ]

        heading = f"{each_of.name} · {pack.title}" if each_of else pack.title
        self._nav.menu(heading, items, columns=2)

    def _jobs(self) -> "PrintJobs":
        from kiosk.reports.printing.jobs import PrintJobs

        database = self._store.database
        return PrintJobs(database.folder, database.calendar, self._nav.translator.language)

    def _write(self, job: Callable[..., JobResult]) -> None:
        write_to_stick(self._nav, self._store, self._loader, job, self._home)
