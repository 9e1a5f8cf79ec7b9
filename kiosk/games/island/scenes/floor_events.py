"""What happens only on a floor: Morrow's visit, keys, the chest, and the guardian waking."""

from functools import partial

from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules import descent
from kiosk.games.island.rules.battle import Foe, Rewards
from kiosk.games.island.rules.story import MORROW
from kiosk.games.island.rules.world.area import CHEST, STAIRS, TRAINER
from kiosk.games.island.rules.world.floors.catalogue import FLOORS_A_STRATUM, KEYS, STRATA
from kiosk.games.island.rules.world.floors.tales import line_of
from kiosk.games.island.scenes.cutscenes import Cutscenes
from kiosk.games.island.scenes.kept_question import AsksOnTheWay
from kiosk.games.island.scenes.roaming import Roaming
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Yielding, wait
from kiosk.ui import sounds

_HOLD_UP_TICKS = 30


class FloorEvents(Cutscenes):
    def __init__(self, scene: AsksOnTheWay, roaming: Roaming) -> None:
        super().__init__(scene, roaming)
        self._progress = self._save.descent

    def welcome(self) -> Script:
        """Say what is special about a floor, when the pupil first sets foot on it."""
        _, facts, name = self._ui.translator, self._progress.facts, self._save.companion_name
        if not self._progress.do(descent.ARRIVAL):
            return
        if line_of(facts.depth) or facts.begins_stratum:
            yield from self._roaming.wait_for_the_banner()
        if line_of(facts.depth):
            yield from self.hear_morrow()
        if facts.depth == 1:
            text = _("A guardian sleeps at the stairs of each floor. Three keys will wake it!")
            yield from self._scene.talk(name, text)
        elif facts.begins_stratum:
            self._audio.play(sounds.UNLOCK)
            stratum = _(STRATA[facts.stratum].name)
            text = _("Look, the rock has changed! A new layer: {stratum}.", stratum=stratum)
            yield from self._scene.talk(name, text)
        self._session.keep()

    def hear_morrow(self) -> Script:
        return self._scene.talk(MORROW, self._ui.translator(line_of(self._progress.floor)))

    def greet_guardian(self) -> Script:
        """The pupil talks to a guardian that is asleep or already beaten."""
        _, progress = self._ui.translator, self._progress
        if progress.is_cleared:
            return self._scene.talk("", _("The guardian is tiny now, and very proud of you."))
        text = _(
            "The guardian is asleep. Keys: {count} of {total}.", count=progress.keys, total=KEYS
        )
        return self._scene.talk("", text)

    def after_battle(self, rewards: Rewards) -> Script:
        if rewards.battle.foe is Foe.GUARDIAN and rewards.battle.duel.won:
            yield from self._open_stairs()
        elif rewards.key:
            yield from self._hold_up_key()
        elif not rewards.battle.duel.won:
            self._roaming.outdoors.wildlife.call_back()
        yield from super().after_battle(rewards)

    def _hold_up_key(self) -> Script:
        view, outdoors = self._roaming.view, self._roaming.outdoors
        self._audio.play(effects.FIND)
        view.find = thing("key", 4)[1]
        view.burst(outdoors.cell)
        yield from wait(_HOLD_UP_TICKS)
        view.find = None
        if self._progress.keys == KEYS:
            yield from self._look_at(statue := outdoors.area.spot(TRAINER))
            self._audio.play(effects.RUMBLE)
            yield from wait(20)
            view.catch_up()
            view.burst(statue, 24)
            yield from wait(36)
            yield from self._look_at(None)

    def _open_stairs(self) -> Script:
        view, outdoors = self._roaming.view, self._roaming.outdoors
        self._session.floors_cleared += 1
        yield from wait(20)
        view.catch_up()
        view.burst(outdoors.area.spot(TRAINER), 24)
        self._audio.play(effects.SOLVED)
        yield from wait(24)
        outdoors.refresh()
        view.lift_fog(STAIRS)
        view.burst(outdoors.area.spot(STAIRS), 10, thing("dust"))
        self._audio.play(effects.GATE)
        yield from wait(30)

    def open_chest(self) -> Script:
        """Each right answer opens a lock. After a wrong one, the pupil may try again."""
        _, scene, progress, view = (
            self._ui.translator,
            self._scene,
            self._progress,
            self._roaming.view,
        )
        if progress.has_done(descent.CHEST):
            yield from scene.talk("", _("The treasure is yours. You can admire it on the map."))
            return
        self._audio.play(effects.LIFT)
        if progress.do(descent.CHEST_SEEN):
            yield from scene.talk("", _("The chest has three locks. Each right answer opens one."))
        while not progress.has_done(descent.CHEST):
            scene.undisturbed = True
            opened = yield from self._try_a_lock()
            scene.undisturbed = False
            if not opened:
                return
            self._audio.play(effects.CHIMES[progress.locks - 1])
            view.burst(self._roaming.outdoors.area.spot(CHEST), 8 * progress.locks)
            yield from wait(24)
        yield from self._hold_up_treasure()
        yield from self._hold_up_key()

    def _try_a_lock(self) -> Yielding[bool]:
        draw = partial(self._scene.tutor.draw_least_known, self._session.play.rng)
        self._scene.undisturbed = True
        task = yield from self._scene.task_of("chest", draw)
        if verdict := (yield from self._scene.ask(task)):
            self._session.count(task, verdict)
            if verdict.right:
                self._save.open_lock()
            yield from self._scene.respond(task, verdict)
        self._scene.undisturbed = False
        return bool(verdict and verdict.right)

    def _hold_up_treasure(self) -> Script:
        _, facts, view = self._ui.translator, self._progress.facts, self._roaming.view
        self._audio.play(effects.LEVEL_UP)
        text = _("The chest is full of berries and jokers!")
        if facts.depth <= FLOORS_A_STRATUM * len(STRATA):
            view.find = thing("treasure", 4)[facts.stratum]
            name = _(STRATA[facts.stratum].treasure)
            text = _("{treasure}! And there are berries and jokers, too.", treasure=name)
        else:
            view.find = thing("bag", 4)[0]
        yield from self._scene.talk(_("Treasure"), text)
