"""From cards seen in single frames to answers. Distances are in sides of the card's marker."""

from collections import defaultdict
from dataclasses import dataclass, field

from kiosk.hardware.cards.sightings import Frame, Sighting

HOLD_SECONDS, HOLD_SIGHTINGS = 0.8, 3
"""For how long, and how often, a card must be seen held still. A change of grip is shorter."""
_STILL_DEGREES, _STILL_SIDES = 12, 0.6
_LONGEST_GAP_SECONDS, _LONGEST_GAP_FRAMES = 0.5, 3
"""A card that is missed for longer than both may have been turned meanwhile."""
_AWAY_SECONDS, _AWAY_FRAMES, _AWAY_BY_CHANCE = 0.7, 3, 0.002
_RAISED_SIDES = 1.0
_LOWERED_SIDES, _LOWERED_SIDES_AFTER_AWAY = 1.4, 2.5
"""A card this far below where it was held is dangling, whichever edge is on top. One that was read
and put away more likely shows a change of mind, and a pupil does not find the same height again."""
_PUT_AWAY_SECONDS = 2
"""For less than this, a card may only have been blurred on its way down."""
_TURNED_DEGREES = 50
_TWIN_FRAMES = 2
_CARDS_A_TICK = 7
"""A whole set is followed before the next frame comes."""


def _between(one: float, other: float) -> float:
    """The smaller angle between two directions."""
    return abs((one - other + 180) % 360 - 180)


@dataclass
class _Card:
    last: Sighting | None = None
    """None once it has been put away."""
    seen_at: float = 0
    missed: int = 0
    miss_rate: float = 0.2
    """The share of recent frames that missed it although it was there."""
    still: list[tuple[float, Sighting]] = field(default_factory=list)
    """Its latest sightings that agree with each other."""
    left_up: Sighting | None = None
    """Its lowest place, while it is still up from before the question."""
    left_degrees: float = 0
    """How it was turned when the question opened."""
    held: Sighting | None = None
    """Where it was when it was read, or else when the question opened."""
    was_away: bool = False
    twin_frames: int = 0

    def miss(self, seconds: float) -> None:
        self.missed += 1
        gap = seconds - self.seen_at
        if gap > _LONGEST_GAP_SECONDS and self.missed > _LONGEST_GAP_FRAMES:
            self.still.clear()
        # A far card is often missed, and must not pass for lowered because of that.
        by_chance = self.miss_rate**self.missed > _AWAY_BY_CHANCE
        if gap >= _AWAY_SECONDS and self.missed >= _AWAY_FRAMES and not by_chance:
            self.last = self.left_up = None
            self.was_away |= gap >= _PUT_AWAY_SECONDS

    def see(self, seconds: float, sighting: Sighting) -> None:
        if self.last:
            self.miss_rate = 0.9 * (1 - (1 - self.miss_rate) * 0.9**self.missed)
        self.last, self.seen_at, self.missed = sighting, seconds, 0
        if before := self.left_up:
            risen = (before.centre - sighting.centre).imag / sighting.side
            turned = _between(self.left_degrees, sighting.degrees)
            if risen > _RAISED_SIDES or turned > _TURNED_DEGREES:
                self.left_up = None
            elif risen < 0:
                self.left_up = sighting
        self.still.append((seconds, sighting))
        self.still = _since_it_moved(self.still)
        while len(self.still) > HOLD_SIGHTINGS and seconds - self.still[1][0] >= HOLD_SECONDS:
            del self.still[0]

    def answer(self, *, is_read: bool) -> int | None:
        """The option that it is held up to show, if that is sure."""
        if self.left_up or len(self.still) < HOLD_SIGHTINGS:
            return None
        (since, _), (now, latest) = self.still[0], self.still[-1]
        sunk = (latest.centre - (self.held or latest).centre).imag / latest.side
        is_anew = is_read and self.was_away
        lowered = sunk > (_LOWERED_SIDES_AFTER_AWAY if is_anew else _LOWERED_SIDES)
        options = {sighting.option for _, sighting in self.still}
        if now - since < HOLD_SECONDS or lowered or len(options) > 1:
            return None
        return options.pop()


def _since_it_moved(seen: list[tuple[float, Sighting]]) -> list[tuple[float, Sighting]]:
    """The last sightings that all agree with the very last one."""
    latest = seen[-1][1]
    degrees, centre, reach = latest.degrees, latest.centre, _STILL_SIDES * latest.side
    moved = [
        place
        for place, (_, earlier) in enumerate(seen)
        if _STILL_DEGREES < (earlier.degrees - degrees) % 360 < 360 - _STILL_DEGREES
        or abs(earlier.centre - centre) > reach
    ]
    return seen[moved[-1] + 1 :] if moved else seen


class Collector:
    """It is given all frames, also between questions, so that it knows which cards stay up."""

    def __init__(self) -> None:
        self.readings: dict[int, int] = {}
        self._cards: dict[int, _Card] = defaultdict(_Card)
        self._waiting: dict[int, list[Sighting]] = {}
        self._options, self._seconds = 0, 0.0

    def open_question(self, options: int) -> None:
        self.readings, self._options = {}, options
        for card in self._cards.values():
            card.left_up = card.held = card.last
            card.left_degrees = card.last.degrees if card.last else 0
            card.was_away, card.twin_frames = False, 0
            card.still.clear()

    def close_question(self) -> None:
        self._options = 0

    def interrupt(self) -> None:
        """The pictures have stopped, and the camera may point elsewhere when they go on."""
        self._waiting.clear()
        for card in self._cards.values():
            card.still.clear()
            card.held = None

    def forget_cards(self) -> None:
        """Nobody is filmed for a while. The readings stay."""
        self._waiting.clear()
        self._cards.clear()

    @property
    def is_busy(self) -> bool:
        """Whether some cards of the frame that was begun are still to be looked at."""
        return bool(self._waiting)

    def take(self, frame: Frame) -> None:
        self.begin(frame)
        while self._waiting:
            self.go_on()

    def begin(self, frame: Frame) -> None:
        """A class's cards are too much for one tick, so call `go_on` until it is not busy."""
        self._seconds, self._waiting = frame.seconds, {number: [] for number in self._cards}
        for sighting in frame.sightings:
            self._waiting.setdefault(sighting.number, []).append(sighting)

    def go_on(self) -> None:
        for _ in range(min(_CARDS_A_TICK, len(self._waiting))):
            self._follow(*self._waiting.popitem())

    def _follow(self, number: int, sightings: list[Sighting]) -> None:
        card = self._cards[number]
        if not sightings:
            card.miss(self._seconds)
        elif len(sightings) == 1:
            card.see(self._seconds, sightings[0])
            self._read(number, card)
        else:
            card.still.clear()
            card.twin_frames += 1
            if self._options and card.twin_frames >= _TWIN_FRAMES:
                self.readings.pop(number, None)  # it may have come from the other pupil

    def _read(self, number: int, card: _Card) -> None:
        option = card.answer(is_read=number in self.readings)
        if option is None or option >= self._options or card.twin_frames >= _TWIN_FRAMES:
            return
        if self.readings.get(number) != option or not card.held:
            self.readings[number], card.held, card.was_away = option, card.last, False
