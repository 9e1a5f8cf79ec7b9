"""The moments at which the walk stops and the island answers: gates, beacons, fog and growth."""

from kiosk.games.island.art.sheets import thing
from kiosk.games.island.rules.cast import AREAS
from kiosk.games.island.rules.save import Foe, Gift, Rewards
from kiosk.games.island.rules.world.area import BEACON, DOOR, GATE, Cell
from kiosk.games.island.scenes.evolution import Evolution
from kiosk.games.island.scenes.roaming import Roaming
from kiosk.games.island.scenes.view import FOG_TICKS, GATE_TICKS
from kiosk.games.island.sound import effects
from kiosk.games.scripted import Script, wait

_PAN_TICKS = 32


class Cutscenes(Roaming):
    def _look_at(self, cell: Cell | None) -> Script:
        self.view.focus = cell
        yield from wait(_PAN_TICKS if cell else 0)

    def open_gates(self, *, alone: bool) -> Script:
        area, view = self.outdoors.area, self.view
        self.save.solve(alone=alone)
        self.session.keep()
        self.outdoors.refresh()
        self.audio.play(effects.SOLVED)
        view.burst(self.outdoors.cell, 16)
        yield from wait(24)
        yield from self._look_at(area.spot(GATE))
        self.audio.play(effects.GATE)
        view.opened_at = view.tick
        for cell in area.cells(GATE):
            view.burst(cell, 5, thing("dust"))
        yield from wait(GATE_TICKS + 12)
        yield from self._look_at(None)

    def hold_up(self, gift: Gift | None) -> Script:
        _ = self.ui.translator
        if gift:
            self.audio.play(effects.FIND)
            self.view.find = thing(gift)[0]
            berry = _("A berry! It gives you hearts back. Press B to use it, in a duel too.")
            joker = _("A joker! Press B at a question, and it helps you.")
            yield from self.talk("", berry if gift is Gift.BERRY else joker)
            self.view.find = None

    def honour(self, rewards: Rewards) -> Script:
        """What follows a duel."""
        _, battle = self.ui.translator, rewards.battle
        if not battle.duel.won:
            self.audio.play(effects.HEAL)
            text = _("Phew! I have all my hearts again, and we have lost nothing. Let’s go!")
            yield from self.talk(self.save.companion_name, text)
        elif battle.foe is Foe.TRAINER and rewards.first:
            yield from self._light_beacon()
        yield from self.hold_up(rewards.gift)

    def _light_beacon(self) -> Script:
        _, outdoors, view = self.ui.translator, self.outdoors, self.view
        view.lit = False
        yield from self._look_at(beacon := outdoors.area.spot(BEACON))
        self.audio.play(effects.KINDLE)
        view.lit = True
        view.burst(beacon, 30)
        yield from wait(60)
        if len(self.save.beaten()) == 1:
            text = _("The beacon is burning! It heals you, and the map can bring you back here.")
            yield from self.talk("", text)
        outdoors.refresh()
        for way in view.fog:
            if way not in outdoors.terrain.closed:
                yield from self._look_at(outdoors.area.spot(way))
                self.audio.play(effects.GATE if way == DOOR else effects.FOG_LIFTS)
                view.lift_fog(way)
                view.burst(outdoors.area.spot(way), 16)
                yield from wait(FOG_TICKS)
        yield from self._look_at(None)

    def tell_news(self) -> Script:
        """Of fog that has lifted, be it by a victory or because the teacher added a trainer."""
        _, save = self.ui.translator, self.save
        if (furthest := save.next_trainer or save.trainers) > save.unveiled:
            save.unveiled = furthest
            yield from self.talk("", _("The fog has lifted: {area}!", area=_(AREAS[furthest])))

    def grow(self) -> Script:
        _, save = self.ui.translator, self.save
        stage, hearts = save.stage, save.full_hearts
        if not save.level_up():
            return
        self.session.keep()
        if save.stage > stage:
            self.play.stage.show(Evolution(self.session, stage, self), wipe=True)
            yield
        self.audio.play(effects.LEVEL_UP)
        self.view.burst(self.outdoors.cell, 24)
        self.view.find = thing("spark", 4)[0]
        text = _("{name} has reached level {level}!", name=save.companion_name, level=save.level)
        if save.full_hearts > hearts:
            text += " " + _("You have {count} hearts now.", count=save.full_hearts)
        yield from self.talk("", text)
        self.view.find = None
