"""A file as the teacher knows it, in lines or in rows, so that problems can point into it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from kiosk.base.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.files.document import DATE, MEDIA, Section
from kiosk.packs.files.opening import is_text, open_document
from kiosk.packs.files.signs import signs_in
from kiosk.packs.files.text import is_html, read_lines
from kiosk.packs.labels import shortened
from kiosk.packs.media.sizes import exceeded_limit
from kiosk.packs.problems import Problem, RefusedError
from kiosk.packs.reading import Reading
from kiosk.packs.text import tidy
from kiosk.web.bundles import Bundle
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
    is_locked: bool = False
    """The file holds pictures or recordings, which an edit of its lines would lose."""

    @property
    def text(self) -> str:
        if self.is_locked:
            return "\n".join(shortened(line, _LONGEST_QUOTE) for line in self.lines).translate(
                _UNSHOWN
            )
        return "\n".join(self.lines)

    def quotes(self, problems: Sequence[Problem]) -> list[str]:
        """The text of the line or row that each problem is about."""
        rows = {(n, row.line): row for n, sheet in enumerate(self.sheets) for row in sheet.rows()}

        def quote(problem: Problem) -> str:
            if row := rows.get(place_of(problem)):
                return " | ".join(filter(None, map(shown, row.texts)))
            line = problem.line or 0
            text = self.lines[line - 1] if 0 < line <= len(self.lines) else ""
            return shortened(text, _LONGEST_QUOTE).strip().translate(_UNSHOWN)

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


def source_of(upload: Upload, reading: Reading, bundle: Bundle) -> Source:
    """`bundle` is the reading's."""
    data, is_locked = (
        bundle.document if reading.source else upload.data,
        bundle.holds_inside(reading),
    )
    if reading.lines:
        typed = is_text(data) and not is_html(data) and not is_locked
        if reading.media and not typed:  # a web page's pictures lie beside it
            is_locked |= any(signs_in(line) for line in reading.lines)
        return Source(read_lines(data) if typed else reading.lines, is_locked=is_locked)
    if not data or exceeded_limit(data):
        return Source()
    if is_text(data):  # a refused text has lines too, and can be mended
        return Source(read_lines(data))
    with suppress(RefusedError):
        document = open_document(data, upload.options.language or upload.language)
        sheets = [s for s in document.sections if document.is_workbook and s.rows()]
        return Source(sheets=sheets, is_locked=is_locked)
    return Source()
