"""What a format's reader finds, before it is a pack."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from kiosk.packs import limits, problems
from kiosk.packs.problems import Findings, Kind


class Style(Enum):
    CHOICE = auto()
    """With its own options. It stays a choice."""
    TYPED = auto()
    PAIR = auto()
    """Two cells that belong together. It can be turned round, and borrows its options."""


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    prompt: str
    answers: tuple[str, ...]
    style: Style
    wrong: tuple[str, ...] = ()
    topic: str = ""
    explanation: str = ""
    sheet: int = 0


class Direction(StrEnum):
    FORWARD = "forward"
    BACKWARD = "backward"
    BOTH = "both"


@dataclass(frozen=True)
class Recipe:
    """A teacher's choices for one file. What is None is worked out from the file."""

    prompt: int | None = None
    answer: int | None = None
    """Columns, from 0."""
    direction: Direction = Direction.FORWARD
    language: str | None = None

    def columns_among(self, count: int) -> tuple[int, int] | None:
        """Unless the file no longer has them."""
        if self.prompt is None or self.answer is None or max(self.prompt, self.answer) >= count:
            return None
        return self.prompt, self.answer


class RefusedError(Exception):
    """The whole file."""

    def __init__(self, kind: Kind, line: int | None = None, **fields: object) -> None:
        self.kind, self.line, self.fields = kind, line, fields


class UnplayableError(Exception):
    """One entry."""

    def __init__(self, kind: Kind, **fields: object) -> None:
        self.kind, self.fields = kind, fields


@dataclass
class Haul:
    """A reader fills it. `language` starts as the cabinet's, and a file may name another."""

    language: str
    recipe: Recipe = field(default_factory=Recipe)
    findings: Findings = field(default_factory=lambda: Findings({}))
    entries: list[Entry] = field(default_factory=list)
    subject: str = ""
    sheets: list[str] = field(default_factory=list)
    """Their names, if there are several."""
    headings: frozenset[str] = frozenset()
    """The lines that a document styles as such."""
    columns: tuple[str, ...] = ()
    """A name for each that the teacher can pick."""
    chosen: tuple[int, int] | None = None
    """The columns of prompt and answer."""
    _seen: int = 0

    def __post_init__(self) -> None:
        self.language = self.recipe.language or self.language

    def speaks(self, language: str) -> None:
        self.language = self.recipe.language or language

    def add(self, entry: Entry) -> None:
        self._count()
        self.entries.append(entry)

    def skip(self, line: int, reason: UnplayableError) -> None:
        self._count()
        self.findings.add(reason.kind, line, **reason.fields)

    def _count(self) -> None:
        self._seen += 1
        if self._seen > limits.QUESTIONS:
            raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)

    @contextmanager
    def entry_at(self, line: int) -> Iterator[None]:
        """What turns out to be unplayable in this block is reported, and the reading goes on."""
        try:
            yield
        except UnplayableError as reason:
            self.skip(line, reason)

    def on_sheet(self, number: int) -> None:
        """Problems name it from now on."""
        if self.sheets:
            self.findings.place = {"sheet": self.sheets[number], "sheet_number": number}
