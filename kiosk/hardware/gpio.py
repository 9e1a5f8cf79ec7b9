"""Buttons wired to the Pi's pins, through gpiozero. Whatever fails here, the cabinet runs on."""

import logging
import warnings
from collections import deque
from functools import partial
from typing import Any

from kiosk.base.controls import Button, Panel
from kiosk.base.i18n import N_, Phrase
from kiosk.hardware.gpio_config import Wiring

log = logging.getLogger(__name__)

BOUNCE_SECONDS = 0.008
"""An edge is reported only after this long, so a larger value adds lag and loses quick taps."""

NO_GPIO = N_("The GPIO pins cannot be used ({reason}). On a Pi, run install.sh again.")
PIN_BUSY = N_("GPIO {pin} cannot be used ({reason}). Switch off what uses it, or take another pin.")


class GpioButtons:
    def __init__(self, wiring: Wiring, pin_factory: Any = None) -> None:
        """Without a `pin_factory`, gpiozero finds the board's own."""
        self.problems = list(wiring.problems)
        self.powering_off = False
        """The shutdown button is down."""
        self._wiring = wiring
        self._edges: deque[tuple[int, bool]] = deque()  # gpiozero's thread only appends
        self._buttons: list[Any] = []
        pins = [*wiring.buttons, *([wiring.shutdown] if wiring.shutdown else [])]
        if pins:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # gpiozero warns of every driver that it tries
                self._open(pins, pin_factory)

    @property
    def seats(self) -> set[int]:
        return {binding.seat or 0 for binding in self._wiring.buttons.values()}

    def _open(self, pins: list[int], pin_factory: Any) -> None:
        import gpiozero

        for pin in pins:
            try:
                button = gpiozero.Button(pin, bounce_time=BOUNCE_SECONDS, pin_factory=pin_factory)
                self._buttons.append(button)
                button.when_pressed = partial(self._note, pin, True)
                button.when_released = partial(self._note, pin, False)
            except gpiozero.BadPinFactory as error:
                self.problems.append(Phrase(NO_GPIO, {"reason": error}))
                return
            except Exception as error:  # noqa: BLE001 - lgpio's errors share no narrower base
                self.problems.append(Phrase(PIN_BUSY, {"pin": pin, "reason": error}))
        log.info("%d GPIO buttons", len(self._buttons))

    def _note(self, pin: int, down: bool) -> None:
        self._edges.append((pin, down))

    def poll(self, panel: Panel) -> None:
        while self._edges:
            pin, down = self._edges.popleft()
            if pin == self._wiring.shutdown:
                self.powering_off = down
            else:
                button, seat = self._wiring.buttons[pin]
                panel.hold(("gpio", pin), button if down else Button.NONE, seat)

    def close(self) -> None:
        for button in self._buttons:
            button.close()
