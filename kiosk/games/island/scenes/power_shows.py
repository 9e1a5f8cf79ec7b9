"""How each move and each trick looks: when it is made, and while it lasts."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import pygame
from pygame import Vector2

from kiosk.engine import palette
from kiosk.engine.motion import arc, looping, wave
from kiosk.engine.particles import Frames
from kiosk.engine.sprites import enlarged, shadowed
from kiosk.games.island import CACHES
from kiosk.games.island.art import sheets
from kiosk.games.island.art.duel_props import prop
from kiosk.games.island.art.trainers import trainer_frames
from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.rules.powers import Turn
from kiosk.games.island.rules.turns import move_in, trick_in
from kiosk.games.island.scenes.flights import (
    Flight,
    bounce,
    circle,
    drop,
    fan,
    grow,
    hand_over,
    lob,
    rain,
    weave,
)
from kiosk.ui.art.icons import icon

_MIRAGE = (palette.BLUE, palette.SKY, palette.ICE, palette.WHITE)
_DOUBLE = Vector2(-84, -64)
"""The centre of the trainer's double, from the trainer's feet."""


class Places(NamedTuple):
    """The chests of those who fight, and the height of the ground."""

    friend: Vector2
    pupil: Vector2
    rival: Vector2
    ground: int

    def below(self, chest: Vector2) -> Vector2:
        return Vector2(chest.x, self.ground)

    @property
    def sky(self) -> Vector2:
        return Vector2((self.pupil.x + self.rival.x) / 2, self.ground - 100)


class Pieces:
    """The pictures that a show is made of. `small` is what the friend or the trainer throws."""

    def __init__(self, small: Frames) -> None:
        self.small = small
        self.heart, self.flame = [icon("heart", 4)], [icon("flame", 4)]
        self.sparkle = [icon(f"sparkle_{n}", 4) for n in range(3)]

    @cached_property
    def big(self) -> Frames:
        return [enlarged(frame) for frame in self.small]

    @cached_property
    def huge(self) -> Frames:
        return [enlarged(self.small[0], 3)]


Stunt = Callable[[float, Places], Vector2]
"""How far the friend is from its place, at each part of its move."""


def _hop(part: float, at: Places) -> Vector2:
    return Vector2(0, -26 * arc(part * 2 % 1, 1))


def _hover(part: float, at: Places) -> Vector2:
    return Vector2(16, -70) * min(1, 1.6 * arc(part, 1))


def _dash(part: float, at: Places) -> Vector2:
    return Vector2((at.rival.x - at.friend.x - 70) * arc(part, 1), 0)


def _swoop(part: float, at: Places) -> Vector2:
    return _dash(part, at) - (0, 80 * arc(part * 2 % 1, 1))


def _guard(part: float, at: Places) -> Vector2:
    """It jumps in front of the companion, and back."""
    way = min(1, 1.5 * arc(part, 1))
    return Vector2((at.pupil.x - at.friend.x + 84) * way, -60 * arc(way, 1))


Show = Callable[[Pieces, Places], Iterable[Flight]]


def _up(place: Vector2, by: int) -> Vector2:
    return place - (0, by)


MOVE_SHOWS: dict[str, tuple[Stunt, Show]] = {
    "krabbo": (_dash, lambda p, at: circle(p.small, at.rival, 5, 10, 80)),
    "puffino": (_hop, lambda p, at: chain(
        rain(p.small, at.pupil, 4, -110), drop(prop("life ring"), _up(at.below(at.pupil), 18))
    )),
    "medulux": (_hover, lambda p, at: chain(
        rain(p.small, at.pupil, 7), drop(p.heart, _up(at.pupil, 50), 18)
    )),
    "eiko": (_guard, lambda p, at: circle(p.small, at.pupil, 6, 100, 50)),
    "fluflu": (_swoop, lambda p, at: chain(
        weave(p.small, at.rival, at.pupil, 18, 5),
        hand_over(sheets.thing("joker", 4), at.rival, at.pupil),
    )),
    "cervimo": (_hop, lambda p, at: chain(
        rain(p.small, at.friend, 5), rain(p.small, at.pupil, 6), rain(p.flame, at.pupil, 2, -90)
    )),
    "snegli": (_hop, lambda p, at: chain(
        rain(p.small, at.friend, 4, -100), bounce(prop("letter"), at.friend, at.sky, 30, 3)
    )),
    "irrli": (_swoop, lambda p, at: chain(
        weave(p.small, at.pupil, at.rival, 60, 4), weave(p.small, at.rival, at.pupil, -60, 4)
    )),
    "moddo": (_hop, lambda p, at: lob(p.big, at.friend, _up(at.rival, 24), 110, 3)),
    "skarabi": (_hop, lambda p, at: chain(
        drop(p.huge, at.sky), circle(p.sparkle, at.sky, 10, 50, 130)
    )),
    "kaktu": (_guard, lambda p, at: circle(p.small, at.pupil, 9, 10, 90)),
    "sablissa": (_hover, lambda p, at: chain(
        drop(p.huge, at.sky), fan(p.heart, at.sky, at.pupil, 3, late=14)
    )),
    "nubo": (_hover, lambda p, at: chain(
        drop(prop("lightning"), _up(at.rival, 24), 20, 40), drop(p.huge, _up(at.rival, 96), 4)
    )),
    "zefi": (_hover, lambda p, at: chain(
        weave(p.small, at.friend, at.rival, 34, 6), rain(p.flame, at.pupil, 6, -120)
    )),
    "kitara": (_swoop, lambda p, at: weave(p.small, _up(at.friend, 110), at.pupil, 24, 9)),
    "tikko": (_dash, lambda p, at: chain(
        lob(p.small, at.friend, at.pupil, 100, 2), circle(p.flame, at.pupil, 2, 60, 40)
    )),
    "dentado": (_guard, lambda p, at: chain(
        circle(p.big, at.pupil, 3, 90, 50), rain(p.sparkle, at.pupil, 4, -100)
    )),
    "kukuron": (_hop, lambda p, at: fan(p.small, _up(at.friend, 30), at.rival, 6)),
    "flokki": (_hop, lambda p, at: grow(
        [p.small, p.big, p.huge], at.below(at.friend), at.below(at.rival)
    )),
    "narvi": (_guard, lambda p, at: chain(
        lob(p.big, at.friend, at.rival, 0, 4), rain(p.sparkle, at.rival, 5)
    )),
    "borea": (_hover, lambda p, at: weave(p.big, _up(at.friend, 90), _up(at.rival, 60), 26, 10)),
    "stelli": (_swoop, lambda p, at: chain(
        circle(p.small, at.rival, 3, 70, 20), hand_over(p.heart, at.rival, at.pupil)
    )),
    "kometo": (_dash, lambda p, at: chain(
        lob(p.big, at.friend, _up(at.rival, 120), 60),
        hand_over(sheets.thing("berry", 4), at.rival, at.pupil),
    )),
    "lunara": (_hover, lambda p, at: chain(
        drop(p.huge, _up(at.pupil, 90)), circle(p.heart, at.pupil, 8, 110, 20)
    )),
}  # fmt: skip


def _mushroom() -> Frames:
    return sheets.creature("snegli")("missile")


def trick_show(number: int, turn: Turn, p: Pieces, at: Places) -> Iterable[Flight]:
    winner, double = at.pupil if turn.right else at.rival, at.below(at.rival) + _DOUBLE
    away = Vector2(-20, at.pupil.y - 100)
    shows: dict[int, Callable[[], Iterable[Flight]]] = {
        1: lambda: chain(drop(prop("net"), double, 0, 30), rain(p.small, double, 5, -100)),
        2: lambda: lob(prop("arrow"), at.rival, away if turn.right else at.pupil, 16, 3),
        3: lambda: chain(rain(_mushroom(), at.rival, 4), circle(p.heart, at.rival, 2, 90, 20)),
        4: lambda: circle(p.small, double, 8, *((10, 110) if turn.right else (110, 10))),
        5: lambda: chain(
            weave(p.big, at.rival, at.friend, 30, 3), fan(p.flame, at.pupil, away, 3, 16)
        ),
        6: lambda: circle(p.small, at.rival - (44, 0), 7, 10, 100),
        7: lambda: rain(p.small, at.below(at.pupil) - (0, 30), 8, -110),
        8: lambda: chain(lob(p.big, at.sky, winner, 50), rain(p.heart, winner, 3, -100)),
    }  # fmt: skip
    return shows[number]()


class Prop(NamedTuple):
    """Something that stands in the arena while a move or trick lasts."""

    frames: Frames
    centre: Vector2
    sway: int = 3
    behind: bool = False

    def draw(self, canvas: pygame.Surface, tick: int, top: int) -> None:
        frame, (x, y) = looping(self.frames, tick), self.centre
        canvas.blit(frame, frame.get_rect(center=(x, y + top + wave(tick, 70, self.sway))))


def move_props(duel: Duel, p: Pieces, at: Places) -> Iterator[Prop]:
    if not ((move := move_in(duel)) and move.is_active(duel)):
        return
    if duel.friend == "puffino":
        yield Prop(prop("life ring"), _up(at.below(at.pupil), 18), 1)
    elif duel.friend == "narvi":
        yield Prop(prop("ice"), _up(at.below(at.rival), 60), 0)
    elif duel.friend == "moddo":
        yield Prop(p.small, _up(at.rival, 24), 0)
    elif duel.friend == "snegli":
        yield Prop(prop("letter"), at.sky.lerp(at.rival, 0.5 * (duel.lasting == 1)))
    elif duel.friend in ("eiko", "borea"):
        yield Prop(sheets.thing("shield", 4)[:1], at.pupil + Vector2(54, -10))
    else:
        for dx, dy in ((-34, -44), (40, -40)):
            yield Prop(p.small, at.pupil + Vector2(dx, dy), 3 if dx > 0 else -3)


@CACHES.keep_last(1)
def _double(trainer: int) -> Frames:
    return [shadowed(trainer_frames(trainer, "idle")[0], _MIRAGE)]


def trick_props(duel: Duel, p: Pieces, at: Places) -> Iterator[Prop]:
    if not (trick := trick_in(duel)):
        return
    active, front = trick.is_active(duel), at.below(at.rival) + _DOUBLE
    if duel.trick == 7:
        yield Prop(prop("cracked floe" if active else "floe"), at.below(at.pupil), 0, behind=True)
    elif active and duel.trick == 6:
        for n in range(trick.gauge(duel)[0]):
            yield Prop(prop("gear plate"), at.rival + Vector2(-44 - 22 * n, 20 - 40 * n), 2)
    elif active:
        yield {
            1: lambda: Prop(prop("net"), front + Vector2(0, 6), 1),
            2: lambda: Prop(prop("sights"), at.pupil),
            3: lambda: Prop(_mushroom(), at.rival + Vector2(-70, -20)),
            4: lambda: Prop(_double(duel.trick), front, 2),
            5: lambda: Prop(p.big, front),
            8: lambda: Prop(p.big, at.sky),
        }[duel.trick]()
