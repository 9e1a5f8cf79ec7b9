"""Printed answer cards, and what a class quiz asks of the camera that reads them."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from kiosk.base.i18n import N_

CARDS = 40
"""The cards of a set are numbered from 1 to this."""
OPTION_LETTERS = "ABCD"
NO_OPENCV = N_(
    "The program that reads cards is not installed. Run install.sh again, with a network."
)
NO_EXTRA = N_("Reading cards needs OpenCV. Install the extra: pip install 'arcade-kiosk[cards]'")
_OTHER_MARKERS = {9: 43, 10: 45, 18: 46}
"""Markers 8, 9 and 17 are their own mirror images, and 17 is a mere spot in a dark frame."""


def marker_of(card: int) -> int:
    """The card's marker in OpenCV's DICT_4X4_50."""
    return _OTHER_MARKERS.get(card, card - 1)


class CameraState(Enum):
    NOT_INSTALLED = auto()
    """The extra `cards` is missing."""
    UNPLUGGED = auto()
    OFF = auto()
    """A camera is there, and nothing is using it."""
    STARTING = auto()
    READING = auto()
    FAILED = auto()
    """A camera is there, but gives no pictures. It is tried again by itself."""


class SeenCard(NamedTuple):
    number: int
    corners: Sequence[tuple[int, int]]
    """In the pixels of the `CameraView`."""


class CameraView(NamedTuple):
    """A small picture for aiming the camera. It is never stored."""

    size: tuple[int, int]
    rgb: bytes
    cards: Sequence[SeenCard]


class CardReader(Protocol):
    """None of this waits."""

    @property
    def state(self) -> CameraState: ...

    @property
    def readings(self) -> Mapping[int, int]:
        """By card, the index of the option that it last surely showed for the open question."""

    @property
    def view(self) -> CameraView | None:
        """Only while it is switched on for aiming."""

    def switch_on(self, *, aiming: bool = False) -> None:
        """Read cards until `switch_off`, with whichever camera is plugged in meanwhile."""

    def switch_off(self) -> None:
        """It may be off already."""

    def open_question(self, options: int) -> None:
        """Forget the readings. A card that is still up from before must be shown anew."""

    def close_question(self) -> None:
        """The readings stay as they are."""

    def update(self) -> None:
        """Called once a tick."""

    def close(self) -> None: ...


class NoCardReader:
    """The reader of a cabinet that has no camera."""

    state = CameraState.UNPLUGGED
    readings: Mapping[int, int] = {}
    view: CameraView | None = None

    def switch_on(self, *, aiming: bool = False) -> None:
        pass

    def switch_off(self) -> None:
        pass

    def open_question(self, options: int) -> None:
        pass

    def close_question(self) -> None:
        pass

    def update(self) -> None:
        pass

    def close(self) -> None:
        pass
