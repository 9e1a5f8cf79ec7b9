"""Everything that can be wrong with a pack, and what a teacher can do about it.

In a message, a field in capitals such as `{ANSWER}` is that key as the teacher's file spells it.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from kiosk.base.i18n import N_, Translator


class Severity(StrEnum):
    ERROR = "error"
    """The pack does not load."""
    DOUBT = "doubt"
    """The pack loads only when a teacher has looked at it."""
    SKIPPED = "skipped"
    """One question is left out."""
    WARNING = "warning"

    @property
    def label(self) -> str:
        """The English label, which the caller translates."""
        labels = (N_("Error"), N_("In doubt"), N_("Left out"), N_("Tip"))
        return dict(zip(Severity, labels, strict=True))[self]


@dataclass(frozen=True)
class Kind:
    severity: Severity
    code: str
    text: str


@dataclass(frozen=True)
class Problem:
    kind: Kind
    line: int | None = None
    fields: Mapping[str, object] = field(default_factory=dict)

    @property
    def severity(self) -> Severity:
        return self.kind.severity

    @property
    def acceptance(self) -> str:
        """What is stored once a teacher has overruled this doubt. One that is `about` certain
        tables comes again for others.
        """
        about = self.fields.get("about")
        return self.kind.code if about is None else f"{self.kind.code} {about}"

    def message(self, _: Translator) -> str:
        message = _(self.kind.text, **self.fields)
        if sheet := self.fields.get("sheet"):
            return _("{message} (sheet “{sheet}”)", message=message, sheet=sheet)
        return message

    def with_place(self, _: Translator) -> str:
        if self.line is None:
            return self.message(_)
        return _("Line {line}: {message}", line=self.line, message=self.message(_))


class RefusedError(Exception):
    """The whole file cannot be used."""

    def __init__(self, kind: Kind, line: int | None = None, **fields: object) -> None:
        self.problem = Problem(kind, line, fields)


class Findings:
    """Collects a file's problems. Too many of one kind are cut short, with a note saying so."""

    MOST_OF_A_KIND = 500
    LONGEST_QUOTE = 60

    def __init__(self, keys: Mapping[str, str] | None = None) -> None:
        self.keys = keys or {}
        self.place: Mapping[str, object] = {}
        """In a workbook, the sheet that is being read."""
        self._problems: list[Problem] = []
        self._counts: Counter[Kind] = Counter()

    def has_too_many(self, kind: Kind) -> bool:
        return self._counts[kind] >= self.MOST_OF_A_KIND and kind.severity != Severity.SKIPPED

    def add(self, kind: Kind, line: int | None, /, **fields: object) -> None:
        if not self.has_too_many(kind):
            quoted = {
                name: value if name == "columns" else self._quote(value)
                for name, value in fields.items()
            }
            self._problems.append(Problem(kind, line, {**self.keys, **self.place, **quoted}))
        elif self._counts[kind] == self.MOST_OF_A_KIND:
            self._problems.append(Problem(MORE_OF_THE_SAME, line, {"code": kind.code}))
        self._counts[kind] += 1

    def has(self, kind: Kind) -> bool:
        return self._counts[kind] > 0

    def include(self, other: "Findings") -> None:
        self._problems += other._problems
        self._counts += other._counts

    def _quote(self, value: object) -> object:
        if isinstance(value, str) and len(value) > self.LONGEST_QUOTE:
            return value[: self.LONGEST_QUOTE] + "…"
        return value

    def in_order(self) -> tuple[Problem, ...]:
        def place(problem: Problem) -> tuple[object, int]:
            return problem.fields.get("sheet_number", 0), problem.line or 0

        return tuple(sorted(self._problems, key=place))


def error(code: str, text: str) -> Kind:
    return Kind(Severity.ERROR, code, text)


def doubt(code: str, text: str) -> Kind:
    """Its text must quote nothing from the file, since the cabinet stores it."""
    return Kind(Severity.DOUBT, code, text)


def skipped(code: str, text: str) -> Kind:
    return Kind(Severity.SKIPPED, code, text)


def warning(code: str, text: str) -> Kind:
    return Kind(Severity.WARNING, code, text)


UNREADABLE = error(
    "unreadable", N_("The file could not be read ({reason}). Check its name, or copy it again.")
)
FILE_TOO_LARGE = error(
    "file-too-large", N_("The file is larger than {limit} MB. Split it into several packs.")
)
TOO_MANY_QUESTIONS = error(
    "too-many-questions",
    N_("The pack has more than {limit} questions. Split it into several packs."),
)
TOO_MANY_WORDS = error(
    "too-many-words", N_("The list has more than {limit} words. Split it into several lists.")
)
NO_WORDS = error(
    "no-words",
    N_("The list has no word that can be guessed. Write one on each line under a [Group]."),
)
NOT_A_PACK = error(
    "not-a-pack",
    N_(
        "No questions, pairs of words or word list were found. Use a table with a question and"
        " its answer in each row, or fill in the template."
    ),
)
NOT_PLAIN_TEXT = error(
    "not-plain-text",
    N_(
        "This kind of document cannot be read. Open it and save it as plain text (.txt) or as"
        " .docx."
    ),
)
NO_TITLE = error(
    "no-title", N_("The pack has no title. Write one after “{PACK}:” at the top of the file.")
)
NO_SUBJECT = error(
    "no-subject",
    N_("The pack has no subject. Write one after “{SUBJECT}:” at the top of the file."),
)
NO_TRAINER = error(
    "no-trainer",
    N_(
        "Trainer 1 is missing or empty. Under “=== TRAINER 1 ===”, fill in {NAME}, {TOPIC} "
        "and at least {limit} questions, with no # in front."
    ),
)
TRAINER_GAP = error(
    "trainer-gap",
    N_(
        "Trainer {number} is here, but trainer {missing} is missing or empty. "
        "Number the trainers without a gap."
    ),
)
TRAINER_REPEATED = error(
    "trainer-repeated",
    N_("Trainer {number} already starts in line {first}. Give this one the next free number."),
)
TRAINER_NUMBER = error(
    "trainer-number",
    N_("“{text}” needs a number from 1 to {limit}. Put further topics into a second pack."),
)
NO_NAME = error("no-name", N_("Trainer {number} has no name. Write one after “{NAME}:”."))
NO_TOPIC = error("no-topic", N_("Trainer {number} has no topic. Write one after “{TOPIC}:”."))
TOO_FEW_QUESTIONS = error(
    "too-few-questions",
    N_("Trainer {number} needs at least {limit} usable questions and has {count}. Add some more."),
)
TOO_FEW_UNLESS_SHORT = error(
    "too-few-questions",
    N_(
        "Trainer {number} needs at least {limit} usable questions and has {count}. "
        "Add some more, or write “{SHORT}: yes” at the top of the file."
    ),
)
UNKNOWN_SECTION = error(
    "unknown-section",
    N_("There is no section “{text}”. Use TRAINER 1 to TRAINER 8, {BOSS} or {NOTES}."),
)

NO_ANSWER = skipped(
    "no-answer", N_("This question has no answer. Add a line with “{ANSWER}:” or “{SENTENCE}:”.")
)
TWO_KINDS_OF_ANSWER = skipped(
    "answer-and-sentence",
    N_("This question has both {first} and {second}. Keep one of them."),
)
UNCLEAR_LINE = skipped(
    "unclear-line",
    N_(
        "“{text}” in line {other} may be the rest of {key}, or a remark. "
        "Join it to the {key} line, or put # in front."
    ),
)
SECOND_ANSWER = skipped(
    "second-answer",
    N_(
        "This question has a second answer in line {other}. "
        "Write it after “{ALSO_RIGHT}:”, or add the missing “{QUESTION}:” line."
    ),
)
NO_QUESTION = skipped(
    "no-question", N_("This answer has no question. Write a line with “{QUESTION}:” above it.")
)
SECOND_CUE = skipped(
    "second-medium",
    N_("This question has a second {key} in line {other}. Keep one, or add the missing answer."),
)
UNCLEAR_CUE = skipped(
    "unclear-medium",
    N_(
        "{key} in line {other} may belong to the question above it or below it."
        " Put a blank line between the two questions."
    ),
)
NO_VOICE = skipped(
    "no-voice",
    N_("The cabinet does not speak “{text}”. Use de, en, fr or es, or a recording after {SOUND}."),
)
FORM_DOES_NOT_FIT = skipped(
    "impossible-form", N_("This question cannot be asked in that form. Remove the {FORM} line.")
)
PICTURES_ARE_CHOSEN = skipped(
    "impossible-form", N_("A picture can only be chosen. Remove the {FORM} line.")
)
PICTURE_WITHOUT_OPTIONS = skipped(
    "impossible-form",
    N_("A picture as the answer needs wrong ones to choose from. Add some after “{WRONG}:”."),
)
QUESTION_OUTSIDE = skipped(
    "question-outside",
    N_("This question belongs to no trainer. Move it under a trainer or under {NOTES}."),
)
UNKNOWN_FORM = skipped(
    "unknown-form",
    N_("There is no form “{text}”. Use {FORM_CHOICE}, {FORM_TYPED} or {FORM_SENTENCE}."),
)
CHOICE_WITHOUT_OPTIONS = skipped(
    "impossible-form",
    N_("A choice needs wrong answers. Add some after “{WRONG}:”, or remove the {FORM} line."),
)
TYPING_CANNOT_TELL = skipped(
    "impossible-form",
    N_("When typed, “{text}” would count as right. Remove it, or remove the {FORM} line."),
)
SENTENCE_OF_ONE_WORD = skipped(
    "impossible-form", N_("One word is no sentence to build. Remove the {FORM} line.")
)
TEXT_TOO_LONG = skipped(
    "too-long", N_("The text after {key} has {count} characters. Shorten it to {limit}.")
)
TOO_MANY_CARDS = skipped(
    "too-long", N_("This sentence needs {count} cards. Shorten it, so that {limit} are enough.")
)
TOO_MANY_ENTRIES = skipped(
    "too-long", N_("There are {count} entries after {key}. Keep at most {limit}.")
)
WORD_TOO_LONG = skipped(
    "too-long", N_("“{text}” does not fit on the screen. Shorten it to {limit} characters.")
)
NO_LETTERS = skipped(
    "no-letters",
    N_("“{text}” has no Latin, Greek or Cyrillic letter to guess. Write it out, or remove it."),
)
BROKEN_GROUP = skipped(
    "broken-group",
    N_("“{text}” lacks a square bracket. Write a group’s name between [ and ]."),
)

UNKNOWN_LINE = warning(
    "unknown-line",
    N_(
        "“{text}” is not understood and is left out. Start the line with a key and a colon, "
        "join it to the line above, or put # in front."
    ),
)
MISSPELT_KEY = warning(
    "unknown-key", N_("“{text}” is not understood and is left out. Did you mean “{nearest}”?")
)
UNKNOWN_KEY = warning(
    "unknown-key",
    N_("There is no key “{text}”, so the line is left out. Use a key from the template."),
)
MISPLACED_KEY = warning(
    "misplaced-key",
    N_("{key} has no effect here. Move the line to where it belongs, or remove it."),
)
LATE_HEADER_KEY = warning(
    "misplaced-key", N_("{key} applies to the whole pack. Move the line to the top of the file.")
)
REPEATED_KEY = warning(
    "repeated-key", N_("{key} is already given in line {first}, which counts. Remove one of them.")
)
SHORT_TOPIC = warning(
    "few-questions",
    N_("Trainer {number} has few questions ({count}). With {limit} or more they repeat less."),
)
NO_GREETING = warning(
    "no-hello",
    N_("Trainer {number} uses a standard greeting. Write your own after “{HELLO}:”."),
)
MANY_GREETINGS = warning(
    "many-hellos",
    N_("There are {count} {HELLO} lines to read before the duel. Keep at most {limit}."),
)
REPEATED_QUESTION = warning(
    "repeated-question", N_("The same question is in line {first}. Remove one of them.")
)
REPEATED_WORD = warning(
    "repeated-word", N_("“{text}” is in line {first} too, and is used once. Remove one of them.")
)
EMPTY_GROUP = warning(
    "empty-group", N_("The group “{text}” has no words and is left out. Add some, or remove it.")
)
ABOVE_THE_GROUPS = warning(
    "above-the-groups",
    N_("“{text}” stands above the first group and is left out. If it is a word, move it into one."),
)
SEVERAL_TERMS = warning(
    "several-terms",
    N_("“{text}” is guessed as one term. If it is several, give each its own line."),
)
SAME_PROMPT = warning(
    "same-prompt",
    N_(
        "Line {first} asks the same but expects another answer. "
        "Reword one, or join them with “{ALSO_RIGHT}:”."
    ),
)
REPEATED_STEP = warning(
    "repeated-step", N_("The step “{text}” is there twice. If that is a slip, remove one.")
)
REPEATED_WRONG = warning(
    "repeated-wrong", N_("The wrong answer “{text}” is given twice and used once. Replace one.")
)
WRONG_IS_RIGHT = warning(
    "wrong-is-right",
    N_("“{text}” is listed as both right and wrong, and counts as right. Replace the wrong one."),
)
NAMES_AS_TEXT = warning(
    "names-as-text",
    N_("“{text}” is shown as text. If it is to be a picture, put that file beside the pack."),
)
SHOWS_WHAT_IS_SPOKEN = warning(
    "shows-the-answer",
    N_("The question shows “{text}”, which pupils are to hear and spell. Take it out."),
)
COMMAS_IN_A_LIST = warning(
    "commas-in-list",
    N_("“{text}” counts as one wrong answer. If it is several, put | between them, not commas."),
)
COMMAS_IN_A_GROUP = warning(
    "commas-in-list",
    N_("“{text}” counts as one item. If it is several, put | between them, not commas."),
)
FEW_WRONG = warning(
    "few-wrong",
    N_(
        "With fewer than {limit} wrong answers this question is only typed. "
        "Add more, or write “{FORM}: {FORM_CHOICE}”."
    ),
)
FEW_OPTIONS = warning(
    "few-wrong",
    N_("This question is a choice that is easy to guess. Give it {limit} wrong answers."),
)
NO_ID = warning(
    "no-id",
    N_(
        "Without an {ID}, a larger change makes a new pack with new statistics. "
        "Write a short name of your own after “{ID}:”."
    ),
)
PLACEHOLDER_ID = warning(
    "placeholder-id",
    N_(
        "The {ID} is still the template’s, so a larger change makes a new pack. "
        "Replace it with a short name of your own."
    ),
)
ID_WITH_SPACES = warning(
    "id-with-spaces",
    N_("The {ID} contains spaces. It works, but must stay exactly so; hyphens are safer."),
)
UNKNOWN_VALUE = warning(
    "unknown-value",
    N_("“{text}” is no value for {key}, so the default is used. Write one of: {choices}."),
)
SHORTENED = warning(
    "shortened", N_("Only the first {limit} characters after {key} are used. Shorten the text.")
)
MISSING_GLYPH = warning(
    "missing-glyph", N_("The cabinet cannot show {text}. Use other characters, or a word.")
)
GARBLED = warning(
    "garbled",
    N_("“{text}” looks like a letter that was damaged when the file was saved. Type it again."),
)
MORE_OF_THE_SAME = warning(
    "more-problems",
    N_("From here on, problems of the kind “{code}” are not listed. Mend those above first."),
)


class UnusableError(Exception):
    """A question has a problem for which it is left out."""

    def __init__(self, kind: Kind, **fields: object) -> None:
        self.kind, self.fields = kind, fields
