"""Sparks, shards and confetti. They have a random generator of their own, apart from the rules."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import pygame

from kiosk.engine import decoration
from kiosk.engine.palette import Colour

Frames = Sequence[pygame.Surface]


@dataclass(slots=True)
class _Particle:
    look: Frames
    x: float
    y: float
    dx: float
    dy: float
    gravity: float
    life: int
    age: int = 0


class Particles:
    def __init__(self) -> None:
        self._rng = Random(0)
        self._alive: list[_Particle] = []

    def toss(
        self,
        look: Frames,
        at: tuple[float, float],
        speed: tuple[float, float] = (0, 0),
        *,
        gravity: float = 0,
        life: int = 30,
    ) -> None:
        """One particle, whose frames play once over its life."""
        self._alive.append(_Particle(look, *at, *speed, gravity, life))

    def burst(
        self,
        looks: Sequence[Frames],
        at: tuple[float, float],
        count: int,
        force: float = 4,
    ) -> None:
        for n in range((count + 1) // 2 if decoration.level else count):
            angle, speed = self._rng.uniform(0, math.tau), self._rng.uniform(0.3, 1) * force
            velocity = (math.cos(angle) * speed, math.sin(angle) * speed - force / 3)
            self.toss(
                looks[n % len(looks)], at, velocity, gravity=0.14, life=self._rng.randint(24, 50)
            )

    def update(self) -> None:
        if not self._alive:
            return
        for particle in self._alive:
            particle.x += particle.dx
            particle.y += particle.dy
            particle.dy += particle.gravity
            particle.age += 1
        self._alive = [particle for particle in self._alive if particle.age < particle.life]

    def draw(self, canvas: pygame.Surface, top: int = 0, left: int = 0) -> None:
        for particle in self._alive:
            frame = particle.look[particle.age * len(particle.look) // particle.life]
            canvas.blit(frame, frame.get_rect(center=(particle.x + left, particle.y + top)))


def confetti(*colours: Colour) -> list[Frames]:
    """For each colour, a scrap of paper that tumbles."""

    def scrap(colour: Colour, size: tuple[int, int]) -> pygame.Surface:
        surface = pygame.Surface(size)
        surface.fill(colour)
        return surface

    return [
        [scrap(colour, size) for size in ((6, 4), (4, 2), (4, 6), (2, 4))] * 2 for colour in colours
    ]
