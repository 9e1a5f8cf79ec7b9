"""What arrived when each control was asked for, and the faults that this shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kiosk.base.controls import STICK, Button
from kiosk.base.i18n import N_, Translator
from kiosk.teacher.maintenance.selftest.results import Note, State

NAMES = {
    Button.UP: N_("joystick up"),
    Button.DOWN: N_("joystick down"),
    Button.LEFT: N_("joystick left"),
    Button.RIGHT: N_("joystick right"),
    Button.A: N_("button A"),
    Button.B: N_("button B"),
    Button.START: N_("button Start"),
}
_OTHER = N_("another button")
_SET_UP = N_("Choose Controls → Set up a controller, or swap the wires.")


class Control(NamedTuple):
    seat: int
    button: Button


def is_answer(wanted: Control, got: Control) -> bool:
    """A push may touch a diagonal, but nothing else may come with it."""
    across, along = Button.LEFT | Button.RIGHT, Button.UP | Button.DOWN
    beside = across if wanted.button in along else along
    tolerated = beside if wanted.button in STICK else Button.NONE
    return got.seat == wanted.seat and got.button & ~tolerated == wanted.button


def names_of(buttons: Button, _: Translator) -> str:
    return " + ".join(_(NAMES.get(button, _OTHER)) for button in buttons)


@dataclass
class Wiring:
    working: list[Control] = field(default_factory=list)
    stuck: list[Control] = field(default_factory=list)
    silent: list[Control] = field(default_factory=list)
    mixed_up: dict[Control, Control] = field(default_factory=dict)
    """What was asked for, and what arrived instead."""

    def notes(self, _: Translator) -> Iterator[Note]:
        if self.stuck:
            text = _(
                "Always pressed: {controls}. Free the switch, and check that its wire is on the "
                "contact NO, not NC.",
                controls=_listed(self.stuck, _),
            )
            yield Note(State.FAULT, text)
        if self.mixed_up:
            *others, last = self._mix_ups(_)
            yield from (Note(State.FAULT, text) for text in (*others, f"{last} {_(_SET_UP)}"))
        if self.silent:
            text = _(
                "Nothing came from: {controls}. Check the plugs, the switch and the ground wire.",
                controls=_listed(self.silent, _),
            )
            yield Note(State.UNCONFIRMED, text)
        if self.working:
            yield Note(State.FINE, _("Working: {controls}.", controls=_listed(self.working, _)))

    def _mix_ups(self, _: Translator) -> Iterator[str]:
        left = self.mixed_up
        crossed = [w for w, got in left.items() if got == Control(1 - w.seat, w.button)]
        if len({wanted.seat for wanted in crossed}) > 1 and not self.working:
            yield _("Player 1 and player 2 are swapped.")
        elif crossed:
            yield _("Arriving from the other player: {controls}.", controls=_listed(crossed, _))
        left = {wanted: got for wanted, got in left.items() if wanted not in crossed}
        while left:
            got = left.pop(wanted := next(iter(left)))
            if left.get(got) == wanted:
                del left[got]
                yield _("Swapped: {controls}.", controls=_listed((wanted, got), _))
            else:
                same_seat = got.seat == wanted.seat
                other = names_of(got.button, _) if same_seat else _listed([got], _)
                yield _("{control} arrives as {other}.", control=_listed([wanted], _), other=other)


def _listed(controls: Iterable[Control], _: Translator) -> str:
    names: dict[int, list[str]] = {}
    for seat, button in controls:
        names.setdefault(seat, []).append(names_of(button, _))
    return ", ".join(
        f"{_('Player {number}', number=seat + 1)} ({', '.join(names[seat])})"
        for seat in sorted(names)
    )
