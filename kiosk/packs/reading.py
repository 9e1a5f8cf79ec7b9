"""Read a teacher's file: a pack comes out, or the reasons why not. Never an exception."""

import os
import re
import stat
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.packs import limits, problems, word_lists
from kiosk.packs.decoding import read_lines, tidy
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.assembly import Assembly
from kiosk.packs.lumara.outline import Outline, dialect_of, is_meant_as_pack, recognise
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, Kind, Problem, Severity

LUMARA, WORD_LIST = "lumara", "wordlist"

_RICH_TEXT = b"{\\rtf"
_DOCUMENT_SIGNATURES = (_RICH_TEXT, b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")
_COPY_MARK = re.compile(
    r"(?:\s*\(\d+\)|(?:\s*[-–]\s*|\s+)(?:kopie|copy|copie|copia)(?:\s+\d+)?)+$", re.IGNORECASE
)
"""What Windows, macOS and browsers add to the name of a second copy."""


@dataclass(frozen=True)
class Reading:
    pack: Pack | None
    problems: tuple[Problem, ...]
    format: str | None = None
    """None if the file is not meant as a pack at all."""
    blank: bool = False
    """The template, with nothing filled in."""
    source: bytes = field(default=b"", repr=False, compare=False)

    @property
    def is_import(self) -> bool:
        """It has no id of its own, so the library decides which pack it updates."""
        return self.format not in (None, LUMARA)


def read_file(path: Path, language: str = "de", *, plain_lists: bool = True) -> Reading:
    """`language` is that of a file which names none. `plain_lists` need no `[Group]` line."""
    try:
        data = head_of(path, limits.FILE_BYTES + 1)
        return read_pack(data, title_of(path), language, plain_lists=plain_lists)
    except OSError as error:
        return _refusal(problems.UNREADABLE, None, reason=error.strerror)


def title_of(path: Path) -> str:
    name = tidy(os.fsencode(path.stem).decode(errors="replace"))
    return _COPY_MARK.sub("", name) or name


def head_of(path: Path, size: int) -> bytes:
    """The first bytes of a file. A named pipe that nobody writes to reads as empty."""
    descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    try:
        os.set_blocking(descriptor, not stat.S_ISCHR(os.fstat(descriptor).st_mode))
        with open(descriptor, "rb", closefd=False) as file:
            return file.read(size) or b""
    finally:
        os.close(descriptor)


def looks_like_pack(head: bytes) -> bool:
    """Whether a file that starts like this is worth reading whole."""
    if head.startswith(_RICH_TEXT):  # what TextEdit saves unless told otherwise
        return b"== TRAINER" in head.upper()
    if head.startswith(_DOCUMENT_SIGNATURES):
        return False
    if _is_binary(head) or (b":" not in head and b"[" not in head):
        return False
    lines = read_lines(head)
    return is_meant_as_pack(recognise(lines)) or word_lists.is_grouped(lines, expected=False)


def _is_binary(data: bytes) -> bool:
    return b"\0\0\0\0\0" in data[:1024]


def read_pack(
    data: bytes, title: str = "?", language: str = "de", *, plain_lists: bool = True
) -> Reading:
    if len(data) > limits.FILE_BYTES:
        return _refusal(problems.FILE_TOO_LARGE, None, limit=limits.FILE_MEGABYTES)
    if data.startswith(_DOCUMENT_SIGNATURES):
        return _refusal(problems.NOT_PLAIN_TEXT, None)
    texts = read_lines(data)
    lines = list(recognise(texts))
    keys = [line.key for line in lines if line.key and line.value]
    if not is_meant_as_pack(lines) and vocabulary.Key.QUESTION not in keys:
        plain = plain_lists and not _is_binary(data) and word_lists.is_plain(texts)
        if plain or word_lists.is_grouped(texts):
            return _read_word_list(data, texts, title, language)
        return _refusal(problems.NOT_A_PACK, None)
    asked = keys.count(vocabulary.Key.QUESTION)
    answered = keys.count(vocabulary.Key.ANSWER) + keys.count(vocabulary.Key.SENTENCE)
    if asked > limits.QUESTIONS or answered > 2 * limits.QUESTIONS:
        return _refusal(problems.TOO_MANY_QUESTIONS, LUMARA, limit=limits.QUESTIONS)
    dialect = dialect_of(lines)
    findings = Findings(vocabulary.spellings(dialect))
    assembly = Assembly(Outline(lines, findings), findings, dialect)
    pack = assembly.pack()
    found = findings.in_order()
    refused = any(problem.severity is Severity.ERROR for problem in found)
    return Reading(None if refused else pack, found, LUMARA, assembly.is_blank(), data)


def _read_word_list(data: bytes, lines: list[str], title: str, language: str) -> Reading:
    if word_lists.count(lines) > limits.QUESTIONS:
        return _refusal(problems.TOO_MANY_WORDS, WORD_LIST, limit=limits.QUESTIONS)
    findings = Findings({})
    pack = word_lists.word_list(lines, title, language, findings)
    return Reading(pack, findings.in_order(), WORD_LIST, source=data)


def _refusal(kind: Kind, file_format: str | None, **fields: object) -> Reading:
    return Reading(None, (Problem(kind, None, fields),), file_format)
