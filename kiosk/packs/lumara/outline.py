"""Sort a file's lines into header, sections and questions, without judging their content."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.drills import drill_problems
from kiosk.packs.glyphs import check_characters
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.cues import Cues
from kiosk.packs.lumara.vocabulary import Key, goes_on, plain
from kiosk.packs.media.emoji import is_emoji
from kiosk.packs.media.names import PICTURES, has_suffix
from kiosk.packs.problems import Findings

_LONGEST_KEY = 40
_NUMBERING = re.compile(r"^[0-9]+ ?[.)]? ?| ?[0-9]+$")
_INITIALS = {"Q": "QUESTION", "F": "FRAGE"}
_ADDING_UP = {
    Key.HELLO,
    Key.DRILL,
    *vocabulary.ANSWER_KEYS,
    *vocabulary.LIST_KEYS,
    *vocabulary.CUE_KEYS,
}
OPTION_KEYS = (Key.ANSWER, Key.ALSO_RIGHT, Key.WRONG, Key.ORDER, Key.GROUP)


class PackLine(NamedTuple):
    """A line that is neither blank nor a comment."""

    number: int
    text: str
    key: Key | None = None
    value: str = ""
    heading: str | None = None
    """The name of the section that this line starts."""
    last: int = 0
    """If its text goes on below, the number of the last line."""
    may_continue: Key | None = None
    """The key above, if it is unclear whether this line belongs to its text."""

    @property
    def end(self) -> int:
        return max(self.number, self.last)


@dataclass
class Block:
    """Lines that belong together, by key."""

    start: int
    lines: dict[Key, list[PackLine]] = field(default_factory=dict)
    unclear: PackLine | None = None
    """A picture, recording or spoken text that may be this question's or its neighbour's."""
    loose: PackLine | None = None
    """A line without a key that may be the rest of one of this question's texts."""

    @property
    def asks(self) -> bool:
        return Key.QUESTION in self.lines or not vocabulary.CUE_KEYS.isdisjoint(self.lines)

    def first(self, key: Key) -> PackLine | None:
        return self.lines[key][0] if key in self.lines else None

    def value(self, key: Key) -> str:
        return self.lines[key][0].value if key in self.lines else ""


class Place(Enum):
    HEADER = auto()
    TRAINER = auto()
    BOSS = auto()
    NOTES = auto()
    UNKNOWN = auto()


@dataclass
class Section(Block):
    place: Place = Place.HEADER
    heading: str = ""
    number: int = 0
    questions: list[Block] = field(default_factory=list)

    @property
    def filled(self) -> bool:
        return bool(self.lines or self.questions)


_KEYS_OF = {Place.TRAINER: vocabulary.TRAINER_KEYS, Place.BOSS: vocabulary.SPEECH_KEYS}


def recognise(lines: Iterable[str]) -> Iterator[PackLine]:
    for number, raw in enumerate(lines, 1):
        text = " ".join(raw.split())
        if not text or text.startswith("#"):
            continue
        word, colon, value = text.partition(":")
        if text.startswith("==") and (heading := text.strip("= ")):
            framed = text.endswith("==") or _place_of(heading)[0] != Place.UNKNOWN
            yield PackLine(number, text, heading=heading if framed else None)
        elif colon and len(word) <= _LONGEST_KEY:
            yield PackLine(number, text, _key_of(word), value.strip())
        else:
            yield PackLine(number, text)


@lru_cache(maxsize=256)
def _key_of(word: str) -> Key | None:
    return vocabulary.KEYS.get(plain(word))


def _place_of(heading: str) -> tuple[Place, int]:
    name = plain(heading[:_LONGEST_KEY])
    if trainer := re.fullmatch(r"trainer ?([0-9]*)", name):
        return Place.TRAINER, int(trainer[1] or 0)
    for place, names in ((Place.BOSS, vocabulary.BOSS), (Place.NOTES, vocabulary.NOTES)):
        if name in map(plain, names):
            return place, 0
    return Place.UNKNOWN, 0


def dialect_of(lines: Iterable[PackLine]) -> int:
    """German, unless the file's first key that differs between the two is English."""
    for line in lines:
        if line.key and line.key.value[vocabulary.GERMAN] != line.key.value[vocabulary.ENGLISH]:
            german = plain(line.text.partition(":")[0]) == plain(line.key.value[vocabulary.GERMAN])
            return vocabulary.GERMAN if german else vocabulary.ENGLISH
    return vocabulary.GERMAN


def has_frame(lines: Iterable[PackLine]) -> bool:
    """Whether the lines have a pack's title, a trainer or a drill, which no other format has."""
    return any(
        line.key is Key.PACK
        or _is_a_drill(line)
        or (line.heading and _place_of(line.heading)[0] == Place.TRAINER)
        for line in lines
    )


def _is_a_drill(line: PackLine) -> bool:
    """A worksheet may have a line “Rechnen:” too, but not with curly brackets."""
    return line.key is Key.DRILL and bool(re.search(r"(?<![\w}])\{ ?-?[0-9]", line.value))


def is_meant_as_pack(lines: Iterable[PackLine]) -> bool:
    """Tell a pack, however broken, from a letter or worksheet with a `Name:` and a `Fach:`."""
    keys, shouted, trainers = set(), set(), False
    for line in lines:
        if _is_a_drill(line):
            return True
        if line.key:
            keys.add(line.key)
            if line.text.partition(":")[0].isupper():
                shouted.add(line.key)
        trainers = trainers or bool(line.heading and _place_of(line.heading)[0] == Place.TRAINER)
    return (
        (trainers and bool(keys))
        or (Key.PACK in keys and bool(keys & {Key.SUBJECT, Key.QUESTION}))
        or Key.PACK in shouted
        or (Key.QUESTION in shouted and bool(shouted & {Key.ANSWER, Key.ORDER, Key.GROUP}))
    )


def as_meant(lines: Sequence[PackLine]) -> list[PackLine]:
    """Read keys with a number, and texts below their key. Only a file known to be a pack may."""
    meant: list[PackLine] = []
    for line in lines:
        word, colon, value = line.text.partition(":")
        if line.key or line.heading is not None:
            meant.append(line)
        elif colon and len(word) <= _LONGEST_KEY:
            word = _NUMBERING.sub("", word.strip())
            bare = PackLine(line.number, f"{word}:{value}", _key_of(word), value.strip())
            meant.append(bare if bare.key in (Key.QUESTION, Key.ANSWER) else line)
        elif meant and _is_the_value_of(meant[-1], line):
            text = f"{meant[-1].text} {line.text}"
            meant[-1] = meant[-1]._replace(text=text, value=line.text, last=line.number)
        else:
            meant.append(line)
    return meant


def _is_the_value_of(above: PackLine, line: PackLine) -> bool:
    """A line right below an empty key is its text, unless it is a botched key or heading."""
    return (
        above.key is not None
        and not above.value
        and line.number == above.number + 1
        and any(map(str.isalnum, line.text))
        and _key_of(line.text.split()[0][:_LONGEST_KEY]) is None
        and _place_of(line.text.strip("=-*:[] "))[0] is Place.UNKNOWN
    )


def is_botched(line: PackLine) -> bool:
    """Whether a line without a key was meant to have one, or to be a section's heading."""
    word, colon, _ = line.text.partition(":")
    if _place_of(line.text.strip("=-*:[] "))[0] is not Place.UNKNOWN:
        return not line.text.islower()
    if colon and word.count(" ") <= 1 and len(word) > 1 and word[0].isupper():
        return _nearest(word) is not None
    first = line.text.split()[0]
    return len(first) > 2 and first.isupper() and _nearest(first) is not None


class Outline:
    """A file's sections, the header first."""

    def __init__(self, lines: Sequence[PackLine], findings: Findings) -> None:
        self.header = Section(1)
        self.sections = [self.header]
        self.left_empty: dict[Key, int] = {}
        """Where a key first stands with no value: the place to fill it in."""
        self._findings = findings
        self._question: Block | None = None
        self._cues = Cues(lines)
        for line in lines:
            if line.heading is not None:
                self._open_section(line.number, line.heading)
            elif line.may_continue and self._question:
                self._question.loose = self._question.loose or line
            elif line.key is None:
                self._not_understood(line)
            elif line.value:
                self._take(line.key, line)
            else:
                self.left_empty.setdefault(line.key, line.number)
                if line.key is Key.QUESTION:
                    self._close_answered_question()

    def _open_section(self, start: int, heading: str) -> None:
        place, number = _place_of(heading)
        if place is Place.UNKNOWN:
            self._findings.add(problems.UNKNOWN_SECTION, start, text=heading)
        self.sections.append(Section(start, place=place, heading=heading, number=number))
        self._question = None

    def _close_answered_question(self) -> None:
        """A botched question line must not hand its answer to the sound question above it."""
        if self._question and self._question.lines.keys() & vocabulary.ANSWER_KEYS:
            self._question = None

    def _take(self, key: Key, line: PackLine) -> None:
        section = self.sections[-1]
        name = self._findings.keys[key.name]
        check_characters(_surely_shown(key, line), line.number, self._findings)
        if key in vocabulary.HEADER_KEYS:
            if section is not self.header and key not in self.header.lines:
                self._findings.add(problems.LATE_HEADER_KEY, line.number, key=name)
            self._store(self.header, key, self._shortened(line, name))
        elif key is Key.DRILL and section.place is Place.TRAINER:
            self._store(section, key, line)
            self._close_answered_question()
        elif key is Key.DRILL and section.place is not Place.UNKNOWN:
            self._findings.add(drill_problems.OUTSIDE, line.number)
        elif key is Key.NUMBERS and self._question is None:
            self._store(section, key, line)
        elif key in _KEYS_OF.get(section.place, ()):
            self._store(section, key, self._shortened(line, name))
        elif key in vocabulary.TRAINER_KEYS:
            if section.place is not Place.UNKNOWN:
                self._findings.add(problems.MISPLACED_KEY, line.number, key=name)
        else:
            self._store(self._question_of(key, line), key, line)

    def _question_of(self, key: Key, line: PackLine) -> Block:
        above = self._question
        is_an_answer = key in vocabulary.ANSWER_KEYS and not goes_on(
            key, above.lines if above else ()
        )
        if above and Key.QUESTION not in above.lines and is_an_answer:
            self._close_answered_question()  # so that each stray answer is reported
        only_cued = above is not None and above.lines.keys() <= vocabulary.CUE_KEYS
        asks_anew = line in self._cues.opening or (key is Key.QUESTION and not only_cued)
        if asks_anew or self._question is None:
            self._question = Block(line.number)
            self.sections[-1].questions.append(self._question)
        if above and line in self._cues.unclear:
            above.unclear = self._question.unclear = line
        return self._question

    def _shortened(self, line: PackLine, name: str) -> PackLine:
        if len(line.value) <= limits.PROMPT:
            return line
        self._findings.add(problems.SHORTENED, line.number, key=name, limit=limits.PROMPT)
        return line._replace(value=line.value[: limits.PROMPT].rstrip())

    def _store(self, block: Block, key: Key, line: PackLine) -> None:
        first = block.first(key)
        if first and key not in _ADDING_UP:
            name = self._findings.keys[key.name]
            self._findings.add(problems.REPEATED_KEY, line.number, key=name, first=first.number)
        else:
            block.lines.setdefault(key, []).append(line)

    def _not_understood(self, line: PackLine) -> None:
        word, colon, _ = line.text.partition(":")
        has_key = bool(colon) and len(word) <= _LONGEST_KEY
        kind = problems.UNKNOWN_KEY if has_key else problems.UNKNOWN_LINE
        text = word if has_key else line.text
        if self._findings.has_too_many(kind) or self._findings.has_too_many(problems.MISSPELT_KEY):
            self._findings.add(kind, line.number, text=text)  # with no slow search for advice
            return
        nearest = _nearest(word if has_key else line.text.split()[0])
        place, number = _place_of(line.text.strip("=-*:[] "))
        if place is Place.TRAINER:
            heading = f"=== TRAINER {number or 1} ==="
            self._findings.add(problems.MISSPELT_KEY, line.number, text=text, nearest=heading)
        elif nearest:
            self._findings.add(problems.MISSPELT_KEY, line.number, text=text, nearest=nearest + ":")
            if _key_of(nearest) is Key.QUESTION:
                self._close_answered_question()
        else:
            self._findings.add(kind, line.number, text=text)


def may_be_a_picture(option: str) -> bool:
    return is_emoji(option) or has_suffix(option, PICTURES)


def parts_of(key: Key | None, value: str) -> list[str]:
    """What may each be a picture. A group's name comes first."""
    return [part.strip() for part in re.split("[|:]" if key is Key.GROUP else "[|]", value)]


def _surely_shown(key: Key, line: PackLine) -> str:
    """The part of a value that the font must have, whatever else the question holds."""
    text = "" if key in vocabulary.CUE_KEYS or key is Key.DRILL else line.value[: limits.PROMPT * 2]
    if key in OPTION_KEYS and not text.isascii():
        return "|".join(part for part in parts_of(key, text) if not may_be_a_picture(part))
    return text


@lru_cache(maxsize=256)
def _nearest(word: str) -> str | None:
    known = [spelling for key in Key for spelling in key.value]
    matches = difflib.get_close_matches(word[:_LONGEST_KEY].upper(), known, n=1, cutoff=0.7)
    return matches[0] if matches else _INITIALS.get(word.strip().upper())
