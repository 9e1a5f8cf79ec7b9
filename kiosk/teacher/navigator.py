"""What every part of the corner works with: pages to open, things to choose, data to change."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import Scope, Setting
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game
from kiosk.packs.corrections import corrected
from kiosk.packs.model import Pack
from kiosk.packs.spelling import sort_key
from kiosk.reports.spreadsheets import local
from kiosk.session.store import Snapshot, Store
from kiosk.shell.interruptions import Waiting
from kiosk.shell.pickers import pack_card, packs_by_subject, players_by_class
from kiosk.storage.packs.corrections import load_corrections
from kiosk.storage.packs.library import Listing
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.players import Player
from kiosk.teacher.pages import Confirmation, GroupedPage, Items, ListPage, MessagePage, ReadingPage
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.grouped_menu import Group
from kiosk.ui.menu import Item
from kiosk.ui.page import Action
from kiosk.ui.writing import WritingPage

T = TypeVar("T")

_A_PAGE, _FEW = 10, 5


def cycled(value: T, choices: Sequence[T], step: int) -> T:
    return choices[((choices.index(value) if value in choices else 0) + step) % len(choices)]


def dial(label: str, value: str, turn: Callable[[int], object], detail: str = "") -> Item:
    """A row that left, right and A change."""
    return Item(label, partial(turn, 1), detail=detail, value=value, turn=turn)


def tick_box(label: str, toggle: Action, detail: str = "", *, ticked: bool) -> Item:
    return Item(label, toggle, icon("tick" if ticked else "dot_empty"), detail)


def first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_FEW]) + (", …" if names[_FEW:] else "")


def when(date: str | None, _: Translator) -> str:
    """A stored date in local time, or nothing."""
    moment = local(date)
    return LANGUAGES[_.language].date_and_time(moment) if moment else ""


class Navigator:
    def __init__(
        self, stage: Stage, store: Store, ui: Callable[[], UiContext], games: Sequence[Game]
    ) -> None:
        self.stage, self.store, self.ui, self.games = stage, store, ui, games
        self.database = store.database

    @property
    def translator(self) -> Translator:
        return self.ui().translator

    @property
    def snapshot(self) -> Snapshot:
        return self.store.snapshot

    def said(self, value: bool) -> str:
        _ = self.translator
        return _("on") if value else _("off")

    # Pages

    def menu(
        self,
        heading: str | Callable[[], str],
        items: Items,
        back: Action | None = None,
        **look: Any,
    ) -> Scene:
        self.stage.push(
            page := ListPage(self.ui(), self.store, heading, items, back or self.stage.pop, **look)
        )
        return page

    def grouped_menu(self, heading: str, groups: Callable[[], list[Group]]) -> None:
        self.stage.push(GroupedPage(self.ui(), self.store, heading, groups, self.stage.pop))

    def read(self, heading: str, text: str, then: Action | None = None) -> None:
        self.stage.push(
            ReadingPage(self.ui(), heading, text, then or self.stage.pop, self.stage.pop)
        )

    def write(
        self, heading: str, text: str, longest: int, done: Callable[[str], str | None], **more: Any
    ) -> None:
        self.stage.push(
            WritingPage(self.ui(), heading, text, longest, done=done, back=self.stage.pop, **more)
        )

    def edit(
        self,
        heading: str,
        text: str,
        longest: int,
        take: Callable[[str], None],
        *,
        optional: bool,
        **more: Any,
    ) -> None:
        """A text that may be there already."""
        _ = self.translator
        if not text:
            self.write(heading, "", longest, take, **more)
            return
        items = [
            Item(
                _("Change"),
                partial(self.write, heading, text, longest, take, **more),
                icon("wrench"),
            ),
            Item(
                _("Write it anew"),
                partial(self.write, heading, "", longest, take, **more),
                icon("plus"),
            ),
            *[Item(_("Leave it empty"), partial(take, ""), icon("cross"))] * optional,
        ]
        self.menu(heading, lambda: items, note=lambda: text)

    def confirm(self, heading: str, warning: str, yes: str, action: Action) -> None:
        item = Item(yes, action, icon("warning"))
        self.stage.push(Confirmation(self.ui(), self.store, heading, warning, item, self.stage.pop))

    def confirm_erasure(self, heading: str, warning: str, action: Action) -> None:
        """The purge that follows takes more with it, and the page says what."""
        _ = self.translator
        more = _("This cabinet’s older backups are replaced by a new one.")
        if self.snapshot.has_set_aside:
            more += " " + _("The damaged database that was set aside is deleted.")
        self.confirm(heading, f"{warning}\n\n{more}", _("Yes, erase for good"), action)

    def after_the_lesson(self, action: Action) -> None:
        """For what takes the place of a lesson. If one is running, the teacher is asked first."""
        _ = self.translator

        def agreed() -> None:
            self.stage.pop()
            action()

        if self.snapshot.lesson:
            warning = _("A lesson is running. It ends, and who has had a turn is forgotten.")
            self.confirm(_("Lesson"), warning, _("Yes"), agreed)
        else:
            action()

    def tell(self, *paragraphs: str, good: bool, then: Action | None = None) -> None:
        def close() -> None:
            self.stage.pop()
            if then:
                then()

        _ = self.translator
        heading = _("Done") if good else _("That did not work")
        self.stage.push(MessagePage(self.ui(), heading, "\n\n".join(paragraphs), close, good=good))

    def back_to(self, page: Scene) -> None:
        self.stage.pop_to(page)

    # Data

    def fetch(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self.stage.push(Waiting(self.stage, self.store.jobs, job, then))

    def apply(self, job: Callable[[], object], then: Action) -> None:
        """`then` comes when the contents show the change."""
        self.store.change(job)
        self.fetch(lambda: None, lambda _: then())

    def with_pack(self, listing: Listing, then: Callable[[Pack], object]) -> None:
        """As it is played, with its corrections."""

        def load() -> Pack:
            written = self.store.library.load(listing.revision)
            return corrected(written, load_corrections(self.database, written))

        self.fetch(load, then)

    def switch(self, label: str, setting: Setting[bool], detail: str = "", pupil: str = "") -> Item:
        """A setting of the cabinet or of a pupil that is stored as soon as it is changed."""
        value = self.snapshot.settings.get(setting, {Scope.PUPIL: pupil or None})
        scope = Scope.PUPIL if pupil else Scope.CABINET
        flip = partial(store_setting, self.database, setting, not value, scope, pupil)
        return dial(label, self.said(value), lambda _step: self.store.change(flip), detail)

    # Choosing

    def classes(self) -> list[SchoolClass]:
        return sorted(self.snapshot.classes, key=lambda own: sort_key(own.name))

    def size_of_class(self, own: SchoolClass) -> str:
        _, count = (
            self.translator,
            sum(player.class_id == own.id for player in self.snapshot.players),
        )
        return _.ngettext("{n} pupil", "{n} pupils", count)

    def choose_class(
        self,
        heading: str,
        then: Callable[[SchoolClass], object],
        detail: Callable[[SchoolClass], str] | None = None,
        more: Sequence[Item] = (),
    ) -> None:
        _ = self.translator
        if not self.snapshot.classes and not more:
            self.read(
                heading,
                _("There are no classes yet. Add pupils under “Pupils”, or let them sign up."),
            )
            return
        describe = detail or self.size_of_class
        self.menu(
            heading,
            lambda: [
                *(
                    Item(c.name, partial(then, c), icon("group"), describe(c))
                    for c in self.classes()
                ),
                *more,
            ],
            columns=3,
        )

    def choose_pack(
        self,
        heading: str,
        then: Callable[[Listing], object],
        first: Sequence[Item] = (),
        only: Callable[[Listing], bool] | None = None,
    ) -> None:
        """The newest first, and all of them by subject."""
        _ = self.translator

        def groups() -> list[Group]:
            packs = sorted(filter(only, self.snapshot.packs), key=lambda pack: pack.shipped)
            cards = {pack.key: pack_card(pack, then, _, marked=True) for pack in packs}
            start = Group(_("Recent"), [*cards.values()][: _A_PAGE - len(first)] + list(first))
            return (
                [start, *packs_by_subject(packs, cards, _)]
                if len(packs) + len(first) > _A_PAGE
                else [start]
            )

        self.grouped_menu(heading, groups)

    def choose_pupil(self, heading: str, then: Callable[[Player], object], but: str = "") -> None:
        def groups() -> list[Group]:
            players = [player for player in self.snapshot.players if player.id != but]
            cards = [
                Item(p.nickname, partial(then, p), avatar_face(p.avatar), p.class_name, p.id)
                for p in players
            ]
            return players_by_class(players, cards, self.translator)

        self.grouped_menu(heading, groups)
