"""A file as text: a pack to download, or a spreadsheet's rows to edit.

Neither drops an entry silently. What could not be read stays a row, or becomes a comment.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kiosk.base.i18n import N_
from kiosk.packs import import_problems
from kiosk.packs.files.document import DATE, Section
from kiosk.packs.lumara.writing import as_text
from kiosk.packs.model import Pack
from kiosk.packs.problems import Problem, Severity
from kiosk.packs.reading import LUMARA, WORD_LIST, Reading
from kiosk.packs.text import tidy
from kiosk.web.source import Source, source_of
from kiosk.web.upload import Upload

UNPLAYABLE = N_("The pack does not load yet. Mend its errors first.")
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\s]+')
_LONGEST_NAME = 60


def download(upload: Upload) -> dict[str, object]:
    """A Lumara pack stays as it was written, with its comments."""
    _, reading = upload.translator, upload.read()
    if (pack := reading.pack) is None:
        return {"refusal": _(UNPLAYABLE)}
    source = source_of(upload, reading)
    own = reading.format == LUMARA and source.lines
    text = source.text if own else _converted(upload, pack, reading.problems, source)
    name = _NOT_IN_A_NAME.sub(" ", pack.title)[:_LONGEST_NAME].strip(". ") or _("My questions")
    return {"name": f"{name}.txt", "text": text}


def editable(upload: Upload) -> dict[str, object]:
    """A sheet as text: its rows if they read as the same questions, or else a Lumara pack."""
    _, reading = upload.translator, upload.read()
    source = source_of(upload, reading)
    unseen = [p for p in reading.problems if p.kind is import_problems.HIDDEN_SHEET]
    tables = (
        "\n".join([*_lines(source.sheets, separator), *source.remarks(unseen, _), ""])
        for separator in (" " if reading.format in (LUMARA, WORD_LIST) else ";\t")
    )
    if (pack := reading.pack) is None:
        return {"text": next(tables)}
    for text in tables:
        if _outcome(replace(upload, data=text.encode()).read()) == _outcome(reading):
            return {"text": text}
    notice = _("The table has become a pack. Anything that was left out is listed at its end.")
    return {"text": _converted(upload, pack, reading.problems, source), "notice": notice}


def _converted(upload: Upload, pack: Pack, problems: Sequence[Problem], source: Source) -> str:
    lost = (
        import_problems.HIDDEN_SHEET,
        import_problems.UNUSED_SHEET,
        import_problems.UNUSED_COLUMNS,
    )
    left_out = [
        p for p in problems if p.severity in (Severity.DOUBT, Severity.SKIPPED) or p.kind in lost
    ]
    remarks = source.remarks(left_out, upload.translator)
    return as_text(pack, upload.language) + "".join(f"{line}\n" for line in remarks)


def _lines(sheets: Sequence[Section], separator: str) -> Iterator[str]:
    """A lone sheet keeps its numbering. A date's text is gone, so its cell is left to fill in."""
    for sheet in sheets:
        if sheets[1:]:
            yield f"### {tidy(sheet.name)}"
        rows, last = list(sheet.rows()), 0
        width = max((len(row.cells) for row in rows), default=0)
        for line, cells, spanning in rows:
            texts = [tidy(cell.text.replace("\n", "; ")).replace(DATE, "") for cell in cells]
            yield from [""] * min(line - last - 1, 1000)
            yield _line(texts if spanning else texts + [""] * (width - len(texts)), separator)
            last = line


def _line(cells: Sequence[str], separator: str) -> str:
    if separator == " ":
        return " ".join(filter(None, cells))
    line = io.StringIO()
    csv.writer(line, delimiter=separator, lineterminator="").writerow(cells)
    return line.getvalue()


def _outcome(reading: Reading) -> tuple[str | None, int]:
    """What is played, and how many entries are reported as left out."""
    skipped = sum(problem.severity is Severity.SKIPPED for problem in reading.problems)
    return reading.pack.digest() if reading.pack else None, skipped
