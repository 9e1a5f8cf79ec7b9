"""The input record: all that a scene ever learns about joysticks, buttons and keyboards."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from enum import IntFlag
from functools import reduce

TICKS_PER_SECOND = 60
SEATS = 2


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class Button(IntFlag):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    A = 16
    B = 32
    START = 64
    RUN = 128
    """Any further button. It is only ever a shortcut."""

    # A tick combines buttons dozens of times, and the enum's own operators are five times slower.
    # The unary plus makes a plain int.

    def __or__(self, other: int) -> "Button":
        return _COMBINATIONS[+self | +other]

    def __and__(self, other: int) -> "Button":
        return _COMBINATIONS[+self & +other]

    def __contains__(self, other: int) -> bool:
        return +self & +other == other

    def __invert__(self) -> "Button":
        return _COMBINATIONS[~+self]


class _Combinations(dict[int, Button]):
    """Each is made on first use, since making all 256 would hold up the start."""

    def __missing__(self, bits: int) -> Button:
        self[bits] = buttons = Button(bits % (2 * Button.RUN))
        return buttons


_COMBINATIONS = _Combinations()

STICK = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT


def direction(buttons: Button) -> tuple[int, int]:
    """The stick's position as (x, y), each -1, 0 or 1."""
    return (
        (Button.RIGHT in buttons) - (Button.LEFT in buttons),
        (Button.DOWN in buttons) - (Button.UP in buttons),
    )


def push(x: int, y: int) -> Button:
    """The stick pushed by the signs of x and y."""
    across = Button.RIGHT if x > 0 else Button.LEFT if x < 0 else Button.NONE
    return across | (Button.DOWN if y > 0 else Button.UP if y < 0 else Button.NONE)


@dataclass(frozen=True, slots=True)
class Input:
    """One seat's controls during one tick."""

    held: Button = Button.NONE
    pressed: Button = Button.NONE
    released: Button = Button.NONE
    text: str = ""
    """What was typed on a real keyboard."""
    pointer: tuple[int, int] | None = None
    """Where the canvas was clicked or tapped."""
    fingers: tuple[tuple[int, int], ...] = ()
    """Where it is being touched."""
    teacher: bool = False
    """The keyboard's shortcut to the teacher's corner was pressed."""

    @property
    def active(self) -> bool:
        """Whether somebody did something in this tick.

        A button that is only held does not count.
        """
        return bool(self.pressed or self.text or self.pointer or self.teacher)


_UNTOUCHED = Input()


@dataclass(frozen=True, slots=True)
class Inputs:
    """Both seats' controls during one tick."""

    seats: tuple[Input, ...] = (_UNTOUCHED,) * SEATS
    lead: int = 0

    @property
    def pad(self) -> Input:
        """The seat that a screen for one player listens to."""
        return self.seats[self.lead]


@dataclass
class _Seat:
    held: dict[Hashable, Button] = field(default_factory=dict)
    down: Button = Button.NONE
    """What all its sources hold together."""
    pressed: Button = Button.NONE
    released: Button = Button.NONE
    stale: Button = Button.NONE
    text: str = ""
    pointer: tuple[int, int] | None = None

    def sample(self, fingers: tuple[tuple[int, int], ...], teacher: bool) -> Input:
        held = self.down & ~self.stale if self.stale else self.down
        pad = Input(held, self.pressed, self.released, self.text, self.pointer, fingers, teacher)
        self.pressed = self.released = Button.NONE
        self.text, self.pointer = "", None
        return _UNTOUCHED if pad == _UNTOUCHED else pad  # which is quick to compare


class Panel:
    """Collects what the devices report between two ticks, so that no short tap is lost."""

    def __init__(self) -> None:
        self._seats = [_Seat() for _ in range(SEATS)]
        self._sources: dict[Hashable, _Seat] = {}
        self._fingers: dict[Hashable, tuple[int, int]] = {}
        self._lifted: set[Hashable] = set()
        self._summoned = False
        self._repeat: Inputs | None = None
        """The last record, for as long as the next one would be the same."""
        self.lead = 0
        self.split = False
        """A keyboard's left half is for the first seat now, and its arrows for the second."""

    def hold(self, source: Hashable, buttons: Button, seat: int | None = None) -> None:
        """`source` now holds exactly `buttons`. Without a seat, it acts for the leading one."""
        state = self._sources.pop(source, None) or self._seats[self.lead if seat is None else seat]
        before, unchanged = state.down, state.held.pop(source, Button.NONE) == buttons
        if buttons:
            state.held[source] = buttons
            self._sources[source] = state
        if unchanged:
            return
        self._repeat = None
        after = state.down = reduce(Button.__or__, state.held.values(), Button.NONE)
        state.pressed |= after & ~before
        state.released |= before & ~after & ~state.stale
        state.stale &= after

    def type(self, text: str) -> None:
        self._seats[self.lead].text += text
        self._repeat = None

    def point(self, position: tuple[int, int]) -> None:
        self._seats[self.lead].pointer = position
        self._repeat = None

    def request_teacher(self) -> None:
        self._summoned = True
        self._repeat = None

    def touch(self, finger: Hashable, position: tuple[int, int] | None) -> None:
        """Put a finger at `position`. None lifts the finger, but only after a tick has seen it."""
        self._repeat = None
        if position is None:
            self._lifted.add(finger)
        else:
            self._fingers[finger] = position
            self._lifted.discard(finger)

    def is_holding(self, buttons: Button) -> bool:
        """Whether the leading seat holds all of `buttons`, even if since an earlier screen."""
        return buttons in self._seats[self.lead].down

    def down(self, seat: int) -> Button:
        """All that a seat holds, even if since an earlier screen."""
        return self._seats[seat].down

    def let_go(self) -> None:
        """Ignore whatever is held now until it is pressed anew."""
        self._repeat = None
        for seat in self._seats:
            seat.stale = seat.down

    def sample(self, *, open_seats: bool) -> Inputs:
        """This tick's record. With `open_seats`, whoever presses something takes the lead."""
        if self._repeat:
            return self._repeat
        fingers, summoned = tuple(self._fingers.values()), self._summoned
        seats = tuple([seat.sample(fingers, summoned) for seat in self._seats])
        self._summoned = False
        while self._lifted:
            self._fingers.pop(self._lifted.pop(), None)
        if open_seats and not seats[self.lead].active:
            self.lead = next((n for n, seat in enumerate(seats) if seat.active), self.lead)
        inputs = Inputs(seats, self.lead)
        if not (fingers or any(seat.active or seat.released for seat in seats)):
            self._repeat = inputs
        return inputs
