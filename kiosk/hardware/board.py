"""What the kernel tells every user about a Pi: its model, its temperature and its power supply."""

from pathlib import Path
from typing import NamedTuple

SYS = Path("/sys")


class Board(NamedTuple):
    """None stands for what this machine does not tell."""

    model: str | None = None
    degrees: int | None = None
    low_voltage: bool | None = None
    """The kernel asks the firmware every two seconds, and keeps only the last answer."""

    @property
    def is_hot(self) -> bool:
        """From 80 °C on, the firmware slows the processor down."""
        return (self.degrees or 0) >= 80

    def worst_with(self, other: "Board") -> "Board":
        degrees = [one.degrees for one in (self, other) if one.degrees is not None]
        alarms = [one.low_voltage for one in (self, other) if one.low_voltage is not None]
        return Board(
            other.model or self.model, max(degrees, default=None), max(alarms, default=None)
        )


def read_board() -> Board:
    """On a PC, the first thermal zone may be anything, so only a Pi's is read."""
    model = _text(SYS / "firmware/devicetree/base/model")
    if not model.startswith("Raspberry Pi"):
        return Board(model or None)
    heat = _text(SYS / "class/thermal/thermal_zone0/temp")
    alarms = (
        _text(sensor / "in0_lcrit_alarm")
        for sensor in SYS.glob("class/hwmon/*")
        if _text(sensor / "name") == "rpi_volt"
    )
    alarm = next(alarms, "")
    return Board(
        model, int(heat) // 1000 if heat.isdecimal() else None, alarm == "1" if alarm else None
    )


def _text(file: Path) -> str:
    try:
        return file.read_text(errors="replace").strip("\0\n ")
    except OSError:
        return ""
