"""In which language each text of a pack is spoken."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:  # the title needs this module, and not the model
    from kiosk.packs.model import Question

OTHER = "other"
"""A language for which there is no voice."""


class QuestionLanguages(NamedTuple):
    prompt: tuple[str, ...]
    """One for each of its pieces. The last holds for any further ones."""
    answer: str
    """It holds for the options too."""
    explanation: tuple[str, ...]


@dataclass
class PackLanguages:
    own: str
    """The language that the pack states."""
    found: Mapping[str, QuestionLanguages] = field(default_factory=dict)
    """By question. They are worked out only once somebody is read to."""

    def of(self, question: "Question") -> QuestionLanguages:
        return self.found.get(question.id) or QuestionLanguages((self.own,), self.own, (self.own,))
