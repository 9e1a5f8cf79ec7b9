"""What the self-test has found, and its verdict."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from kiosk.base.i18n import N_, Translator, translator
from kiosk.engine.decoration import Level
from kiosk.engine.frame_rate import FrameStatistics
from kiosk.hardware.board import Board


class Step(Enum):
    """In the order of the walk. Each value is the untranslated title."""

    PICTURE = N_("Picture")
    SOUND = N_("Sound")
    SPEECH = N_("Speech")
    CONTROLS = N_("Controls")
    STICK = N_("USB stick")
    CAMERA = N_("Camera")
    SYSTEM = N_("System")
    SPEED = N_("Frame rate")


class State(Enum):
    """The worst comes first. Each value is the untranslated word for it."""

    FAULT = N_("Fault")
    UNCONFIRMED = N_("Not confirmed")
    UNTESTED = N_("Not tested")
    WARNING = N_("Warning")
    ABSENT = N_("Not fitted")
    FINE = N_("OK")

    @property
    def rank(self) -> int:
        return list(State).index(self)


class Note(NamedTuple):
    state: State
    text: str
    """What was found, and what to do about it."""


class Display(NamedTuple):
    driver: str = ""
    size: tuple[int, int] = (0, 0)
    hertz: int = 0
    """0 if the display does not tell."""

    @property
    def is_real(self) -> bool:
        return self.driver not in ("", "dummy", "offscreen")


class Measured(NamedTuple):
    """One game's frames."""

    title: str
    frames: FrameStatistics
    decoration: Level


def _judge_board(board: Board, _: Translator) -> Iterator[Note]:
    if board.low_voltage:
        text = _(
            "The Pi’s voltage dropped too low. That slows it, and can damage the SD card. "
            "Use the official power supply, and a powered hub for USB devices."
        )
        yield Note(State.FAULT, text)
    if board.degrees is not None:
        reached = _("The Pi reached {degrees} °C.", degrees=board.degrees)
        if board.is_hot:
            remedy = _("It slows down when so hot. Give it a heat sink or a fan, and air holes.")
            yield Note(State.WARNING, f"{reached} {remedy}")
        else:
            yield Note(State.FINE, reached)


@dataclass
class Results:
    """Its texts are in one `language`. None of them comes from a pupil, a pack or a stick."""

    language: str
    notes: dict[Step, list[Note]] = field(default_factory=dict)
    games: list[Measured] = field(default_factory=list)
    display: Display = field(default_factory=Display)
    board: Board = field(default_factory=Board)
    """The worst that the sensors have read in any step. Testing the frames anew resets it."""

    def forget(self, steps: Collection[Step]) -> None:
        self.notes = {step: notes for step, notes in self.notes.items() if step not in steps}
        if Step.SPEED in steps:
            self.games, self.board = [], Board()

    def notes_of(self, step: Step) -> list[Note]:
        """The worst come first. What the sensors read counts even if the frames were skipped."""
        notes = list(self.notes.get(step, ()))
        if step is Step.SPEED:
            sensors = _judge_board(self.board, translator(self.language))
            notes += [note for note in sensors if notes or note.state is State.FAULT]
        return sorted(notes, key=lambda note: note.state.rank)

    def state_of(self, step: Step) -> State:
        notes = self.notes_of(step)
        return notes[0].state if notes else State.UNTESTED

    @property
    def state(self) -> State:
        worst = min(map(self.state_of, Step), key=lambda state: state.rank)
        return State.UNCONFIRMED if worst is State.UNTESTED and self.notes else worst

    def remedies(self) -> list[tuple[Step, Note]]:
        """All notes that ask for something to be done, the worst first."""
        notes = ((step, note) for step in Step for note in self.notes_of(step))
        found = (pair for pair in notes if pair[1].state not in (State.FINE, State.ABSENT))
        return sorted(found, key=lambda pair: pair[1].state.rank)

    def headline(self, _: Translator) -> str:
        return _(_HEADLINES[self.state])

    def summary(self, _: Translator) -> str:
        """Names each step that is not fine."""
        if not self.notes:
            return _("It takes about three minutes. Have a USB stick at hand.")
        parts = [
            _("{state}: {steps}.", state=_(state.value), steps=", ".join(titles))
            for state in State
            if state is not State.FINE
            and (titles := [_(step.value) for step in Step if self.state_of(step) is state])
        ]
        return " ".join(parts) or _("Every step has passed.")


_HEADLINES = {
    State.FAULT: N_("Something needs mending."),
    State.UNCONFIRMED: N_("Not everything is confirmed yet."),
    State.UNTESTED: N_("Does everything work?"),
    State.WARNING: N_("It works, with warnings."),
    State.ABSENT: N_("The cabinet is ready."),
    State.FINE: N_("The cabinet is ready."),
}
