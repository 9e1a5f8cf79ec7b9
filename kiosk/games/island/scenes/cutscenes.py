"""Short scenes that interrupt the walk: a gate opens, fog lifts, the companion grows."""

from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.battle import Foe, Gift, Rewards
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.world.area import BEACON, DOOR, GATE, Cell
from kiosk.games.island.scenes.evolution import Evolution
from kiosk.games.island.scenes.kept_question import AsksOnTheWay
from kiosk.games.island.scenes.roaming import Roaming
from kiosk.games.island.scenes.view import FOG_TICKS, GATE_TICKS
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, Yielding, wait
from kiosk.ui.art.icons import icon
from kiosk.ui.offer import option

YES, NO = "yes", "no"
_PAN_TICKS = 32


class Cutscenes:
    def __init__(self, scene: AsksOnTheWay, roaming: Roaming) -> None:
        self._scene, self._roaming, self._session = scene, roaming, roaming.session
        self._ui, self._audio, self._save = scene.ui, scene.audio, roaming.save

    def _look_at(self, cell: Cell | None) -> Script:
        self._roaming.view.focus = cell
        yield from wait(_PAN_TICKS if cell else 0)

    def offer_travel(self, text: str) -> Yielding[bool]:
        _ = self._ui.translator
        go, later = option(YES, _("Travel"), thing("map")[0]), option(NO, _("Later"), icon("door"))
        return (yield from self._scene.offer(text, go, later)) == YES

    def open_gates(self, *, alone: bool) -> Script:
        area, view = self._roaming.outdoors.area, self._roaming.view
        self._save.solve(alone=alone)
        self._session.keep()
        self._roaming.outdoors.refresh()
        self._audio.play(effects.SOLVED)
        view.burst(self._roaming.outdoors.cell, 16)
        yield from wait(24)
        yield from self._look_at(area.spot(GATE))
        self._audio.play(effects.GATE)
        view.opened_at = view.tick
        for cell in area.cells(GATE):
            view.burst(cell, 5, thing("dust"))
        yield from wait(GATE_TICKS + 12)
        yield from self._look_at(None)

    def hold_up(self, gift: Gift | None) -> Script:
        _ = self._ui.translator
        if gift:
            self._audio.play(effects.FIND)
            self._roaming.view.find = thing(gift)[0]
            berry = _("A berry! It gives you hearts back. Press B to use it, in a duel too.")
            joker = _("A joker! Press B at a question, and it helps you.")
            yield from self._scene.talk("", berry if gift is Gift.BERRY else joker)
            self._roaming.view.find = None

    def after_battle(self, rewards: Rewards) -> Script:
        """Show what follows a duel: a word of comfort or the beacon being lit, and any gift."""
        _, battle = self._ui.translator, rewards.battle
        if not battle.duel.won:
            self._audio.play(effects.HEAL)
            text = _("Phew! I have all my hearts again, and we have lost nothing. Let’s go!")
            yield from self._scene.talk(self._save.companion_name, text)
        elif battle.foe is Foe.TRAINER and rewards.first:
            yield from self._light_beacon()
        yield from self.hold_up(rewards.gift)

    def _light_beacon(self) -> Script:
        _, outdoors, view = self._ui.translator, self._roaming.outdoors, self._roaming.view
        view.lit = False
        yield from self._look_at(beacon := outdoors.area.spot(BEACON))
        self._audio.play(effects.KINDLE)
        view.lit = True
        view.burst(beacon, 30)
        yield from wait(60)
        if len(self._save.beaten()) == 1:
            text = _("The beacon is burning! It heals you, and the map can bring you back here.")
            yield from self._scene.talk("", text)
        outdoors.refresh()
        for way in view.fog:
            if way not in outdoors.terrain.closed:
                yield from self._look_at(outdoors.area.spot(way))
                self._audio.play(effects.GATE if way == DOOR else effects.FOG_LIFTS)
                view.lift_fog(way)
                view.burst(outdoors.area.spot(way), 16)
                yield from wait(FOG_TICKS)
        yield from self._look_at(None)

    def announce_lifted_fog(self) -> Script:
        """Say that fog has lifted, after a victory or because the teacher added a trainer."""
        _, save = self._ui.translator, self._save
        if (furthest := save.next_trainer or save.trainers) > save.unveiled:
            save.unveiled = furthest
            yield from self._scene.talk(
                "", _("The fog has lifted: {area}!", area=_(AREAS[furthest]))
            )

    def explain_hidden_hearts(self) -> Script:
        _, save = self._ui.translator, self._save
        if save.full_hearts < save.grown_hearts and not self._session.play.brisk:
            yield from self._roaming.wait_for_the_banner()
            text = _("New fog, and it hides some of my hearts! Each beacon will bring one back.")
            yield from self._scene.talk(save.companion_name, text)

    def grow(self) -> Script:
        _, save = self._ui.translator, self._save
        stage, hearts = save.stage, save.full_hearts
        if not save.level_up():
            return
        self._session.keep()
        if save.stage > stage:
            self._session.play.stage.show(Evolution(self._session, stage, self._scene), wipe=True)
            yield
        self._audio.play(effects.LEVEL_UP)
        self._roaming.view.burst(self._roaming.outdoors.cell, 24)
        self._roaming.view.find = thing("spark", 4)[0]
        text = _("{name} has reached level {level}!", name=save.companion_name, level=save.level)
        if save.full_hearts > hearts:
            text += " " + _("You have {count} hearts now.", count=save.full_hearts)
        yield from self._scene.talk("", text)
        self._roaming.view.find = None
