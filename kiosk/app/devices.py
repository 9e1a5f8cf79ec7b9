"""The real machine's clock, screen, loudspeaker, controls and sticks."""

import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.base.folders import cache_folder
from kiosk.base.jobs import Jobs
from kiosk.engine.audio import Audio, Speaker
from kiosk.engine.voice.mixer import MixerVoice
from kiosk.hardware.gpio import GpioButtons
from kiosk.hardware.gpio_config import config_file, read_wiring
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.mounts import is_in_memory
from kiosk.hardware.window import Window
from kiosk.ui import sounds

if TYPE_CHECKING:
    from kiosk.app.cabinet import Cabinet

log = logging.getLogger(__name__)


class Devices:
    """All that the loop takes from the machine. A test hands the loop stand-ins instead."""

    threaded = True
    """Whether slow work runs on threads beside the loop."""

    def __init__(self, stick_folder: Path | None = None) -> None:
        """Each folder in `stick_folder` acts as a stick."""
        self._stick_folder = stick_folder

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def open_window(self, *, fullscreen: bool) -> Window:
        return Window(fullscreen=fullscreen)

    def open_speaker(self, *, speaks: bool = True) -> Audio:
        """Open the speaker, which is silent until the cabinet has applied its settings."""
        voice = MixerVoice(cache_folder() / "speech") if speaks else None
        audio = Speaker(
            cache_folder() / "sounds", Jobs(), volume=0, music=False, effects=False, voice=voice
        )
        audio.prepare(*sounds.EFFECTS, sounds.TITLE, sounds.MENU, sounds.VICTORY, sounds.DEFEAT)
        return audio

    def open_gpio(self) -> GpioButtons:
        return GpioButtons(read_wiring(config_file()))

    def is_in_memory(self, folder: Path) -> bool:
        return is_in_memory(folder)

    def connect_joysticks(self, joysticks: Joysticks) -> None:
        joysticks.connect_to_system()

    def connect_usb(self, cabinet: "Cabinet") -> None:
        """Connect the cabinet to the USB sticks and webcams, for which the title does not wait."""
        from kiosk.hardware.cards.reader import WebcamReader
        from kiosk.hardware.cards.webcams import find_webcams
        from kiosk.hardware.folder_sticks import FolderSticks
        from kiosk.hardware.usb_sticks import find_usb_sticks

        if usb := find_usb_sticks():
            cabinet.sticks.append(usb)
        if webcams := find_webcams():
            cabinet.cards = WebcamReader(webcams)
        if self._stick_folder:
            log.info("Folders in %s act as sticks", self._stick_folder)
            cabinet.sticks.append(
                FolderSticks(self._stick_folder, Jobs(), lambda: cabinet.loader.exporting)
            )
