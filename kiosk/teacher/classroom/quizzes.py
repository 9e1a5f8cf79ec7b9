"""Setting up a class quiz or a practice test, and starting it."""

from collections.abc import Callable
from functools import partial
from random import Random

from kiosk.base.answer_cards import CARDS, CardReader
from kiosk.learning.class_quiz import Answering, Classmate, QuizPlan
from kiosk.session.practice_test import start_test
from kiosk.session.quiz_offer import QuizOffer, load_offer
from kiosk.session.store import Store
from kiosk.shell.class_quiz import QuizStarter
from kiosk.storage.packs.library import Listing
from kiosk.storage.pupils.activities import Activities, Activity
from kiosk.storage.pupils.classes import SchoolClass
from kiosk.teacher.choosers import choose_class, choose_pack
from kiosk.teacher.classroom.aiming import AimingPage
from kiosk.teacher.classroom.quiz_choices import IN_TURN, QuizChoices
from kiosk.teacher.navigator import Navigator, dial
from kiosk.teacher.pages import RowsPage
from kiosk.ui.art.avatars import AVATARS
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

_NO_CLASS = SchoolClass("", "")
_ANYBODY = [Classmate(str(n), "", AVATARS[n % len(AVATARS)], n) for n in range(1, CARDS + 1)]


class Quizzes:
    def __init__(
        self,
        nav: Navigator,
        store: Store,
        rng: Random,
        cards: Callable[[], CardReader],
        starter: QuizStarter,
        print_cards: Callable[[SchoolClass], object],
        call_up: Action,
    ) -> None:
        """`call_up` closes the corner, and begins to call the pupils to the cabinet."""
        self._nav, self._store, self._rng, self._cards = nav, store, rng, cards
        self._starter, self._print_cards, self._call_up = starter, print_cards, call_up

    def open_quiz(self) -> None:
        _, then = self._nav.translator, partial(self._choose_pack, is_test=False)
        trial = Item(
            _("No class"), partial(then, _NO_CLASS), icon("play"), _("Nothing is recorded")
        )
        choose_class(self._nav, self._store, _("A quiz for which class?"), then, more=[trial])

    def open_test(self) -> None:
        _, then = self._nav.translator, partial(self._choose_pack, is_test=True)
        choose_class(self._nav, self._store, _("A practice test for which class?"), then)

    def _choose_pack(self, own: SchoolClass, *, is_test: bool) -> None:
        _, nav, store = self._nav.translator, self._nav, self._store

        def load(listing: Listing) -> None:
            hearing, rng = nav.ui().audio.voice.hearing, Random(self._rng.random())
            job = partial(load_offer, store, own, listing, hearing, rng)
            nav.fetch(job, partial(self._set_up, is_test=is_test))

        def choose(latest: Activity | None) -> None:
            heading = _("A pack for {name}", name=own.name) if own.id else _("Which pack?")
            current = own.pack or (latest.pack if latest else None)
            choose_pack(nav, store, heading, load, only=lambda p: bool(p.topics), current=current)

        nav.fetch(partial(Activities(store.database).latest, own.id), choose)

    def _set_up(self, offer: QuizOffer, *, is_test: bool) -> None:
        _, nav = self._nav.translator, self._nav
        choices = QuizChoices(offer, is_test, camera=lambda: self._cards().state)
        title = _("Practice test") if is_test else _("Class quiz")
        if not any(choices.lengths):
            advice = _(
                "None of these questions can be asked with the options A to D, or heard on this"
                " cabinet. Choose another pack, or other topics."
            )
            nav.read(title, advice)
            return
        heading = " · ".join(filter(None, (title, offer.own.name)))
        rows, note = partial(self._rows, choices), partial(choices.summary, _)
        page = RowsPage(nav.ui(), self._store, heading, rows, nav.back, note)
        page.menu.select(choices.usual_length)
        nav.open(page)

    def _rows(self, choices: QuizChoices) -> list[list[Item]]:
        _, own = self._nav.translator, choices.offer.own
        starts = [
            Item(
                _("Start"),
                partial(self._start, choices, n),
                detail=_.ngettext("{n} question", "{n} questions", n),
                key=f"start {place}",
            )
            for place, n in enumerate(choices.lengths)
        ]
        teams = dial(_("Teams"), choices.teams_label(_), choices.turn_teams)
        return [
            starts,
            [dial(_("Questions"), choices.source_label(_), choices.turn_source)],
            [dial(_("Answering"), choices.way_label(_), choices.turn_way)],
            *([] if choices.is_test else [[teams]]),
            [
                Item(_("Aim the camera"), self._aim, icon("magnifier")),
                Item(_("Print the cards"), partial(self._print_cards, own), icon("usb")),
            ],
        ]

    def _aim(self) -> None:
        self._nav.open(AimingPage(self._nav.ui(), self._cards(), self._nav.back))

    def _start(self, choices: QuizChoices, length: int) -> None:
        offer, source = choices.offer, choices.source
        if choices.way == IN_TURN:
            ids = [question.id for question in offer.questions[source][:length]]
            self._rng.shuffle(ids)
            job = partial(start_test, self._store.database, offer.own, offer.listing, ids)
            self._nav.after_the_lesson(partial(self._nav.apply, job, self._call_up))
        elif tasks := offer.choices[source][:length]:
            plan = QuizPlan(
                offer.own.name,
                offer.pack.title,
                offer.pupils if offer.own.id else _ANYBODY,
                self._rng.sample(tasks, len(tasks)),
                Answering(choices.way),
                choices.teams,
                choices.is_test,
            )
            self._starter.start(offer, plan, self._cards())
