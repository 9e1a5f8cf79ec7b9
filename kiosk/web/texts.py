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
from kiosk.packs.lumara.exporting import Export, exported
from kiosk.packs.media.folders import Place
from kiosk.packs.media.zips import zipped
from kiosk.packs.model import Pack
from kiosk.packs.problems import Severity
from kiosk.packs.reading import LUMARA, WORD_LIST, Reading
from kiosk.packs.text import tidy
from kiosk.web.bundles import Bundle, unpacked
from kiosk.web.source import Source, source_of
from kiosk.web.upload import Upload, as_field

UNPLAYABLE = N_("The pack does not load yet. Mend its errors first.")
_NOT_IN_A_NAME = re.compile(r'[\\/:*?"<>|\s]+')
_LONGEST_NAME = 60


def download(upload: Upload) -> dict[str, object]:
    """A Lumara pack stays as it was written, with its comments. With media, it is a zip."""
    _, reading = upload.translator, upload.read()
    if (pack := reading.pack) is None:
        return {"refusal": _(UNPLAYABLE)}
    source = source_of(upload, reading, bundle := unpacked(reading.source))
    if reading.format == LUMARA and source.lines and not source.is_locked:
        text, files = (
            source.text,
            {p: f for p, f in bundle.usable().items() if str(p) in reading.files},
        )
    else:
        _name, text, files = _converted(upload, pack, reading, source)
    name = _NOT_IN_A_NAME.sub(" ", pack.title)[:_LONGEST_NAME].strip(". ") or _("My questions")
    if not files:
        return {"name": f"{name}.txt", "text": text}
    return {
        "name": f"{name}.zip",
        "data": as_field(zipped({Place(f"{name}.txt"): text.encode(), **files})),
    }


def editable(upload: Upload) -> dict[str, object]:
    """A sheet as text: its rows if they read as the same questions, or else a Lumara pack.

    A file with pictures inside it becomes a pack too, and they become files beside it.
    """
    _, reading = upload.translator, upload.read()
    source = source_of(upload, reading, bundle := unpacked(reading.source))
    unseen = [p for p in reading.problems if p.kind is import_problems.HIDDEN_SHEET]
    tables = (
        "\n".join([*_lines(source.sheets, separator), *source.remarks(unseen, _), ""])
        for separator in (" " if reading.format in (LUMARA, WORD_LIST) else ";\t")
    )
    if (pack := reading.pack) is None:
        return {"text": next(tables)}
    beside = reading.source if bundle.beside else b""
    for text in () if source.is_locked else tables:
        if _outcome(replace(upload, data=text.encode(), beside=beside).read()) == _outcome(reading):
            return {"text": text}
    notice = _("The file has become a pack. Anything that was left out is listed at its end.")
    _name, text, files = _converted(upload, pack, reading, source)
    return {"text": text, "notice": notice, "beside": as_field(Bundle(b"", files).packed())}


def _converted(upload: Upload, pack: Pack, reading: Reading, source: Source) -> Export:
    lost = (
        import_problems.HIDDEN_SHEET,
        import_problems.UNUSED_SHEET,
        import_problems.UNUSED_COLUMNS,
    )
    left_out = [
        p
        for p in reading.problems
        if p.severity in (Severity.DOUBT, Severity.SKIPPED) or p.kind in lost
    ]
    remarks = source.remarks(left_out, upload.translator)
    export = exported(pack, reading.media, reading.emoji, upload.language)
    return export._replace(text=export.text + "".join(f"{line}\n" for line in remarks))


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
