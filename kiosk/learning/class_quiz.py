"""What a class quiz is made of, and how it hands over what the class has answered."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Protocol

from kiosk.learning.tasks import Task

CLASS_QUIZ, PRACTICE_TEST = "class", "test"
"""What their rounds and answers are stored with, in place of a game's id."""


class Answering(StrEnum):
    """The values are stored."""

    CARDS = "cards"
    HANDS = "hands"
    JOYSTICKS = "joysticks"


class Classmate(NamedTuple):
    id: str
    name: str
    avatar: str
    card: int | None
    """None in a class with more pupils than cards."""


@dataclass(frozen=True)
class QuizPlan:
    class_name: str
    pack_title: str
    pupils: Sequence[Classmate]
    tasks: Sequence[Task]
    """Choices with two to four options, which are shown as A to D."""
    answering: Answering
    teams: int = 1
    """With one, the whole class plays together."""
    is_test: bool = False
    """No solution is shown until the end, and no question returns."""


class QuizJournal(Protocol):
    """Its methods return at once. Each question is stored as a whole, when it is closed."""

    def note_pupils(self, task: Task, chosen: Mapping[str, int], ticks: int) -> None:
        """By pupil's id, the index of the option. Whoever gave no answer is left out."""

    def note_class(self, task: Task, counts: Sequence[int]) -> None:
        """For each option, how many hands or teams chose it."""

    def end(self, *, finished: bool) -> None:
        """Called once, also if the quiz is broken off."""


class NullQuizJournal:
    """It stores nothing, for a quiz with no class."""

    def note_pupils(self, task: Task, chosen: Mapping[str, int], ticks: int) -> None:
        pass

    def note_class(self, task: Task, counts: Sequence[int]) -> None:
        pass

    def end(self, *, finished: bool) -> None:
        pass
