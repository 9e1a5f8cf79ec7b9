"""What a layout finds, before it is a pack."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from kiosk.packs.files.signs import without_signs
from kiosk.packs.problems import Kind

OTHER_GAP = "…"
"""Stands for a text's other gaps while one is asked."""
MOST_GAPS = 50
ANY_GAP = re.compile(r"_(?: ?_)+|\.{4,}|…[….]+")

_QUESTION_WORD = re.compile(
    r"(?:what|which|who|where|when|why|how|name|list|give|was|wer|wo|wann|warum|wie|welche[rsnm]?"
    r"|nenne|quel(?:le)?s?|combien|cite[zr]?|qué|cuál(?:es)?|quién) \S+ \S+ \S",
    re.I,
)


class EntryKind(Enum):
    CHOICE = auto()
    """A question with its own options. It is always asked as a choice."""
    TYPED = auto()
    QUESTION = auto()
    """A question whose wrong options are taken from other entries' answers."""
    FORM = auto()
    """A form of a word. It gets options as a QUESTION does, and accepts each of `was/were`."""
    PAIR = auto()
    """Two cells that belong together. It is treated like a FORM, and can be turned round."""
    WORD = auto()
    """A term of a word list, which is its own answer."""
    ORDER = auto()
    """Its answers are steps, in the right order."""
    GROUPS = auto()
    """Its answers are items, and its `homes` say in which group each belongs."""
    SEVERAL_RIGHT = auto()
    """All its answers must be told from its wrong options. It is asked as two groups."""


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    prompt: str
    answers: tuple[str, ...]
    style: EntryKind
    wrong: tuple[str, ...] = ()
    topic: str = ""
    explanation: str = ""
    sheet: int = 0
    options: tuple[str, ...] = ()
    """For a choice, the right and the wrong options in the file's order."""
    column: str = ""
    """The kind of answer, such as a language. Distractors come only from the same kind."""
    whole: bool = False
    """Its answer is a definition, whose commas do not divide meanings."""
    shared: str = ""
    """The signs of a picture or sound above it and other entries. It stays if a pair is turned."""
    picture: str = ""
    """This and the next two are as in a `Question`. They replace the signs in its texts."""
    sound: str = ""
    option_pictures: tuple[tuple[str, str], ...] = ()
    speak: str = ""
    """What is spoken and not shown, perhaps after its language: `en: because`."""
    homes: tuple[str, ...] = ()
    any_number_form: bool = False
    """This and `ranges` are as in a `Question`."""
    ranges: tuple[tuple[str, str], ...] = ()

    @property
    def has_items(self) -> bool:
        return self.style in (EntryKind.ORDER, EntryKind.GROUPS, EntryKind.SEVERAL_RIGHT)

    @property
    def is_closed(self) -> bool:
        """It has all that pupils choose from, and is never typed."""
        return self.style is EntryKind.CHOICE or self.has_items

    @property
    def cue(self) -> str:
        return self.picture + self.sound + self.speak

    @property
    def is_a_question(self) -> bool:
        """Whether it is a question rather than vocabulary, such as `warum?` beside `why?`. A
        question's answer is not split at its commas.
        """
        if self.style is EntryKind.PAIR:
            return asks(self.prompt, self.answers[0])
        return self.style is not EntryKind.FORM


def asks(prompt: str, answer: str = "") -> bool:
    prompt, answer = without_signs(prompt), without_signs(answer)
    if "__" in prompt:
        return True
    if answer.endswith(("?", "؟")):
        return False
    marked = prompt.endswith(("?", "؟", ":", "=")) or "? " in prompt or "؟ " in prompt
    return marked or bool(_QUESTION_WORD.match(prompt))


class UnplayableError(Exception):
    """One entry cannot be played, and is left out."""

    def __init__(self, kind: Kind, **fields: object) -> None:
        self.kind, self.fields = kind, fields
