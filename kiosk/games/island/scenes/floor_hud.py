"""Shows off the depth: on a floor with its keys, on the stairs, and on the game's cover."""

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette
from kiosk.engine.motion import looping
from kiosk.engine.recording import Recording
from kiosk.engine.scenes import WIDTH
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.island.art.sheets import thing, walker
from kiosk.games.island.rules.descent import Descent
from kiosk.games.island.rules.world.floors.catalogue import KEYS, STRATA, FloorFacts
from kiosk.ui import theme

HEIGHT = 28
_DEPTH = Style(palette.GOLD, 14, heavy=True)
_PLATE = Recording()
_STEPS = (palette.NIGHT, palette.SLATE, palette.STEEL, palette.SLATE, palette.NIGHT)


def draw_keys(canvas: pygame.Surface, top: int, progress: Descent, _: Translator) -> None:
    plate, depth, keys = pygame.Rect(8, top, 148, HEIGHT), progress.floor, progress.keys

    def paint(surface: pygame.Surface) -> None:
        theme.panel(surface, plate)
        write(surface, _("Floor {depth}", depth=depth), (18, top + 5, 76, 18), _DEPTH)
        for n in range(KEYS):
            theme.place(surface, thing("key", 1)[n < keys], center=(104 + 18 * n, plate.centery))

    _PLATE.draw(canvas, (top, depth, keys, _), paint)


def draw_stairway(
    canvas: pygame.Surface, depth: int, avatar: str, tick: int, _: Translator
) -> None:
    """Shown while a floor is being made."""
    write(canvas, _("Floor {depth}", depth=depth), (16, 60, WIDTH - 32, 52), theme.BANNER)
    stratum = _(STRATA[FloorFacts(depth).stratum].name)
    write(canvas, stratum, (16, 112, WIDTH - 32, 24), Style(palette.MIST, 18, CENTRE))
    slid = tick % 12 * 2
    for n, colour in enumerate(_STEPS, -2):
        x, y = WIDTH // 2 + 24 * n - slid, 220 + 12 * n - slid // 4 * 2
        canvas.fill(colour, (x, y, 28, 4))
        canvas.fill(palette.NIGHT, (x, y + 4, 28, 8))
    hero = looping(walker(avatar)("walk-right"), tick, 6)
    theme.place(canvas, hero, midbottom=(WIDTH // 2, 218))


def draw_record(canvas: pygame.Surface, cleared: int) -> None:
    """The stairs with the deepest floor's number and the last treasure, in the cover's corner."""
    treasures = Descent(cleared=cleared).treasures
    theme.panel(canvas, plate := pygame.Rect(6, 6, 132 if treasures else 98, 47))
    theme.place(canvas, thing("stairs", 1)[1], midleft=(plate.left + 7, plate.centery))
    number = Style(palette.GOLD, 24, CENTRE, heavy=True)
    write(canvas, str(cleared + 1), (plate.left + 45, plate.top + 6, 46, 34), number)
    if treasures:
        treasure = thing("treasure")[treasures - 1]
        theme.place(canvas, treasure, center=(plate.right - 24, plate.centery))
