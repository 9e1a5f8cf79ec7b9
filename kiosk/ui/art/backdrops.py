"""The island from the sea: at sunset behind the title, and at night behind the menus."""

from functools import cache
from random import Random

import pygame

from kiosk.engine import decoration
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.motion import steps
from kiosk.engine.painting import WIDTH, Field, Layer, Point, jagged, land
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import NOWHERE, uncovered
from kiosk.ui.art import scenery
from kiosk.ui.art.ambience import Backdrop, cover, sail, swarm, twinkle
from kiosk.ui.art.logo import logo
from kiosk.ui.art.scenery import scatter, speckle, spots, stamp, stamps

__all__ = ["draw_menu_backdrop", "draw_title_backdrop", "island", "logo", "paint_menu_backdrop"]

HORIZON = 102
SHORE = 111
SUN = (62, 90)
LAMP = (268, 78)
LEDGE = 143
_NIGHT_STEP = 12
"""Nothing in the night moves faster, and between its steps a menu need not be drawn."""


def draw_title_backdrop(canvas: pygame.Surface, tick: int) -> None:
    """Draw the sunset.

    Figures can stand on art row 152, and rows 156 to 174 are dark, for a prompt.
    """
    _title().draw(canvas, tick)


def draw_menu_backdrop(canvas: pygame.Surface, tick: int, hidden: pygame.Rect = NOWHERE) -> None:
    """Draw the night backdrop, which is dark enough for white text anywhere.

    The caller will cover the `hidden` part.
    """
    tick = 0 if decoration.is_least() else steps(tick, _NIGHT_STEP) * _NIGHT_STEP
    _menu().get().draw_parts(canvas, tick, uncovered(SCREEN, hidden))


def paint_menu_backdrop() -> Steps[Backdrop]:
    """Paint it ahead of need."""
    return _menu().steps()


@cache
def _title() -> Backdrop:
    rng = Random(1)
    picture = _sunset(rng)
    _golden_sea(picture, rng)
    picture.put(_island_reflection(island(), "P"), 0, SHORE)
    picture.put(island())
    speckle(picture, "pe", (96, SHORE, 190, 2), 34, rng, 7)
    picture.stand(stamp("sailing boat").swapped(("wmdD", "epDK")), 26, 113)
    palms = _palms()
    picture.put(palms)
    _ledge(picture, rng)
    gulls = [gull.swapped(("wms", "PPP")) for gull in stamps("gull")]
    glitter = spots((SUN[0] - 22, HORIZON + 2, 44, 36), 16, rng)
    return Backdrop(
        picture,
        [
            sail(scenery.wisp((120, 14), "Vv", rng), (190, 10), 1.5),
            sail(scenery.wisp((110, 14), "Wr", rng), (-30, 22), 2.2),
            sail(scenery.wisp((100, 13), "Wo", rng), (240, 42), 3),
            twinkle(stamps("glitter", "yyycw"), glitter, 110, hold=14),
            twinkle(stamps("glitter", "rrrpe"), spots((100, 118, 205, 20), 10, rng), 190, hold=20),
            twinkle(stamps("spark", "yyycw"), [LAMP], 180, hold=20),
            swarm(gulls, (-12, 62, 344, 16), 3, (7, 0), rng, wander=(0, 3), hold=12),
            cover(palms, (0, 34, 48, 54)),
            cover(palms, (282, 54, 38, 34)),
        ],
    )


@cache
def _menu() -> Incremental[Backdrop]:
    return Incremental(_paint_night)


def _paint_night() -> Steps[Backdrop]:
    rng = Random(2)
    drop = 26
    horizon = HORIZON + drop
    picture = Layer()
    picture.put(Field.slope((WIDTH, horizon), 0, 0.3, 0.5, 0.85).inked("#NP", 0.8))
    speckle(picture, "SUP", (0, 0, WIDTH, horizon - 30), 110, rng)
    picture.put(scenery.water((WIDTH, 180 - horizon), "UNNN##", rng), 0, horizon)
    yield
    lit = "Ooycaerpwlg"
    night = island().flat("#")
    night.tint(("#", "N"), island().swapped((lit, "." * len(lit))).flat(".", around="#"))
    picture.put(_island_reflection(island(), "#"), 0, SHORE + drop)
    picture.put(night, 0, drop)
    picture.fill("S", LAMP[0] - 1, LAMP[1] + drop, 3, 2)
    yield
    return Backdrop(
        picture,
        [
            twinkle(stamps("spark", "UUUS")[:2], spots((0, 0, WIDTH, 80), 14, rng), 300, hold=40),
            sail(scenery.wisp((120, 13), "NP", rng), (30, 40), 1),
            sail(scenery.wisp((90, 11), "PN", rng), (220, 66), 1.5),
            twinkle(stamps("glitter", "NNNUU"), spots((0, 140, WIDTH, 38), 16, rng), 280, hold=36),
        ],
    )


def _sunset(rng: Random) -> Layer:
    picture = Layer()
    sky = Field.slope((WIDTH, HORIZON), 0, 0.25, 0.5, 0.76).lit(Field.glow((250, 120)), *SUN, 0.36)
    picture.put(sky.inked("NPVRroyc", 0.7))
    speckle(picture, "vV", (0, 0, WIDTH, 18), 26, rng)
    picture.oval("c", *SUN, 17)
    picture.oval("w", *SUN, 15)
    for x, size in ((236, (90, 20)), (316, (70, 26)), (-4, (70, 22))):
        picture.stand(scenery.cloud(size, "Rrp", rng), x, HORIZON)
    scenery.overcast(picture, "44,92 84,76", (76, 8), "oy", rng)
    return picture


def _golden_sea(picture: Layer, rng: Random) -> None:
    size = (WIDTH, 48)
    sea = Field.slope(size, 0.58, 0.32, 0.2, 0.08).lit(Field.glow((84, 130)), SUN[0], 0, 0.55)
    picture.put(sea.inked("NPVRroyc", 1.9, Field.noise(size, (7, 1), rng)), 0, HORIZON)


@cache
def island() -> Layer:
    """The same island by day and night, so it has a seed of its own. Never paint on it."""
    rng = Random(5)
    picture = Layer()
    picture.stand(scenery.mountain((84, 26), "NPWO", rng), 214, SHORE - 3)
    picture.stand(
        scenery.mountain((150, 49), "NPWO", rng, snow="PVpe", snowline=0.33), 170, SHORE - 2
    )
    headland: list[Point] = [
        (232, SHORE),
        (246, 99),
        (258, 93),
        (278, 93),
        (283, 102),
        (288, SHORE),
    ]
    picture.put(scenery.crag(headland, "#NWOo", rng, turf="FGg"))
    picture.stand(stamp("far lighthouse"), LAMP[0], LAMP[1] + 16)
    picture.oval("a", 170, SHORE - 1, 80, 2)
    woods = [scenery.foliage((16, 11), ramp, rng) for ramp in ("#FGl", "#FFG", "NFGg")]
    scatter(picture, woods, (128, SHORE - 6, 100, 4), 16, rng)
    scatter(picture, woods, (104, SHORE - 1, 140, 2), 26, rng)
    for x in (132, 141, 152, 186):
        picture.stand(stamp("hut"), x, SHORE - 1 - x % 2)
    return picture


def _island_reflection(island: Layer, ink: str) -> Layer:
    squashed = island.part((0, 58, WIDTH, SHORE - 58)).flat(ink).stretched((WIDTH, 22))
    image = scenery.reflection(squashed, (0, 0, WIDTH, 22), (ink, ink))
    for y in range(7, 22, 3):
        image.fill(".", 0, y, WIDTH)
    return image


def _palms() -> Layer:
    palms = Layer()
    scenery.palm(palms, [(6, 150), (0, 100), (12, 58)], "#KO", "#FG", 30)
    scenery.palm(palms, [(312, 150), (321, 110), (312, 76)], "#KO", "#FG", 24)
    return palms


def _ledge(picture: Layer, rng: Random) -> None:
    size = (WIDTH, 20)
    turf = Layer()
    grain = Field.noise(size, (1, 2), rng, smooth=False)
    turf.put(
        Field.slope(size, 0, 1)
        .mixed(Field.noise(size, (20, 4), rng), 0.2)
        .inked("lgGGFF#", 1, grain),
        0,
        LEDGE - 3,
    )
    picture.fill("#", 0, LEDGE + 10, WIDTH, 30)
    picture.put(turf.within(land(jagged([(0, LEDGE), (WIDTH, LEDGE)], 1.3, rng, 2))))
    scenery.blades(picture, "FGgl", (0, LEDGE + 1, WIDTH, 2), 70, 6, rng)
    scatter(picture, stamps("flower", "FGpcw"), (0, LEDGE + 2, WIDTH, 8), 22, rng)
    scenery.blades(picture, "F#", (0, LEDGE + 15, WIDTH, 4), 200, 6, rng)
    for left in (-4, 296):
        scenery.blades(picture, "NF", (left, 180, 28, 4), 22, 20, rng)
