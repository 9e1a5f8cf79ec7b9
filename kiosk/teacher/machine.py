"""The cabinet's parts that the teacher's pages reach."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kiosk.base.answer_cards import CardReader
from kiosk.base.controls import Panel
from kiosk.base.health import Finding
from kiosk.engine.frame_rate import FrameMeter
from kiosk.hardware.clock import Clock
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.system import Power
from kiosk.session.backup_service import BackupService
from kiosk.session.stick_loader import StickLoader
from kiosk.storage.database import Calendar


@dataclass(frozen=True)
class Machine:
    joysticks: Joysticks
    loader: StickLoader
    backups: BackupService
    clock: Clock
    switch: Callable[[Power], bool]
    """Shuts down or restarts. It returns False if this machine is not an installed cabinet."""
    examine: Callable[[str, Path, Calendar], list[Finding]]
    """The doctor's check, given a language and the data folder. It runs in a child process."""
    has_two_seats: Callable[[], bool]
    """Whether two joysticks are known to be there."""
    cards: Callable[[], CardReader]
    panel: Panel
    meter: FrameMeter
