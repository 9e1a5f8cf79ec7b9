"""The hero, the suction, and all the things that move, on screen."""

import math
from collections.abc import Iterator

import pygame

from kiosk.engine.motion import looping, wave
from kiosk.engine.sprites import Blit as PartBlit
from kiosk.engine.sprites import mirrored
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art import wind
from kiosk.games.labrun.art.boss import boss_frames
from kiosk.games.labrun.art.foes import foe_frames
from kiosk.games.labrun.art.objects import sprite
from kiosk.games.labrun.art.runner import SCIENTIST, runner_frame
from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.equipment import Gear
from kiosk.games.labrun.rules.poses import POSES, Stance, stance_in
from kiosk.games.labrun.rules.run import Run
from kiosk.games.labrun.rules.things import Boss, Foe, Item, Prize, Thing
from kiosk.games.labrun.rules.tuning import Gait
from kiosk.games.labrun.scenes.building import SIDE, Blit, on_canvas

_STREAKS, _RUSH_TICKS = 12, 20
_SCATTER = 0.618
"""With the golden ratio as their offset, neighbouring streaks never line up."""
_BLINK_TICKS = 24
"""A protected hero blinks slowly enough not to flash."""


def gear_picture(piece: int) -> pygame.Surface:
    return sprite(Gear(min(piece, len(Gear))).name.lower())[0]


def _standing(image: pygame.Surface, x: float, y: float, camera: int) -> Blit:
    left, bottom = on_canvas(x, y)
    return image, (left - camera - image.width // 2, bottom - image.height)


def runner_in(stance: Stance, runner: str, camera: int, tick: int) -> Blit:
    x, y, pose, left, pump, gear = stance
    return _standing(
        runner_frame(runner, pose, pump, gear, left, tick // POSES[pose]), x, y, camera
    )


def hero_of(
    run: Run, camera: int, tick: int, pose: str = "", runner: str = SCIENTIST
) -> Iterator[Blit]:
    """The hero's sprite. `pose` overrides the pose from the rules while they are paused."""
    hero, stance = run.hero, stance_in(run)
    if hero.protected % _BLINK_TICKS > 16 and not (pose or hero.stunned or run.sinking):
        return
    if pose:  # an airlock lends a pump
        stance = stance._replace(pose=pose, pump=stance.pump or int(pose == "vacuum"))
    elif run.sinking:
        stance = stance._replace(y=hero.y + wave(run.sinking, 15, 1.5))
    yield runner_in(stance, runner, camera, tick)


@CACHES.keep_last(8)
def _lanes(across: int, down: int, spread: float) -> list[tuple[float, float, int]]:
    """Each streak's start relative to the nozzle, and its direction."""
    side = pygame.Vector2(0, spread).rotate_rad(math.atan2(down, across))
    count = min(_STREAKS, 4 + int(spread) // 5)  # a narrow fan needs fewer streaks
    starts = (side * (2 * n / (count - 1) - 1) + (across, down) for n in range(count))
    return [
        (at.x, at.y, round(math.atan2(at.x, -at.y) / math.tau * wind.DIRECTIONS) % wind.DIRECTIONS)
        for at in starts
    ]


@CACHES.keep
def _rush(tick: int) -> list[tuple[float, int]]:
    """For each streak, the share of its way that is left, and its length."""
    shares = (1 - 0.9 * ((tick / _RUSH_TICKS + n * _SCATTER) % 1) for n in range(_STREAKS))
    return [(left, wind.LENGTHS[(left > 0.3) + (left > 0.6)]) for left in shares]


@CACHES.keep_last(4 * _RUSH_TICKS)
def _streaks_from(across: int, down: int, spread: float, tick: int) -> list[Blit]:
    """Relative to the nozzle."""
    blits = []
    for (x, y, direction), (left, length) in zip(
        _lanes(across, down, spread), _rush(tick), strict=False
    ):
        image = wind.streak(direction, length)
        half = image.width // 2
        blits.append((image, (round(x * left) - half, round(y * left) - half)))
    return blits


def streaks(nozzle: tuple[int, int], far: tuple[int, int], spread: float, tick: int) -> list[Blit]:
    """Air that rushes into the nozzle from `far`, and from up to `spread` on either side of it."""
    x, y = nozzle
    own = _streaks_from(far[0] - x, far[1] - y, spread, tick % _RUSH_TICKS)
    return [(image, (x + across, y + down)) for image, (across, down) in own]


def suction(run: Run, camera: int, tick: int) -> Iterator[Blit]:
    """The streaks of suction.

    They come from the boss while it is in the cone, and otherwise fan out above the floor.
    """
    if run.equipment.vacuuming and (pump := run.equipment.pump):
        boss, (x, y) = run.boss, on_canvas(*run.hero.nozzle)
        x += 8 * run.hero.facing - camera
        if (boss.pulled or boss.straining) and not boss.gone:
            middle = pygame.Vector2(on_canvas(*boss.middle)) - (camera, 0)
            far = middle.lerp((x, y), 0.25)  # stop short of the boss's face
            yield from streaks((x, y), (round(far.x), round(far.y)), boss.height, tick)
        else:
            reach = pump.reach * 2 - 12
            spread = 10 + reach // 5
            yield from streaks((x, y), (x + reach * run.hero.facing, y + 10 - spread), spread, tick)


def things(run: Run, camera: int, tick: int) -> Iterator[Blit | PartBlit]:
    for item in run.items:
        if -SIDE < item.x * 2 - camera < 640 + SIDE:
            yield _item(item, run, camera, tick)
    if run.boss.awake and not run.boss.gone:
        yield _boss(run.boss, run, camera, tick)
    for foe in run.awake:
        yield _foe(foe, camera, tick)


def _wobble(thing: Thing, tick: int) -> int:
    return wave(tick, 8, 1.4) if thing.straining else 0


_turned = CACHES.keep(mirrored)


def _item(item: Item, run: Run, camera: int, tick: int) -> Blit | PartBlit:
    if item.prize is Prize.GAUGE:
        image = looping(sprite("gauge"), tick)
        return _standing(image, item.x, item.y + wave(tick, 80, 2), camera)
    if item.prize is Prize.GEAR:
        image = gear_picture(run.equipment.gear + 1)
    else:
        image = looping(sprite(f"pump{item.pump or len(tuning.PUMPS) + 1}"), tick, 7)
        image = _turned(image) if item.facing < 0 else image
    if item.emerged < 1:
        part = pygame.Rect(0, 0, image.width, round(image.height * item.emerged))
        _, (x, y) = _standing(image, item.x, item.y, camera)
        return image, (x, y + image.height - part.height), part
    return _standing(image, item.x, item.y, camera)


def _foe(foe: Foe, camera: int, tick: int) -> Blit:
    pose, gait = "pulled" if foe.pulled else "move", foe.species.gait
    frames = foe_frames(foe.species.id, pose, foe.facing > 0)
    if gait is Gait.HOPPER and not foe.pulled:
        image = frames[0 if foe.grounded else 1 if foe.vy < -1 else 2 if foe.vy < 1 else 3]
    else:
        image = looping(frames, foe.age, 30 if gait is Gait.STATIC else 9)
    return _standing(image, foe.x + _wobble(foe, tick), foe.y, camera)


def _boss(boss: Boss, run: Run, camera: int, tick: int) -> Blit:
    right, due = boss.facing > 0, boss.ticks_to_spit
    if not boss.strength:
        image = boss_frames("beaten", right)[0]
        size = min(1, 0.25 + abs(boss.x - run.hero.x) / 70)
        image = pygame.transform.scale_by(image, size)
    elif boss.pulled:
        image = looping(boss_frames("pulled", right), tick, 8)
    elif due < 24 or due > tuning.BOSS_SPITS_EVERY - 14:
        image = boss_frames("spit", right)[due >= 24]
    else:
        image = looping(boss_frames("hover", right), tick, 10)
    x, y = on_canvas(*boss.middle)
    return image, (x - camera - image.width // 2 + _wobble(boss, tick), y - image.height // 2)
