"""The wait that follows wrong tries at a pupil's secret."""

from collections.abc import Sequence

from kiosk.base.controls import Button, ticks
from kiosk.storage.pupils.players import Player

FREE_TRIES = 3
PENALTY_TICKS = ticks(15)


class SignInThrottle:
    """Checks secrets. After a few wrong tries, each further one has to wait."""

    def __init__(self) -> None:
        self._tick = 0
        self._failures: dict[str, tuple[int, int]] = {}

    def update(self) -> None:
        self._tick += 1

    def wait_for(self, player: Player) -> int:
        count, last = self._failures.get(player.id, (0, 0))
        return max(0, last + PENALTY_TICKS - self._tick) if count >= FREE_TRIES else 0

    def admits(self, player: Player, steps: Sequence[Button]) -> bool:
        count, _ = self._failures.pop(player.id, (0, 0))
        if player.hashed(steps) == player.secret:
            return True
        self._failures[player.id] = (count + 1, self._tick)
        return False
