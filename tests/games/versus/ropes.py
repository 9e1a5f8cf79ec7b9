"""Helpers that play a tug of war between two pupils."""

from random import Random

from kiosk.base.controls import Button
from kiosk.games.versus.game import VERSUS
from kiosk.games.versus.scenes.computer import think_and_push
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.games.versus.scenes.review import Review


def challenge(room, pack, pupil, rival, _=str):
    """Go from the title screen to the match's “are you ready?”."""
    room.open_game(pupil, room.stock(pack).key, VERSUS)
    room.pick(_("Somebody else"), rival)


def line_up(room):
    room.tap(Button.UP, seat=0)
    room.tap(Button.UP, seat=1)
    room.wait(3.1)


def answer(room, seat, *, right=True):
    panel = room.scene.panels[seat]
    room.do(think_and_push(panel, 80, right=right, rng=Random(1)), seat)


def win(room, seat):
    """Both push at once, and only one of them knows the answers."""
    scene = room.scene

    def player(number):
        while scene.pulling:
            moves = think_and_push(scene.panels[number], 40, right=number == seat, rng=Random(1))
            while scene.pulling and (buttons := next(moves, None)) is not None:
                yield buttons

    room.joysticks[1 - seat].perform(player(1 - seat))
    room.do(player(seat), seat)


def see_the_splash(room):
    while isinstance(room.scene, MatchScene):
        room.wait(0.5)
    room.wait(0.5)


def see_it_out(room):
    see_the_splash(room)
    for seat in (0, 1):
        if isinstance(room.scene, Review):
            room.tap(Button.B, seat=seat)
    room.wait(1.5)
