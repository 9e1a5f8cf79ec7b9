"""What the cabinet can make heard, and why not."""

import shutil
from dataclasses import dataclass

from kiosk.base.i18n import N_

PICO = "pico2wave"

NO_DEVICE = N_(
    "There is no sound device. Connect a loudspeaker, or switch on a screen that has one."
)
MUTED = N_("The volume is 0. Turn it up in the settings.")
NO_PICO = N_(
    "The speech program Pico is missing. Run install.sh again, or install libttspico-utils."
)


def has_pico() -> bool:
    return shutil.which(PICO) is not None


@dataclass(frozen=True)
class Hearing:
    """The settings for music and effects have no say in it: a question's sound is neither."""

    device: bool = True
    volume: bool = True
    pico: bool = True

    @property
    def recordings(self) -> bool:
        return self.device and self.volume

    @property
    def speech(self) -> bool:
        return self.recordings and self.pico

    def reasons(self) -> list[str]:
        """What is missing and what to do about it, untranslated."""
        needs = {NO_DEVICE: self.device, MUTED: self.volume, NO_PICO: self.pico}
        return [reason for reason, is_met in needs.items() if not is_met]


NOTHING = Hearing(volume=False)
