"""Commands that write PDFs to print: answer cards and worksheets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kiosk.base.export_files import ExportFile
from kiosk.base.i18n import Translator
from kiosk.base.progress import unwatched
from kiosk.cli.common import (
    any_path,
    language_option,
    open_database,
    peek,
    problem_line,
    refuse,
    translator_for,
)
from kiosk.cli.packs import findings, read_given
from kiosk.cli.transfers import write_files

if TYPE_CHECKING:
    from kiosk.packs.model import Pack
    from kiosk.packs.reading import Reading
    from kiosk.storage.database import Database
    from kiosk.storage.pupils.classes import SchoolClass

_SECONDS, _MEGABYTES = 600, 500


@click.group("print")
def print_out() -> None:
    """Write answer cards or a worksheet as a PDF. No file is overwritten."""


@print_out.command()
@click.argument("folder", metavar="DIR", type=any_path)
@click.option("--class", "class_name", metavar="NAME", help="Also list who has which card.")
@click.option("--list-only", is_flag=True, help="Write that list without the cards.")
@language_option
def cards(folder: Path, class_name: str | None, list_only: bool, lang: str | None) -> None:
    """Write the 40 answer cards, which serve every class."""
    from kiosk.reports.printing import files, stored
    from kiosk.reports.printing.remarks import on_card_holders

    _ = translator_for(lang)
    if list_only and class_name is None:
        raise click.UsageError(_("Name the class with “--class”."))
    jobs, remarks = [] if list_only else [partial(files.cards_file, _.language)], []
    if class_name is not None:
        with open_database(_) as database:
            own = _class_called(database, class_name, _)
            holders = stored.card_holders(database, own)
        if holders:
            jobs.append(partial(files.card_list_file, own.name, holders, _.language))
        remarks = on_card_holders(own.name, holders, _)
    _write(folder, jobs, remarks, _)


@print_out.command()
@click.argument("file", type=any_path)
@click.argument("folder", metavar="DIR", type=any_path)
@click.option("--topic", "topics", multiple=True, help="Its title or number. It can be repeated.")
@click.option("--class", "class_name", metavar="NAME", help="Take this class's current topics.")
@click.option("--each-pupil", is_flag=True, help="A sheet each, from that pupil's mistakes.")
@click.option("--questions", type=click.IntRange(1), help="So many on a sheet.")
@click.option("--in-writing", is_flag=True, help="Leave out options where the pack allows it.")
@click.option("--two-sided", is_flag=True, help="Add blank backs, so that nobody shares a sheet.")
@click.option("--seed", default=0, help="Another number draws and shuffles anew.")
@language_option
def worksheet(
    file: Path,
    folder: Path,
    topics: Sequence[str],
    class_name: str | None,
    each_pupil: bool,
    questions: int | None,
    in_writing: bool,
    two_sided: bool,
    seed: int,
    lang: str | None,
) -> None:
    """Write a worksheet with its key. Corrections made on this cabinet apply."""
    from kiosk.packs.corrections import corrected
    from kiosk.reports.printing import files, stored
    from kiosk.reports.printing.planning import Planner
    from kiosk.reports.printing.wishes import Wishes

    _ = translator_for(lang)
    if each_pupil and class_name is None:
        raise click.UsageError(_("Name the class with “--class”."))
    reading = read_given(file, _)
    known = peek(partial(_as_on_the_cabinet, reading, file, _))
    reading = known or reading
    if reading.pack is None:
        refuse(*findings(file, reading, _))
    for problem in reading.problems:
        click.echo(problem_line(problem, _), err=True)
    pack = reading.pack if known else corrected(reading.pack, {})
    chosen = frozenset(_topic_called(pack, name, _) for name in topics)
    if class_name is not None:
        with open_database(_) as database:
            own = _class_called(database, class_name, _)
            pupils = stored.pupils_of(database, own, pack) if each_pupil else []
        if not known:
            refuse(_("This pack is not on the cabinet. Load it with “kiosk add”."))
        if not (each_pupil or (chosen := chosen or own.topics_in(pack))):
            text = _(
                "{name} has no current topics in this pack. Give “--topic” or “--each-pupil”.",
                name=own.name,
            )
            refuse(text)
    wishes = Wishes(chosen, questions, in_writing, two_sided, seed)
    planner = Planner(pack, wishes, reading.media.__contains__, _)
    if each_pupil:
        plan = planner.for_pupils(own.name, pupils, own.topics_in(pack))
    else:
        plan = planner.for_topics()
    pictures = {picture: reading.media[picture].data for picture in plan.pictures()}
    job = partial(files.worksheets_file, plan, pictures, _.language, unwatched)
    _write(folder, [job] if plan.sheets else [], plan.remarks, _)


def _as_on_the_cabinet(
    reading: "Reading", file: Path, _: Translator, database: "Database"
) -> "Reading | None":
    """The file with the cabinet's ids and corrections. None if the cabinet lacks its pack."""
    from kiosk.storage.packs.corrections import with_corrections
    from kiosk.storage.packs.guarded_reading import guarded_reader
    from kiosk.storage.packs.library import Library
    from kiosk.storage.packs.matching import PackMatcher

    library = Library(database)
    with guarded_reader() as read:
        matches = PackMatcher(library, read, _.language).matches(reading, file.name, file)
    if not matches or (written := matches[0].reading.pack) is None:
        return None
    pack = library.identify(written)
    return replace(matches[0].reading, pack=with_corrections(database, pack))


def _class_called(database: "Database", name: str, _: Translator) -> "SchoolClass":
    from kiosk.packs.spelling import sort_key
    from kiosk.packs.text import tidy
    from kiosk.storage.pupils.classes import load_classes

    classes = load_classes(database)
    named = [own for own in classes if own.name.casefold() == tidy(name).casefold()]
    if not named:
        choices = ", ".join(sorted((own.name for own in classes), key=sort_key))
        refuse(
            _("There is no class “{name}”.", name=name),
            _("Write one of: {choices}.", choices=choices)
            if classes
            else _("There are no classes yet. Add pupils under “Pupils”, or let them sign up."),
        )
    return named[0]


def _topic_called(pack: "Pack", name: str, _: Translator) -> str:
    """A title counts before a number, since a topic may be called “7”."""
    from kiosk.packs.text import tidy

    numbered = {str(number): title for number, (title, _own) in enumerate(pack.chapters(), 1)}
    titles = numbered | {title.casefold(): title for title in numbered.values()}
    if (title := titles.get(tidy(name).casefold())) is None:
        listed = (f"  {number}. {title}" for number, title in numbered.items())
        refuse(_("There is no topic “{name}”. Give a title or its number:", name=name), *listed)
    return title


def _write(
    folder: Path, jobs: Sequence[Callable[[], ExportFile]], remarks: Sequence[str], _: Translator
) -> None:
    from kiosk.base.subprocesses import Child, ChildError

    if not jobs:
        refuse(_("There is nothing to print."), *remarks)
    try:
        with Child(_MEGABYTES) as child:
            files = [child.run(job, _SECONDS) for job in jobs]
    except ChildError as error:
        refuse(_("The PDF could not be made: {reason}", reason=str(error).splitlines()[-1]))
    click.echo("\n".join(map(click.format_filename, write_files(folder, files, _))))
    for remark in remarks:
        click.echo(remark, err=True)
