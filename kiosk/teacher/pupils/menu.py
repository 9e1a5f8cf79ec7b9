"""All pupils: adding them one by one or from a list, who may sign up, and the last rounds."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from kiosk.base import settings
from kiosk.base.i18n import N_
from kiosk.games.catalogue import GAMES
from kiosk.packs.class_lists.search import NameList
from kiosk.session.stick_loader import StickLoader
from kiosk.session.store import Store
from kiosk.shell.sign_up import capitalised
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.admin import LAST_ROUNDS, PastRound, PupilAdmin
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME, LONGEST_NICKNAME, Player
from kiosk.teacher.choosers import (
    choose_class,
    choose_pupil,
    say_there_are_no_classes,
    size_of_class,
    sorted_classes,
    switch,
)
from kiosk.teacher.navigator import Navigator, dial, when
from kiosk.teacher.pupils.name_search import Found, find_name_lists
from kiosk.teacher.pupils.new_year import NewYear
from kiosk.teacher.pupils.pupil import PupilMenu, choose_class_name, name_taken
from kiosk.ui.art.avatars import AVATARS, GUEST, avatar_face
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


def _label(listed: NameList) -> str:
    return " · ".join(filter(None, (listed.file, listed.part)))


_CHOICES_ONLY_NOTE = N_(
    "These classes pick from options instead of typing. A question without options borrows"
    " some from its topic, or is left out. Hangman stays as it is."
)
_READ_ALOUD_NOTE = N_(
    "The cabinet reads questions, options and solutions to these classes. The clock waits"
    " meanwhile. For one pupil, look under their aids."
)


class Pupils:
    def __init__(self, nav: Navigator, store: Store, loader: StickLoader) -> None:
        self._nav = nav
        self._store = store
        self._loader = loader
        self._admin = PupilAdmin(store.database)

    def open(self) -> None:
        _ = self._nav.translator
        self._page = self._nav.menu(_("Pupils"), self._items, columns=2)

    def _items(self) -> list[Item]:
        _, nav = self._nav.translator, self._nav
        find = partial(
            choose_pupil,
            nav,
            self._store,
            _("Pupils"),
            lambda player: PupilMenu(nav, self._store, player).open(),
        )
        count = _.ngettext("{n} pupil", "{n} pupils", len(self._store.snapshot.players))
        return [
            Item(_("Find a pupil"), find, icon("group"), count),
            Item(
                _("Add pupils"),
                partial(choose_class_name, nav, self._store, self._add_to),
                icon("plus"),
            ),
            Item(
                _("Names from a stick"),
                self._search_stick,
                icon("usb"),
                _("Excel, Word, PDF or text"),
            ),
            Item(
                _("The last {count} rounds", count=LAST_ROUNDS), self._fetch_rounds, icon("clock")
            ),
            switch(nav, self._store, _(settings.SIGN_UP.help), settings.SIGN_UP),
            switch(nav, self._store, _(settings.SECRETS.help), settings.SECRETS),
            self._for_classes(settings.CHOICES_ONLY, _CHOICES_ONLY_NOTE, "star"),
            self._for_classes(settings.READ_ALOUD, _READ_ALOUD_NOTE, "sound_2"),
            Item(_("New school year"), NewYear(nav, self._store).open, icon("again")),
            Item(
                _("Erase a class"),
                partial(choose_class, nav, self._store, _("Erase a class"), self._erase_class),
                icon("cross"),
            ),
        ]

    def _for_classes(self, setting: settings.Setting[bool], note: str, picture: str) -> Item:
        _ = self._nav.translator
        choose = partial(self._list_classes, setting, _(note))
        return Item(_(setting.help), choose, icon(picture), _("For a whole class"))

    def _list_classes(self, setting: settings.Setting[bool], note: str) -> None:
        _, nav, store = self._nav.translator, self._nav, self._store

        def row(own: SchoolClass) -> Item:
            on = store.snapshot.settings.get(setting, {settings.Scope.CLASS: own.id})
            flip = partial(
                store_setting, store.database, setting, not on, settings.Scope.CLASS, own.id
            )
            return dial(own.name, nav.said(on), lambda _step: store.change(flip))

        if store.snapshot.classes:
            nav.menu(_(setting.help), lambda: [*map(row, sorted_classes(store))], note=lambda: note)
        else:
            say_there_are_no_classes(nav, _(setting.help))

    def _erase_class(self, own: SchoolClass) -> None:
        _, nav = self._nav.translator, self._nav
        pupils = [player.id for player in self._store.snapshot.players if player.class_id == own.id]
        job = partial(Eraser(self._store.database).pupils, *pupils)
        warning = _("All their answers, rounds and saves go for good.")
        nav.confirm_erasure(
            _("Erase {name}", name=own.name),
            f"{size_of_class(nav, self._store, own)}\n\n{warning}",
            partial(nav.apply, job, partial(nav.back_to, self._page)),
        )

    def _newcomers(self, nicknames: Sequence[str], class_name: str) -> list[Player]:
        avatars = islice(cycle(AVATARS), len(self._store.snapshot.players), None)
        return [
            Player(name, avatar, class_name)
            for name, avatar in zip(nicknames, avatars, strict=False)
        ]

    def _add_to(self, class_name: str, note: str = "") -> None:
        """Ask for a new pupil's name. The page reopens after each name, for the next one."""
        _, nav = self._nav.translator, self._nav

        def add(typed: str) -> str | None:
            nickname = capitalised(typed)
            if not (complaint := name_taken(nav, self._store, nickname, class_name)):
                added = _("{name} has been added. Who is next?", name=nickname)
                job = partial(self._store.roster.add, *self._newcomers([nickname], class_name))
                nav.apply(job, partial(self._add_to, class_name, added))
            return complaint

        nav.back_to(self._page)
        heading = " · ".join(filter(None, (_("Add pupils"), class_name)))
        nav.write(
            heading,
            "",
            LONGEST_NICKNAME,
            add,
            note=note or _("A first name or a nickname is enough."),
        )

    def _search_stick(self) -> None:
        work = partial(find_name_lists, self._loader.places, LONGEST_NICKNAME)
        self._nav.long_jobs.run_with_bar(work, self._list_files)

    def _list_files(self, found: Found | None) -> None:
        _, nav = self._nav.translator, self._nav
        lists, unread = found or Found([], [])
        items = [
            Item(
                _label(one),
                partial(self._open_list, one),
                icon("group"),
                ", ".join(one.nicknames[:5]),
            )
            for one in lists
        ]
        missed = []
        if unread:
            missed = [
                _("Not read: {names}", names=", ".join(unread)),
                _("Save the class list as a small file without a password, alone on a stick."),
            ]
        if items and missed:
            explain = partial(nav.read, _("Names from a stick"), "\n\n".join(missed))
            label = _.ngettext("{n} file was not read", "{n} files were not read", len(unread))
            items.append(Item(label, explain, icon("warning")))
        if items:
            nav.menu(_("Names from a stick"), lambda: items)
        else:
            advice = _(
                "No list of names was found. Plug in a stick with a spreadsheet, a document or a"
                " text file that has one pupil in each row."
            )
            nav.read(_("Names from a stick"), "\n\n".join([advice, *missed]))

    def _open_list(self, listed: NameList) -> None:
        """Preview a list. If the file names no usable class, ask for the class first."""
        if 0 < len(listed.class_name) <= LONGEST_CLASS_NAME:
            self._preview(listed, listed.class_name)
        else:
            self._choose_class(listed)

    def _choose_class(self, listed: NameList) -> None:
        choose_class_name(self._nav, self._store, partial(self._preview, listed))

    def _preview(self, listed: NameList, class_name: str) -> None:
        _, nav = self._nav.translator, self._nav
        new = [
            name for name in listed.nicknames if not name_taken(nav, self._store, name, class_name)
        ]
        known = [name for name in listed.nicknames if name not in new]
        parts = [", ".join(new)]
        if known:
            parts.append(_("Already there: {names}", names=", ".join(known)))
        if listed.left_out:
            parts.append(_("Left out: {names}", names=" | ".join(listed.left_out)))
        job = partial(self._store.roster.add, *self._newcomers(new, class_name))
        label = _.ngettext("Add {n} pupil", "Add {n} pupils", len(new))
        add = Item(
            label,
            partial(nav.apply, job, partial(nav.back_to, self._page)),
            icon("plus"),
            class_name,
        )
        other = Item(_("Another class"), partial(self._choose_class, listed), icon("group"))
        note = "\n\n".join(filter(None, parts))
        nav.menu(_label(listed), lambda: [add, other], note=lambda: note)

    def _fetch_rounds(self) -> None:
        self._nav.back_to(self._page)
        self._nav.fetch(self._admin.last_rounds, self._list_rounds)

    def _list_rounds(self, rounds: Sequence[PastRound]) -> None:
        _, nav, items = self._nav.translator, self._nav, []
        titles = {game.id: _(game.title) for game in GAMES}
        heading, warning = (
            _("The last {count} rounds", count=LAST_ROUNDS),
            _("Its score and its answers go for good."),
        )
        for played in rounds:
            label = " · ".join((played.name or _("Guest"), _("{score} points", score=played.score)))
            detail = " · ".join(
                filter(None, (titles.get(played.game), played.pack, when(played.date, _)))
            )
            remove = partial(
                nav.apply, partial(self._admin.discard_round, played.id), self._fetch_rounds
            )
            ask = partial(
                nav.confirm,
                _("Remove this round?"),
                f"{label}\n{detail}\n\n{warning}",
                _("Yes, remove it"),
                remove,
            )
            items.append(Item(label, ask, avatar_face(played.avatar or GUEST), detail))
        if items:
            nav.menu(heading, lambda: items)
        else:
            nav.read(heading, _("There is nothing here yet."))
