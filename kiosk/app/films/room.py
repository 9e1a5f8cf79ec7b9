"""A card reader for the demo, whose camera films simulated pupils."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from random import Random

from kiosk.app.films.acting import LIGHTS, Actor, Grip
from kiosk.base.answer_cards import CameraState, CameraView
from kiosk.base.controls import ticks
from kiosk.base.subprocesses import Child
from kiosk.hardware.cards.child import MEGABYTES
from kiosk.hardware.cards.collecting import Collector
from kiosk.hardware.cards.sightings import Frame
from kiosk.hardware.cards.webcams import has_opencv

_FRAME_TICKS = ticks(1 / 3)
_AFTER_SECONDS = 2
"""To save time, the camera runs only for this long after the last movement."""
_DOWN_SECONDS, _CHILD_SECONDS = 2, 120


@cache
def _camera(
    seed: int, grips: tuple[tuple[int, Grip], ...]
) -> Callable[[Mapping[int, Actor], float, bool], Frame | None]:
    from kiosk.app.films.rendering import Studio
    from kiosk.hardware.cards.capture import frame_of
    from kiosk.hardware.cards.recogniser import Recogniser

    recogniser, studio = Recogniser(), Studio(seed, dict(grips), LIGHTS["bright"])
    return lambda actors, seconds, aiming: frame_of(
        studio.jpeg(actors, seconds), seconds, recogniser, aiming=aiming
    )


def _film(seed: int, actors: Mapping[int, Actor], seconds: float, aiming: bool) -> Frame | None:
    """The child's work."""
    grips = tuple((number, actor.grip) for number, actor in actors.items())
    return _camera(seed, grips)(actors, seconds, aiming)


class FilmedRoom:
    """A `CardReader` with the real recogniser and collector.

    Its time is counted in ticks and `update` waits for each frame, so a seed gives one result.
    """

    def __init__(self, seed: int, cards: Iterable[int] = range(1, 29)) -> None:
        self.view: CameraView | None = None
        self.frames = 0
        self._seed, self._installed = seed, has_opencv()
        self._actors = {card: Actor(Random(f"{seed} {card}"), tilt=20, clumsy=0) for card in cards}
        self._up: dict[int, int] = {}
        self._collector, self._child = Collector(), Child(MEGABYTES, numpy=True)
        self._on = self._aiming = False
        self._tick, self._film_until = 0, 0.0

    @property
    def _seconds(self) -> float:
        return self._tick / ticks(1)

    @property
    def settled(self) -> bool:
        """Whether every card has come to rest, and has been filmed for long enough to be read."""
        return self._seconds > self._film_until

    def hold(self, card: int, option: int) -> None:
        """The pupil raises the card or turns it. If it shows that already, they show it anew."""
        if self._up.get(card) == option:
            self.lower(card)
        actor = self._actors[card]
        actor.wait_until(self._seconds)
        (actor.turn_to if card in self._up else actor.raise_card)(option)
        self._up[card] = option
        self._keep_filming(actor.rests_at + _AFTER_SECONDS)

    def lower(self, card: int) -> None:
        if self._up.pop(card, None) is not None:
            actor = self._actors[card]
            actor.wait_until(self._seconds)
            actor.lower(out_of_sight=True)
            actor.wait_until(actor.rests_at + _DOWN_SECONDS)
            self._keep_filming(actor.rests_at)

    def _keep_filming(self, until: float) -> None:
        self._film_until = max(self._film_until, until)

    @property
    def state(self) -> CameraState:
        if not self._installed:
            return CameraState.NOT_INSTALLED
        return CameraState.READING if self._on else CameraState.OFF

    @property
    def readings(self) -> Mapping[int, int]:
        return self._collector.readings

    def switch_on(self, *, aiming: bool = False) -> None:
        self._on, self._aiming, self.view = self._installed, aiming, None
        self._keep_filming(self._seconds + _AFTER_SECONDS)

    def switch_off(self) -> None:
        self._on, self.view = False, None
        self._collector.close_question()
        self._collector.forget_cards()
        self._child.close()

    def open_question(self, options: int) -> None:
        self._collector.open_question(options)

    def close_question(self) -> None:
        self._collector.close_question()

    def update(self) -> None:
        self._tick += 1
        if self._on and not self.settled and self._tick % _FRAME_TICKS == 0:
            work = partial(_film, self._seed, self._actors, self._seconds, self._aiming)
            if frame := self._child.run(work, _CHILD_SECONDS):
                self._collector.take(frame)
                self.view = frame.view
                self.frames += 1

    def close(self) -> None:
        self.switch_off()
