"""The snowman, who melts a little more at each mistake and makes the best of it."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from kiosk.engine.painting import Field, Layer, Point, curved, jagged, shape
from kiosk.games.hangman import CACHES
from kiosk.games.hangman.art import sun, wardrobe
from kiosk.games.hangman.art.brush import (
    GROUND,
    STAGE,
    blinks,
    cut,
    jolt,
    lay,
    moved,
    stroke,
    turned,
)
from kiosk.games.hangman.art.thaw import STEPS, Ball
from kiosk.games.hangman.art.wardrobe import part
from kiosk.ui.art.ambience import Placed, wave
from kiosk.ui.art.scenery import scatter, speckle, stamps

_SNOW_SHADOW = ("wi", "ib")
_ARM_DROPS = 5
_SCARF_GOES = 8


def placed(step: int, mood: str, tick: int) -> Iterator[Placed]:
    yield from sun.placed(step, mood, tick)
    yield _ground(step)
    if step == len(STEPS):
        yield from _melted(mood, tick)
        return
    look = STEPS[step]
    dx, dy = jolt(mood, tick)
    dy += wave(tick, 110) > 0
    beat = tick // (28 if mood == "idle" and look.holds != "fan" else 11) % 2
    if look.balls:
        yield moved(_trunk(step), dx, 0)
        for arm in _arms(step, mood, beat):
            yield moved(arm, dx, dy // 2)
    yield moved(_head(step, mood, mood == "idle" and blinks(tick)), dx, dy)
    x, y, across, down = look.head
    lift = -min(tick, 30 - tick, 6) if mood == "fright" and tick < 30 else 0
    yield moved(_hat(step), dx, dy + lift)
    if step < 4:
        perch = turned([(0, -21)], look.hat, (x, y - down + 3))[0]
        yield _standing(_robin(mood, tick), perch[0] + dx, perch[1] + dy + 2 * min(lift // 2, 0))
    else:
        yield _standing(_robin(mood, tick), 9, 139)
    if step > 8:
        yield _standing("duck", 95 + 2 * wave(tick, 240), 151 + wave(tick, 70) * 0.6)
    if look.wears == "mask":
        yield _standing("bubble", x + 25 + 2 * wave(tick, 40), y - 19 - tick % 70 // 4)
    elif step:
        for side in (1, -1)[: 1 + (step > 1)]:
            fall = (tick + 20 * side) % (100 - 6 * step) / (100 - 6 * step)
            yield _standing("sweat", x + side * (across - 1 + 6 * fall), y - 5 + 18 * fall**2)


def scraps() -> list[list[Layer]]:
    return [[part("sweat")], [part("flake 1"), part("flake 2")] * 2, [part("clump")]]


def _robin(mood: str, tick: int) -> str:
    flaps = mood != "idle" or tick % 260 > 220
    return f"robin {1 + (flaps and tick // 10 % 2)}"


@CACHES.keep
def _small(name: str) -> Placed:
    layer = part(name)
    return layer.sprite(), -(layer.width // 2), -layer.height


def _standing(name: str, x: float, y: float) -> Placed:
    return moved(_small(name), x, y)


def _melted(mood: str, tick: int) -> Iterator[Placed]:
    yield moved(_hat(len(STEPS)), 0, wave(tick, 130) * 0.7)
    eye = "eye puddle" + (" glad" if mood == "cheer" else " shut" if tick % 100 > 88 else "")
    for x in (58, 68):
        yield _standing(eye, x, 152 + wave(tick, 90, x / 40) * 0.7)
    yield _standing("snowdrop", 104, 146)
    yield _standing("duck", 90 + 2 * wave(tick, 240), 157)
    yield _standing(_robin(mood, tick), 28, 124 + wave(tick, 130) * 0.7)


def _snowball(layer: Layer, ball: Ball, sag: float, rng: Random) -> None:
    """A lumpy ball, which `sag` spreads at the foot."""
    x, y, across, down = ball
    size = (2 * across + 12, 2 * down + 1)
    outline = []
    for n in range(17):
        u, v = sin(tau * n / 16), cos(tau * n / 16)
        spread = (1 + sag * v) * (1 + 0.12 * v * v) * rng.uniform(0.98, 1.04)
        outline.append((size[0] / 2 + across * u * spread, down + down * v))
    glow = Field.glow((across * 4, down * 4))
    light = Field.slope(size, 0, 0).lit(glow, across * 3 // 4 + 3, down * 2 // 3, 1)
    snow = light.inked("bbbiwwww", 0.7).within(shape(curved(outline, 2), size=size))
    snow.rim(("b", "i"), 1, 0)
    left, top = x - size[0] // 2, y - down
    layer.tint(_SNOW_SHADOW, snow, left + 2, top + 4)
    snow = snow.outlined("U")
    snow.rim(("U", "B"), -1, -1)
    layer.put(snow, left - 1, top - 1)


def _pool(across: float, down: float) -> list[Point]:
    """The outline of the puddle round the snowman's foot."""
    outline = []
    for n in range(41):
        turn = tau * n / 40
        reach = 0.98 - 0.07 * cos(4 * turn) + 0.04 * sin(7 * turn)
        outline.append((56 + across * reach * sin(turn), GROUND - 3 + down * reach * cos(turn)))
    return outline


@CACHES.keep
def _ground(step: int) -> Placed:
    """His shadow, then the puddle, the grass round it and all that he has dropped."""
    layer, rng = Layer(STAGE), Random(2)
    radius = STEPS[step].puddle if step < len(STEPS) else 52
    if not radius:
        layer.oval("b", 59, GROUND - 1, 36, 6)
        return cut(layer)
    if step > 3:
        lawn = shape(jagged(_pool(radius + 7, 6.5 + step / 2), 1.4, rng, 3), "g", STAGE)
        lawn.rim(("g", "G"), 0, -2)
        lawn.coat(Layer.of_grid("l...... ...G... .....l. .G.....").tiled((STAGE[0], 24)), 0, 136)
        layer.put(lawn)
    water = shape(_pool(radius, 5 + step / 2), "b", STAGE)
    lay(layer, water, "U", 0, [(("b", "B"), 0, -2), (("b", "i"), 0, 1)])
    glints = Layer(STAGE)
    speckle(glints, "iiw", (55 - radius, 142, 2 * radius, 14), 26, rng, 7)
    layer.put(glints.within(layer.swapped(("UBGgl", "....."))))
    if step > 3:
        for x in (54 - radius, 48 + radius):
            scatter(layer, stamps("tuft", "Ggl"), (x - 2, 152, 9, 5), step // 3, rng)
        layer.put(part("button"), 66, 154)
    if step >= _ARM_DROPS:
        wardrobe.arm(layer, (36, 153), -4, "mitten", -1)
    if step >= _SCARF_GOES:
        wardrobe.scarf_end(layer, (70, 140) if step < len(STEPS) else (22, 138), -94)
    if step >= 10:
        layer.put(part("carrot"), 46, 153)
    return cut(layer)


@CACHES.keep
def _trunk(step: int) -> Placed:
    layer, rng, look = Layer(STAGE), Random(step), STEPS[step]
    for ball in look.balls:
        _snowball(layer, ball, 0.08 + step / 40, rng)
    x, y, _, _ = look.balls[-1]
    if step > 1 and len(look.balls) > 1:
        _trickles(layer, look.balls[-1], step, rng)
    for n, drop in enumerate((3, 11, 24 - step)):
        if n < 3 - step // 4:
            layer.centre(part("button"), x + 3 + n * step // 3, y + drop)
    head_x, head_y, _, head_down = look.head
    if step < _SCARF_GOES:
        wardrobe.scarf_end(layer, (head_x - 10, head_y + head_down + 1), 14 - 2 * step)
    elif look.wears == "ring":
        wardrobe.ring(layer, x, y + 2)
    return cut(layer)


def _trickles(layer: Layer, ball: Ball, step: int, rng: Random) -> None:
    """Snow that runs down from a ball like icing."""
    x, y, across, down = ball
    for share in (0.55, -0.62, -0.1, 0.85)[: step // 2 + 1]:
        left, top = x + across * share, y + down * (1 - share**2 * 0.45) - 3
        run = [(left, top), (left, top + rng.randint(6, 9))]
        stroke(layer, "B", [(left, top + 3), run[1]], 2, 3)
        stroke(layer, "w" if share < 0 else "i", run, 1, 2)


def _arms(step: int, mood: str, beat: int) -> Iterator[Placed]:
    look = STEPS[step]
    x, y, across, _ = look.balls[-1]
    left, right = {"cheer": (40, 40), "fright": (20, 50)}.get(mood, (12 - 9 * step, 24))
    if look.holds != "mitten":
        right = min(right, 14 if look.holds == "fan" else 24)
    swing = 26 if look.holds == "fan" else 7 if mood == "idle" else 15
    if step < _ARM_DROPS:
        yield _arm((x - across + 3, y - 4), left + 5 * beat, "mitten", -1)
    yield _arm((x + across - 4, y - 4), right + swing * beat, look.holds, 1)


@CACHES.keep
def _arm(shoulder: Point, degrees: int, holds: str, side: int) -> Placed:
    layer = Layer(STAGE)
    wardrobe.arm(layer, shoulder, degrees, holds, side)
    return cut(layer)


@CACHES.keep_last(2)
def _bare_head(step: int) -> Layer:
    layer, look = Layer(STAGE), STEPS[step]
    x, y, _, down = look.head
    if step < _SCARF_GOES:
        wardrobe.collar(layer, x, y + down, min(step, 3))
    _snowball(layer, look.head, 0.05 + step / 45, Random(step))
    if look.wears == "ring" and not look.balls:
        wardrobe.ring(layer, x, y + down + 1)
    return layer


@CACHES.keep
def _head(step: int, mood: str, blink: bool) -> Placed:
    layer, look = _bare_head(step).copy(), STEPS[step]
    x, y, _, _ = look.head
    moods = {"cheer": ("glad", "laugh"), "fright": ("wide", "gasp")}
    eyes, mouth = moods.get(mood, ("shut" if blink else look.eyes, look.mouth))
    for side in (-1, 1):
        layer.centre(part("hot cheek" if step > 1 else "cheek"), x + 13 * side, y + 4)
        layer.centre(part(f"eye {eyes}"), x + 7 * side, y - 3)
    if look.wears == "mask":
        layer.centre(part("mask"), x, y - 2)
        layer.put(part("snorkel"), x + 10, y - 18)
        layer.fill(".", 0, y + 10, STAGE[0], 9)
        for ink, dx, row, length in (("w", -25, 10, 18), ("i", -9, 10, 34), ("i", -16, 12, 12)):
            layer.fill(ink, x + dx, y + row, length)
        return cut(layer)
    layer.put(part(f"mouth {mouth}"), x - part(f"mouth {mouth}").width // 2 - 1, y + 7)
    if look.wears == "shades":
        layer.centre(part("shades"), x, y - (9 if mood == "fright" else 3))
    layer.put(part("carrot limp" if step > 6 else "carrot"), x - 3, y - 1)
    return cut(layer)


@CACHES.keep
def _hat(step: int) -> Placed:
    layer = Layer(STAGE)
    if step == len(STEPS):
        wardrobe.hat(layer, (30, 144), -6)
    else:
        x, y, _, down = STEPS[step].head
        tilt = STEPS[step].hat
        slip = 6 if abs(tilt) > 25 else abs(tilt) // 10
        slip -= 4 * (STEPS[step].wears in ("mask", "shades"))
        wardrobe.hat(layer, (x + tilt // 3, y - down + 3 + slip), tilt)
    return cut(layer)
