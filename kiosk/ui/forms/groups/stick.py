"""Which movements of the joystick are meant as a throw."""

from kiosk.base.controls import STICK, Button, Input, direction
from kiosk.ui.input_filters import MENU_QUIET_TICKS

FIRM_TICKS = 4
"""The second switch of a diagonal closes within this time, and a bounce is over."""
CALM_TICKS = 6
"""After so long in the centre, the stick has stopped swinging."""
_CHATTER_TICKS = 2
"""A worn switch opens for so long while it is held."""


class Throws:
    """One throw for each straight push from the centre.

    A push counts once it is firm. If the stick was calm before, a shorter flick counts as it ends.
    Nothing counts until the stick has been left alone once, as pupils may arrive at a run.
    """

    def __init__(self) -> None:
        self.aim = Button.NONE
        """The push that is about to count."""
        self.is_askew = False
        """A push has turned out to be a diagonal in this tick."""
        self._awake = self._was_calm = False
        self._rest = self._firm = 0
        self._last = Button.NONE

    def made(self, pad: Input) -> Button:
        stick, thrown = (pad.held | pad.pressed) & STICK, Button.NONE
        if stick and not self.aim and self._begins_a_push(pad.pressed & STICK, stick):
            self.aim, self._firm, self._was_calm = stick, 0, self._rest >= CALM_TICKS
        self.is_askew = bool(self.aim and stick) and (stick != self.aim or stick.bit_count() > 1)
        self._firm += bool(self.aim and stick)
        if self.is_askew:
            self.aim = Button.NONE
        elif self._firm == FIRM_TICKS or not stick:
            thrown, self.aim = self.aim if stick or self._was_calm else Button.NONE, Button.NONE
        self._rest, self._last = 0 if stick else self._rest + 1, stick or self._last
        self._awake |= self._rest >= MENU_QUIET_TICKS
        return thrown

    def _begins_a_push(self, pressed: Button, stick: Button) -> bool:
        if not (self._awake and pressed):
            return False
        x, y = direction(pressed)
        crossed = direction(self._last) == (-x, -y) != (0, 0)
        return self._rest > _CHATTER_TICKS or (crossed and stick == pressed)
