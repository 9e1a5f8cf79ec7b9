"""Opens and closes the pages of the teacher's corner."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.engine.scenes import Scene, Stage
from kiosk.reports.spreadsheets import local
from kiosk.session.lesson import is_test
from kiosk.session.store import Store
from kiosk.shell.interruptions import LoadingCode, Waiting
from kiosk.teacher.long_jobs import LongJobs
from kiosk.teacher.pages import Confirmation, GroupedPage, Items, ListPage, MessagePage, ReadingPage
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.grouped_menu import Group
from kiosk.ui.menu import Item
from kiosk.ui.page import Action
from kiosk.ui.writing import WritingPage

T = TypeVar("T")

_FEW = 5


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
    """A stored date in local time, or an empty text if there is no date."""
    moment = local(date)
    return LANGUAGES[_.language].date_and_time(moment) if moment else ""


class Navigator:
    def __init__(
        self, stage: Stage, store: Store, ui: Callable[[], UiContext], long_jobs: LongJobs
    ) -> None:
        """The lists that it opens follow every change to the `store`."""
        self._stage = stage
        self._store = store
        self.ui, self.long_jobs = ui, long_jobs

    @property
    def translator(self) -> Translator:
        return self.ui().translator

    def said(self, value: bool) -> str:
        _ = self.translator
        return _("on") if value else _("off")

    # Pages

    @property
    def page(self) -> Scene:
        """The page that is showing."""
        return self._stage.top

    def open(self, page: Scene) -> None:
        self._stage.push(page)

    def back(self) -> None:
        self._stage.pop()

    def menu(
        self,
        heading: str | Callable[[], str],
        items: Items,
        back: Action | None = None,
        **look: Any,
    ) -> Scene:
        self.open(
            page := ListPage(self.ui(), self._store, heading, items, back or self.back, **look)
        )
        return page

    def grouped_menu(self, heading: str, groups: Callable[[], list[Group]]) -> None:
        self.open(GroupedPage(self.ui(), self._store, heading, groups, self.back))

    def read(self, heading: str, text: str, then: Action | None = None) -> None:
        self.open(ReadingPage(self.ui(), heading, text, then or self.back, self.back))

    def write(
        self, heading: str, text: str, longest: int, done: Callable[[str], str | None], **more: Any
    ) -> None:
        self.open(WritingPage(self.ui(), heading, text, longest, done=done, back=self.back, **more))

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
        """Edit a text. If there is one already, first ask whether to change or to replace it."""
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
        ]
        if optional:
            items.append(Item(_("Leave it empty"), partial(take, ""), icon("cross")))
        self.menu(heading, lambda: items, note=lambda: text)

    def confirm(self, heading: str, warning: str, yes: str, action: Action) -> None:
        item = Item(yes, action, icon("warning"))
        self.open(Confirmation(self.ui(), self._store, heading, warning, item, self.back))

    def confirm_erasure(self, heading: str, warning: str, action: Action) -> None:
        """Confirm an erasure, and say what else the purge that follows it will delete."""
        _ = self.translator
        more = _("This cabinet’s older backups are replaced by a new one.")
        if self._store.snapshot.has_set_aside:
            more += " " + _("The damaged database that was set aside is deleted.")
        self.confirm(heading, f"{warning}\n\n{more}", _("Yes, erase for good"), action)

    def after_the_lesson(self, action: Action) -> None:
        """Run an action that ends the lesson.

        If a lesson is running, the teacher is asked first.
        """
        _ = self.translator

        def agreed() -> None:
            self.back()
            action()

        if (lesson := self._store.snapshot.lesson) and is_test(lesson):
            warning = _("A practice test is running. It ends, and nobody can take it afterwards.")
            self.confirm(_("Practice test"), warning, _("Yes"), agreed)
        elif lesson:
            warning = _("A lesson is running. It ends, and who has had a turn is forgotten.")
            self.confirm(_("Lesson"), warning, _("Yes"), agreed)
        else:
            action()

    def tell(self, *paragraphs: str, good: bool, then: Action | None = None) -> None:
        def close() -> None:
            self.back()
            if then:
                then()

        _ = self.translator
        heading = _("Done") if good else _("That did not work")
        self.open(MessagePage(self.ui(), heading, "\n\n".join(paragraphs), close, good=good))

    def back_to(self, page: Scene) -> None:
        self._stage.pop_to(page)

    def load_code(self, module: str, then: Action) -> None:
        """Import a module between frames. Without threads, `then` imports it at once."""
        if self._store.jobs.threaded:
            self.open(LoadingCode(self._stage, module, then))
        else:
            then()

    # Waiting for the store

    def fetch(self, job: Callable[[], T], then: Callable[[T], object]) -> None:
        self.open(Waiting(self._stage, self._store.jobs, job, then))

    def apply(self, job: Callable[[], object], then: Action) -> None:
        """Run a job that changes the data, and call `then` once the snapshot shows the change."""
        self._store.change(job)
        self.fetch(lambda: None, lambda _: then())
