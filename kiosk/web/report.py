"""Checking a file: the parts of the page that say what it holds and what to mend."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kiosk.games.catalogue import GAMES
from kiosk.packs import limits
from kiosk.packs.formats.grids import letter_of
from kiosk.packs.import_options import Direction
from kiosk.packs.media.folders import TOP
from kiosk.packs.media.zips import KEPT_PACK
from kiosk.packs.model import Pack, Question, Topic
from kiosk.packs.problems import Problem, Severity
from kiosk.packs.reading import PICTURE_FOLDER, Reading
from kiosk.packs.words import samples_of, size_of
from kiosk.reports.thumbnails import Thumbnails
from kiosk.web.bundles import Bundle, missing_files, unpacked, with_spares, zip_of_files
from kiosk.web.rendering import render
from kiosk.web.source import Source, place_of, shown, source_of
from kiosk.web.upload import LONGEST_TITLE, Upload, as_field

_FIRST_ROWS = 200
"""How many rows of a sheet are shown. Further down, only rows with a problem are."""


class _Grid(NamedTuple):
    name: str
    letters: list[str]
    rows: list[tuple[int, Severity | None, list[str]]]
    hidden: int


def check(upload: Upload) -> dict[str, object]:
    _, reading = upload.translator, upload.read()
    pack, bundle = reading.pack, unpacked(reading.source)
    source = source_of(upload, reading, bundle)
    problems = sorted(reading.problems, key=lambda p: list(Severity).index(p.severity))
    values = {
        "reading": reading,
        "pack": pack,
        "name": upload.name,
        "has_own_title": reading.format == PICTURE_FOLDER or (pack and pack.title != reading.title),
        "thumbnails": Thumbnails(reading.media.get),
        "missing": missing_files(reading),
        "longest_title": LONGEST_TITLE,
        "size": pack and size_of(len(pack.recorded()), _, words=bool(pack.groups)),
        "counts": Counter(problem.severity.value for problem in problems),
        "problems": list(zip(problems, source.quotes(problems), strict=True)),
        "editable": bool(source.lines),
        "grids": _grids(source, problems),
        "longest_subject": limits.SUBJECT,
        "layouts": [(layout, _(name)) for layout, name in sorted(reading.layouts)],
        "samples": samples_of(pack, reading.doubts) if pack and not reading.sure else [],
        "directions": [(way, _(way.label)) for way in Direction],
        "runs": _runs(pack) if pack else [],
        "games": [(game, game.why_unplayable(pack)) for game in GAMES] if pack else [],
    }
    parts = ("summary", "look", "options", "problems", "sheets", "questions", "games")
    return {
        "playable": pack is not None,
        "text": source.text if source.lines else None,
        "locked": source.is_locked,
        "kept": None if upload.beside else _kept(upload, reading, bundle),
        "parts": {part: render(part, upload.language, **values) for part in parts},
    }


def _kept(upload: Upload, reading: Reading, bundle: Bundle) -> dict[str, object] | None:
    """What the browser is to send from now on instead of the file, with its photos scaled."""
    archive = zip_of_files(upload.data)
    if archive:
        is_worth_it = KEPT_PACK.name not in archive.items(TOP) and reading.source != upload.data
    else:
        is_worth_it = len(reading.source) < len(upload.data)
    if not (reading.source and is_worth_it):
        return None
    bundle = with_spares(bundle, reading, upload.data)
    data = bundle.packed() if bundle.document else reading.source
    return {"data": as_field(data), "name": f"{reading.title}.zip", "isBundle": bool(bundle.beside)}


def _runs(pack: Pack) -> list[tuple[Topic | None, list[tuple[int, Question]]]]:
    """The questions, numbered as by `kiosk try`, in runs that share a topic."""
    runs = []
    for _key, run in groupby(enumerate(pack.in_file_order(), 1), key=lambda item: id(item[1][0])):
        entries = list(run)
        runs.append((entries[0][1][0], [(n, question) for n, (_topic, question) in entries]))
    return runs


def _grids(source: Source, worst_first: Sequence[Problem]) -> list[_Grid]:
    marks = {place_of(problem): problem.severity for problem in reversed(worst_first)}
    grids = []
    for number, sheet in enumerate(source.sheets):
        rows = [
            (row.line, mark, list(map(shown, row.texts)))
            for place, row in enumerate(sheet.rows())
            if (mark := marks.get((number, row.line))) or place < _FIRST_ROWS
        ]
        letters = list(map(letter_of, range(max(len(row.cells) for row in sheet.rows()))))
        grids.append(_Grid(sheet.name, letters, rows, len(sheet.rows()) - len(rows)))
    return grids
