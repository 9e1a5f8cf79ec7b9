"""Entering a secret sequence of pushes and presses. The screen shows only a dot for each."""

from collections.abc import Callable, Sequence

import pygame

from kiosk.base.controls import Button, Input, ticks
from kiosk.engine import palette
from kiosk.engine.motion import arc, looping, shiver
from kiosk.engine.text import CENTRE, Style, write
from kiosk.session.sign_in import SignInThrottle
from kiosk.storage.pupils.players import Player
from kiosk.ui import sounds, theme
from kiosk.ui.art.avatars import avatar_frames
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Flicks, Guard, pointed_at
from kiosk.ui.page import BODY, Action, Page

LENGTH = 4

_PANEL = pygame.Rect(130, 70, 380, 232)
_SYMBOLS = {
    Button.UP: "arrow_up",
    Button.DOWN: "arrow_down",
    Button.LEFT: "arrow_left",
    Button.RIGHT: "arrow_right",
    Button.A: theme.A,
}
_SYMBOL_RECTS = [
    pygame.Rect(BODY.centerx - 108 + n * 44, 262, 40, 32) for n in range(len(_SYMBOLS))
]


class SecretPage(Page):
    still = True

    def __init__(
        self,
        ui: UiContext,
        heading: str,
        avatar: str,
        *,
        entered: Callable[[Sequence[Button]], object],
        back: Action,
    ) -> None:
        super().__init__(ui, heading, back)
        _ = ui.translator
        self.message = _("Four moves. Nobody should watch!")
        self.locked = False
        self._avatar, self._entered = avatar, entered
        self._steps: list[Button] = []
        self._guard = Guard()
        self._flicks = Flicks()
        self._changed_at = self._refused_at = -100

    def watched(self) -> object:
        return self.message, self.locked

    def refuse(self, message: str) -> None:
        self.ui.audio.play(sounds.DENIED)
        self.message, self._refused_at = message, self.age

    def act(self, pad: Input) -> None:
        pad = self._guard.filter(pad) if not self._steps else pad
        step = self._flicks.made(pad) or pad.pressed & Button.A
        if (hit := pointed_at(_SYMBOL_RECTS, pad)) is not None:
            step = list(_SYMBOLS)[hit]
        if Button.B in pad.pressed:
            if self._steps:
                self.ui.audio.play(sounds.ERASE)
                self._steps.pop()
            else:
                self.go_back()
        elif step and not self.locked:
            self.ui.audio.play(sounds.KEY)  # the same for every move
            self._steps.append(step)
            self._changed_at = self.age
            if len(self._steps) == LENGTH:
                steps, self._steps = self._steps, []
                self._entered(steps)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self.ui.translator
        return [theme.Hint(theme.B, _("Delete") if self._steps else _("Back"))]

    def draw_body(self, canvas: pygame.Surface) -> None:
        theme.panel(canvas, _PANEL)
        theme.standing(
            canvas, looping(avatar_frames(self._avatar, "idle"), self.age), (BODY.centerx, 162)
        )
        shake = shiver(self.age - self._refused_at, 20, 8)
        for n in range(LENGTH):
            hop = (
                round(8 * arc(self.age - self._changed_at, 10)) if n == len(self._steps) - 1 else 0
            )
            dot = icon("lock" if self.locked else "dot" if n < len(self._steps) else "dot_empty", 4)
            theme.place(canvas, dot, center=(BODY.centerx - 72 + n * 48 + shake, 194 - hop))
        colour = palette.PINK if self._refused_at >= 0 else palette.WHITE
        write(
            canvas,
            self.message,
            (_PANEL.left + 14, 220, _PANEL.width - 28, 42),
            Style(colour, across=CENTRE),
        )
        for symbol, rect in zip(_SYMBOLS.values(), _SYMBOL_RECTS, strict=True):
            theme.panel(canvas, rect, theme.BUTTON)
            theme.place(canvas, icon(symbol), center=rect.center)


def new_secret_page(
    ui: UiContext, player: Player, keep: Callable[[str], object], back: Action
) -> SecretPage:
    """A page that asks for a new secret twice, and passes its hash to `keep`."""
    _, first = ui.translator, list[Button]()

    def entered(steps: Sequence[Button]) -> None:
        if not first:
            first.extend(steps)
            ui.audio.play(sounds.CONFIRM)
            page.message = _("Once more, so that you remember it.")
        elif first == steps:
            ui.audio.play(sounds.UNLOCK)
            keep(player.hashed(steps))
        else:
            first.clear()
            page.refuse(_("Those were different. Start again!"))

    page = SecretPage(ui, _("Make up your secret code"), player.look, entered=entered, back=back)
    return page


class SignIn(SecretPage):
    def __init__(
        self, ui: UiContext, player: Player, throttle: SignInThrottle, *, then: Action, back: Action
    ) -> None:
        _ = ui.translator
        heading = _("Your secret code, {name}?", name=player.nickname)
        super().__init__(ui, heading, player.look, entered=self._check, back=back)
        self._player, self._throttle, self._then = player, throttle, then

    def act(self, pad: Input) -> None:
        _, wait = self.ui.translator, self._throttle.wait_for(self._player)
        if wait:
            seconds = -(-wait // ticks(1))
            self.message = _("Wait {seconds} s, or go back and play as a guest.", seconds=seconds)
        elif self.locked:
            self.message = _("That was not it. Try again!")
        self.locked = wait > 0
        super().act(pad)

    def _check(self, steps: Sequence[Button]) -> None:
        _ = self.ui.translator
        if self._throttle.admits(self._player, steps):
            self.ui.audio.play(sounds.UNLOCK)
            self._then()
        else:
            self.refuse(_("That was not it. Try again!"))
