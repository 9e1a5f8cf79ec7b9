"""An export: the HTML report, the tables, and what was wrong with refused files."""

import codecs
from collections.abc import Collection, Generator, Iterator
from pathlib import Path

import jinja2

from kiosk import settings
from kiosk.i18n import Translator
from kiosk.packs.spelling import sort_key
from kiosk.parcels import Entry
from kiosk.progress import Progress, part_of, unwatched
from kiosk.reports import figures, wording
from kiosk.reports.figures import Cohort, Figures, Pupil, figures_of, packs_played
from kiosk.reports.spreadsheets import local
from kiosk.reports.tables import Findings, Tables
from kiosk.storage.database import Database
from kiosk.storage.events import Event, Events
from kiosk.storage.preferences import load_settings
from kiosk.storage.refusals import refusal_report

_TEMPLATES = Path(__file__).with_name("templates")
_EVENTS_A_PIECE = 2000


def export(
    database: Database,
    chosen: Collection[Cohort | Event] | None,
    _: Translator,
    progress: Progress = unwatched,
) -> Generator[Entry, None, None]:
    """For all classes, guests and events if none are `chosen`. All files show the same moment."""
    with database.snapshot():
        cohorts = [c for c in figures.cohorts(database, _) if chosen is None or c in chosen]
        findings = {}
        for done, cohort in enumerate(cohorts):
            progress(0.15 * done / len(cohorts))
            packs = {
                p.key: figures_of(database, cohort, p.key, _)
                for p in packs_played(database, cohort)
            }
            findings[cohort] = {key: found for key, found in packs.items() if found.pupils}
        yield Entry("report.html", _report(database, findings, _))
        tables = Tables(database, findings, _, guests=chosen is None)
        yield Entry("players.csv", tables.players())
        yield Entry("questions.csv", tables.questions())
        yield Entry("answers.csv", tables.answers(part_of(progress, 0.25, 0.95)))
        yield Entry("rounds.csv", tables.rounds())
        if events := [e for e in Events(database).all() if chosen is None or e in chosen]:
            yield Entry("contacts.csv", tables.contacts(events))
        if refused := refusal_report(database, _):
            yield Entry("not-loaded.txt", [codecs.BOM_UTF8, "\r\n".join(refused).encode()])


def _report(database: Database, findings: Findings, _: Translator) -> Iterator[bytes]:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {"_": _, "ngettext": _.ngettext, "say": wording, "FEW": figures.FEW}
    classes = [
        (cohort.name, [*packs.values()], _by_pupil(packs.values()))
        for cohort, packs in findings.items()
    ]
    stream = templates.get_template("report.html").stream(
        classes=classes,
        cabinet=load_settings(database).get(settings.NAME),
        date=local(database.calendar()),
    )
    stream.enable_buffering(_EVENTS_A_PIECE)
    return (piece.encode() for piece in stream)


def _by_pupil(packs: Collection[Figures]) -> list[list[tuple[Figures, Pupil]]]:
    """For each pupil, the packs that they have played."""
    pages: dict[str, list[tuple[Figures, Pupil]]] = {}
    for found in packs:
        for pupil in found.pupils:
            pages.setdefault(pupil.id, []).append((found, pupil))
    return sorted(pages.values(), key=lambda page: sort_key(page[0][1].name))
