"""One pupil: aids, name and class, the secret, visits, merging and erasing."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.base import settings
from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import Preferences, Scope
from kiosk.engine.scenes import Scene
from kiosk.reports.wording import right_and_shown
from kiosk.session.store import Store
from kiosk.shell.sign_up import capitalised
from kiosk.storage.preferences import forget_setting, store_setting
from kiosk.storage.pupils.admin import PastVisit, PupilAdmin
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import LONGEST_CLASS_NAME, LONGEST_NICKNAME, Player
from kiosk.teacher.choosers import choose_class, choose_pupil, sorted_classes, switch
from kiosk.teacher.navigator import Navigator, cycled, dial, when
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


def name_taken(
    nav: Navigator, store: Store, nickname: str, class_name: str, but: str = ""
) -> str | None:
    _ = nav.translator
    taken = any(p.id != but and p.is_called(nickname, class_name) for p in store.snapshot.players)
    return _("Someone in this class has that name. Add a letter or a number!") if taken else None


def choose_class_name(nav: Navigator, store: Store, then: Callable[[str], object]) -> None:
    """Let the teacher choose an existing class, a new one, or no class."""
    _ = nav.translator

    def named(name: str) -> None:
        known = (
            own.name for own in sorted_classes(store) if own.name.casefold() == name.casefold()
        )
        then(next(known, name))

    more = [
        Item(
            _("New class"),
            partial(nav.write, _("New class"), "", LONGEST_CLASS_NAME, named),
            icon("plus"),
        ),
        Item(_("No class"), partial(then, ""), icon("play")),
    ]
    choose_class(nav, store, _("Which class?"), lambda own: then(own.name), more=more)


class PupilMenu:
    def __init__(self, nav: Navigator, store: Store, player: Player) -> None:
        self._nav = nav
        self._store = store
        self._as_opened = player
        self._admin = PupilAdmin(store.database)
        self._pupil_list: Scene = nav.page

    @property
    def _player(self) -> Player:
        return next(
            (p for p in self._store.snapshot.players if p.id == self._as_opened.id), self._as_opened
        )

    def _label(self, player: Player | None = None) -> str:
        player = player or self._player
        return f"{player.nickname} ({player.class_name})" if player.class_name else player.nickname

    def open(self) -> None:
        self._page = self._nav.menu(self._label, self._items, columns=2)

    def _change(self, job: Callable[[], object], then: Scene | None = None) -> None:
        self._nav.apply(job, partial(self._nav.back_to, then or self._page))

    def _items(self) -> list[Item]:
        _, nav, player = self._nav.translator, self._nav, self._player
        rename = partial(nav.write, _("Rename"), player.nickname, LONGEST_NICKNAME, self._rename)
        reset = partial(self._change, partial(self._store.roster.set_secret, player.id, None))
        ask_reset = partial(nav.confirm, _("Reset the secret?"), self._label(), _("Yes"), reset)
        erase = partial(
            self._change,
            partial(Eraser(self._store.database).pupils, player.id),
            self._pupil_list,
        )
        warning = _("All their answers, rounds and saves go for good.")
        ask_erase = partial(
            nav.confirm_erasure, _("Erase this pupil?"), f"{self._label()}\n\n{warning}", erase
        )
        items = [
            Item(
                _("Aids"),
                partial(nav.menu, self._label, self._aids),
                icon("star"),
                _("Classmates do not see them."),
            ),
            Item(_("Rename"), rename, icon("subject_language")),
            Item(
                _("Move to another class"),
                partial(choose_class_name, nav, self._store, self._move),
                icon("group"),
            ),
            Item(
                _("Merge with a double"),
                partial(
                    choose_pupil,
                    nav,
                    self._store,
                    _("Who is the same pupil?"),
                    self._merge,
                    player.id,
                ),
                icon("plus"),
            ),
            Item(
                _("Discard a visit"),
                self._list_visits,
                icon("clock"),
                _("When somebody else played as them"),
            ),
            Item(_("Erase"), ask_erase, icon("cross")),
        ]
        if player.secret:
            items.append(Item(_("Reset the secret"), ask_reset, icon("key")))
        return items

    def _aids(self) -> list[Item]:
        _, nav, pupil = self._nav.translator, self._nav, self._as_opened.id
        preferences = Preferences(self._store.snapshot.settings, {Scope.PUPIL: pupil})
        clock, language = preferences.get(settings.CLOCK), preferences.own(settings.LANGUAGE)
        clocks = {"normal": _("normal"), "more": _("twice the time"), "off": _("no clock")}

        database = self._store.database

        def save(setting: settings.Setting[str], value: str) -> None:
            self._store.change(partial(store_setting, database, setting, value, Scope.PUPIL, pupil))

        def turn_clock(step: int) -> None:
            save(settings.CLOCK, cycled(clock, settings.CLOCK.choices, step))

        def turn_language(step: int) -> None:
            if new := cycled(language, (None, *LANGUAGES), step):
                save(settings.LANGUAGE, new)
            else:
                forget = partial(forget_setting, database, settings.LANGUAGE, Scope.PUPIL, pupil)
                self._store.change(forget)

        switches = (
            settings.RETRY,
            settings.ALWAYS_CHOICE,
            settings.LETTER_BANK,
            settings.LARGE_TEXT,
            settings.ON_BOARDS,
        )
        return [
            dial(_(settings.CLOCK.help), clocks[clock], turn_clock),
            self._read_aloud(),
            *(
                switch(nav, self._store, _(setting.help), setting, pupil=pupil)
                for setting in switches
            ),
            dial(
                _("Language of the menus"),
                LANGUAGES[language].name if language else _("the cabinet’s"),
                turn_language,
            ),
        ]

    def _read_aloud(self) -> Item:
        """It shows the class's value until the pupil has one of their own."""
        _, nav, store, player = self._nav.translator, self._nav, self._store, self._player
        setting = settings.READ_ALOUD
        for_class = store.snapshot.settings.get(setting, {Scope.CLASS: player.class_id})
        owners = {Scope.CLASS: player.class_id, Scope.PUPIL: player.id}
        on = store.snapshot.settings.get(setting, owners)
        flip = partial(store_setting, store.database, setting, not on, Scope.PUPIL, player.id)
        if on != for_class:  # back to following the class
            flip = partial(forget_setting, store.database, setting, Scope.PUPIL, player.id)
        detail = "" if nav.ui().audio.voice.hearing.speech else _("The cabinet cannot speak now.")
        return dial(_(setting.help), nav.said(on), lambda _step: store.change(flip), detail)

    def _rename(self, nickname: str) -> str | None:
        player, nickname = self._player, capitalised(nickname)
        if not (
            complaint := name_taken(self._nav, self._store, nickname, player.class_name, player.id)
        ):
            self._change(partial(self._admin.rename, player.id, nickname))
        return complaint

    def _move(self, class_name: str) -> None:
        _, player = self._nav.translator, self._player
        if complaint := name_taken(self._nav, self._store, player.nickname, class_name, player.id):
            self._nav.read(_("Move to another class"), complaint)
        else:
            self._change(partial(self._admin.move, player.id, class_name))

    def _merge(self, double: Player) -> None:
        _, player = self._nav.translator, self._player
        warning = _(
            "{keeper} gets all that {double} has played, and {double} goes.",
            keeper=self._label(),
            double=self._label(double),
        )
        merge = partial(self._change, partial(self._admin.merge, double.id, player.id))
        self._nav.confirm(_("Merge these two?"), warning, _("Yes, merge them"), merge)

    def _list_visits(self) -> None:
        self._nav.fetch(partial(self._admin.visits, self._as_opened.id), self._show_visits)

    def _show_visits(self, visits: Sequence[PastVisit]) -> None:
        _, nav, items = self._nav.translator, self._nav, []
        warning = _("Its answers and rounds go for good. Progress on the island stays.")
        for n, visit in enumerate(visits):
            label = when(visit.date, _) or _("Visit {number}", number=len(visits) - n)
            tally = right_and_shown(visit.answers, visit.right, visit.shown, _)
            detail = f"{tally} · {-(-visit.ticks // (60 * TICKS_PER_SECOND))} min"
            discard = partial(self._change, partial(self._admin.discard_visit, visit.id))
            ask = partial(
                nav.confirm,
                _("Discard this visit?"),
                f"{label}\n{detail}\n\n{warning}",
                _("Yes, discard it"),
                discard,
            )
            items.append(Item(label, ask, icon("clock"), detail))
        if items:
            nav.menu(_("Discard a visit"), lambda: items, columns=2)
        else:
            nav.read(_("Discard a visit"), _("There is nothing here yet."))
