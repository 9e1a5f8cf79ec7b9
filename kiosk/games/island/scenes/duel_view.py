"""The picture of a duel: the arena, the two fighters, and whatever flies between them."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

import pygame

from kiosk.engine import palette
from kiosk.engine.motion import approach, arc, ease_out, looping, shiver
from kiosk.engine.particles import Frames, Particles, confetti
from kiosk.engine.scenes import HEIGHT, WIDTH
from kiosk.engine.sprites import enlarged, flood, packed, silhouette
from kiosk.games.island import CACHES
from kiosk.games.island.art.arenas import coming_arena
from kiosk.games.island.art.sheets import Poses, thing
from kiosk.ui import theme
from kiosk.ui.art import avatars
from kiosk.ui.art.ambience import Backdrop
from kiosk.ui.art.icons import icon
from kiosk.ui.art.wardrobe.trails import draw_trail
from kiosk.ui.art.wardrobe.victory import victory

GROUND = 248
PUPIL_X, TRAINER_X = 170, 470
RAISED = -76
"""How far the camera shifts, so that the fighters stand above a question."""

FLIGHT_TICKS = 18
_ENTRANCE_TICKS = 36
_TRAIL_TICKS = 60
_FLASH_TICKS = 4
_QUAKE_TICKS = 16
_POSES = ("idle", "attack", "hurt", "cheer", "beaten")
_FRIENDS_POSES = ("idle", "attack", "cheer")


@CACHES.keep
def effect(name: str, count: int, scale: int = 2) -> Frames:
    return [icon(f"{name}_{n}", scale) for n in range(count)]


@CACHES.keep
def _scraps() -> list[Frames]:
    return confetti(palette.GOLD, palette.CORAL, palette.SKY, palette.LIME, palette.WHITE)


def avatar_poses(avatar: str) -> Poses:
    """The poses of an avatar that fights without a companion. It throws bolts."""
    return lambda pose: (
        tuple(effect("bolt", 3)) if pose == "missile" else avatars.avatar_frames(avatar, pose)
    )


@dataclass
class Fighter:
    frames: Poses
    x: int
    facing: int
    """1 to the right, -1 to the left."""
    look: str = ""
    """Set for the pupil's own figure, which shows its trail and its victory pose."""
    has_won: bool = False
    since_attack: int = 0
    pose: str = "idle"
    since: int = 0
    released: bool = False
    """Whether the attack pose is past its wind-up."""
    offset: pygame.Vector2 = field(default_factory=pygame.Vector2)
    """How far a move has taken it from its place."""

    def strike(self, pose: str, *, released: bool = False) -> None:
        if (pose, released) != (self.pose, self.released):
            self.pose, self.released, self.since = pose, released, 0
            if pose in ("attack", "cheer") and not released:
                self.since_attack = 0

    @property
    def chest(self) -> tuple[int, int]:
        return self.x, GROUND - _bounds(self.frames).height // 2

    def draw(self, canvas: pygame.Surface, top: int, distance: int, *, calm: bool) -> None:
        if self.look:
            place = (self.x - distance, GROUND + top)
            draw_trail(canvas, self.look, place, self.since_attack, lasting=_TRAIL_TICKS)
            if self.has_won:
                victory(self.look).draw(canvas, place, self.since)
                return
        frames, forward = self.frames(self.pose), -distance
        lift = round(10 * arc(distance % 80, 80)) if distance else 0
        frame = looping(frames, self.since, 7 if self.pose == "talk" else 12)
        if self.pose == "attack":
            frame = frames[self.released]
            forward = round((26 if self.released else -10) * ease_out(self.since, 8))
        elif self.pose == "hurt":
            forward = round(-22 * arc(self.since + 4, 30)) + shiver(self.since, 24, 3)
            if self.since < _FLASH_TICKS and not calm:
                frame = _flash(frame)
        elif self.pose == "cheer":
            lift = round(16 * arc(self.since % 36, 24))
        feet = (self.x + forward * self.facing + round(self.offset.x), GROUND + top)
        lift -= round(self.offset.y)
        theme.standing(canvas, frame, feet, lift, _bounds(self.frames).width * 3 // 4)


@CACHES.keep_last(4)
def _bounds(poses: Poses) -> pygame.Rect:
    return poses("idle")[0].get_bounding_rect()


@CACHES.keep_last(2)
def _missile(poses: Poses) -> Frames:
    return [enlarged(frame) for frame in poses("missile")]


@CACHES.keep_last(3)
def _flash(frame: pygame.Surface) -> pygame.Surface:
    return packed(enlarged(silhouette(frame, palette.WHITE), 1))


def draw_arena(canvas: pygame.Surface, place: Backdrop, tick: int, top: int) -> None:
    """Draw the arena, and ink below it if it is raised."""
    place.draw(canvas, tick, top)
    if below := canvas.get_clip().clip(0, HEIGHT + top, WIDTH, -top):
        flood(canvas, palette.INK, below)


class Overlay(Protocol):
    def draw(self, canvas: pygame.Surface, top: int, *, behind: bool) -> None:
        """Called once before the fighters are drawn, and once after."""


class DuelView:
    def __init__(self, place: int, pupil: Poses, rival: Poses, *, calm: bool) -> None:
        """Each side needs the poses of a duel, and a `missile`."""
        self.pupil, self.rival = Fighter(pupil, PUPIL_X, 1), Fighter(rival, TRAINER_X, -1)
        self.second: Fighter | None = None
        """The pupil's own figure, who stands behind a companion and cheers it on."""
        self.friend: Fighter | None = None
        self.overlay: Overlay | None = None
        self.raised = False
        self.daring = False
        """Flames rise round the pupil's fighter."""
        self.particles = Particles()
        self._arena, self._calm = coming_arena(place), calm
        self._camera = 0.0
        self._tick = 0
        self._quake = _QUAKE_TICKS
        self._confetti_due: list[int] = []
        """Where confetti is still to be thrown, a handful at a time."""

    def add_avatar(self, avatar: str) -> None:
        """Move the fighting companion forward, and put the pupil's avatar behind it."""
        self.second = Fighter(partial(avatars.avatar_frames, avatar), PUPIL_X - 76, 1, avatar)
        self.pupil.x = PUPIL_X + 30

    def add_friend(self, poses: Poses) -> None:
        """Make room for it between the avatar and the companion."""
        self.friend, self.pupil.x = Fighter(poses, PUPIL_X - 28, 1), PUPIL_X + 68
        if self.second:
            self.second.x = PUPIL_X - 120

    def _fighters(self) -> list[Fighter]:
        everybody = [self.rival, self.second, self.friend, self.pupil]
        if self.friend and self.friend.offset:
            everybody[2:] = self.pupil, self.friend
        return [fighter for fighter in everybody if fighter]

    def preloading(self) -> Iterator[None]:
        """Paint the arena and the poses before the duel, a step for each tick of its wipe."""
        for _ in self._posing():
            self._arena.advance()
            yield

    def _posing(self) -> Iterator[None]:
        for pose in _POSES:
            for fighter in self._fighters():
                is_used = fighter is not self.friend or pose in _FRIENDS_POSES
                for frame in fighter.frames(pose) if is_used else ():
                    packed(frame)
            yield
        yield from victory((self.second or self.pupil).look).paint()
        self.rival.frames("talk")
        for frame in (*_missile(self.pupil.frames), *_missile(self.rival.frames)):
            packed(frame)
        for frame in (*effect("burst", 4, scale=4), *effect("super_bolt", 3, scale=4)):
            packed(frame)
        effect("sparkle", 3)
        effect("shard", 2)
        for fighter in self._fighters():
            if fighter is not self.friend:
                _flash(fighter.frames("hurt")[0])
        yield

    def update(self) -> None:
        self._tick += 1
        self._quake += 1
        self._camera = approach(self._camera, RAISED if self.raised else 0)
        if self.second:
            pose = {"attack": "cheer", "cheer": "cheer", "hurt": "hurt"}.get(self.pupil.pose)
            self.second.strike(pose or "idle")
        if self.daring and self._tick % 6 == 0:
            x = self.pupil.x + self._tick * 29 % 84 - 42
            flame = [icon("flame", 4), icon("flame", 4), icon("flame")]
            self.particles.toss(flame, (x, GROUND - 12), (0, -1.6), life=30)
        for fighter in self._fighters():
            fighter.since += 1
            fighter.since_attack += 1
        if self._confetti_due and (self.second or self.pupil).since % 2 == 0:
            self.particles.burst(_scraps(), (self._confetti_due.pop(), 120), 22, force=6)
        self.particles.update()

    def throw(self, thrower: Fighter, target: Fighter, *, mighty: bool) -> None:
        frames = list(effect("super_bolt", 3, scale=4) if mighty else _missile(thrower.frames)) * 2
        start, end = pygame.Vector2(thrower.chest), pygame.Vector2(target.chest)
        start.x += 56 * thrower.facing
        gravity = 0.0 if thrower is self.pupil else 0.7
        speed = (end - start) / FLIGHT_TICKS - (0, gravity * FLIGHT_TICKS / 2)
        self.particles.toss(
            frames, (start.x, start.y), (speed.x, speed.y), gravity=gravity, life=FLIGHT_TICKS
        )
        self.sparkle(thrower, 8 if mighty else 3)

    def hit(self, target: Fighter, *, mighty: bool) -> None:
        target.strike("hurt")
        x, y = target.chest
        for dx, dy in ((0, 0), (-22, -26), (20, 18)) if mighty else ((0, 0),):
            self.particles.toss(effect("burst", 4, scale=4), (x + dx, y + dy), life=16)
        self.sparkle(target, 18 if mighty else 8)
        if mighty or target is self.pupil:
            self.shake()

    def parry(self) -> None:
        x, y = self.pupil.chest
        self.particles.toss(thing("shield", 4), (x + 50, y - 16), life=24)

    def shake(self) -> None:
        self._quake = 0

    def sparkle(self, fighter: Fighter, count: int) -> None:
        self.particles.burst([effect("sparkle", 3)], fighter.chest, count)

    def celebrate(self) -> None:
        (self.second or self.pupil).has_won = True
        self._confetti_due = [110, 320, 530]

    def draw(self, canvas: pygame.Surface) -> None:
        quake = 0 if self._calm else abs(shiver(self._quake, _QUAKE_TICKS, 7))
        top = max(RAISED, round(self._camera) - quake) // 2 * 2
        draw_arena(canvas, self._arena.get(), self._tick, top)
        distance = round(260 * (1 - ease_out(self._tick, _ENTRANCE_TICKS)))
        if self.overlay:
            self.overlay.draw(canvas, top, behind=True)
        for fighter in self._fighters():
            fighter.draw(canvas, top, distance, calm=self._calm)
        if self.overlay:
            self.overlay.draw(canvas, top, behind=False)
        self.particles.draw(canvas, top)
