"""The weekly jobs: a class's current topics, and lesson mode."""

from collections.abc import Callable
from functools import partial

from kiosk.packs.model import Pack
from kiosk.session.lesson import end_lesson, is_test, pupils_of, yet_to_play
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson, SchoolClass, set_topics
from kiosk.teacher.choosers import (
    choose_class,
    choose_pack,
    with_pack,
)
from kiosk.teacher.classroom.lesson_plan import LessonPlan
from kiosk.teacher.navigator import Navigator, tick_box
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action


class Topics:
    def __init__(self, nav: Navigator, store: Store) -> None:
        self._nav = nav
        self._store = store

    def open(self) -> None:
        _ = self._nav.translator
        choose_class(
            self._nav, self._store, _("Topics for which class?"), self._of_class, self._summary
        )

    def _summary(self, own: SchoolClass) -> str:
        _, pack = self._nav.translator, self._store.snapshot.pack(own.pack)
        return (", ".join(own.topics) or pack.title) if pack else _("Nothing is set")

    def _of_class(self, own: SchoolClass) -> None:
        self._classes = self._nav.page
        if listing := self._store.snapshot.pack(own.pack):
            with_pack(self._nav, self._store, listing, partial(self._tick, own))
        else:
            self._choose_pack(own)

    def _choose_pack(self, own: SchoolClass) -> None:
        _, nav = self._nav.translator, self._nav
        choose_pack(
            nav,
            self._store,
            _("A pack for {name}", name=own.name),
            partial(self._switch, own),
        )

    def _as_it_is_now(self, own: SchoolClass) -> SchoolClass:
        return next((now for now in self._store.snapshot.classes if now.id == own.id), own)

    def _confirm_dropping_topics(self, own: SchoolClass, action: Action) -> None:
        """Run an action that drops the class's ticked topics. If there are any, ask first."""
        _, topics = self._nav.translator, ", ".join(self._as_it_is_now(own).topics)
        if topics:
            self._nav.confirm(_("Drop these topics?"), topics, _("Yes"), action)
        else:
            action()

    def _switch(self, own: SchoolClass, listing: Listing) -> None:
        tick = partial(with_pack, self._nav, self._store, listing, partial(self._tick, own))
        if listing.key == self._as_it_is_now(own).pack:
            tick()
        else:
            self._confirm_dropping_topics(own, tick)

    def _tick(self, own: SchoolClass, pack: Pack) -> None:
        """Every tick is stored at once, so there is nothing to save."""
        _, nav, own = self._nav.translator, self._nav, self._as_it_is_now(own)
        ticked = set(own.topics_in(pack))

        def store(new: Pack | None = pack) -> None:
            self._store.change(
                partial(set_topics, self._store.database, own.id, new, frozenset(ticked))
            )

        def toggle(title: str) -> None:
            ticked.symmetric_difference_update({title})
            store()

        def clear() -> None:
            store(None)
            nav.back_to(self._classes)

        def items() -> list[Item]:
            return [
                *(
                    tick_box(title, partial(toggle, title), ticked=title in ticked)
                    for title, _entries in pack.chapters()
                ),
                Item(_("Another pack"), partial(self._choose_pack, own), icon("books")),
                Item(
                    _("No current pack"),
                    partial(self._confirm_dropping_topics, own, clear),
                    icon("cross"),
                ),
            ]

        store()
        nav.back_to(self._classes)
        nav.menu(f"{own.name} · {pack.title}", items, columns=2)


class Lessons:
    def __init__(
        self, nav: Navigator, store: Store, leave: Action, has_two_seats: Callable[[], bool]
    ) -> None:
        """`leave` closes the teacher's corner, and goes on with the calls."""
        self._nav, self._store = nav, store
        self._leave, self._has_two_seats = leave, has_two_seats

    def open(self) -> None:
        """Set up a lesson, or show the lesson or the practice test that is running."""
        _, nav = self._nav.translator, self._nav
        if lesson := self._store.snapshot.lesson:
            self._show_running(lesson)
        else:
            choose_class(nav, self._store, _("A lesson for which class?"), self._of_class)

    def _show_running(self, lesson: Lesson) -> None:
        _, nav = self._nav.translator, self._nav
        end = partial(nav.apply, partial(end_lesson, self._store.database))
        heading, ending = (
            _("Lesson"),
            Item(_("End the lesson"), partial(end, nav.back), icon("door")),
        )
        if is_test(lesson):
            heading, label = _("Practice test"), _("End the test")
            warning = _("Nobody can take it afterwards. The answers so far are kept.")
            ended = partial(end, partial(nav.back_to, nav.page))
            ending = Item(
                label, partial(nav.confirm, label, warning, _("Yes"), ended), icon("door")
            )
        items = [Item(_("Go on"), self._leave, icon("play")), ending]
        nav.menu(heading, lambda: items, note=partial(self._progress_note, lesson))

    def _progress_note(self, lesson: Lesson) -> str:
        _, players = self._nav.translator, self._store.snapshot.players
        waiting, total = yet_to_play(players, lesson), len(pupils_of(players, lesson))
        done, left = total - len(waiting), len(waiting)
        if is_test(lesson):
            first = _("Have taken it: {count} of {total}", count=done, total=total)
            second = _("Still to take it: {count}", count=left)
        else:
            first = _("Have played: {count} of {total}", count=done, total=total)
            second = _("Not played yet: {count}", count=left)
        return "\n".join((first, "", second, ", ".join(waiting)))

    def _of_class(self, own: SchoolClass) -> None:
        self._classes = self._nav.page
        if listing := self._store.snapshot.pack(own.pack):
            self._with_pack(own, listing)
        else:
            self._choose_pack(own)

    def _choose_pack(self, own: SchoolClass) -> None:
        _ = self._nav.translator
        choose_pack(
            self._nav,
            self._store,
            _("A pack for {name}", name=own.name),
            partial(self._with_pack, own),
        )

    def _with_pack(self, own: SchoolClass, listing: Listing) -> None:
        with_pack(self._nav, self._store, listing, partial(self._plan, own, listing))

    def _plan(self, own: SchoolClass, listing: Listing, pack: Pack) -> None:
        self._nav.back_to(self._classes)
        plan = LessonPlan(self._nav, self._store, own, listing, pack, self._has_two_seats)
        plan.open(self._leave, partial(self._choose_pack, own))
