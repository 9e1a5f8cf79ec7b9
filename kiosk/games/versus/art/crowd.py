"""Each team's fans behind their barrier, and the bunting that shows who leads."""

from math import pi, sin
from random import Random

from kiosk.engine.painting import Layer
from kiosk.games.versus.art.ground_plan import SHEET, TEAMS, WIDTH
from kiosk.ui.art.scenery import stamp, stamps

STAND = (96, 26)
PENNANTS, PENNANT_PITCH = 16, 10
"""The pennants on each side, one for each right answer of a lead, and their spacing."""

_FURS = ("Dda", "Smw", "Ooy", "KDd", "Wrp", "Ssm", "Dac", "PVv", "Dae")
_BARRIER = 6


def fans(side: int, frame: int, *, cheering: bool) -> Layer:
    """One of the two frames of a team's fans, who look towards the pond."""
    stand, rng, kinds = Layer(STAND), Random(side + 4), stamps("fan", path=SHEET)
    floor = STAND[1] - _BARRIER + 2
    for n, x in enumerate(range(6, STAND[0] - 4, 10)):
        fur = ("Dda", _FURS[(n + 4 * side) % len(_FURS)])
        up = (n + frame) % 2
        y = floor - rng.randrange(2) - (3 * up if cheering else up * (n % 3 != 1))
        if cheering and up:
            arms = stamp("arms" if n % 3 == 1 else "pompoms", SHEET)
            stand.stand(arms.swapped(fur), x, y - 5)
        stand.fill("U", x - 3, y, 7, 4)
        stand.stand(kinds[(n * 3 + side) % len(kinds)].swapped(fur), x, y)
    top = STAND[1] - _BARRIER
    stand.fill("U", 0, top, STAND[0], _BARRIER)
    stand.fill("B", 0, top + 1, STAND[0] - 1, _BARRIER - 2)
    stand.fill("i", 0, top, STAND[0] - 1)
    for x in range(3, STAND[0] - 4, 8):
        stand.line("b", [(x + 1, top + 1), (x, top + 2), (x, top + 3), (x + 1, top + 4)], 2)
    return stand.mirrored().swapped(TEAMS[side]) if side else stand


def bunting(frame: int) -> Layer:
    """The plain line of pennants, in one of two frames."""
    line = Layer((WIDTH, 12))
    line.line("S", [(x, droop(x)) for x in range(0, WIDTH + 1, 5)])
    plain = [stamp("pennant", SHEET).swapped(("wm", inks)) for inks in ("yo", "wm")]
    for n, x in enumerate(range(PENNANT_PITCH // 2, WIDTH, PENNANT_PITCH)):
        pennant = plain[n % 2]
        line.put(pennant, x - 2, droop(x) + 1)
        if (n + frame) % 2:
            line.fill(".", x - 2, droop(x) + 4, 5, 2)
            line.put(pennant.part((0, 3, 5, 2)), x - 1, droop(x) + 4)
    return line


def droop(x: int) -> int:
    """How far the bunting hangs down at a column."""
    return round(3 * abs(sin(4 * pi * x / WIDTH)))
