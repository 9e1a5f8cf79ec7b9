"""What the cabinet asks of its devices, and stand-ins that need no hardware."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from kiosk.base.controls import Button, Panel
from kiosk.base.stick import Stick


class Controller(Protocol):
    def poll(self, panel: Panel) -> None:
        """Report what has happened since the last tick. Never waits."""

    def close(self) -> None: ...


class Sticks(Protocol):
    def present(self) -> list[Stick]:
        """Called once a tick. Never waits."""

    def close(self) -> None: ...


class ScriptedJoystick:
    """A joystick that an autoplayer or a test controls."""

    def __init__(self, seat: int = 0) -> None:
        self._seat = seat
        self._moves: Iterator[Button] = iter(())
        self.busy = False

    def perform(self, moves: Iterable[Button]) -> None:
        """Hold each of `moves` for one tick."""
        self._moves, self.busy = iter(moves), True

    def poll(self, panel: Panel) -> None:
        buttons = next(self._moves, None)
        self.busy = buttons is not None
        panel.hold(self, buttons or Button.NONE, self._seat)

    def close(self) -> None:
        pass
