"""Looking after packs: their problems, who sees them, their revisions, and their sticks."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.base.languages import LANGUAGES
from kiosk.base.settings import EQUAL_NUMBERS, PACK_LANGUAGE, Scope
from kiosk.packs.problems import Problem
from kiosk.packs.speaking.dictation import Recipe
from kiosk.packs.sum_packs.plan import ID_START
from kiosk.packs.words import size_of
from kiosk.session.dictations import Dictations
from kiosk.session.store import Store
from kiosk.storage.packs.library import Flag, Listing, Revision
from kiosk.storage.packs.refusals import refusal_report
from kiosk.storage.packs.sticks import count_sticks, forget_sticks
from kiosk.storage.packs.teachers_import import problems_in
from kiosk.storage.preferences import store_setting
from kiosk.teacher.choosers import choose_pack, sorted_classes
from kiosk.teacher.navigator import Navigator, dial, tick_box, when
from kiosk.teacher.packs.listening import Listening, RemovalWithDictations
from kiosk.teacher.packs.questions import Questions
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item


class Packs:
    def __init__(
        self,
        nav: Navigator,
        store: Store,
        rehearse: Callable[[Listing], None],
        dictations: Dictations,
        save: Callable[[Listing], None],
    ) -> None:
        self._listening = Listening(nav, store, dictations)
        self._nav = nav
        self._store = store
        self._library = store.library
        self._rehearse, self._save = rehearse, save

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        more = [
            Item(
                _("Removed packs"),
                partial(nav.fetch, self._library.removed, self._list_removed),
                icon("again"),
            )
        ]
        if self._store.snapshot.refusals:
            report = partial(refusal_report, self._store.database, _)
            more.append(
                Item(
                    _("Files that did not load"),
                    partial(nav.fetch, report, self._show_refused),
                    icon("warning"),
                )
            )
        choose_pack(nav, self._store, _("Packs"), self.open_pack, more)

    def _show_refused(self, lines: Sequence[str]) -> None:
        _ = self._nav.translator
        self._nav.read(_("Files that did not load"), "\n".join(lines))

    def _list_removed(self, packs: Sequence[Listing]) -> None:
        _, nav, pack_list = self._nav.translator, self._nav, self._nav.page

        def bring_back(pack: Listing) -> None:
            nav.apply(
                partial(self._library.flag, pack.key, Flag.REMOVED, False),
                partial(nav.back_to, pack_list),
            )

        def of_removed(pack: Listing) -> None:
            choices = [
                Item(_("Bring it back"), partial(bring_back, pack), icon("again")),
                Item(
                    _("Delete for good"),
                    partial(RemovalWithDictations(nav, self._store, pack_list).delete, pack),
                    icon("cross"),
                ),
            ]
            nav.menu(pack.title, lambda: choices)

        items = [Item(pack.title, partial(of_removed, pack), icon("books")) for pack in packs]
        if items:
            nav.menu(_("Removed packs"), lambda: items, columns=2)
        else:
            nav.read(_("Removed packs"), _("There is nothing here yet."))

    def open_pack(self, first: Listing) -> None:
        _, nav, pack_list = self._nav.translator, self._nav, self._nav.page

        removal = RemovalWithDictations(nav, self._store, pack_list)

        def now() -> Listing:
            return self._store.snapshot.pack(first.key) or first

        def flag(label: str, which: Flag, detail: str, *, value: bool) -> Item:
            flip = partial(self._library.flag, first.key, which, not value)
            return dial(label, nav.said(value), lambda _step: self._store.change(flip), detail)

        def items() -> list[Item]:
            pack = now()
            classes = ", ".join(
                own.name for own in sorted_classes(self._store) if own.id in pack.classes
            )
            is_dictation = Recipe.in_key(pack.key) is not None

            def with_a_file(*rows: Item) -> Sequence[Item]:
                return () if is_dictation else rows

            save = Item(
                _("Save it to a stick"),
                partial(self._save, pack),
                icon("usb"),
                _("As a text file that you can change"),
            )
            return [
                Item(
                    _("Look through it"),
                    Questions(nav, self._store, pack).open,
                    icon("books"),
                    size_of(pack.questions, _, words=not pack.topics),
                ),
                Item(
                    _("Test play"),
                    partial(self._rehearse, pack),
                    icon("play"),
                    _("Nothing is recorded."),
                ),
                *([save] if pack.key.startswith(ID_START) else ()),
                *with_a_file(
                    Item(
                        _("Problems in the file"),
                        partial(self._find_problems, pack),
                        icon("warning"),
                    )
                ),
                Item(
                    _("For which classes?"),
                    partial(self._assign, now),
                    icon("group"),
                    classes or _("For everybody"),
                ),
                flag(_("Hidden"), Flag.HIDDEN, _("Pupils do not see it."), value=pack.hidden),
                *with_a_file(
                    flag(_("Locked"), Flag.LOCKED, _("Updates need the PIN."), value=pack.locked),
                    Item(
                        _("Hear it, spell it"),
                        partial(self._listening.offer_dictation, pack),
                        icon("subject_language"),
                        _("Make a dictation of its words"),
                    ),
                ),
                Item(
                    _("Listen to it"),
                    partial(self._listening.listen_to, pack),
                    icon("sound_2"),
                    _("Leave out what is spoken badly"),
                ),
                Item(
                    _(PACK_LANGUAGE.help),
                    partial(self._choose_language, pack),
                    icon("books"),
                    LANGUAGES[self._language_set_for(pack) or pack.language].name,
                ),
                *with_a_file(*([self._equal_numbers(pack)] if pack.topics else ())),
                *with_a_file(
                    Item(
                        _("Earlier versions"),
                        partial(
                            nav.fetch,
                            partial(self._library.history, pack.key),
                            partial(self._list_revisions, pack),
                        ),
                        icon("clock"),
                    ),
                    Item(
                        _("Sticks that may update it"),
                        partial(
                            nav.fetch,
                            partial(count_sticks, self._store.database, pack.key),
                            partial(self._of_sticks, pack),
                        ),
                        icon("usb"),
                    ),
                    Item(
                        _("This replaces …"),
                        partial(removal.replace_another, pack),
                        icon("again"),
                        _("As the next version of another pack"),
                    ),
                ),
                Item(
                    _("Remove"),
                    partial(removal.remove, pack),
                    icon("door"),
                    _("The answers are kept."),
                ),
                Item(_("Delete for good"), partial(removal.delete, pack), icon("cross")),
            ]

        nav.menu(lambda: now().title, items, columns=2)

    def _equal_numbers(self, pack: Listing) -> Item:
        _, store = self._nav.translator, self._store
        is_on = store.snapshot.settings.get(EQUAL_NUMBERS, {Scope.PACK: pack.key})
        flip = partial(
            store_setting, store.database, EQUAL_NUMBERS, not is_on, Scope.PACK, pack.key
        )
        detail = _("2/4 is right for 1/2.")
        said = self._nav.said(is_on)
        return dial(_(EQUAL_NUMBERS.help), said, lambda _step: store.change(flip), detail)

    def _language_set_for(self, pack: Listing) -> str:
        return self._store.snapshot.settings.get(PACK_LANGUAGE, {Scope.PACK: pack.key})

    def _choose_language(self, pack: Listing) -> None:
        _, store = self._nav.translator, self._store

        def box(code: str, label: str, detail: str = "") -> Item:
            choose = partial(
                store_setting, store.database, PACK_LANGUAGE, code, Scope.PACK, pack.key
            )
            ticked = code == self._language_set_for(pack)
            return tick_box(label, partial(store.change, choose), detail, ticked=ticked)

        def items() -> list[Item]:
            own = box("", _("As the pack says"), LANGUAGES[pack.language].name)
            return [own, *(box(code, language.name) for code, language in LANGUAGES.items())]

        note = _(
            "The games speak this language with this pack. Your questions, answers and speeches"
            " stay as you wrote them."
        )
        self._nav.menu(_(PACK_LANGUAGE.help), items, note=lambda: note)

    def _of_sticks(self, pack: Listing, count: int) -> None:
        _, nav, page = self._nav.translator, self._nav, self._nav.page
        text = _(
            "Sticks that may update it without the PIN: {count}. Once they are forgotten, the next"
            " update waits for you, and you can approve its stick.",
            count=count,
        )
        forget = partial(
            nav.apply,
            partial(forget_sticks, self._store.database, pack.key),
            partial(nav.back_to, page),
        )
        nav.confirm(pack.title, text, _("Forget these sticks"), forget)

    def _find_problems(self, pack: Listing) -> None:
        _, nav = self._nav.translator, self._nav

        def show(problems: Sequence[Problem] | None) -> None:
            text = "\n".join(problem.with_place(_) for problem in problems or ())
            none = (
                _("The file could not be checked.")
                if problems is None
                else _("The file has no problems.")
            )
            nav.read(_("Problems in the file"), text or none)

        nav.long_jobs.run_with_bar(partial(problems_in, self._store.database.folder, pack), show)

    def _assign(self, now: Callable[[], Listing]) -> None:
        _, nav = self._nav.translator, self._nav

        def items() -> list[Item]:
            pack = now()

            def box(label: str, classes: frozenset[str], *, ticked: bool) -> Item:
                change = partial(self._library.assign, pack.key, classes)
                return tick_box(label, partial(self._store.change, change), ticked=ticked)

            everybody = box(_("For everybody"), frozenset(), ticked=not pack.classes)
            return [
                everybody,
                *(
                    box(c.name, pack.classes ^ {c.id}, ticked=c.id in pack.classes)
                    for c in sorted_classes(self._store)
                ),
            ]

        nav.menu(_("For which classes?"), items, columns=3)

    def _list_revisions(self, pack: Listing, revisions: Sequence[Revision]) -> None:
        _, nav, page, items = self._nav.translator, self._nav, self._nav.page, []
        for number, revision in enumerate(revisions, 1):
            label = _("Version {number}: {file}", number=number, file=revision.file_name)
            detail = (
                f"{size_of(revision.questions, _, words=not pack.topics)}  {when(revision.date, _)}"
            )
            use = partial(
                nav.apply,
                partial(self._library.go_back, pack.key, revision.id),
                partial(nav.back_to, page),
            )
            ask = partial(
                nav.confirm, _("Use this version?"), f"{label}\n{detail}", _("Yes, use it"), use
            )
            current = revision.id == pack.revision
            items.append(tick_box(label, nav.back if current else ask, detail, ticked=current))
        nav.menu(_("Earlier versions"), lambda: items[::-1])
