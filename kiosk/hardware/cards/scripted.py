"""Card readers without a camera, for tests and the benchmark: they are told what is held up."""

from collections.abc import Mapping
from functools import cache

from kiosk.base.answer_cards import CameraState, CameraView
from kiosk.base.controls import TICKS_PER_SECOND
from kiosk.hardware.cards.collecting import Collector
from kiosk.hardware.cards.sightings import MOST_FRAMES_A_SECOND, Frame, Sighting

_CORNERS = (-20 - 20j, 20 - 20j, 20 + 20j, -20 + 20j)


class ScriptedCards:
    """A `CardReader` that reads a card in the tick after it was shown."""

    def __init__(self) -> None:
        self.trouble: CameraState | None = None
        self.picture: CameraView | None = None
        self.aiming = False
        self.switched: list[bool] = []
        """True for each time that it was switched on, and False for off."""
        self.options = 0
        """Of the open question, or 0."""
        self._shown: dict[int, int] = {}
        self._collector = Collector()

    def hold(self, card: int, option: int) -> None:
        self._shown[card] = option

    def lower(self, card: int) -> None:
        self._shown.pop(card, None)

    @property
    def on(self) -> bool:
        return self.switched[-1:] == [True]

    @property
    def state(self) -> CameraState:
        return self.trouble or (CameraState.READING if self.on else CameraState.OFF)

    @property
    def readings(self) -> Mapping[int, int]:
        return self._collector.readings

    @property
    def view(self) -> CameraView | None:
        return self.picture if self.aiming and self.state is CameraState.READING else None

    def switch_on(self, *, aiming: bool = False) -> None:
        self.switched.append(True)
        self.aiming = aiming

    def switch_off(self) -> None:
        self.switched.append(False)
        self.aiming = False
        self.close_question()

    def open_question(self, options: int) -> None:
        self.options, self._shown = options, {}
        self._collector.open_question(options)

    def close_question(self) -> None:
        self.options = 0
        self._collector.close_question()

    def update(self) -> None:
        if self.state is CameraState.READING:
            self._look()

    def _look(self) -> None:
        self._collector.readings |= {
            card: option for card, option in self._shown.items() if option < self.options
        }

    def close(self) -> None:
        self.switch_off()


class ScriptedCamera(ScriptedCards):
    """It stands in for the child process only: the cabinet gets frames, and has all its work."""

    _tick = 0

    def _look(self) -> None:
        self._tick += 1
        if self._tick % (TICKS_PER_SECOND // MOST_FRAMES_A_SECOND) == 0:
            sightings = [_sighting(*shown) for shown in self._shown.items()]
            self._collector.begin(Frame(self._tick / TICKS_PER_SECOND, sightings))
        self._collector.go_on()


@cache
def _sighting(card: int, option: int) -> Sighting:
    corners = [45 * card + 500j + corner * (-1j) ** option for corner in _CORNERS]
    return Sighting(card, [(corner.real, corner.imag) for corner in corners])
