"""A file as the teacher knows it, in lines or in rows, so that problems can point into it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kiosk.base.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.files.document import DATE, MEDIA, Section
from kiosk.packs.files.opening import is_text, open_document
from kiosk.packs.files.text import is_html, read_lines
from kiosk.packs.problems import Problem, RefusedError
from kiosk.packs.reading import Reading
from kiosk.packs.text import tidy
from kiosk.web.upload import Upload

_LONGEST_QUOTE = 2 * limits.PROMPT
"""Quotes are cut off here, since a whole XML file may be a single line."""
_UNSHOWN = str.maketrans(dict.fromkeys(DATE + MEDIA, "…"))


@dataclass(frozen=True)
class Source:
    """It has neither lines nor sheets if the file cannot be opened."""

    lines: Sequence[str] = ()
    sheets: Sequence[Section] = ()
    """The sheets that are read, numbered as in questions and problems."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def quotes(self, problems: Sequence[Problem]) -> list[str]:
        """The text of the line or row that each problem is about."""
        rows = {(n, row.line): row for n, sheet in enumerate(self.sheets) for row in sheet.rows()}

        def quote(problem: Problem) -> str:
            if row := rows.get(place_of(problem)):
                return " | ".join(filter(None, map(shown, row.texts)))
            line = problem.line or 0
            text = self.lines[line - 1] if 0 < line <= len(self.lines) else ""
            ellipsis = "…" if len(text) > _LONGEST_QUOTE else ""
            return text[:_LONGEST_QUOTE].strip() + ellipsis

        return list(map(quote, problems))

    def remarks(self, problems: Sequence[Problem], _: Translator) -> Iterator[str]:
        """The problems as comment lines, for a text from which their entries were left out."""
        for problem, quote in zip(problems, self.quotes(problems), strict=True):
            yield ""
            yield tidy(f"# {_(problem.severity.label)}: {problem.message(_)}")
            if quote:
                yield tidy(f"# > {quote}")


def place_of(problem: Problem) -> tuple[int, int]:
    """The sheet from 0, and the line or row from 1."""
    sheet = problem.fields.get("sheet_number")
    return sheet if isinstance(sheet, int) else 0, problem.line or 0


def shown(cell: str) -> str:
    return tidy(cell.replace("\n", "; ")).translate(_UNSHOWN)


def source_of(upload: Upload, reading: Reading) -> Source:
    if len(upload.data) > limits.FILE_BYTES:
        return Source()
    if reading.lines:
        typed = is_text(upload.data) and not is_html(upload.data)
        return Source(read_lines(upload.data) if typed else reading.lines)
    if is_text(upload.data):  # a refused text has lines too, and can be mended
        return Source(read_lines(upload.data))
    with suppress(RefusedError):
        document = open_document(upload.data, upload.options.language or upload.language)
        return Source(sheets=[s for s in document.sections if document.is_workbook and s.rows()])
    return Source()
