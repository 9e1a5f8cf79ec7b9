"""Choosing a player among hundreds, and a pack among a hundred."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

import pygame

from kiosk.base import settings
from kiosk.base.controls import Input
from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.spelling import sort_key, unaccented
from kiosk.packs.words import size_of
from kiosk.session.store import Snapshot, Store
from kiosk.session.visit import Visit
from kiosk.shell.coins.news import preloading_labels
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.players import Player
from kiosk.ui import theme
from kiosk.ui.art.avatars import GUEST, avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.full_page import FullPage
from kiosk.ui.grouped_menu import Group, GroupedMenu, alphabetical
from kiosk.ui.menu import Item
from kiosk.ui.page import BODY, Action, Badge, Page

_PLAYERS_A_PAGE, _PLAYERS_A_GROUP = 15, 33
_PACKS_A_PAGE, _PACKS_A_GROUP = 8, 16
_LONGEST_NAME_IN_A_LINE = 15
_BUSY_TICKS = 12

_SUBJECT_ICONS = {
    "subject_maths": ("math", "matem", "rechn", "geometr", "algebra"),
    "subject_science": (
        "natur",
        "nawi",
        "bio",
        "chem",
        "chim",
        "quim",
        "phys",
        "fisi",
        "scien",
        "cienc",
    ),
}
_LANGUAGE_SUBJECTS = (
    "latein",
    *(unaccented(name) for own in LANGUAGES.values() for name in own.header_names),
)


class Picker(Page):
    """A grouped menu that follows the database, so a pack from a stick appears while it is open."""

    still = True
    columns: int
    row_height: int

    def __init__(
        self, ui: UiContext, heading: str, back: Action, store: Store, badge: Badge | None
    ) -> None:
        super().__init__(ui, heading, back, badge)
        self._store = store
        self._stock()

    def groups(self, snapshot: Snapshot) -> list[Group]:
        raise NotImplementedError

    def _stock(self) -> None:
        self._snapshot = self._store.snapshot
        self.grouped_menu = GroupedMenu(
            self.ui,
            self.groups(self._snapshot),
            BODY,
            columns=self.columns,
            row_height=self.row_height,
            back=self._back,
        )

    def act(self, pad: Input) -> None:
        if self._snapshot is not self._store.snapshot:
            self.restock()
        self.grouped_menu.update(pad)

    def restock(self) -> None:
        old = self.grouped_menu
        self._stock()
        self.grouped_menu.take_cursor_from(old)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.grouped_menu.draw(canvas)


def _grouped(entries: Sequence[tuple[str, Item]], most: int, unnamed: str) -> list[Group]:
    """One group for each label, whatever its letter case. Those without a label come last."""
    labels: dict[str, str] = {}
    members: dict[str, list[Item]] = defaultdict(list)
    for label, item in entries:
        members[labels.setdefault(label.casefold(), label)].append(item)
    order = sorted(members, key=lambda label: (not label, sort_key(label)))
    if len(order) == 1 and len(entries) > most:
        return alphabetical("", members[order[0]], most)
    return [
        group for label in order for group in alphabetical(label or unnamed, members[label], most)
    ]


def players_by_class(
    players: Sequence[Player], cards: Sequence[Item], _: Translator
) -> list[Group]:
    by_class = [(player.class_name, card) for player, card in zip(players, cards, strict=True)]
    return _grouped(by_class, _PLAYERS_A_GROUP, _("No class"))


def packs_by_subject(
    packs: Sequence[Listing], cards: Mapping[str, Item], _: Translator
) -> list[Group]:
    return _grouped(
        [(_stem(_subject(pack, _)), cards[pack.key]) for pack in packs], _PACKS_A_GROUP, ""
    )


def _subject(pack: Listing, _: Translator) -> str:
    return pack.subject or _("Word list")


def pack_card(
    pack: Listing, choose: Callable[[Listing], object], _: Translator, *, marked: bool = False
) -> Item:
    """A pack's menu item.

    With `marked`, for the teacher, it says if the pack is hidden or locked.
    """
    marks = []
    if marked and pack.hidden:
        marks.append(_("Hidden"))
    if marked and pack.locked:
        marks.append(_("Locked"))
    detail = " · ".join(
        (*(marks or [_subject(pack, _)]), size_of(pack.questions, _, words=not pack.topics))
    )
    return Item(pack.title, partial(choose, pack), subject_icon(pack), detail, pack.key)


class PlayerPicker(Picker):
    columns, row_height = 3, 48

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        *,
        choose: Callable[[Player | None], object],
        sign_up: Action | None,
        back: Action,
        but: Collection[str] = (),
    ) -> None:
        """Without `sign_up` it picks an opponent: anybody `but` those who play already."""
        self._choose, self._sign_up, self._but = choose, sign_up, but
        self._preloading = preloading_labels()
        _ = ui.translator
        super().__init__(
            ui,
            _("Who is playing?") if sign_up else _("Who is your opponent?"),
            back,
            store,
            None,
        )

    def act(self, pad: Input) -> None:
        if self._sign_up and self.age > _BUSY_TICKS and self.age % 2:
            next(self._preloading, None)
        super().act(pad)

    def groups(self, snapshot: Snapshot) -> list[Group]:
        _, players = self.ui.translator, [p for p in snapshot.players if p.id not in self._but]

        def card(player: Player, detail: str = "") -> Item:
            if len(player.nickname) > _LONGEST_NAME_IN_A_LINE:
                detail = ""  # the name needs both lines
            choose = partial(self._choose, player)
            return Item(player.nickname, choose, detail=detail, key=player.id, look=player.look)

        first = [Item(_("Guest"), partial(self._choose, None), avatar_face(GUEST), key=GUEST)]
        if self._sign_up and snapshot.settings.get(settings.SIGN_UP):
            first.insert(0, Item(_("I am new"), self._sign_up, icon("plus"), key="new"))
        recent = players[: _PLAYERS_A_PAGE - len(first)]
        start = Group(_("Recent"), first + [card(player, player.class_name) for player in recent])
        if len(recent) == len(players):
            return [start]
        return [start, *players_by_class(players, list(map(card, players)), _)]


def likeliest_first(packs: Sequence[Listing], visit: Visit) -> list[Listing]:
    """The class's pack, the newest, then the pupil's own, and the rest with the examples last."""
    by_key, school_class = {pack.key: pack for pack in packs}, visit.school_class
    current = [school_class.pack] if school_class and school_class.pack else []
    newest = [pack.key for pack in packs if not pack.shipped]
    examples = sorted((p for p in packs if p.shipped), key=lambda p: (not p.topics, p.id))
    own = [played.pack for played in visit.played[: _PACKS_A_PAGE // 2]]
    order = dict.fromkeys([*current, *newest[:1], *own, *newest, *(p.key for p in examples)])
    return [by_key[key] for key in order if key in by_key]


class PackPicker(FullPage, Picker):
    columns, row_height = 2, 61

    def __init__(
        self,
        ui: UiContext,
        store: Store,
        badge: Badge,
        visit: Visit,
        *,
        choose: Callable[[Listing], object],
        back: Action,
    ) -> None:
        self._choose, self._visit = choose, visit
        _ = ui.translator
        super().__init__(ui, _("Pick a pack"), back, store, badge)

    def groups(self, snapshot: Snapshot) -> list[Group]:
        _, packs = self.ui.translator, self._visit.packs(snapshot)
        cards = {pack.key: pack_card(pack, self._choose, _) for pack in packs}
        first = likeliest_first(packs, self._visit)[:_PACKS_A_PAGE]
        start = Group(_("Recent"), [cards[pack.key] for pack in first])
        return (
            [start] if len(packs) <= _PACKS_A_PAGE else [start, *packs_by_subject(packs, cards, _)]
        )

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        if not self.grouped_menu.grid.items:
            _ = self.ui.translator
            theme.place(canvas, icon("usb", 4), center=(BODY.centerx, 140))
            text = _("No packs yet. Plug in a USB stick with a pack of questions.")
            write(canvas, text, (120, 184, 400, 60), Style(across=CENTRE))


def _stem(subject: str) -> str:
    """`Englisch 5` and `Englisch 6` share a group."""
    return subject.rstrip("0123456789 .-/") or subject


def subject_icon(pack: Listing) -> pygame.Surface:
    subject = unaccented(pack.subject.lower())
    for name, stems in _SUBJECT_ICONS.items():
        if any(stem in subject for stem in stems):
            return icon(name)
    is_language = pack.language != "de" or not pack.topics or subject.startswith(_LANGUAGE_SUBJECTS)
    return icon("subject_language" if is_language else "subject_other")
