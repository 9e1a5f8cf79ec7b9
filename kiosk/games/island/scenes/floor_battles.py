"""The duels on the floors: a creature's for its key, and the guardian's for the stairs."""

from kiosk.games.island.art.guardians import guardian
from kiosk.games.island.rules.battle import Battle, Foe
from kiosk.games.island.rules.duel import time_limit
from kiosk.games.island.scenes.battle import BattleScene, Return, WildBattle
from kiosk.games.island.scenes.session import IslandSession
from kiosk.games.island.sound.duel import duel_tune
from kiosk.games.scripted import Script, wait
from kiosk.learning.tasks import Task


class KeyBattle(WildBattle):
    def next_task(self) -> Task:
        return self.tutor.draw_least_known(self.play.rng)


class GuardianBattle(BattleScene):
    title = "guardian"

    def __init__(self, session: IslandSession, battle: Battle, back: Return) -> None:
        _, self._facts = session.play.ui.translator, session.save.descent.facts
        name = _("Guardian {name}", name=self._facts.guardian.name)
        super().__init__(session, battle, back, name, guardian(self._facts))

    def enter(self) -> None:
        super().enter()
        if not self.duel.over:
            self.audio.music(duel_tune(self._facts.stratum + 1))

    def opening(self) -> Script:
        yield from wait(36)
        self.view.shake()
        yield from self.announce_duel()

    def next_task(self) -> Task:
        return self.tutor.draw_least_known(self.play.rng)

    def limit_for(self, task: Task, joystick_characters: int) -> int | None:
        pressure, pieces = self.session.pack.time_pressure, len(task.pieces)
        return time_limit(self._facts.clock_of, task.form, pressure, joystick_characters, 0, pieces)

    def closing(self) -> Script:
        return self.knock_out()


def floor_scene_of(session: IslandSession, battle: Battle, back: Return) -> BattleScene:
    return (GuardianBattle if battle.foe is Foe.GUARDIAN else KeyBattle)(session, battle, back)
