"""The game picker's cover: the middle of the field, where a pupil's avatar takes on the robot."""

from math import sin, tau

import pygame

from kiosk.base.caches import LEFTOVERS
from kiosk.engine.incremental import Incremental, Steps
from kiosk.engine.motion import looping
from kiosk.engine.sprites import SCALE
from kiosk.games.versus.art import field_sprites, pullers
from kiosk.games.versus.art.field_sprites import Puller
from kiosk.games.versus.art.ground_plan import FEET, MIDDLE, OUTWARDS
from kiosk.games.versus.art.sprite_set import coming_sprites

_TURN, _HEAVE = 80, 34
"""The ticks from one side's heave to the other's, and the length of a heave."""
_STANCE, _SWAY = 47, 3


def _rivals(avatar: str) -> tuple[str, str]:
    return avatar, "fox" if avatar == "robot" else "robot"


@LEFTOVERS.keep_last(1)
def coming_rivals(avatar: str) -> Incremental[bool]:
    """Paints the poses of the cover's pullers, which those of a match may have displaced."""

    def paint() -> Steps[bool]:
        for side, name in enumerate(_rivals(avatar)):
            yield
            for pose in (*pullers.HOLD, pullers.HEAVE, pullers.DRAGGED):
                pullers.figure(name, side, pose)
        return True

    return Incremental(paint)


def draw_cover(canvas: pygame.Surface, avatar: str, tick: int) -> None:
    """Draw the cover on a canvas of up to 640 by 164 pixels."""
    sprites, (turn, since) = coming_sprites().get(), divmod(tick, _TURN)
    strong, heaving = turn % 2, since < _HEAVE
    sway = OUTWARDS[strong] * _SWAY * sin(tau / 4 * (2 * min(1, since / 20) - 1))
    pair = []
    for side, name in enumerate(_rivals(avatar)):
        pulled = pullers.HEAVE if side == strong else pullers.DRAGGED
        pose = pulled if heaving else looping(pullers.HOLD, tick + 23 * side, 14)
        pair.append(Puller(name, side, pose, MIDDLE + round(sway) + OUTWARDS[side] * _STANCE))
    placed = [
        *field_sprites.surroundings(sprites, tick, round(sway), (not strong, bool(strong))),
        field_sprites.duck(sprites, tick, startled=heaving),
        *field_sprites.contest(sprites, pair[0], pair[1], 0 if heaving else 2, tick),
    ]
    for n, cloud in enumerate(sprites.clouds):
        placed.append((cloud, (60 + 100 * n + tick / (24 + 12 * n)) % 220 + 30, 6 - 3 * n))
    if heaving:
        puff = sprites.dust[since * len(sprites.dust) // _HEAVE]
        x = pair[strong].x - OUTWARDS[strong] * (12 + since // 5)
        placed.append(field_sprites.standing(puff, x, FEET + 2 - since // 8))
    # The picker hands over a new subsurface every frame, for which SDL would pack each sprite anew.
    screen, area = canvas.get_abs_parent(), canvas.get_clip().move(canvas.get_abs_offset())
    clip, (left, top) = screen.get_clip(), canvas.get_abs_offset()
    screen.set_clip(area)
    field_sprites.show(screen, placed, left + canvas.width // 2 - MIDDLE * SCALE, top)
    screen.set_clip(clip)
