"""The duel of an errand. It asks the weak questions, with no clock and no trick."""

from kiosk.games.island.scenes.battle import TrainerBattle
from kiosk.games.scripted import Script
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task


class RiddleBattle(TrainerBattle):
    title = "riddle"

    def opening(self) -> Script:
        _ = self.ui.translator
        self.board.shout(_("Riddle duel!"))
        return self.lead_in(60)

    def next_task(self) -> Task:
        return self.session.errands.next_task(self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        return None

    def note_answer(self, task: Task, verdict: Verdict) -> None:
        if verdict.right:
            self.session.errands.tick_off(task.question)
        super().note_answer(task, verdict)

    def closing(self) -> Script:
        return self.knock_out()
