"""The weekly jobs: a class's current topics, and lesson mode."""

from dataclasses import replace
from functools import partial

from kiosk.base import settings
from kiosk.games.catalogue import GAMES
from kiosk.packs.model import Pack
from kiosk.session.lesson import pupils_of, yet_to_play
from kiosk.session.store import Store
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.classes import Lesson, SchoolClass, set_lesson, set_topics
from kiosk.teacher.choosers import (
    choose_class,
    choose_pack,
    has_choices_only,
    size_of_class,
    with_pack,
)
from kiosk.teacher.navigator import Navigator, cycled, dial, tick_box
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

TURN_MINUTES = (1, 2, 3, 4, 5, 7, 10, 15)
_USUAL_MINUTES = 3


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
    def __init__(self, nav: Navigator, store: Store, leave: Action) -> None:
        """`leave` closes the teacher's corner, so that the PIN is needed again."""
        self._nav = nav
        self._store = store
        self._leave = leave

    def open(self) -> None:
        _, nav = self._nav.translator, self._nav
        if lesson := self._store.snapshot.lesson:
            end = partial(nav.apply, partial(set_lesson, self._store.database, None), nav.back)
            items = [
                Item(_("Go on"), self._leave, icon("play")),
                Item(_("End the lesson"), end, icon("door")),
            ]
            nav.menu(_("Lesson"), lambda: items, note=partial(self._progress_note, lesson))
        else:
            choose_class(nav, self._store, _("A lesson for which class?"), self._of_class)

    def _progress_note(self, lesson: Lesson) -> str:
        _, players = self._nav.translator, self._store.snapshot.players
        waiting, total = yet_to_play(players, lesson), len(pupils_of(players, lesson))
        played = _("Have played: {count} of {total}", count=total - len(waiting), total=total)
        return "\n".join(
            (played, "", _("Not played yet: {count}", count=len(waiting)), ", ".join(waiting))
        )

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
        with_pack(self._nav, self._store, listing, partial(self._plan, own))

    def _plan(self, own: SchoolClass, pack: Pack) -> None:
        _, nav = self._nav.translator, self._nav
        fitting = [game for game in GAMES if not game.why_unplayable(pack)]
        on = [
            game
            for game in fitting
            if self._store.snapshot.settings.get(settings.game_offered(game.id))
        ]
        games = {game.id: _(game.title) for game in on or fitting}
        lesson = Lesson(own.id, pack.key, next(iter(games)), _USUAL_MINUTES)

        def turn_game(step: int) -> None:
            nonlocal lesson
            lesson = replace(lesson, game=cycled(lesson.game, list(games), step))

        def turn_length(step: int) -> None:
            nonlocal lesson
            lesson = replace(lesson, minutes=cycled(lesson.minutes, TURN_MINUTES, step))

        def choices_only() -> bool:
            chosen = lesson.choices_only
            return has_choices_only(self._store, own) if chosen is None else chosen

        def turn_choices(_step: int) -> None:
            nonlocal lesson
            lesson = replace(lesson, choices_only=not choices_only())

        def items() -> list[Item]:
            start = partial(
                nav.apply, partial(set_lesson, self._store.database, lesson), self._leave
            )
            return [
                Item(
                    _("Start the lesson"), start, icon("play"), size_of_class(nav, self._store, own)
                ),
                dial(_("Game"), games[lesson.game], turn_game),
                dial(_("A turn lasts"), f"{lesson.minutes} min", turn_length),
                dial(
                    _(settings.CHOICES_ONLY.help),
                    nav.said(choices_only()),
                    turn_choices,
                    _("For this lesson"),
                ),
                Item(_("Another pack"), partial(self._choose_pack, own), icon("books"), pack.title),
            ]

        nav.back_to(self._classes)
        nav.menu(_("A lesson for {name}", name=own.name), items)
