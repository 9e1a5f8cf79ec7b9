"""The match as it is seen: how the pullers, the rope and the fans react to what happens."""

from collections.abc import Iterator
from math import cos
from random import Random

import pygame

from kiosk.engine.motion import arc, ease_out, looping
from kiosk.engine.painting import Point
from kiosk.engine.particles import Particles
from kiosk.engine.sprites import SCALE
from kiosk.games.versus.art import crowd, field_sprites, pullers
from kiosk.games.versus.art.field_sprites import Placed, Puller, standing
from kiosk.games.versus.art.ground_plan import (
    FEET,
    GOAL,
    HEIGHT,
    MIDDLE,
    OUTWARDS,
    STANCE,
    WATERLINE,
    WIDTH,
)
from kiosk.games.versus.art.sprite_set import coming_sprites

AREA = pygame.Rect(0, 0, WIDTH * SCALE, HEIGHT * SCALE)

# In ticks.
_HEAVE, _APPLAUSE, _TUMBLE = 28, 66, 16
LANDING, _SURFACING, _LAUGHING, _LAST_CONFETTI = 36, 84, 140, 250
"""These are ticks since the finish. The sound of the splash is timed to the landing."""
_SPLASH_HOLD = 5
_LONG_AGO = -1000

_LURCH = 5
"""Art pixels by which a heave overshoots, so that even one answer is plain to see."""
_LOSING = 0.55
"""From this balance on, whoever is nearer the pond sweats."""


class Arena:
    def __init__(self, left: str, right: str, *, calm: bool) -> None:
        self._names, self._calm, self._sprites = (left, right), calm, coming_sprites().get()
        self._tick, self._balance, self._shown = 0, 0.0, 0.0
        self._heaved_at = [_LONG_AGO, _LONG_AGO]
        self._slipped_at: list[int | None] = [None, None]
        self._winner: int | None = None
        self._finished_at = self._shaken_at = _LONG_AGO
        self._particles, self._rng = Particles(), Random(0)

    def preloading(self) -> Iterator[None]:
        """Paints both pullers in two poses with each step."""
        for number, pose in enumerate((*pullers.AT_THE_ROPE, *pullers.AT_THE_END)):
            for side, name in enumerate(self._names):
                pullers.figure(name, side, pose)
            if number % 2:
                yield

    def update(self, balance: float) -> None:
        """Advance by a tick. At a `balance` of -1 the left side has won, and at 1 the right."""
        self._tick += 1
        self._particles.update()
        if self._winner is None:
            self._balance = max(-1, min(1, balance))
            self._shown += (self._balance - self._shown) * 0.16
            self._toil()
        else:
            self._celebrate(self._winner, self._tick - self._finished_at)

    def heave(self, side: int) -> None:
        self._heaved_at[side], self._slipped_at[side] = self._tick, None
        x, out = self._x(side), OUTWARDS[side]
        for n in range(4):
            at = ((x + out * 14) * SCALE, (FEET - 33 + 7 * n) * SCALE)
            self._particles.toss(self._sprites.streaks, at, (out * (3 + n % 2), 0), life=18)

    def slip(self, side: int) -> None:
        self._slipped_at[side] = self._tick

    def recover(self, side: int) -> None:
        if self._slipped_at[side] is not None:
            self._slipped_at[side] = None
            self._raise_dust(side, 3)

    def finish(self, winner: int) -> None:
        if self._winner is None:
            self._winner, self._finished_at = winner, self._tick
            self._raise_dust(winner, 5)

    def draw(self, canvas: pygame.Surface) -> None:
        clip, since = canvas.get_clip(), self._tick - self._shaken_at
        jolt = -SCALE if not self._calm and since < 12 and since % 4 < 2 else 0
        canvas.set_clip(clip.clip(AREA))
        scene = self._match() if self._winner is None else self._ending(self._winner)
        field_sprites.show(canvas, scene, top=jolt)
        self._particles.draw(canvas)
        canvas.set_clip(clip)

    def _x(self, side: int) -> float:
        now = self._tick if self._winner is None else self._finished_at
        left, right = (arc(now - at, _HEAVE) for at in self._heaved_at)
        ribbon = round(GOAL * self._shown + _LURCH * (right - left))
        return MIDDLE + max(-GOAL, min(GOAL, ribbon)) + OUTWARDS[side] * STANCE

    def _is_heaving(self, side: int) -> bool:
        return self._tick - self._heaved_at[side] < _HEAVE

    def _is_losing(self, side: int) -> bool:
        return self._balance * OUTWARDS[side] < -_LOSING

    def _toil(self) -> None:
        for side, slipped_at in enumerate(self._slipped_at):
            if slipped_at == self._tick - _TUMBLE:
                self._raise_dust(side, 6)
            elif (self._is_heaving(0) or self._is_heaving(1)) and self._tick % 5 == 0:
                self._raise_dust(side, 1 + self._is_heaving(side))
            if self._is_losing(side) and self._tick % 24 == 0:
                at = (self._x(side) * SCALE, (FEET - 34) * SCALE)
                speed = (self._rng.uniform(-2, 2), -1.6)
                self._particles.toss(self._sprites.drop, at, speed, gravity=0.14, life=26)

    def _raise_dust(self, side: int, puffs: int) -> None:
        uniform = self._rng.uniform
        for _ in range(puffs):
            reach = uniform(-1, 1)
            at = ((self._x(side) + 14 * reach) * SCALE, (FEET - 1) * SCALE)
            speed = (reach - OUTWARDS[side] * 0.5, uniform(-0.7, -0.1))
            self._particles.toss(self._sprites.dust, at, speed, life=24)

    def _celebrate(self, winner: int, since: int) -> None:
        sprites, uniform, toss = self._sprites, self._rng.uniform, self._particles.toss
        if since == LANDING:
            self._shaken_at = self._tick
        if since in (LANDING + 4, _SURFACING):
            for _ in range(18 if since < _SURFACING else 8):
                speed = (uniform(-3, 3), uniform(-5.5, -3))
                at: Point = (MIDDLE * SCALE, (WATERLINE - 8) * SCALE)
                toss(sprites.drop, at, speed, gravity=0.2, life=48)
        if LANDING < since < _LAST_CONFETTI and since % 2:
            at = ((MIDDLE + OUTWARDS[winner] * uniform(20, 160)) * SCALE, 0)
            speed = (uniform(-0.6, 0.6), uniform(1.8, 2.6))
            toss(self._rng.choice(sprites.confetti), at, speed, life=76)

    def _puller(self, side: int) -> Puller:
        tick, slipped_at, hop = self._tick + 23 * side, self._slipped_at[side], 0.0
        if slipped_at is not None:
            hop = 7 * arc(self._tick - slipped_at, _TUMBLE)
            falling = self._tick - slipped_at < _TUMBLE
            pose = pullers.TUMBLE if falling else looping(pullers.DIZZY, tick, 22)
        elif self._is_heaving(side):
            pose = pullers.HEAVE
        elif self._is_heaving(1 - side):
            pose = pullers.DRAGGED
        elif self._is_losing(side):
            pose = looping(pullers.STRAIN, tick, 10)
        else:
            pose = looping(pullers.HOLD, tick, 14)
        return Puller(self._names[side], side, pose, self._x(side), FEET - hop)

    def _match(self) -> list[Placed]:
        sprites, tick = self._sprites, self._tick
        cheering = [tick - at < _APPLAUSE for at in self._heaved_at]
        # A heave snaps the rope taut; it twangs, and sinks back.
        since, lead = tick - max(self._heaved_at), round(self._balance * crowd.PENNANTS)
        sag = 3 * ease_out(since - _HEAVE, 40) - 3 * cos(since * 0.7) * (1 - ease_out(since, 50))
        return [
            *field_sprites.surroundings(sprites, tick, lead, cheering),
            field_sprites.duck(sprites, tick, startled=since < _HEAVE),
            *field_sprites.contest(sprites, self._puller(0), self._puller(1), sag, tick),
        ]

    def _winners_x(self, winner: int) -> float:
        """From wherever the match ended, the winner hops into plain view."""
        since, start = self._tick - self._finished_at, self._x(winner)
        podium = MIDDLE + OUTWARDS[winner] * STANCE
        walked = min(1, max(0, (since - LANDING) / 90))
        return start + (podium - start) * walked

    def _ending(self, winner: int) -> Iterator[Placed]:
        sprites, tick, since = self._sprites, self._tick, self._tick - self._finished_at
        cheering = [side == winner or since > _LAUGHING for side in range(2)]
        yield from field_sprites.surroundings(
            sprites, tick, OUTWARDS[winner] * crowd.PENNANTS, cheering
        )
        if since < LANDING:
            yield field_sprites.duck(sprites, tick, startled=True)
            yield from self._flight(winner, since)
            return
        x, jump = self._winners_x(winner), arc((since - LANDING) % 32, 22)
        ends = sorted((MIDDLE + OUTWARDS[winner] * reach, WATERLINE - 5) for reach in (22, 130))
        yield from field_sprites.rope(
            sprites, ends[0], ends[1], 2, 0, MIDDLE + OUTWARDS[winner] * GOAL
        )
        yield standing(sprites.spots[winner], x, FEET + 3)
        pose = pullers.CHEER[jump > 0]
        yield field_sprites.body(Puller(self._names[winner], winner, pose, x, FEET - 9 * jump))
        if since >= _SURFACING:
            drop = 70 * (1 - ease_out(since - _SURFACING, 24))
            yield standing(sprites.trophy, MIDDLE + OUTWARDS[winner] * (GOAL + 13), FEET + 1 - drop)
        drift = MIDDLE - OUTWARDS[winner] * 6 * ease_out(since - _SURFACING, 90)
        yield standing(looping(sprites.ripples, since, 10), drift, WATERLINE + 7)
        if since >= _SURFACING:
            pose = pullers.SOAKED if since < _LAUGHING else looping(pullers.PADDLE, since, 18)
            bob = 7 * arc(since - _SURFACING, 16) + cos(since / 12)
            loser = 1 - winner
            yield field_sprites.body(
                Puller(self._names[loser], loser, pose, drift, WATERLINE + 3 - bob)
            )
        if (frame := (since - LANDING) // _SPLASH_HOLD) < len(sprites.splash):
            yield standing(sprites.splash[frame], MIDDLE, WATERLINE + 6)

    def _flight(self, winner: int, since: int) -> Iterator[Placed]:
        sprites, loser = self._sprites, 1 - winner
        start, flown = self._x(loser), since / LANDING
        x, y = start + (MIDDLE - start) * flown, FEET + 6 * flown - 16 * arc(since, LANDING)
        flier = Puller(self._names[loser], loser, pullers.FLY, x, y)
        hauler = Puller(self._names[winner], winner, pullers.HEAVE, self._winners_x(winner))
        left, right = sorted((flier.hand, hauler.hand))
        yield from field_sprites.footing(sprites, hauler)
        yield from field_sprites.rope(
            sprites, left, right, 5 * flown, self._tick, (x + hauler.x) / 2
        )
        yield field_sprites.body(hauler)
        yield field_sprites.body(flier)
