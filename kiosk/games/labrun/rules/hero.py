"""How the hero moves, in one routine that reads from top to bottom."""

from typing import NamedTuple

from kiosk.base.controls import Button, Input
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.bodies import Body
from kiosk.games.labrun.rules.level import (
    BELTS,
    BLOCKS,
    FLOOR,
    FLOOR_ROW,
    GROUND,
    SPRING,
    STEAM,
    TILE,
    Cell,
    Tiles,
)

_JUMP = Button.A | Button.UP
_STANDSTILL = 0.05


class Intent(NamedTuple):
    """One tick's controls, as the game understands them."""

    across: int = 0
    pushed: bool = False
    """Whether the joystick was pushed that way in this very tick."""
    jump: bool = False
    jumping: bool = False
    """Whether the jump button is still held."""
    duck: bool = False
    vacuum: bool = False
    run: bool = False

    @classmethod
    def of(cls, pad: Input) -> "Intent":
        return _intent(pad.held, pad.pressed)


@CACHES.keep_last(64)  # flags are slow, and most ticks are like the one before
def _intent(held: Button, pressed: Button) -> Intent:
    across = (Button.RIGHT in held | pressed) - (Button.LEFT in held | pressed)
    return Intent(
        across,
        pushed=bool(across) and (Button.RIGHT if across > 0 else Button.LEFT) in pressed,
        jump=bool(pressed & _JUMP),
        jumping=bool(held & _JUMP),
        duck=Button.DOWN in held and not across,
        vacuum=Button.B in held,
        run=Button.RUN in held,
    )


class Hero(Body):
    def __init__(self, x: float, y: float) -> None:
        super().__init__(x, y, tuning.WIDTH, tuning.HEIGHT, grounded=True)
        self.facing = 1
        self.stamina = 1.0
        self.sprinting = self.jumped = False
        self.sprung: Cell | None = None
        """The spring that has thrown the hero in this tick."""
        self.stunned = self.protected = 0
        self.safe = (x, y)
        """The last place on plain floor with no basin near."""
        self._rising = False
        self._coyote = self._buffer = 0
        self._since_push, self._last_push = tuning.DOUBLE_PUSH_TICKS, 0
        self._dashing = self._winded = False

    @property
    def ducking(self) -> bool:
        return self.height == tuning.DUCKED_HEIGHT

    @property
    def nozzle(self) -> tuple[float, float]:
        return self.x + self.facing * tuning.NOZZLE[0], self.y - tuning.NOZZLE[1]

    def update(self, intent: Intent, tiles: Tiles, *, vacuuming: bool = False) -> Cell | None:
        """Move by one tick, and return the block that the head has bumped, if any."""
        self.protected = max(0, self.protected - 1)
        if self.stunned:
            self.stunned, intent = self.stunned - 1, Intent()
        self.height = tuning.DUCKED_HEIGHT if intent.duck and self.grounded else tuning.HEIGHT
        self._sprint(intent, able=not vacuuming)
        self._steer(intent, vacuuming=vacuuming)
        self._jump(intent)
        going_up = self.vy < 0
        self.fall()
        self._float_on_steam(tiles)
        self._move_with_belt(tiles)
        hit = self.overhead(tiles, tuning.HEAD_MAGNET) if going_up and self.vy >= 0 else []
        hit += self.move_down(tiles)
        self._bounce(tiles)
        if self.y == FLOOR and self._is_safe(tiles):
            self.safe = (self.x, self.y)
        return next((cell for cell in hit if tiles.mark(*cell) in BLOCKS), None) if hit else None

    def _is_safe(self, tiles: Tiles) -> bool:
        plain = self.grounded and tiles.mark(int(self.x // TILE), FLOOR_ROW) == GROUND
        return plain and not (self.at_basin(tiles, -2) or self.at_basin(tiles, 2))

    def _float_on_steam(self, tiles: Tiles) -> None:
        cell = int(self.x // TILE), int((self.y - self.height / 2) // TILE)
        if self.vy > tuning.STEAM_RISE and tiles.mark(*cell) == STEAM:
            self.vy = max(tuning.STEAM_RISE, min(self.vy, tuning.STEAM_FALL) - tuning.STEAM_LIFT)

    def _move_with_belt(self, tiles: Tiles) -> None:
        under = tiles.mark(int(self.x // TILE), int(self.y // TILE)) if self.grounded else ""
        own = self.vx
        self.vx += BELTS.get(under, 0) * tuning.BELT_SPEED
        self.vx = own if self.move_across(tiles) else 0

    def _bounce(self, tiles: Tiles) -> None:
        self.sprung, row = None, int(self.y // TILE)
        for column in self.columns if self.grounded else ():
            if tiles.mark(column, row) == SPRING:
                self.sprung, self.vy = (column, row), tuning.SPRING_JUMP
                self.grounded, self._rising, self._coyote = False, False, 0

    def _sprint(self, intent: Intent, *, able: bool) -> None:
        self._since_push += 1
        if intent.pushed:
            again = (
                intent.across == self._last_push and self._since_push <= tuning.DOUBLE_PUSH_TICKS
            )
            self._dashing, self._since_push, self._last_push = again, 0, intent.across
        elif intent.across != self._last_push:
            self._dashing = False
        wanted = bool(intent.across) and (self._dashing or intent.run)
        self._winded = wanted and (self._winded or self.stamina <= 0)  # until the sprint is let go
        self.sprinting = wanted and able and not self._winded
        change = -1 / tuning.SPRINT_TICKS if self.sprinting else 1 / tuning.SPRINT_REST_TICKS
        self.stamina = min(1, max(0, round(self.stamina + change, 9)))

    def _steer(self, intent: Intent, *, vacuuming: bool) -> None:
        limit = (
            tuning.VACUUMING_WALK if vacuuming else tuning.SPRINT if self.sprinting else tuning.WALK
        )
        friction = tuning.GROUND_FRICTION if self.grounded else tuning.AIR_FRICTION
        speed = self.vx * intent.across
        if not intent.across:
            self.vx = self.vx * friction if abs(self.vx) > _STANDSTILL else 0
            return
        if speed > limit:
            speed = max(limit, speed * friction)
        else:
            push = tuning.SPRINT_ACCELERATION if self.sprinting else tuning.ACCELERATION
            speed = min(limit, speed + push)
        self.vx, self.facing = speed * intent.across, intent.across

    def _jump(self, intent: Intent) -> None:
        self._coyote = tuning.COYOTE_TICKS + 1 if self.grounded else max(0, self._coyote - 1)
        self._buffer = tuning.BUFFER_TICKS + 1 if intent.jump else max(0, self._buffer - 1)
        self.jumped = bool(self._coyote and self._buffer)
        if self.jumped:
            self.vy = tuning.RUNNING_JUMP if abs(self.vx) > tuning.RUNNING else tuning.JUMP
            self._coyote = self._buffer = 0
            self._rising, self.grounded = True, False
        if self._rising and not intent.jumping:
            self.vy, self._rising = max(self.vy, tuning.CUT_JUMP), False

    def knock_back(self, away: int) -> None:
        self.vx, self.vy = away * tuning.KNOCK_BACK[0], tuning.KNOCK_BACK[1]
        self.stunned, self.protected = tuning.STUN_TICKS, tuning.PROTECTED_TICKS
        self.grounded, self._coyote = False, 0

    def climb_out(self) -> None:
        (self.x, self.y), self.vx, self.vy = self.safe, 0, 0
        self.grounded, self.stunned, self.protected = True, 0, tuning.PROTECTED_TICKS
