"""The friend's move and the trainer's trick in the arena: shows, props, badges and sounds."""

from collections.abc import Iterable, Iterator

import pygame
from pygame import Vector2

from kiosk.games.island.rules.duel import Duel
from kiosk.games.island.rules.moves import MOVES
from kiosk.games.island.rules.powers import Turn
from kiosk.games.island.rules.tricks import TRICKS
from kiosk.games.island.rules.turns import move_in
from kiosk.games.island.scenes.badges import Badge
from kiosk.games.island.scenes.duel_view import GROUND, DuelView
from kiosk.games.island.scenes.flights import Flight
from kiosk.games.island.scenes.power_shows import (
    MOVE_SHOWS,
    Pieces,
    Places,
    Prop,
    move_props,
    trick_props,
    trick_show,
)
from kiosk.games.island.scenes.scoreboard import Scoreboard
from kiosk.games.island.sound.powers import MOVE_SOUNDS, TRICK_SOUNDS
from kiosk.ui import theme
from kiosk.ui.context import UiContext

_STUNT_TICKS = 56


class PowersView:
    def __init__(self, ui: UiContext, duel: Duel, view: DuelView, board: Scoreboard) -> None:
        self._duel, self._view, self._audio = duel, view, ui.audio
        _, self._move, self._trick = ui.translator, move_in(duel), TRICKS.get(duel.trick)
        self.badges = {
            side: Badge(_(power.name), _(power.line), board.bottom(side) + 2, on_the_right=side > 0)
            for side, power in enumerate((self._move, self._trick))
            if power
        }
        """The move's badge has the key 0, and the trick's the key 1."""
        self._set_gauges(duel)
        for badge in self.badges.values():
            badge.open()
        self._preparing = self._prepare()
        self._calm = ui.calm
        self._of_move: Pieces | None = None
        self._of_trick: Pieces | None = None
        self._flights: list[Flight] = []
        self._props: list[Prop] = []
        self._tick, self._since_move = 0, _STUNT_TICKS
        view.overlay = self

    def _prepare(self) -> Iterator[None]:
        if friend := self._view.friend:
            self._audio.prepare(MOVE_SOUNDS[self._duel.friend])
            self._of_move = Pieces(friend.frames("missile"))
            yield
        if self._duel.trick:
            self._audio.prepare(TRICK_SOUNDS[self._duel.trick])
            self._of_trick = Pieces(self._view.rival.frames("missile"))

    @property
    def _places(self) -> Places:
        view = self._view
        fighters = (view.friend or view.pupil, view.pupil, view.rival)
        friend, pupil, rival = (Vector2(fighter.chest) for fighter in fighters)
        return Places(friend, pupil, rival, GROUND)

    def _set_gauges(self, duel: Duel) -> None:
        if self._move:
            self.badges[0].set_gauge(duel.charge, self._move.needs)
        if self._trick:
            lit, dots = self._trick.gauge(duel)
            self.badges[1].set_gauge(0 if duel.trick_stopped else lit, dots)

    def catch_up(self, duel: Duel) -> None:
        """Show the gauges, and what lasts, as they are in this duel."""
        self._set_gauges(duel)
        self._props = []
        for pieces, props in ((self._of_move, move_props), (self._of_trick, trick_props)):
            if pieces and not duel.over:
                self._props += props(duel, pieces, self._places)

    def _launch(self, flights: Iterable[Flight]) -> None:
        self._flights += (flight._replace(start=flight.start + self._tick) for flight in flights)

    def show_move(self) -> str:
        """Like the next two, it returns the name to call out."""
        if self._of_move:
            self._audio.play(MOVE_SOUNDS[self._duel.friend])
            self._launch(MOVE_SHOWS[self._duel.friend][1](self._of_move, self._places))
            self._since_move = 0
        badge, move = self.badges[0], MOVES[self._duel.friend]
        badge.set_gauge(move.needs, move.needs)
        if self._duel.moves_made == 1:
            badge.open()
        return badge.name

    def show_pay_off(self, turn: Turn) -> str:
        """An earlier move takes effect."""
        if self._of_move:
            view = self._view
            self._audio.play(MOVE_SOUNDS[self._duel.friend])
            where = view.rival if turn.right else view.pupil
            view.particles.burst([self._of_move.small], where.chest, 7, force=5)
        return self.badges[0].name

    def show_trick(self, turn: Turn) -> str:
        if self._of_trick:
            self._audio.play(TRICK_SOUNDS[self._duel.trick])
            self._launch(trick_show(self._duel.trick, turn, self._of_trick, self._places))
        return self.badges[1].name

    def cheer(self, *, won: bool) -> None:
        if won and (friend := self._view.friend):
            self._since_move, friend.offset = _STUNT_TICKS, Vector2()
            friend.strike("cheer")

    def update(self, *, may_open: bool) -> None:
        next(self._preparing, None)
        for badge in self.badges.values():
            badge.update(may_open=may_open)
        self._tick += 1
        self._flights = [f for f in self._flights if self._tick < f.start + f.ticks]
        if (friend := self._view.friend) and self._since_move < _STUNT_TICKS:
            self._since_move += 1
            part = self._since_move / _STUNT_TICKS
            friend.offset = MOVE_SHOWS[self._duel.friend][0](part, self._places)
            friend.strike("attack" if part < 1 else "idle", released=0.15 < part < 1)

    def draw_badges(self, canvas: pygame.Surface, floor: int, *, may_open: bool) -> None:
        for badge in self.badges.values():
            badge.draw(canvas, floor, may_open=may_open)

    def draw(self, canvas: pygame.Surface, top: int, *, behind: bool) -> None:
        if behind and self._since_move < _STUNT_TICKS and not self._calm:
            theme.dim(canvas)
        for prop in self._props:
            if prop.behind == behind:
                prop.draw(canvas, self._tick, top)
        for flight in () if behind else self._flights:
            flight.draw(canvas, self._tick, top)
