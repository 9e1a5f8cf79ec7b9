"""What the snowman wears and holds."""

from math import sin
from pathlib import Path

from kiosk.engine.painting import Layer, Point, curved, polar, trace
from kiosk.games.hangman.art.brush import STAGE, lay, stroke, turned
from kiosk.ui.art.scenery import stamp

SHEET = Path(__file__).with_name("snowman.txt")

_HAT = (
    ("N", "-21,-3 -13,-4 13,-4 21,-3 20,0 11,3 -11,3 -20,0"),
    ("S", "-21,-3 -13,-4 13,-4 20,-3 11,1 -11,1"),
    ("N", "-12,-2 -12,-11 -14,-20 -6,-22 6,-22 14,-20 12,-11 12,-2 5,0 -5,0"),
    ("S", "-11,-3 -11,-11 -13,-19 -3,-18 -3,-2"),
    ("s", "-9,-9 -10,-17 -8,-17 -8,-9"),
    ("S", "-13,-20 -6,-22 6,-22 13,-20 6,-19 -6,-19"),
    ("R", "-12,-7 -5,-5 5,-5 12,-7 12,-2 5,0 -5,0 -12,-2"),
    ("r", "-11,-7 -4,-5 -4,-1 -11,-3"),
    ("W", "9,-6 12,-7 12,-2 9,-1"),
)


def part(name: str) -> Layer:
    return stamp(name, SHEET)


def hat(layer: Layer, at: Point, degrees: int) -> None:
    """Draw a top hat with the middle of its brim at `at`."""
    felt = Layer(STAGE)
    for ink, outline in _HAT:
        felt.polygon(ink, turned(trace(outline), degrees, at))
    lay(layer, felt, "#", 0, [(("SN", "sS"), -1, -1)])
    layer.centre(part("holly"), *turned([(6, -6)], degrees, at)[0])


def collar(layer: Layer, x: int, y: int, sag: int) -> None:
    """The turn of the scarf round the neck."""
    wool = Layer(STAGE)
    bend = [(x - 16, y - 3), (x - 8, y + 2 + sag), (x + 8, y + 2 + sag), (x + 16, y - 3)]
    stroke(wool, "R", curved(bend, 2), 3, 3)
    stripes = Layer(STAGE)
    for dx in range(-15, 20, 9):
        stripes.line("w", [(x + dx, y - 8), (x + dx * 1.2, y + 12)], 3)
    wool.coat(stripes)
    lay(layer, wool, "W")


def scarf_end(layer: Layer, at: Point, degrees: int) -> None:
    wool = Layer(STAGE)
    wool.polygon("R", turned(trace("-2,0 3,0 4,18 -4,18"), degrees, at))
    stripes = Layer(STAGE)
    for y in (6, 13):
        stripes.polygon("w", turned([(-6, y), (6, y), (6, y + 2), (-6, y + 2)], degrees, at))
    wool.coat(stripes)
    lay(layer, wool, "W")
    for x in range(-4, 5, 2):
        layer.line("R", turned([(x, 19), (x * 1.2, 22)], degrees, at))


def arm(layer: Layer, shoulder: Point, degrees: int, holds: str, side: int = 1) -> None:
    """A twig that points right if `side` is 1 and left if -1, raised by `degrees`."""

    def along(text: str) -> list[Point]:
        return turned([(x * side, y) for x, y in trace(text)], -degrees * side, shoulder)

    twig = Layer(STAGE)
    twig.line("D", along("0,0 11,2 21,-2"), 2)
    twig.line("D", along("10,2 15,6"))
    if holds == "drink":
        for finger in ("20,-2 23,-7", "20,-2 27,-3", "20,-2 25,2"):
            twig.line("D", along(finger))
    x, y = hand = along("21,-2")[0]
    if holds == "fan":
        _fan(layer, hand, 0.2 - degrees / 300)
    elif holds == "parasol":
        _parasol(layer, hand, -degrees // 3)
    elif holds == "flag":
        _flag(layer, hand, degrees)
    lay(layer, twig, "K", 0, [(("D", "d"), 0, -1)])
    if holds == "mitten":
        layer.stand(part(holds).mirrored() if side > 0 else part(holds), x + side, y + 2)
    elif holds == "drink":
        layer.stand(part(holds).mirrored(), x + 3, y + 2)


def _fan(layer: Layer, hand: Point, lean: float) -> None:
    paper = Layer(STAGE)
    for pleat in range(-3, 3):
        edge = [polar(hand, 17, lean + (pleat + n) / 17) for n in (0, 0.5, 1)]
        paper.polygon("vV"[pleat % 2], [hand, *edge])
    hub = Layer(STAGE)
    for ink, radius in (("w", 13), (".", 11), ("y", 6)):
        hub.oval(ink, *hand, radius)
    paper.coat(hub)
    lay(layer, paper, "P", 0)


def _parasol(layer: Layer, hand: Point, degrees: int) -> None:
    layer.line("K", turned([(0, 4), (0, -36)], degrees, hand), 2)
    cloth = Layer(STAGE)
    for n, x in enumerate(range(-20, 20, 8)):
        ribs = [curved([(0, -33), (foot * 0.8, -32), (foot, -20)], 2) for foot in (x, x + 8)]
        panel = [*ribs[0], (x + 4, -22), *reversed(ribs[1])]
        cloth.polygon("rw"[n % 2], turned(panel, degrees, hand))
    lay(layer, cloth, "W")


def _flag(layer: Layer, hand: Point, flap: int) -> None:
    x, y = hand
    cloth = Layer(STAGE)
    hem = [(x + dx, y - 25 + round(2 * sin(dx / 3 + flap))) for dx in range(0, 19, 2)]
    cloth.polygon("w", [*hem, *((px, py + 11) for px, py in reversed(hem))])
    lay(layer, cloth, "S")
    layer.line("K", [(x - 1, y + 3), (x - 1, y - 28)], 2)


def ring(layer: Layer, x: int, y: int) -> None:
    """The near side of a rubber ring."""
    rubber = Layer(STAGE)
    bend = [(x - 23, y - 4), (x - 28, y + 2), (x, y + 7), (x + 28, y + 2), (x + 23, y - 4)]
    stroke(rubber, "o", curved(bend, 2), 5, 5)
    stripes = Layer(STAGE)
    for dx in (-18, 0, 18):
        stripes.line("w", [(x + dx * 0.8, y - 4), (x + dx * 1.2, y + 13)], 7)
    rubber.coat(stripes)
    lay(layer, rubber, "W", 2)
