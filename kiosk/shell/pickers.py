"""Choosing a player among hundreds, and a pack among a hundred."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from kiosk.controls import Input
from kiosk.engine.text import CENTRE, Style, write
from kiosk.packs.spelling import unaccented
from kiosk.packs.words import size_of
from kiosk.shell.archive import Archive, Contents
from kiosk.storage.library import Listing
from kiosk.storage.players import Player
from kiosk.ui import look
from kiosk.ui.art.avatars import GUEST, avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.kit import Kit
from kiosk.ui.menu import Item
from kiosk.ui.page import BODY, Action, Badge, Page
from kiosk.ui.shelf import Group, Shelf, alphabetical, sort_key

_PLAYERS_A_PAGE, _PLAYERS_A_GROUP = 15, 33
_PACKS_A_PAGE, _PACKS_A_GROUP = 8, 16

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


class _Picker(Page):
    """A shelf that follows the database: a pack from a stick appears while you look."""

    columns: int
    row_height: int

    def __init__(
        self, kit: Kit, heading: str, back: Action, archive: Archive, badge: Badge | None
    ) -> None:
        super().__init__(kit, heading, back, badge)
        self._archive = archive
        self._stock()

    def groups(self, contents: Contents) -> list[Group]:
        raise NotImplementedError

    def _stock(self) -> None:
        self._contents = self._archive.contents
        self.shelf = Shelf(
            self.kit,
            self.groups(self._contents),
            BODY,
            columns=self.columns,
            row_height=self.row_height,
            back=self._back,
        )

    def act(self, pad: Input) -> None:
        if self._contents is not self._archive.contents:
            old = self.shelf
            self._stock()
            self.shelf.take_cursor_from(old)
        self.shelf.update(pad)

    def draw_body(self, canvas: pygame.Surface) -> None:
        self.shelf.draw(canvas)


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


class PlayerPicker(_Picker):
    columns, row_height = 3, 48

    def __init__(
        self,
        kit: Kit,
        archive: Archive,
        *,
        choose: Callable[[Player | None], object],
        sign_up: Action,
        back: Action,
    ) -> None:
        self._choose, self._sign_up = choose, sign_up
        _ = kit.translator
        super().__init__(kit, _("Who is playing?"), back, archive, None)

    def groups(self, contents: Contents) -> list[Group]:
        _, players = self.kit.translator, contents.players

        def card(player: Player, detail: str = "") -> Item:
            face = avatar_face(player.avatar)
            return Item(player.nickname, partial(self._choose, player), face, detail, player.id)

        first = [
            Item(_("I am new"), self._sign_up, icon("plus"), key="new"),
            Item(_("Guest"), partial(self._choose, None), avatar_face(GUEST), key=GUEST),
        ]
        recent = players[: _PLAYERS_A_PAGE - len(first)]
        start = Group(_("Recent"), first + [card(player, player.class_name) for player in recent])
        if len(recent) == len(players):
            return [start]
        by_class = [(player.class_name, card(player)) for player in players]
        return [start, *_grouped(by_class, _PLAYERS_A_GROUP, _("No class"))]


class PackPicker(_Picker):
    columns, row_height = 2, 61

    def __init__(
        self,
        kit: Kit,
        archive: Archive,
        badge: Badge,
        played: Sequence[str],
        *,
        choose: Callable[[Listing], object],
        back: Action,
    ) -> None:
        """`played` are the keys of this pupil's packs, the latest first."""
        self._choose, self._played = choose, played
        _ = kit.translator
        super().__init__(kit, _("Pick a pack"), back, archive, badge)

    def groups(self, contents: Contents) -> list[Group]:
        _, packs = self.kit.translator, contents.packs
        cards = {pack.key: self._card(pack) for pack in packs}
        # The teacher's newest pack, then the pupil's own, then the rest with the examples last.
        newest = [pack.key for pack in packs if not pack.shipped]
        examples = sorted(
            (pack for pack in packs if pack.shipped), key=lambda p: (not p.topics, p.id)
        )
        own = [key for key in self._played[: _PACKS_A_PAGE // 2] if key in cards]
        order = dict.fromkeys([*newest[:1], *own, *newest, *(pack.key for pack in examples)])
        start = Group(_("Recent"), [cards[key] for key in order][:_PACKS_A_PAGE])
        if len(packs) <= _PACKS_A_PAGE:
            return [start]
        by_subject = [(_stem(self._subject(pack)), cards[pack.key]) for pack in packs]
        return [start, *_grouped(by_subject, _PACKS_A_GROUP, "")]

    def _subject(self, pack: Listing) -> str:
        _ = self.kit.translator
        return pack.subject or _("Word list")

    def _card(self, pack: Listing) -> Item:
        _ = self.kit.translator
        size = size_of(pack.questions, _, words=not pack.topics)
        return Item(
            pack.title,
            partial(self._choose, pack),
            subject_icon(pack),
            f"{self._subject(pack)} · {size}",
            pack.key,
        )

    def draw_body(self, canvas: pygame.Surface) -> None:
        super().draw_body(canvas)
        if not self._contents.packs:
            _ = self.kit.translator
            look.place(canvas, icon("usb", 4), center=(BODY.centerx, 140))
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
    is_language = (
        pack.language != "de" or not pack.topics or subject.startswith(("deutsch", "latein"))
    )
    return icon("subject_language" if is_language else "subject_other")
