"""A scarecrow who dangles from a hook by the back of his braces, well clear of his neck."""

from pathlib import Path

from kiosk.engine.painting import Layer, Point, curved, polar, trace
from kiosk.games.hangman import CACHES
from kiosk.games.hangman.art.brush import STAGE, cut, lay, stroke, turned
from kiosk.ui.art.ambience import Placed
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("gallows.txt")

HOOK = (54, 71)
HEAD = (84, 84)

_WAIST = (68, 113)
_LEAN = 28
_HAT = (
    ("T", "-20,3 -15,-2 -8,-4 9,-4 16,-3 21,-6 19,0 9,2 -9,2"),
    ("T", "-10,-3 -8,-12 -2,-17 6,-17 13,-12 6,-12 10,-3"),
    ("F", "4,-12 6,-12 10,-3 6,-3"),
    ("R", "-10,-6 9,-6 10,-3 -10,-3"),
)


def part(name: str) -> Layer:
    return stamp(name, SHEET)


def _on_body(text: str) -> list[Point]:
    return turned(trace(text), _LEAN, _WAIST)


def straw(layer: Layer, at: Point, turn: float, length: int, spread: float = 0.035) -> None:
    """A tuft that points `turn` of a circle clockwise from straight up."""
    for ink, width in (("O", 2), ("", 1)):
        for n in range(-3, 4):
            tip = polar(at, length - n % 2 * 2, turn + n * spread)
            layer.line(ink or "ycy"[n % 3], [at, tip], width)


def _shirt(cloth: Layer) -> Layer:
    cloth.coat(Layer.of_grid("RRrRR RRrRR rrprr RRrRR RRrRR").tiled(STAGE))
    return cloth


@CACHES.keep
def body(limbs: int, mood: str, beat: int) -> Placed:
    """The trunk on its braces with up to four limbs: the arms, then the legs."""
    layer = Layer(STAGE)
    for foot in _on_body("-12,-2 -6,-14"):
        _brace(layer, [HOOK, foot])
    swing = 2 * beat - 1
    for leg, (hip, degrees) in enumerate(zip(_on_body("-5,5 6,4"), (18, -14), strict=True)):
        if limbs > 2 + leg:
            kick = swing * (5 if mood == "idle" else 16) * (1 - 2 * leg)
            _leg(layer, hip, degrees + kick, leg)
        else:
            straw(layer, hip, 0.53, 10)
    for arm, shoulder in enumerate(_on_body("-9,-17 10,-14")):
        side = 2 * arm - 1
        if limbs > arm:
            raised = {"cheer": 25, "fright": 5}.get(mood, -20) + swing * (4 + 8 * (mood != "idle"))
            _arm(layer, shoulder, raised - 6 * side, side)
        else:
            straw(layer, shoulder, 0.05 + 0.27 * side, 10)
    _trunk(layer)
    return cut(layer)


def _brace(layer: Layer, ends: list[Point]) -> None:
    layer.line("K", ends, 4)
    layer.line("y", ends, 2)


def _trunk(layer: Layer) -> None:
    cloth = Layer(STAGE)
    cloth.polygon("R", curved(_on_body("0,-22 -11,-22 -12,-8 -11,0 11,0 13,-8 11,-22 0,-22"), 2))
    lay(layer, _shirt(cloth), "K", 2)
    for strap in ("-6,-20 -5,-2", "7,-20 6,-2"):
        _brace(layer, _on_body(strap))
    denim = Layer(STAGE)
    denim.polygon("B", _on_body("-12,-4 0,-2 12,-4 12,3 8,7 -8,7 -12,3"))
    lay(layer, denim, "U", 2)
    for x, y in _on_body("-5,-1 6,-1"):
        layer.oval("O", x + 1, y + 1, 2)
        layer.fill("y", x, y, 2, 2)


def _arm(layer: Layer, shoulder: Point, degrees: int, side: int) -> None:
    path = turned([(0, 0), (9 * side, 2), (16 * side, -1)], -degrees * side, shoulder)
    straw(layer, path[-1], side * (0.25 - degrees / 360), 9, 0.06)
    sleeve = Layer(STAGE)
    stroke(sleeve, "R", path, 4, 3.5)
    lay(layer, _shirt(sleeve), "K")
    glove = part("glove") if side > 0 else part("glove").mirrored()
    layer.centre(glove, *turned([(23 * side, -4)], -degrees * side, shoulder)[0])


def _leg(layer: Layer, hip: Point, degrees: int, which: int) -> None:
    path = turned([(0, 0), (2, 8), (0, 14)], degrees, hip)
    x, y = path[-1]
    layer.put(part("sock") if which else part("boot").mirrored(), x - (5 if which else 8), y + 5)
    straw(layer, (x, y), 0.5, 8, 0.06)
    denim = Layer(STAGE)
    stroke(denim, "B", path, 5, 4)
    lay(layer, denim, "U", 2)
    if which:
        layer.centre(part("patch"), *path[1])


@CACHES.keep
def _sack() -> Layer:
    layer = Layer(STAGE)
    x, y = HEAD
    for side in (-1, 1):
        straw(layer, (x + 10 * side, y - 6), 0.3 * side, 11)
    straw(layer, (x - 3, y + 8), 0.54, 9, 0.06)
    sack = Layer(STAGE)
    sack.oval("a", x, y, 14, 12)
    sack.oval("e", x - 2, y - 1, 11, 9)
    for dx, dy in trace("-11,-2 9,7 11,-2 -5,10 6,9"):
        sack.fill("d", x + dx, y + dy)
    sack.rim(("ae", "da"), 1, 2)
    lay(layer, sack, "K", 0)
    felt = Layer(STAGE)
    for ink, outline in _HAT:
        felt.polygon(ink, turned(trace(outline), 6, (x + 1, y - 10)))
    lay(layer, felt, "F")
    layer.centre(part("daisy"), x - 6, y - 16)
    for side in (-1, 1):
        layer.oval("r", x + 10 * side, y + 3, 2, 1.5)
    return layer


@CACHES.keep
def head(eyes: str, mouth: str) -> Placed:
    layer = _sack().copy()
    x, y = HEAD
    layer.centre(part(f"eyes {eyes}"), x, y - 3)
    layer.centre(part(f"mouth {mouth}"), x, y + 7)
    layer.centre(part("nose"), x, y + 2)
    return cut(layer)
