"""What the readers share: from a library's runs of formatted text to numbered blocks."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from kiosk.packs import limits, problems
from kiosk.packs.files.document import (
    GAP,
    Block,
    Mark,
    Paragraph,
    Row,
    Section,
    Table,
    Text,
    joined,
)
from kiosk.packs.problems import RefusedError
from kiosk.packs.raised import script
from kiosk.packs.text import lines_of

_ORDINAL = re.compile(r"st|nd|rd|th|[eè]r?e?s?|[eè]mes?|res?|ten?|mes?|lles?|[oº]|ª")
_UNDERLINED_SPACE = re.compile(r"[ \t]*\t[ \t]*| {3,}")
_SYMBOL_FONT = re.compile(
    r"(?:((?:open)?symbol(?:mt)?|standard ?symbols ?\w*)|wingdings( [23])?(?:-regular)?)\d?", re.I
)
_PRIVATE = range(0xF020, 0xF100)
"""Where Word puts the characters of a font of symbols."""
_PLAIN_ARROWS = str.maketrans("🡪🡺➔⇨🡨🡸⇦🗹🗷", "→→→→←←←☑☒")
OVERLINED = "‾"
_GREY, _NEARLY_WHITE = 48, 240


class Run(NamedTuple):
    text: str
    mark: Mark = Mark.NONE
    position: str = ""
    """`^` if it is raised, `_` if it is lowered, and OVERLINED below a bar."""


def text_of(runs: Iterable[Run]) -> Text:
    parts = []
    for position, level in groupby((run for run in runs if run.text), lambda run: run.position):
        pieces = [
            Run("".join(run.text for run in alike), mark)
            for mark, alike in groupby(level, lambda run: run.mark)
        ]
        if position:
            whole = "".join(piece.text for piece in pieces)
            pieces = [Run(_in_position(whole, position), pieces[0].mark)]
        for text, mark, _position in pieces:
            text = "\n".join(lines_of(text))
            if Mark.UNDERLINE in mark:
                gap = text.isspace() and len(text) > 1 and "\n" not in text
                text = f" {GAP} " if gap else _UNDERLINED_SPACE.sub(f" {GAP} ", text)
            parts.append(Text(text, bytes([mark]) * len(text) if mark else b""))
    return joined("", parts)


def _in_position(text: str, position: str) -> str:
    if position == OVERLINED:  # as in a repeating decimal, or below a root sign
        return re.sub(r"\S(?:.*\S)?", r"\\(\\overline{\g<0>}\\)", text)
    is_an_ordinal = position == "^" and _ORDINAL.fullmatch(text.strip())  # 1st, 2e
    return text if is_an_ordinal else script(position, text)


def in_font(text: str, font: str | None) -> str:
    """The characters that the text shows in this font: in the Symbol font, p is π."""
    found = _SYMBOL_FONT.fullmatch(font or "")
    family = found and ("Symbol" if found[1] else f"Wingdings{found[2] or ''}")
    if not family and not any(ord(char) in _PRIVATE for char in text):
        return text
    from mammoth.docx.dingbats import dingbats

    def sign(char: str) -> str:
        code = ord(char)
        if code in _PRIVATE or (family and 0x20 < code < 0x100):
            return chr(dingbats.get((family or "Symbol", code & 0xFF), code))
        return char

    return "".join(map(sign, text)).translate(_PLAIN_ARROWS)


def is_coloured(colour: str | None) -> bool:
    """Whether `RRGGBB`, with or without something before it, is neither black, white nor grey."""
    if not colour or not re.fullmatch("[0-9a-f]{6}", colour[-6:], re.I):
        return False
    channels = bytes.fromhex(colour[-6:])
    return max(channels) - min(channels) > (_GREY if max(channels) < _NEARLY_WHITE else 12)


def list_number(number: int, style: str) -> str:
    """An item's number as it is shown. `style` is how the first is written: 1, a, A, i or I."""
    if style in ("a", "A"):
        return chr(ord(style) + (number - 1) % 26)
    if style in ("i", "I") and 0 < number < 40:
        ones = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
        roman = "x" * (number // 10) + ones[number % 10]
        return roman.upper() if style == "I" else roman
    return str(number)


class Blocks:
    """Collects paragraphs and tables, and gives each line and row its number."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.line = 0

    def _next_line(self) -> int:
        self.line += 1
        if self.line > limits.LINES:
            raise RefusedError(problems.TOO_MANY_QUESTIONS, limit=limits.QUESTIONS)
        return self.line

    def paragraph(self, text: Text, label: str = "", *, heading: bool = False) -> None:
        for number, line in enumerate(text.split("\n")):
            own = label if number == 0 else ""
            self.blocks.append(Paragraph(self._next_line(), line, own, heading))

    def table(self, rows: Sequence[Sequence[Text | None]]) -> None:
        """Add a table, in which None stands for a cell that a merged cell covers.

        A table of one column is only a frame, so its cells become paragraphs.
        """
        if all(len(cells) == 1 for cells in rows):
            for (cell,) in rows:
                self.paragraph(cell or Text())
            return
        numbered = [
            Row(
                self._next_line(),
                [cell or Text() for cell in cells[: limits.COLUMNS]],
                spanning=all(cell is None for cell in cells[1:]),
            )
            for cells in rows
        ]
        self.blocks.append(Table([row for row in numbered if any(row.texts)]))

    def as_cell(self) -> Text:
        lines = (
            line.strip()
            for block in self.blocks
            for line in (
                [block.shown]
                if isinstance(block, Paragraph)
                else [joined("\t", row.cells) for row in block.rows]
            )
        )
        return joined("\n", [line for line in lines if line.text])

    def section(self) -> Section:
        return Section(self.blocks)
