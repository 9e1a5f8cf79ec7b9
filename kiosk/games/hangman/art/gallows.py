"""The classic: five mistakes build the gallows, six more a scarecrow, and a crow comments."""

from collections.abc import Iterator
from random import Random

import pygame

from kiosk.engine.painting import Layer, curved, shape, trace
from kiosk.games.hangman import CACHES
from kiosk.games.hangman.art import scarecrow
from kiosk.games.hangman.art.brush import STAGE, blinks, cut, jolt, lay, moved
from kiosk.games.hangman.art.scarecrow import HEAD, HOOK, part
from kiosk.ui.art.ambience import Placed, wave
from kiosk.ui.art.scenery import scatter, speckle, stamps

_MOUND, _POST, _BEAM, _BRACE, _ROPE, _HEAD, _BODY = range(1, 8)
_PERCHES = trace("78,135 26,135 22,47 70,47 40,47 60,47 60,47 44,47 34,47 24,47 34,47 60,47")
_REMARKS = (
    *("song", "what", "hammer", "well", "hammer", "what"),
    *("what", "ha", "song", "well", "oh", "love"),
)
_ON_THE_BALE = (0, 40)
"""The offset from the head's final position to the bale, where it lies until there is a body."""


def placed(step: int, mood: str, tick: int) -> Iterator[Placed]:
    dx, dy = jolt(mood, tick)
    bounce = dy + 1.4 * wave(tick, 120)
    if step >= _ROPE:
        yield moved(_rope(), 0, round(bounce))
    yield _site(min(step, _BODY))
    blink = mood == "idle" and blinks(tick)
    if step >= _HEAD:
        resting = ("up", "smile") if step == _HEAD else ("open", "laugh" if step == 11 else "smile")
        eyes, mouth = {"cheer": ("glad", "laugh"), "fright": ("wide", "oh")}.get(mood, resting)
        head = scarecrow.head("shut" if blink else eyes, mouth)
        if step == _HEAD:
            yield moved(head, _ON_THE_BALE[0] + dx, _ON_THE_BALE[1] + dy)
        else:
            beat = tick // (40 if mood == "idle" else 11) % 2
            yield moved(scarecrow.body(step - _BODY, mood, beat), dx, round(bounce))
            yield moved(head, dx, dy + 1.4 * wave(tick - 12, 120))
    yield from _feedback(step, mood, tick)


def scraps() -> list[list[Layer]]:
    straws = stamps("straw", path=scarecrow.SHEET)
    straws.append(straws[1].mirrored())
    return [straws * 2, straws[::-1] * 2, stamps("feather", path=scarecrow.SHEET) * 2]


def _feedback(step: int, mood: str, tick: int) -> Iterator[Placed]:
    x, y = _PERCHES[step]
    speaks = mood != "idle" or 60 <= tick % 300 < 190
    if speaks and (mood != "idle" or tick % 300 < 110):
        face = ("caw", "idle")[tick // 12 % 2]
    else:
        face = "blink" if blinks(tick + 140) else "idle"
    flaps = mood != "idle" and tick // 10 % 2 == 0
    yield _crow(face, flaps, tick // 35 % 2), x - 12, y - 21
    if speaks:
        remark = {"cheer": "love", "fright": "oh"}.get(mood, _REMARKS[step])
        yield _bubble(remark), x + 13, y - 21


@CACHES.keep
def _crow(face: str, flaps: bool, nod: int) -> pygame.Surface:
    layer = Layer((25, 22))
    layer.put(part("crow body"), 0, 10)
    if flaps:
        layer.put(part("crow wing"), 0, 7)
    layer.put(part(f"crow {face}"), 9, 1 + nod)
    return layer.sprite()


@CACHES.keep
def _bubble(remark: str) -> pygame.Surface:
    layer = part("bubble").copy()
    layer.centre(part(f"say {remark}"), 8, 6)
    return layer.sprite()


@CACHES.keep
def _rope() -> Placed:
    """The rope. Its top slides behind the beam, which lets the scarecrow bounce."""
    layer = Layer(STAGE)
    layer.put(Layer.of_grid("KeadK KadaK KdaeK").tiled((5, 13)), HOOK[0] - 2, 52)
    layer.put(part("hook"), HOOK[0] - 3, HOOK[1] - 9)
    return cut(layer)


def _timber(layer: Layer, outline: str, upright: bool = False) -> None:
    wood = shape(trace(outline), "d", STAGE)
    grain = Layer(STAGE)
    x, y, width, height = wood.bounds()
    rng = Random(width)
    for n in range(width * height // 26):
        length = rng.randint(3, 9)
        size = (1, length) if upright else (length, 1)
        grain.fill("DDa"[n % 3], x + rng.randrange(width), y + rng.randrange(height), *size)
    wood.coat(grain)
    lay(layer, wood, "K", 2 if min(width, height) > 6 else 1)


@CACHES.keep
def _site(step: int) -> Placed:
    """The parts of the gallows that are built, and those that still lie on the grass."""
    layer, rng = Layer(STAGE), Random(5)
    layer.oval("F", 86, 150, 24, 3)
    if step >= _BRACE:
        _timber(layer, "24,72 44,52 50,52 24,78")
    if step >= _POST:
        _timber(layer, "17,48 26,47 26,142 16,142", upright=True)
        for y in (92, 122):
            layer.oval("K", 21, y, 2, 3)
            layer.oval("a", 21, y, 1, 2)
    if step >= _BEAM:
        _timber(layer, "6,48 76,48 74,51 76,55 6,55")
        layer.put(part("lantern"), 4, 57)
        for nail in trace("19,50 23,52 45,51 21,74")[: 2 + 2 * (step >= _BRACE)]:
            layer.put(Layer.of_grid("ms sN"), *nail)
    if step >= _ROPE:
        layer.put(Layer.of_grid("KeaKeaKeaK KadKadKadK").tiled((10, 10)), HOOK[0] - 5, 47)
    if step >= _MOUND:
        _mound(layer, rng)
    layer.stand(part("spade"), *((42, 146) if step >= _MOUND else (26, 149)))
    if step < _BODY:
        _bale(layer, rng)
    else:
        speckle(layer, "yoc", (62, 147, 44, 6), 30, rng, 4)
    planks = (
        (_POST, "8,154 86,154 86,159 8,159"),
        (_BEAM, "48,150 106,150 106,154 48,154"),
        (_BRACE, "82,155 110,154 110,157 82,159"),
    )
    for used, outline in planks:
        if step < used:
            _timber(layer, outline)
    return cut(layer)


def _mound(layer: Layer, rng: Random) -> None:
    layer.oval("F", 30, 150, 28, 3)
    earth = shape(curved(trace("1,150 8,140 18,133 32,134 44,143 54,150"), 2), "D", STAGE)
    clods = Layer(STAGE)
    speckle(clods, "dKd", (2, 134, 50, 16), 44, rng, 3)
    earth.coat(clods)
    lay(layer, earth, "K", 3)
    scatter(layer, stamps("pebble", "NSsmw"), (8, 144, 34, 7), 4, rng)
    scatter(layer, stamps("tuft", "Ggl"), (5, 152, 46, 2), 6, rng)


def _bale(layer: Layer, rng: Random) -> None:
    left = HEAD[0] - 18
    hay = shape(trace("2,0 34,0 36,2 36,14 0,14 0,2"), "y", (37, 15))
    stalks = Layer(hay.size)
    speckle(stalks, "oco", (-2, 0, 38, 15), 46, rng, 5)
    for x in (8, 27):
        stalks.fill("D", x, 0, 1, 15)
    hay.coat(stalks)
    bale = Layer(STAGE)
    bale.put(hay, left, 135)
    lay(layer, bale, "D", 2)
