"""Read a teacher's file: a pack comes out, or the reasons why not. Never an exception."""

import os
import re
import stat
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from kiosk.packs import limits, problems, word_lists
from kiosk.packs.containers import Content, content_of, glimpse, is_plain
from kiosk.packs.decoding import lines_of, read_lines, tidy
from kiosk.packs.imports import troubles
from kiosk.packs.imports.assembly import assemble
from kiosk.packs.imports.entries import Entry, Haul, Recipe, RefusedError, Style
from kiosk.packs.imports.workbooks import Sheet
from kiosk.packs.lumara import vocabulary
from kiosk.packs.lumara.assembly import Assembly
from kiosk.packs.lumara.outline import (
    Line,
    Outline,
    dialect_of,
    has_frame,
    is_meant_as_pack,
    recognise,
)
from kiosk.packs.model import Pack
from kiosk.packs.problems import Findings, Kind, Problem, Severity

LUMARA, WORD_LIST = "lumara", "wordlist"

_IN_A_DOCUMENT = re.compile(r"== ?TRAINER|(?:PAKET|PACK) ?:", re.IGNORECASE)
_EMPTY_ROW = re.compile(r"^[;,\t]+(?=\r?$)", re.MULTILINE)
_MOST_LINES = 20 * limits.QUESTIONS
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
    lines: Sequence[str] = field(default=(), repr=False, compare=False)
    """The text to which line numbers refer. A spreadsheet has none."""
    title: str = ""
    """By the file's name."""
    recipe: Recipe = field(default_factory=Recipe)
    """How an import was read."""
    columns: tuple[str, ...] = ()
    """Names for those that a recipe can pick. One with no name is empty."""
    has_pairs: bool = False
    """A recipe can turn them round."""

    @property
    def is_import(self) -> bool:
        """It has no id of its own, so the library decides which pack it updates."""
        return self.format not in (None, LUMARA)


def read_file(
    path: Path, language: str = "de", *, plain_lists: bool = True, recipe: Recipe | None = None
) -> Reading:
    """`language` is that of a file which names none. `plain_lists` need no `[Group]` line."""
    try:
        data = head_of(path, limits.FILE_BYTES + 1)
        return read_pack(data, title_of(path), language, plain_lists=plain_lists, recipe=recipe)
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


def looks_like_pack(path: Path, head: bytes) -> bool:
    """Whether a file that starts like this may be a Lumara pack or a word list with groups."""
    if not is_plain(head):
        return bool(_IN_A_DOCUMENT.search(glimpse(path, head)))
    if b":" not in head and b"[" not in head:
        return False
    lines = read_lines(head)
    return is_meant_as_pack(recognise(lines)) or word_lists.is_grouped(lines, expected=False)


def read_pack(
    data: bytes,
    title: str = "?",
    language: str = "de",
    *,
    plain_lists: bool = True,
    recipe: Recipe | None = None,
) -> Reading:
    """The content decides the format. A `recipe` is for tables and vocabulary."""
    if len(data) > limits.FILE_BYTES:
        return _refusal(problems.FILE_TOO_LARGE, None, limit=limits.FILE_MEGABYTES)
    haul = Haul(language, recipe or Recipe())
    try:
        content = content_of(data, haul.language)
        haul.headings = content.headings
        text = content.text if content.sheets is None else _as_text(content.sheets)
        lines = lines_of(_EMPTY_ROW.sub("", text).rstrip())
        if len(lines) - lines.count("") > _MOST_LINES:
            raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
        reading = _read(lines, content, haul, title, plain_lists=plain_lists)
    except RefusedError as error:
        return Reading(None, (Problem(error.kind, error.line, error.fields),))
    return replace(reading, source=data, title=title, lines=lines if content.sheets is None else ())


def _as_text(sheets: list[Sheet]) -> str:
    """The first sheet, for a pack or a word list that was typed into cells."""
    rows = (
        {row.line: " ".join(row.cells).replace("\n", " ") for row in sheets[0].rows}
        if sheets
        else {}
    )
    last = min(max(rows, default=0), 10 * limits.QUESTIONS)
    return "\n".join(rows.get(line, "") for line in range(1, last + 1))


def _read(
    texts: list[str], content: Content, haul: Haul, title: str, *, plain_lists: bool
) -> Reading:
    lines = list(recognise(texts))
    meant = is_meant_as_pack(lines)
    if meant and has_frame(lines):
        return _read_lumara(lines)
    from kiosk.packs.imports import formats  # late, as the cabinet's own process never needs them

    if content.sheets is not None:
        if formats.read_sheets(content.sheets, haul, old=content.kind == "xls"):
            return _imported(content.kind, haul, title)
    elif name := formats.read_marked(texts, haul):
        return _imported(name, haul, title)
    if meant or 5 * sum(line.key is vocabulary.Key.QUESTION for line in lines) >= len(lines) > 0:
        return _read_lumara(lines)
    if word_lists.is_grouped(texts):
        return _read_word_list(texts, title, haul.language)
    if content.sheets is None and formats.read_table(texts, haul):
        return _imported("table", haul, title)
    if plain_lists and word_lists.is_plain(texts):
        return _read_word_list(texts, title, haul.language)
    return _refusal(problems.NOT_A_PACK, None)


def _imported(name: str, haul: Haul, title: str) -> Reading:
    if name == "kvtml" and haul.entries and not any(entry.prompt for entry in haul.entries):
        return _read_word_list(_one_a_line(haul.entries), title, haul.language)
    pack = assemble(haul, title)
    found = haul.findings.in_order()
    if pack is None:
        found = (Problem(troubles.NOTHING), *found)
    prompt, answer = haul.chosen or (None, None)
    recipe = Recipe(prompt, answer, haul.recipe.direction, haul.language)
    pairs = any(entry.style is Style.PAIR for entry in haul.entries)
    blank = not (haul.entries or found[1:])
    return Reading(pack, found, name, blank, recipe=recipe, columns=haul.columns, has_pairs=pairs)


def _one_a_line(entries: Sequence[Entry]) -> list[str]:
    """Words without hints, each in the line where it stands if that is free."""
    lines: list[str] = []
    for entry in entries:
        lines += [*[""] * (entry.line - 1 - len(lines)), entry.answers[0]]
    return lines


def _read_lumara(lines: list[Line]) -> Reading:
    keys = [line.key for line in lines if line.key and line.value]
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
    return Reading(None if refused else pack, found, LUMARA, assembly.is_blank())


def _read_word_list(lines: list[str], title: str, language: str) -> Reading:
    if word_lists.count(lines) > limits.QUESTIONS:
        return _refusal(problems.TOO_MANY_WORDS, WORD_LIST, limit=limits.QUESTIONS)
    findings = Findings({})
    pack = word_lists.word_list(lines, title, language, findings)
    return Reading(
        pack,
        findings.in_order(),
        WORD_LIST,
        recipe=Recipe(language=pack.language if pack else language),
    )


def _refusal(kind: Kind, file_format: str | None, **fields: object) -> Reading:
    return Reading(None, (Problem(kind, None, fields),), file_format)
