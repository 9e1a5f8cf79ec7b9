"""An export: the HTML report, the tables as CSV and as a workbook, and the refused files."""

import codecs
import tempfile
from collections.abc import Collection, Generator, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import jinja2

from kiosk.base import settings
from kiosk.base.export_files import ExportFile
from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.base.progress import Progress, part_of, unwatched
from kiosk.packs.spelling import sort_key
from kiosk.reports import activity_words, figures, verdicts, wording
from kiosk.reports.activity_results import ActivityResults, answered_activities, results_of
from kiosk.reports.figures import Cohort, Figures, Pupil, figures_of, packs_played
from kiosk.reports.game_words import AllGameWords
from kiosk.reports.markup import TEMPLATES, marked_up
from kiosk.reports.spreadsheets import as_csv, local
from kiosk.reports.table_shape import RowProgress, Table
from kiosk.reports.tables import Findings, Tables
from kiosk.reports.tally import FEW
from kiosk.reports.thumbnails import Thumbnails
from kiosk.reports.workbook import write_workbook
from kiosk.storage.database import Database
from kiosk.storage.files import INCOMING
from kiosk.storage.packs.media import load_medium
from kiosk.storage.packs.refusals import refusal_report
from kiosk.storage.preferences import load_settings
from kiosk.storage.pupils.activities import ActivityKind
from kiosk.storage.pupils.events import Event, Events

_EVENTS_A_PIECE = 2000
_BYTES_A_PIECE = 1 << 20


def export(
    database: Database,
    chosen: Collection[Cohort | Event] | None,
    games: AllGameWords,
    _: Translator,
    progress: Progress = unwatched,
    *,
    pupil_pages: bool = True,
) -> Generator[ExportFile, None, None]:
    """The export's files, which all show the same moment.

    If `chosen` is None, they cover all classes, guests and events.
    """
    with database.snapshot():
        cohorts = [c for c in figures.cohorts(database, _) if chosen is None or c in chosen]
        findings = {}
        for done, cohort in enumerate(cohorts):
            progress(0.05 * done / len(cohorts))
            packs = {
                p.key: figures_of(database, cohort, p.key, _)
                for p in packs_played(database, cohort)
            }
            findings[cohort] = {key: found for key, found in packs.items() if found.has_answers}
        yield ExportFile("report.html", _report(database, findings, _, pupil_pages=pupil_pages))
        events = [e for e in Events(database).all() if chosen is None or e in chosen]
        tables = Tables(database, findings, games, _, guests=chosen is None).all(events)
        row_progress = RowProgress(tables, part_of(progress, 0.05, 0.25))
        for table in tables:
            yield ExportFile(
                f"{table.name}.csv", as_csv(table.header, row_progress.rows(table), _.language)
            )
        yield from _workbook(database, tables, _, part_of(progress, 0.25, 1))
        if refused := refusal_report(database, _):
            yield _text("not-loaded.txt", refused)


def _text(name: str, lines: Sequence[str]) -> ExportFile:
    return ExportFile(name, [codecs.BOM_UTF8, "\r\n".join(lines).encode()])


def _workbook(
    database: Database, tables: Sequence[Table], _: Translator, progress: Progress
) -> Iterator[ExportFile]:
    """Build it in the data folder, since /tmp is small. A full card must not stop the export."""
    with ExitStack() as stack:
        try:
            scratch = tempfile.TemporaryDirectory(prefix=INCOMING, dir=database.folder)
            file = write_workbook(Path(stack.enter_context(scratch)), tables, progress)
        except OSError:
            excuse = _(
                "The cabinet’s own disk is full or cannot be written, so there is no Excel file."
                " The CSV files hold the same tables."
            )
            yield _text("tables.txt", [excuse])
        else:
            read = stack.enter_context(file.open("rb")).read
            yield ExportFile("tables.xlsx", iter(partial(read, _BYTES_A_PIECE), b""))


def _report(
    database: Database, findings: Findings, _: Translator, *, pupil_pages: bool
) -> Iterator[bytes]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"text": marked_up, "standing": verdicts.of_pupil}
    templates.globals |= {
        "_": _,
        "ngettext": _.ngettext,
        "FEW": FEW,
        "say": wording,
        "tell": activity_words,
        "judge": verdicts,
        "pupil_titles": verdicts.pupil_titles(_),
        "level_titles": wording.level_titles(_),
        "topic_titles": verdicts.topic_titles(_),
    }
    classes = [
        (
            cohort.name,
            _latest(database, cohort),
            [*packs.values()],
            _by_pupil(packs.values()) if pupil_pages else [],
        )
        for cohort, packs in findings.items()
    ]
    now = local(database.calendar())
    stream = templates.get_template("report.html").stream(
        classes=classes,
        thumbnails=Thumbnails(partial(load_medium, database)),
        cabinet=load_settings(database).get(settings.NAME),
        date=now and LANGUAGES[_.language].date_and_time(now),
    )
    stream.enable_buffering(_EVENTS_A_PIECE)
    return (piece.encode() for piece in stream)


def _latest(database: Database, cohort: Cohort) -> list[ActivityResults]:
    """The class's last lesson, quiz or test, and its last test if that was earlier."""
    held = answered_activities(database, cohort.id)
    tests = [activity for activity in held if activity.kind is ActivityKind.TEST]
    return [results_of(database, activity) for activity in dict.fromkeys(held[:1] + tests[:1])]


def _by_pupil(packs: Collection[Figures]) -> list[list[tuple[Figures, Pupil]]]:
    """For each pupil, the packs that they have played."""
    pages: dict[str, list[tuple[Figures, Pupil]]] = {}
    for found in packs:
        for pupil in found.pupils:
            pages.setdefault(pupil.id, []).append((found, pupil))
    return sorted(pages.values(), key=lambda page: sort_key(page[0][1].name))
