"""Keeps pygame's mixer open, on a sound device that may come late, go and return."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import pygame

from kiosk.base.controls import ticks
from kiosk.engine import synth

log = logging.getLogger(__name__)

RETRY_TICKS = ticks(5)
_BUFFER = 512  # samples: 16 ms
_CHANNELS = 12


class Mixer:
    """HDMI has no sound while the television is off, and a USB loudspeaker can be pulled."""

    def __init__(self) -> None:
        self.is_open = False
        self._wait = self._ticks_open = 0
        self._has_complained = False
        """A device may open and fail again at every try, and that must not fill the log."""

    def reopen(self) -> bool:
        """Call it once a tick. It returns True in the tick in which the mixer opens."""
        if self.is_open:
            self._ticks_open += 1
            if self._ticks_open == RETRY_TICKS:
                self._has_complained = False
                log.info("Sound is on")
            return False
        self._wait -= 1
        if self._wait <= 0:
            self._wait, self._ticks_open = RETRY_TICKS, 0
            self._open()
        return self.is_open

    def has_failed(self) -> bool:
        """After a write that fails, SDL plays into nothing until the device is opened anew."""
        if not (self.is_open and _removals()):
            return False
        self._complain("the device has gone")
        return True

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            pygame.mixer.quit()

    def _open(self) -> None:
        try:
            # Effects are raw samples, so the format must be ours even if `pygame.init` came first.
            pygame.mixer.quit()
            _removals()  # they are about the device that was open before
            with _stderr_silenced() if self._has_complained else nullcontext():
                pygame.mixer.init(synth.RATE, -16, 1, _BUFFER, allowedchanges=0)
        except pygame.error as error:
            self._complain(error)
        else:
            pygame.mixer.set_num_channels(_CHANNELS)
            self.is_open = True

    def _complain(self, reason: object) -> None:
        if not self._has_complained:
            log.warning("No sound for now: %s", reason)
        self._has_complained = True


def _removals() -> list[pygame.Event]:
    """Takes them off the queue. A webcam's microphone does not count."""
    if not pygame.display.get_init():
        return []
    removed = pygame.event.get(pygame.AUDIODEVICEREMOVED, pump=False)
    return [event for event in removed if not event.iscapture]


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Silence standard error, where ALSA would print its errors again at every retry."""
    loud, quiet = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(quiet, 2)
    try:
        yield
    finally:
        os.dup2(loud, 2)
        os.close(loud)
        os.close(quiet)
