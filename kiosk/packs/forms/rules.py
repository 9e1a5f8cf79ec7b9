"""What every answer form must be able to do, apart from being drawn."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from kiosk.packs.forms.verdict import Verdict
from kiosk.packs.model import Question

LONGEST_ODDS_WITH_FEW = 6
"""A few letters or cards give so much away that they prove little more than a choice."""


class Response(Protocol):
    """What a pupil has answered. Each form has its own kind."""

    @property
    def text(self) -> str:
        """The response as it is stored, and shown in reports."""


R = TypeVar("R", bound=Response)


class Deal(NamedTuple):
    pieces: tuple[str, ...]
    """The options, cards or items, in the order in which they are shown."""
    odds: int
    """A blind guess is right once in this many tries."""


class FormRules(ABC, Generic[R]):
    label: str
    """The teacher's word for the form, untranslated."""
    pack_names: tuple[str, str]
    """What follows `FORM:` in a German pack, and in an English one."""
    produces = True
    """The pupil has to produce the answer, and not only recognise it."""

    @abstractmethod
    def check(self, question: Question) -> None:
        """Raise `UnusableError` if the question cannot be asked in this form."""

    @abstractmethod
    def deal(self, question: Question, rng: Random, known_answers: int) -> Deal:
        """`known_answers` is the number of different answers in the question's topic."""

    def deal_few(self, question: Question, rng: Random, known_answers: int) -> Deal | None:
        """An easier deal for a pupil who is still learning it. None if there is none."""
        return None

    def labels(self, question: Question, pieces: tuple[str, ...]) -> tuple[str, ...]:
        """The pieces as they are shown."""
        return pieces

    def solution(self, question: Question, pieces: tuple[str, ...]) -> str:
        """The right response to this deal."""
        return question.answer

    def misplaced_items(self, question: Question, given: str) -> list[str]:
        """Those of the question's `items` that a stored response has in a wrong place."""
        return []

    @abstractmethod
    def read(self, text: str) -> R:
        """The response that has this text."""

    def read_stored(self, text: str) -> R:
        """The response that was given to a deal, and stored with this text."""
        return self.read(text)

    @abstractmethod
    def judge(self, question: Question, response: R) -> Verdict: ...

    @abstractmethod
    def seconds(self, for_a_choice: float, joystick_characters: int, pieces: int) -> float:
        """The time allowed. `joystick_characters` is the answer's length, or 0 with real keys."""
