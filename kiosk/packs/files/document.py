"""What a teacher sees in a file, whichever program saved it: paragraphs and tables."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntFlag
from typing import NamedTuple

from kiosk.packs.files.figures import Figures
from kiosk.packs.files.signs import PICTURE, SOUND, as_placeholders

FORMULA = "\U000f0012"
"""The placeholder for a formula that cannot be read."""
MEDIA = PICTURE + SOUND + FORMULA
"""All placeholders."""
DATE = "\U000f0010"
"""The text of a cell that a spreadsheet has turned into a date, perhaps from 1/2."""
GAP = "___"
BULLET = "•"

_NEARLY_ALL = 0.75


class Mark(IntFlag):
    """How text stands out."""

    NONE = 0
    BOLD = 1
    HIGHLIGHT = 2
    COLOUR = 4
    UNDERLINE = 8


@dataclass(frozen=True, slots=True)
class Text:
    text: str = ""
    marks: bytes = b""
    """A `Mark` for each character, or empty if none has one."""

    def __getitem__(self, part: slice) -> "Text":
        return Text(self.text[part], self.marks[part])

    def __add__(self, other: "Text") -> "Text":
        if not (self.marks or other.marks):
            return Text(self.text + other.text)
        marks = (part.marks.ljust(len(part.text), b"\0") for part in (self, other))
        return Text(self.text + other.text, b"".join(marks))

    @property
    def mark(self) -> Mark:
        """The marks that nearly all of the text's letters have."""
        if not any(self.marks):
            return Mark.NONE
        marks = [mark for char, mark in zip(self.text, self.marks, strict=True) if char.isalnum()]
        marks = marks or list(self.marks)
        common = (m for m in Mark if sum(bool(own & m) for own in marks) > _NEARLY_ALL * len(marks))
        return Mark(sum(common))

    def strip(self) -> "Text":
        return self[len(self.text) - len(self.text.lstrip()) : len(self.text.rstrip())]

    def sub(self, pattern: re.Pattern[str], new: Callable[[re.Match[str]], str]) -> "Text":
        """Like `re.sub`. What is new has no marks."""
        parts, end = [], 0
        for found in pattern.finditer(self.text):
            if (text := new(found)) != found[0]:
                parts += [self[end : found.start()], Text(text)]
                end = found.end()
        return joined("", [*parts, self[end:]]) if parts else self

    def split(self, separator: str) -> list["Text"]:
        parts, start = [], 0
        for part in self.text.split(separator):
            parts.append(self[start : start + len(part)])
            start += len(part) + len(separator)
        return parts


def joined(separator: str, texts: Sequence[Text]) -> Text:
    if not any(text.marks for text in texts):
        return Text(separator.join(text.text for text in texts))
    marks = bytes(len(separator)).join(t.marks.ljust(len(t.text), b"\0") for t in texts)
    return Text(separator.join(text.text for text in texts), marks)


class Paragraph(NamedTuple):
    """One line of running text. A line break begins another."""

    line: int
    content: Text
    label: str = ""
    """A list's automatic number or bullet, as it is displayed."""
    heading: bool = False

    @property
    def shown(self) -> Text:
        return Text(self.label + " ") + self.content if self.label else self.content

    @property
    def text(self) -> str:
        return f"{self.label} {self.content.text}" if self.label else self.content.text


class Row(NamedTuple):
    line: int
    cells: Sequence[Text]
    """A cell may hold several lines."""
    spanning: bool = False
    """Whether the row is one cell across the whole table."""

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


class Table(NamedTuple):
    rows: Sequence[Row]


Block = Paragraph | Table


@dataclass(frozen=True)
class Section:
    """A workbook's sheet, or all of any other document."""

    blocks: Sequence[Block]
    name: str = ""
    slides: Sequence[int] = ()
    """In a presentation, the first line of each slide."""
    cover: int = 0
    """The last line of its title slide, if it begins with one."""

    @property
    def size(self) -> int:
        """The number of paragraphs and table rows."""
        return sum(len(block.rows) if isinstance(block, Table) else 1 for block in self.blocks)

    def paragraphs(self) -> list[Paragraph]:
        return [block for block in self.blocks if isinstance(block, Paragraph)]

    def tables(self) -> list[Table]:
        return [block for block in self.blocks if isinstance(block, Table)]

    def rows(self) -> list[Row]:
        return [row for table in self.tables() for row in table.rows]

    def as_paragraphs(self) -> Iterator[Paragraph]:
        """All content as paragraphs. A table's row becomes a line with tabs between its cells."""
        for block in self.blocks:
            if isinstance(block, Paragraph):
                yield block
            else:
                for row in block.rows:
                    cells = (cell.text.replace("\n", "; ") for cell in row.cells)
                    yield Paragraph(row.line, Text("\t".join(cells).rstrip("\t")))

    def lines(self, *, labels: bool = True, signs: bool = False) -> list[str]:
        """The text of line n at index n - 1, with empty strings for the missing lines.

        Without `signs`, every picture and sound is a placeholder.
        """
        texts = {p.line: p.text if labels else p.content.text for p in self.as_paragraphs()}
        lines = [texts.get(line, "") for line in range(1, max(texts, default=0) + 1)]
        return lines if signs else list(map(as_placeholders, lines))

    def with_texts(self, change: Callable[[Text], Text]) -> "Section":
        """A copy in which each paragraph and each cell has been changed."""
        blocks = [
            block._replace(content=change(block.content))
            if isinstance(block, Paragraph)
            else Table([row._replace(cells=list(map(change, row.cells))) for row in block.rows])
            for block in self.blocks
        ]
        return replace(self, blocks=blocks)


@dataclass(frozen=True)
class Document:
    kind: str
    """Such as `text`, `docx` or `xlsx`."""
    sections: Sequence[Section]
    hidden_sheets: Sequence[str] = ()
    source: Sequence[str] | None = field(default=None, repr=False)
    """The lines as they were typed, if the file is text. Line numbers refer to these."""
    old_encoding: bool = False
    """Whether the file is text in a pre-Unicode encoding, so that accented letters are a guess."""
    lost_pictures: int = 0
    """How many it has that cannot be taken from its kind of file."""
    figures: Figures = field(default_factory=Figures, repr=False, compare=False)

    @property
    def is_workbook(self) -> bool:
        return self.kind in ("xlsx", "xls", "ods")
