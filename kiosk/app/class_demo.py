"""A class quiz of simulated pupils, who hold up printed cards in front of a simulated camera."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from kiosk.app.cabinet import Cabinet
from kiosk.app.demo import RESULT_TICKS, Demo, Photographer
from kiosk.app.films.room import FilmedRoom
from kiosk.app.simulated_class import SimulatedClass, set_up_quiz
from kiosk.engine.scenes import Scene
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.storage.pupils.activities import Activities
from kiosk.storage.pupils.players import Roster
from kiosk.ui.autoplay import AutoInput, Moves


@dataclass
class ClassDemo(Demo):
    class_name: str
    held: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    def play(self, *, headless: bool, photographer: Photographer | None) -> dict[str, object]:
        summary = super().play(headless=headless, photographer=photographer)
        stored = self._stored()
        return summary | {
            "pupils": len({pupil for pupil, _question, _given in stored}),
            "misread": (stored - self.held).total(),
            "unread": max(0, self.held.total() - stored.total()),
        }

    def _stored(self) -> Counter[tuple[str, str, str]]:
        name, pupils = self.class_name.casefold(), Roster(self.database).players()
        class_id = next(p.class_id for p in pupils if p.class_name.casefold() == name)
        quiz = Activities(self.database).latest(class_id or "") if self.held else None
        rows = self.database.run(
            "SELECT a.player, question, given FROM answers a JOIN visits v ON v.id = visit"
            " WHERE activity = ?",
            quiz and quiz.id,
        )
        return Counter(map(tuple, rows))

    def outcome_on(self, scene: Scene) -> object:
        return scene.outcome if isinstance(scene, QuizScene) else None

    def moves(self, cabinet: Cabinet, auto: AutoInput) -> Moves:
        cabinet.cards = room = FilmedRoom(self.seed)
        yield from set_up_quiz(cabinet.stage, auto, self.class_name, self.pack)
        pupils = SimulatedClass(room, Random(self.seed), self.mistakes)
        self.held = pupils.held
        if isinstance(cabinet.stage.top, QuizScene):
            yield from pupils.play(cabinet.stage, auto)
            yield from auto.wait(2 * RESULT_TICKS)
