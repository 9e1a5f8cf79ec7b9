"""Paper lanterns. Each state has a shape of its own, so that colour is not needed to tell them."""

import pygame

from kiosk.engine.painting import Field, Layer
from kiosk.games.practice import CACHES
from kiosk.games.practice.rules.practice_set import Light

_ROUND = """
    .....K..... ...KKKKK... ..RoyyyoR.. .RoycccyoR. RoyycwcyyoR RoycwwwcyoR RoycwwwcyoR
    RoyycwcyyoR .RoycccyoR. ..RoyyyoR.. ...KKKKK... .....R..... ....RrR.... ....R.R...."""
_STAR = """
    .....K..... .....b..... ....bib.... ....bib.... BbbbiwibbbB .BbiwwwibB. ..BbiwibB..
    ..BbibibB.. .BbbB.BbbB. .BB.....BB."""
_SMOKING = """
    .....K...w. ...ddddd.m. ..smmSmss.w ..smSmssS.m ...smSsS... ..smsSssS.. .smmSsmssS.
    ..smsSssS.. ...ddddd..."""
_FOLDED = ".....K..... ...ddddd... ..smmmmms.. ..SsssssS.. ...ddddd..."
_GRIDS = {Light.LIT: _ROUND, Light.SHOWN: _STAR, Light.OUT: _SMOKING, None: _FOLDED}
_PAPERS = ("Roy", "Vvp", "Rrp", "Ggl")
WIDTH = 25


@CACHES.keep
def lantern(light: Light | None, place: int) -> pygame.Surface:
    return painted(light, place).sprite()


def painted(light: Light | None, place: int) -> Layer:
    """It hangs from the middle of its seventh row. With no `light` it is still folded."""
    layer, body = Layer((WIDTH, 27)), Layer.of_grid(_GRIDS[light])
    if light is Light.LIT:
        halo = Field.glow((WIDTH, WIDTH)).inked(".PWRo", 0.8)
        layer.put(halo)
        body = body.swapped((_PAPERS[0], _PAPERS[place % len(_PAPERS)]))
    layer.put(body.outlined("W" if light is Light.LIT else "#"), 6, 5)
    return layer


@CACHES.keep
def gleam() -> tuple[pygame.Surface, ...]:
    """A lit lantern's reflection in the water."""
    grids = ("oyyyyyo. . ..oyyo.. . ...oo...", ".oyyyyo. . .oyyo... . ....oo..")
    return tuple(Layer.of_grid(grid).sprite() for grid in grids)


@CACHES.keep
def sky_lantern() -> pygame.Surface:
    return Layer.of_grid(".ooo. oyyyo oycyo oycyo .ywy. .OOO.").sprite()
