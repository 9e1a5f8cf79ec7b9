"""All that a fight with one boss needs painted."""

from typing import NamedTuple

import pygame

from kiosk.engine import palette as p
from kiosk.engine.incremental import Steps
from kiosk.engine.sprites import blank, solid
from kiosk.games.classquiz.art.bosses import ARMOUR, Boss
from kiosk.games.classquiz.art.effects import Effects, paint_effects
from kiosk.games.classquiz.art.lairs import Lair
from kiosk.games.classquiz.art.puppet import Puppet, paint_puppet

FACE_SIZE = (36, 32)
_FACE = (115, 26, 90, 80)
_FIGURE = (0, 10, 320, 152)


class Staging(NamedTuple):
    lair: Lair
    puppet: Puppet
    effects: Effects
    faces: list[pygame.Surface]
    """By how much armour is lost."""
    beaten: pygame.Surface
    """The whole figure at art size, for shrinking."""


def paint_staging(boss: Boss, lair: Lair) -> Steps[Staging]:
    puppet = yield from paint_puppet(boss.sheet)
    effects = yield from paint_effects(boss.breath)
    faces = []
    for lost in range(len(ARMOUR) + 1):
        yield
        face = blank(_FACE[2:])
        face.fill(p.NIGHT)
        tags = {"glare" if ARMOUR[lost:] else "rage", *ARMOUR[lost:]}
        face.blit(puppet.portrait(tags).part(_FACE).keyed())
        faces.append(solid(pygame.transform.smoothscale(face, FACE_SIZE)))
    yield
    return Staging(lair, puppet, effects, faces, puppet.portrait({"wince"}).part(_FIGURE).keyed())
