"""The mode in which the cabinet looks best, of those that a screen lists."""

from pathlib import Path

from kiosk.hardware.screens.edid import Mode, listed_modes
from kiosk.hardware.screens.sockets import Socket, read

HD, FULL_HD = Mode(1280, 720, 60), Mode(1920, 1080, 60)
"""Twice and three times the canvas."""
_MOST_PIXELS, _MOST_PIXELS_OF_A_PI_3 = 1920 * 1200, 1280 * 1024
_LEAST_WIDTH = 1024
_SHAPE_TOLERANCE = 0.12
"""16:10 passes for 16:9, and 5:4 for 4:3."""


def is_pi_3(root: Path) -> bool:
    return b"bcm2837" in read(root / "sys/firmware/devicetree/base/compatible")


def usable_modes(socket: Socket) -> list[Mode]:
    """Those that the screen lists, the driver can send, and `video=` can ask for.

    The kernel takes the first listed mode of the size and rate, even if that is interlaced.
    """
    first: dict[tuple[int, ...], Mode] = {}
    for mode in listed_modes(socket.edid):
        first.setdefault(mode[:3], mode)
    sizes = socket.sizes()
    return [mode for mode in first.values() if not mode.interlaced and mode.size in sizes]


def modes_named(name: str, modes: list[Mode]) -> list[Mode]:
    """Those that a name like 1280x720 or 1280x720@50 stands for, the nearest to 60 Hz first."""
    named = [mode for mode in modes if name in (mode.size, str(mode))]
    return sorted(named, key=lambda mode: abs(mode.hertz - 60))


def best_mode(socket: Socket, *, pi_3: bool) -> Mode | None:
    modes = [
        mode
        for mode in usable_modes(socket)
        if 50 <= mode.hertz <= 61 and mode.width * mode.height <= _MOST_PIXELS
    ]
    if not modes:
        return None
    own = listed_modes(socket.edid)[0]

    def merits(mode: Mode) -> tuple[int, ...]:
        """The most important first."""
        pixels = mode.width * mode.height
        return (
            mode.width >= min(own.width, _LEAST_WIDTH),
            abs(mode.width / mode.height * own.height / own.width - 1) < _SHAPE_TOLERANCE,
            mode.hertz >= 59,
            pi_3 and mode[:2] == HD[:2],
            pi_3 and pixels <= _MOST_PIXELS_OF_A_PI_3,
            mode == own,
            mode[:2] == FULL_HD[:2],
            pixels,
        )

    return max(modes, key=merits)


def is_taken_anyway(mode: Mode, socket: Socket) -> bool:
    """Whether the kernel chooses this mode when nothing is asked for."""
    return listed_modes(socket.edid)[0] == mode and socket.sizes()[0] == mode.size


def is_too_large(socket: Socket) -> bool:
    """Whether the screen's own mode is more than a Pi can fill at full speed."""
    return any(mode.width * mode.height > _MOST_PIXELS for mode in listed_modes(socket.edid)[:1])
