"""Pages and rows that several parts of the corner use: choosing a class, a pack or a pupil."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.base.settings import CHOICES_ONLY, Scope, Setting
from kiosk.packs.model import Pack
from kiosk.packs.spelling import sort_key
from kiosk.session.store import Store
from kiosk.shell.pickers import pack_card, packs_by_subject, players_by_class
from kiosk.storage.packs.corrections import with_corrections
from kiosk.storage.packs.library import Listing
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.players import Player
from kiosk.teacher.navigator import Navigator, dial
from kiosk.ui.art.avatars import avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.grouped_menu import Group
from kiosk.ui.menu import Item

_A_PAGE = 10


def with_pack(
    nav: Navigator, store: Store, listing: Listing, then: Callable[[Pack], object]
) -> None:
    """Load a pack with the teacher's corrections applied, and pass it to `then`."""

    def load() -> Pack:
        written = store.library.load(listing.revision)
        return with_corrections(store.database, written)

    nav.fetch(load, then)


def switch(
    nav: Navigator,
    store: Store,
    label: str,
    setting: Setting[bool],
    detail: str = "",
    pupil: str = "",
) -> Item:
    """An on/off row for a setting of the cabinet or a pupil. A change is stored at once."""
    value = store.snapshot.settings.get(setting, {Scope.PUPIL: pupil or None})
    scope = Scope.PUPIL if pupil else Scope.CABINET
    flip = partial(store_setting, store.database, setting, not value, scope, pupil)
    return dial(label, nav.said(value), lambda _step: store.change(flip), detail)


def sorted_classes(store: Store) -> list[SchoolClass]:
    return sorted(store.snapshot.classes, key=lambda own: sort_key(own.name))


def has_choices_only(store: Store, own: SchoolClass) -> bool:
    return store.snapshot.settings.get(CHOICES_ONLY, {Scope.CLASS: own.id})


def size_of_class(nav: Navigator, store: Store, own: SchoolClass) -> str:
    _ = nav.translator
    count = sum(player.class_id == own.id for player in store.snapshot.players)
    return _.ngettext("{n} pupil", "{n} pupils", count)


def say_there_are_no_classes(nav: Navigator, heading: str) -> None:
    _ = nav.translator
    nav.read(
        heading, _("There are no classes yet. Add pupils under “Pupils”, or let them sign up.")
    )


def choose_class(
    nav: Navigator,
    store: Store,
    heading: str,
    then: Callable[[SchoolClass], object],
    detail: Callable[[SchoolClass], str] | None = None,
    more: Sequence[Item] = (),
) -> None:
    if not store.snapshot.classes and not more:
        say_there_are_no_classes(nav, heading)
        return
    describe = detail or partial(size_of_class, nav, store)
    nav.menu(
        heading,
        lambda: [
            *(
                Item(c.name, partial(then, c), icon("group"), describe(c))
                for c in sorted_classes(store)
            ),
            *more,
        ],
        columns=3,
    )


def choose_pack(
    nav: Navigator,
    store: Store,
    heading: str,
    then: Callable[[Listing], object],
    first: Sequence[Item] = (),
    only: Callable[[Listing], bool] | None = None,
    current: str | None = None,
) -> None:
    """Let the teacher choose a pack.

    The first group has the `current` one and the newest. The others have all packs by subject.
    """
    _ = nav.translator

    def groups() -> list[Group]:
        offered = filter(only, store.snapshot.packs)
        packs = sorted(offered, key=lambda pack: (pack.key != current, pack.shipped))
        cards = {pack.key: pack_card(pack, then, _, marked=True) for pack in packs}
        start = Group(_("Recent"), [*cards.values()][: _A_PAGE - len(first)] + list(first))
        return (
            [start, *packs_by_subject(packs, cards, _)]
            if len(packs) + len(first) > _A_PAGE
            else [start]
        )

    nav.grouped_menu(heading, groups)


def choose_pupil(
    nav: Navigator, store: Store, heading: str, then: Callable[[Player], object], but: str = ""
) -> None:
    def groups() -> list[Group]:
        players = [player for player in store.snapshot.players if player.id != but]
        cards = [
            Item(p.nickname, partial(then, p), avatar_face(p.look), p.class_name, p.id)
            for p in players
        ]
        return players_by_class(players, cards, nav.translator)

    nav.grouped_menu(heading, groups)
