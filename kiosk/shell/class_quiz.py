"""Putting a class quiz on the screen. It ends at the title, so the corner needs the PIN again."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from kiosk.base.answer_cards import CardReader
from kiosk.base.settings import Preferences, Scope
from kiosk.engine.scenes import Stage
from kiosk.games.catalogue import make_room_for
from kiosk.games.classquiz import CACHES
from kiosk.games.classquiz.game import start_quiz
from kiosk.learning.class_quiz import NullQuizJournal, QuizJournal, QuizPlan
from kiosk.packs.speaking.pack_languages import PackLanguages
from kiosk.session.quiz_journal import StoredQuizJournal
from kiosk.session.quiz_offer import QuizOffer
from kiosk.session.store import Store
from kiosk.storage.pupils.activities import Activity, ActivityKind
from kiosk.ui.context import UiContext
from kiosk.ui.page import Action


@dataclass(frozen=True)
class QuizStarter:
    stage: Stage
    store: Store
    ui: Callable[[], UiContext]
    rng: Random
    leave: Action

    def start(self, offer: QuizOffer, plan: QuizPlan, cards: CardReader) -> None:
        pack = offer.pack
        preferences = Preferences(self.store.snapshot.settings, {Scope.PACK: pack.key})
        ui = self.ui().speaking(preferences.game_language(pack.language))
        ui = replace(ui, languages=PackLanguages(pack.language))
        make_room_for(CACHES, self.stage)
        rng, journal = Random(self.rng.random()), self._journal(offer, plan)
        self.stage.show(
            start_quiz(ui, self.stage, rng, plan, journal, cards, self.leave), wipe=True
        )

    def _journal(self, offer: QuizOffer, plan: QuizPlan) -> QuizJournal:
        if not offer.own.id:
            return NullQuizJournal()
        activity = Activity(
            ActivityKind.TEST if plan.is_test else ActivityKind.QUIZ,
            offer.own.id,
            offer.listing.key,
            offer.listing.revision,
            plan.answering,
            [task.question.id for task in plan.tasks],
        )
        return StoredQuizJournal(self.store, activity)
