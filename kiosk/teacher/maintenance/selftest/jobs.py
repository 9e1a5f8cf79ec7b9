"""The self-test's work for a child process: the test file, the example pack and the report."""

import platform
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from kiosk.base.export_files import ExportFile, WriteError, WriteProblem, Writer
from kiosk.base.folders import examples_folder
from kiosk.base.hearing import NOTHING
from kiosk.base.i18n import Translator, translator
from kiosk.base.job_result import JobResult
from kiosk.base.progress import Progress
from kiosk.packs.model import Pack
from kiosk.teacher.maintenance.selftest.results import Results, Step

_EXAMPLE = "english-6.txt"


def write_test_file(places: Sequence[Path], language: str, token: str) -> str | WriteProblem:
    """Returns the name that the file got."""
    from kiosk.hardware.stick_writer import writer_to

    _ = translator(language)
    page = _rendered("test_file.html", _, token=token)
    try:
        return writer_to(places)([ExportFile(_("Kiosk stick test") + ".html", [page])])[0]
    except WriteError as error:
        return error.problem


def has_test_file(places: Sequence[Path], name: str, token: str, language: str) -> bool:
    page = _rendered("test_file.html", translator(language), token=token)
    for place in places:
        try:
            if (place / name).read_bytes() == page:
                return True
        except OSError:  # it is on only one of the partitions
            continue
    return False


def read_example() -> Pack | None:
    from kiosk.packs.reading import read_file
    from kiosk.packs.speaking.audible import audible

    pack = read_file(examples_folder() / _EXAMPLE).pack
    return pack and audible(pack, NOTHING)


def write_report(results: Results, date: str, writer: Writer, progress: Progress) -> JobResult:
    """It is made from `results` and the machine alone, and never opens the database."""
    from kiosk.reports.export_jobs import deliver

    _ = translator(results.language)
    progress(0.5)
    page = _rendered("report.html", _, results=results, date=date, Step=Step, versions=_versions())
    name = f"{_('Kiosk self-test')} {date}".strip()
    return deliver(writer, [ExportFile(f"{name}.html", [page])], _)


def _versions() -> dict[str, str]:
    import sqlite3

    import pygame

    try:
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
    except OSError:
        system = platform.system()
    return {
        "Arcade Kiosk": metadata.version("arcade-kiosk"),
        "Linux": f"{system}, {platform.release()}, {platform.machine()}",
        "Python": platform.python_version(),
        "pygame-ce": pygame.version.ver,
        "SDL": ".".join(map(str, pygame.get_sdl_version())),
        "SQLite": sqlite3.sqlite_version,
    }


def _rendered(template: str, _: Translator, **values: object) -> bytes:
    import jinja2

    folder = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    templates = jinja2.Environment(
        loader=folder, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    return templates.get_template(template).render(_=_, **values).encode()
