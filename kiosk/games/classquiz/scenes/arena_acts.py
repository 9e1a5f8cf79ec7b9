"""What happens in the arena. Each act is a generator that yields once a tick."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from random import Random

from kiosk.engine import palette as p
from kiosk.engine.motion import ease_out
from kiosk.engine.particles import Particles, confetti
from kiosk.engine.score import Effect
from kiosk.engine.sprites import SCALE
from kiosk.games.classquiz.art.bosses import ARMOUR, Boss
from kiosk.games.classquiz.art.effects import missile, trail
from kiosk.games.classquiz.art.lairs import Mood
from kiosk.games.classquiz.art.staging import Staging
from kiosk.games.classquiz.scenes import arena_boss as poses
from kiosk.games.classquiz.scenes.arena_boss import HIDDEN, BossFigure
from kiosk.games.classquiz.scenes.arena_display import Display
from kiosk.games.classquiz.sound import effects, tunes
from kiosk.ui.context import UiContext

Act = Iterator[None]

_VOLLEY_TICKS, _SLOWEST_BLOW, _FLIGHT_TICKS = 72, 12, 22
_MOST_MISSILES = 72
"""More hands than any class has. Beyond it, a missile counts for several."""
_FACE, _MOUTH = (320, 136), (320, 200)
_GRAVITY = 0.4


def _wait(ticks: int) -> Act:
    return repeat(None, ticks)


class Acts:
    """The acts, and the state that they leave for drawing."""

    def __init__(self, ui: UiContext, boss: Boss, teams: int, rng: Random) -> None:
        self._ui, self._boss, self._rng = ui, boss, rng
        self.figure, self.display, self.sparks = BossFigure(), Display(teams), Particles()
        self.stances = ["wait"] * teams
        self.percents: Sequence[int | None] = ()
        self.health = self.health_before = 1.0
        self.mood = Mood.GLOOM
        self.shows_health = self.shielded = self.celebrating = self.parachuting = False
        self.skipping = False
        self.quake = 0
        """Ticks for which the ground still shakes."""
        self.shrunk: tuple[float, float, float] | None = None
        """The size, from 1 down, and the centre of a boss that is leaving."""
        self._strikes = 0
        self._confetti = confetti(p.GOLD, p.CORAL, p.MINT, p.SKY, p.LILAC, p.WHITE)

    def update(self, tick: int) -> None:
        self.figure.update()
        self.display.update()
        self.sparks.update()
        self.quake = max(0, self.quake - 1)
        if self.celebrating and tick % (3 if self.parachuting else 8) == 0:
            rng = self._rng
            at, speed = (rng.uniform(0, 640), -4), (rng.uniform(-0.6, 0.6), rng.uniform(1.8, 2.8))
            self.sparks.toss([*rng.choice(self._confetti)] * 2, at, speed, life=130)

    def entrance(self, art: Staging) -> Act:
        self._ui.audio.music(tunes.ENTRANCE)
        self._play(effects.RUMBLE)
        self.figure.pose = poses.CROUCH
        for tick in range(1, 101):
            self.figure.sunk, self.quake = HIDDEN * (1 - tick / 100) ** 1.6, 8
            if tick % 4 == 0:
                at = (self._rng.uniform(110, 530), 280)
                self.sparks.toss(art.effects.smoke, at, (0, -1.2), life=36)
            yield
        self.figure.pose = poses.REST
        yield from _wait(20)
        self.display.announce(self._ui.translator(self._boss.name))
        self.shows_health = True
        self._start_roar()
        for tick in range(1, 81):
            self.health = self.health_before = ease_out(tick, 70)
            yield
        self._stand("ready")
        yield from self._say(self._boss.greeting, poses.TAUNT, 130)
        self._rest()

    def strike(
        self,
        art: Staging,
        blows: Sequence[int],
        misses: int,
        health: float,
        percents: Sequence[int | None],
    ) -> Act:
        figure = self.figure
        self._ui.audio.music(tunes.LAST_PHASE if figure.raging else tunes.BATTLES[self._boss.id])
        self._strikes += 1
        if any(blows):
            yield from self._volley(art, blows, health)
        self.health, self.percents = health, percents
        self._stand("cheer" if any(blows) else "wait")
        if perfect := any(blows) and not misses:
            yield from self._great_star(art)
        lost = min(len(ARMOUR), int((1 - health) * (len(ARMOUR) + 1)))
        ticks = 60 if perfect else 96
        if lost > figure.armour_lost:
            self._shed_armour(art, lost)
            yield from self._say(self._boss.laments[lost - 1], poses.LAMENT, ticks)
        elif perfect or health <= 0:
            figure.pose = poses.DIZZY
            yield from _wait(ticks)
        else:
            yield from self._counterattack(art)
        self._rest()

    def roar(self) -> Act:
        _ = self._ui.translator
        self._ui.audio.music(tunes.LAST_PHASE)
        self.figure.pose = poses.CROUCH
        yield from _wait(24)
        self.mood = Mood.RAGE
        self._start_roar()
        self.display.announce(_("Second chance!"))
        yield from _wait(70)
        self._stand("ready")
        self.display.speech, self.figure.pose = _("You missed these before!"), poses.TAUNT
        yield from _wait(110)
        self._rest()

    def fall(self, art: Staging) -> Act:
        _, rng = self._ui.translator, self._rng
        self._ui.audio.music(None)
        self.health = self.health_before = 0
        self._shed_armour(art, len(ARMOUR))
        self.figure.pose, self.display.speech = poses.FLINCH, _("Beaten by a school class?!")
        for n in range(6):
            self._blast(art, (320 + (-1) ** n * rng.uniform(40, 130), rng.uniform(90, 220)))
            self.figure.recoil = (-1) ** n * -7
            yield from _wait(22)
        self.display.clear()
        self._blast(art, _FACE)
        self.sparks.burst([art.effects.blast, art.effects.smoke], _FACE, 12, 9)
        self._play(effects.DEFLATE)
        self.figure.sunk, self.shows_health = HIDDEN, False
        yield from self._shrink(art, ((320, 150), (170, 130), (450, 150), (250, 70), (570, -40)))
        self.parachuting = True
        self._celebrate(_("Victory!"))
        self._ui.audio.music(tunes.VICTORY)
        for x in (120, 320, 520):
            self.sparks.burst([*self._confetti, art.effects.glitter], (x, 130), 22, 7)
            yield from _wait(30)

    def escape(self, art: Staging) -> Act:
        _ = self._ui.translator
        self._ui.audio.music(None)
        self._stand("ready")
        self.display.speech, self.figure.pose = _("Oh, is that the bell? Must run!"), poses.LAMENT
        self._play(effects.JEER)
        yield from _wait(120)
        self.display.clear()
        self._play(effects.FLEE)
        self.sparks.burst([art.effects.smoke], (320, 240), 14, 8)
        self.figure.sunk, self.shows_health = HIDDEN, False
        yield from self._shrink(art, ((320, 150), (350, 130), (430, 110), (510, 96), (570, 90)))
        self.sparks.toss(art.effects.hit, (570, 90), life=24)
        self._celebrate(_("You chased it away!"))
        self._ui.audio.music(tunes.ESCAPE)
        yield from _wait(70)

    def _volley(self, art: Staging, blows: Sequence[int], health: float) -> Act:
        """The teams take turns. Blows start from the banners, and never from an avatar."""
        display, total, start = self.display, sum(blows), self.health
        order = sorted(
            ((n + 0.5) / own, team) for team, own in enumerate(blows) for n in range(own)
        )
        count = min(total, _MOST_MISSILES)
        pace = min(_SLOWEST_BLOW, _VOLLEY_TICKS / count)
        self._play(effects.CHARGE)
        self._stand("ready")
        yield from _wait(14)
        self.stances = ["throw" if own else "ready" for own in blows]
        targets: list[tuple[float, float]] = []
        landed = tick = 0
        while landed < count:
            if len(targets) < count and tick >= len(targets) * pace:
                n = len(targets)
                targets.append(self._launch(order[n * total // count][1] if blows[1:] else n % 2))
            if tick >= landed * pace + _FLIGHT_TICKS:
                self.sparks.toss(art.effects.hit, target := targets[landed], life=14)
                self.figure.pose, self.figure.recoil = poses.FLINCH, 4 if target[0] < 320 else -4
                if pace >= 4 or landed % round(4 / pace) == 0:
                    self._play(effects.BLOWS[landed * len(effects.BLOWS) // max(count, 8)])
                landed += 1
                display.show_count(landed * total // count)
                self.health = start + (health - start) * landed / count
            tick += 1
            yield

    def _launch(self, flag: int) -> tuple[float, float]:
        team, (x, y) = self.display.flags[flag][0], self.display.muzzle(flag)
        target = (
            320 + self._rng.uniform(-10, 90) * (1 if x > 320 else -1),
            self._rng.uniform(90, 220),
        )
        rise = (target[1] - y) / _FLIGHT_TICKS - _GRAVITY * (_FLIGHT_TICKS - 1) / 2
        speed = ((target[0] - x) / _FLIGHT_TICKS, rise)
        self.sparks.toss(trail(team), (x, y), (speed[0] * 0.7, rise * 0.7), gravity=0.3, life=20)
        self.sparks.toss([missile(team)], (x, y), speed, gravity=_GRAVITY, life=_FLIGHT_TICKS)
        return target

    def _great_star(self, art: Staging) -> Act:
        self._play(effects.PERFECT)
        _ = self._ui.translator
        self.display.announce(_("Perfect round!"))
        self.sparks.toss([*art.effects.great_star] * 2, (320, -60), (0, 2), gravity=0.3, life=27)
        yield from _wait(27)
        self._blast(art, _FACE)
        self.sparks.burst([art.effects.glitter, art.effects.hit, *self._confetti], _FACE, 32, 9)
        self.figure.pose = poses.CROUCH
        yield from _wait(9)

    def _shed_armour(self, art: Staging, lost: int) -> None:
        for tag in ARMOUR[self.figure.armour_lost : lost]:
            self._play(effects.CLANG)
            self.quake = 16
            for _, sprite, x, y in art.puppet.only_with(tag):
                at = sprite.get_rect(topleft=(x * SCALE, y * SCALE)).center
                speed = (-4.5 if at[0] < 310 else 4.5, -4.5)
                self.sparks.toss([sprite], at, speed, gravity=0.2, life=90)
                self.sparks.burst([art.effects.glitter, art.effects.smoke], at, 8, 6)
        self.figure.armour_lost = lost
        self.mood = Mood.RAGE if self.figure.raging else self.mood

    def _counterattack(self, art: Staging) -> Act:
        """It is the same however many missed, and the class's shield always holds."""
        taunts = self._boss.taunts
        self.display.speech = self._ui.translator(taunts[self._strikes % len(taunts)])
        self.figure.pose = poses.TAUNT
        self._play(effects.JEER)
        yield from _wait(34)
        self.figure.pose = poses.SPIT
        self._stand("ready")
        self._play(effects.SPIT)
        for tick in range(62):
            if tick == 8:
                self.shielded = True
                self._play(effects.SHIELD)
            if tick < 40 and tick % 2 == 0:
                across = (tick / 38 * 12 + 1) * (-1) ** (tick // 2)
                self.sparks.toss(art.effects.breath, _MOUTH, (across, 2.7), life=18)
            if 18 <= tick < 58 and tick % 2 == 0:
                across = ((tick - 18) / 38 * 12 + 1) * (-1) ** ((tick - 18) // 2)
                at = (_MOUTH[0] + 18 * across, 250 + abs(across))
                self.sparks.toss(art.effects.smoke, at, (across / 6, -1.5), life=16)
            if tick == 46:
                self.figure.pose = poses.REST
                self._stand("cheer")
            yield

    def _shrink(self, art: Staging, path: Sequence[tuple[int, int]]) -> Act:
        leg_ticks = 20
        for tick in range(ticks := leg_ticks * (len(path) - 1)):
            leg, part = divmod(tick, leg_ticks)
            (x0, y0), (x1, y1) = path[leg : leg + 2]
            at = (x0 + (x1 - x0) * part / leg_ticks, y0 + (y1 - y0) * part / leg_ticks)
            self.shrunk = (0.9 * 0.08 ** (tick / ticks), *at)
            if tick % 4 == 0 and leg:
                self.sparks.toss(art.effects.smoke, (at[0], at[1] + 30), life=24)
            yield
        self.shrunk = None

    def _celebrate(self, headline: str) -> None:
        self.mood, self.celebrating, self.percents = Mood.DAWN, True, ()
        self.display.headline = headline
        self._stand("victory")
        self._play(effects.CHEER)

    def _blast(self, art: Staging, at: tuple[float, float]) -> None:
        self._play(effects.BLAST)
        self.quake = 14
        self.sparks.burst([art.effects.glitter, art.effects.smoke], at, 6, 6)
        self.sparks.toss(art.effects.blast, at, life=30)

    def _start_roar(self) -> None:
        self.figure.pose, self.quake = poses.ROAR, 60
        self._play(effects.ROARS[self._boss.id])

    def _say(self, words: str, pose: poses.Pose, ticks: int) -> Act:
        self.display.speech, self.figure.pose = self._ui.translator(words), pose
        return _wait(ticks)

    def _rest(self) -> None:
        self.figure.pose = poses.REST if self.health > 0 else poses.DIZZY
        self.health_before, self.shielded = self.health, False
        self.display.clear()
        self._stand("wait")

    def _stand(self, stance: str) -> None:
        self.stances = [stance] * len(self.stances)

    def _play(self, effect: Effect) -> None:
        if not self.skipping:
            self._ui.audio.play(effect)
