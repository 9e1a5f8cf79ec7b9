"""What a check of the cabinet has found."""

from enum import StrEnum
from typing import NamedTuple

from kiosk.base.i18n import N_

DEFAULT_PIN = N_("The PIN is still 1234. Change it with “kiosk pin”.")


class Health(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAULT = "fault"


class Finding(NamedTuple):
    area: str
    health: Health
    message: str
