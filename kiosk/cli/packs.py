"""Commands for a teacher's files: check, try, add, convert and template."""

import os
from functools import partial
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

import click

from kiosk.base.i18n import Translator
from kiosk.base.languages import LANGUAGES
from kiosk.cli.common import (
    any_path,
    json_option,
    language_option,
    open_database,
    print_json,
    problem_line,
    refuse,
    translator_for,
)
from kiosk.cli.converting import write_into

if TYPE_CHECKING:
    from kiosk.packs.model import Pack, Question
    from kiosk.packs.reading import Reading


@click.command()
@click.argument("file", type=any_path)
@json_option
@click.option("--strict", is_flag=True, help="Fail on any problem, not only on an error.")
@language_option
def check(file: Path, as_json: bool, strict: bool, lang: str | None) -> None:
    """Read a pack, a zip or a folder of pictures, and list its problems."""
    _ = translator_for(lang)
    reading = read_given(file, _)
    if as_json:
        print_json(_described(reading, _))
    else:
        click.echo("\n".join(findings(file, reading, _)))
    raise SystemExit(1 if reading.pack is None or (strict and reading.problems) else 0)


def read_given(file: Path, _: Translator, **how: object) -> "Reading":
    from kiosk.cli.given_folders import GivenFolder
    from kiosk.packs.reading import read_by
    from kiosk.storage.packs.guarded_reading import guarded_reader

    with guarded_reader() as read:
        if os.path.isdir(file):  # noqa: PTH112 - Path.is_dir() raises on an over-long name
            return GivenFolder(file).reading(partial(read, **how), _.language)
        return read_by(read, file, _.language, **how)


def findings(file: Path, reading: "Reading", _: Translator) -> list[str]:
    from kiosk.packs.words import size_of

    pack = reading.pack
    if pack is None:
        lines = [_("Not loaded: {file}", file=click.format_filename(file))]
        if reading.blank:
            lines.append(_("This is the blank template. Fill it in first."))
    else:
        size = size_of(len(pack.recorded()), _, words=bool(pack.groups))
        if reading.sure:
            lines = [_("Ready to play: {title} ({size})", title=pack.title, size=size)]
        else:
            named = f"{pack.title} ({size})"
            lines = [_("Needs the teacher’s look: {file}", file=named)]
            lines += [
                f"  {_asked(q, _)} → {q.answer}" if q.forms else f"  {q.answer}"
                for q in pack.recorded()[:3]
            ]
        for number, topic in enumerate(pack.topics, 1):
            lines.append(f"  {number}. {topic.trainer}: {topic.title} ({len(topic.questions)})")
        lines += [f"  [{group.title}] ({len(group.words)})" for group in pack.groups]
        lines += _media_lines(pack, _)
    return lines + [problem_line(problem, _) for problem in reading.problems]


def _asked(question: "Question", _: Translator) -> str:
    """The prompt, and what comes with it."""
    cues = (
        question.picture and _("picture"),
        question.sound and _("recording"),
        question.speak and _("spoken: {text}", text=question.speak),
    )
    return " ".join(filter(None, [question.prompt, *(f"[{cue}]" for cue in cues if cue)]))


def _media_lines(pack: "Pack", _: Translator) -> list[str]:
    sounds = {question.sound for question in pack.recorded()} - {""}
    pictures = len(pack.media() - sounds)
    spoken = sum(bool(question.speak) for question in pack.recorded())
    counts = (
        pictures and _.ngettext("{n} picture", "{n} pictures", pictures),
        sounds and _.ngettext("{n} recording", "{n} recordings", len(sounds)),
        spoken and _.ngettext("{n} spoken text", "{n} spoken texts", spoken),
    )
    listed = ", ".join(str(count) for count in counts if count)
    return [f"  {listed}"] if listed else []


def _described(reading: "Reading", _: Translator) -> dict[str, object]:
    problems = [
        {"severity": p.severity, "code": p.kind.code, "line": p.line, "message": p.message(_)}
        for p in reading.problems
    ]
    pack = reading.pack and _described_pack(reading.pack)
    return {
        "ok": pack is not None,
        "sure": reading.sure,
        "format": reading.format,
        "pack": pack,
        "problems": problems,
    }


def _described_pack(pack: "Pack") -> dict[str, object]:
    from kiosk.packs.words import words_of

    questions = [
        {
            "number": number,
            "line": question.line,
            "topic": topic.title if topic else None,
            "prompt": question.prompt,
            "picture": question.picture or None,
            "sound": question.sound or None,
            "speak": question.speak or None,
            "answers": question.answers,
            "wrong": question.wrong,
            "options": question.options or None,
            "forms": question.forms,
            "extra": question.extra,
            "steps": question.steps or None,
            "groups": [own._asdict() for own in question.bins] or None,
            "equal_numbers": question.any_number_form,
            "ranges": question.ranges,
            "explanation": question.explanation or None,
        }
        for number, (topic, question) in enumerate(pack.in_file_order(), 1)
    ]
    return {
        "id": pack.id,
        "title": pack.title,
        "subject": pack.subject,
        "language": pack.language,
        "time_pressure": pack.time_pressure,
        "topics": [{"title": topic.title, "trainer": topic.trainer} for topic in pack.topics],
        "questions": questions,
        "words": [{"group": word.group, "text": word.text} for word in words_of(pack)],
    }


@click.command("try")
@click.argument("file", type=any_path)
@click.argument("number", type=int)
@click.argument("answer")
@language_option
def try_answer(file: Path, number: int, answer: str, lang: str | None) -> None:
    """Judge ANSWER to question NUMBER as the games would.

    Questions are numbered from 1, as in `check --json`. Put -- before an answer that starts
    with a minus. A picture is chosen by its file's name. Write an order as “a | b | c”, and
    groups as “Birds: owl | duck; Fish: cod”.
    """
    from kiosk.learning.judging import judge_written
    from kiosk.packs.numbers.wanted import same_value

    _ = translator_for(lang)
    reading = read_given(file, _)
    if reading.pack is None:
        refuse(*findings(file, reading, _))
    questions = [question for _topic, question in reading.pack.in_file_order()]
    if not questions:
        refuse(_("This is a word list, which has no questions."))
    if not 1 <= number <= len(questions):
        text = _(
            "There is no question {number}. Choose one from 1 to {count}.",
            number=number,
            count=len(questions),
        )
        raise click.UsageError(text)
    question = questions[number - 1]
    verdict = judge_written(question, answer)
    click.echo(_asked(question, _))
    if verdict.right:
        click.echo(_("Right!"))
        return
    if verdict.rewrite:
        click.echo(same_value(verdict.rewrite, _))
        raise SystemExit(1)
    click.echo(_("So close! Spot the difference.") if verdict.near else _("Not quite."))
    marks = verdict.marks() if verdict.near or question.items else ((), ())
    for sign, text, marked in zip("✗✓", (verdict.given, verdict.solution), marks, strict=True):
        shown = "".join(f"[{char}]" if n in marked else char for n, char in enumerate(text))
        click.echo(f"  {sign} {shown.replace('][', '') if marked else shown}")
    if question.explanation:
        click.echo(question.explanation)
    raise SystemExit(1)


@click.command()
@click.argument("path", type=any_path)
@click.option("--unlock", is_flag=True, help="Update a pack even if a teacher has locked it.")
@click.option(
    "--accept", is_flag=True, help="Also load files in doubt, in their likeliest reading."
)
@language_option
def add(path: Path, unlock: bool, accept: bool, lang: str | None) -> None:
    """Load a file, or a folder as if it were a USB stick.

    A folder that holds only pictures is a pack whose answers are their names.
    """
    from kiosk.cli.given_folders import GivenFolder
    from kiosk.packs.search import PictureFolder
    from kiosk.storage.packs.library import Library, Status
    from kiosk.storage.packs.stick_import import import_packs

    _ = translator_for(lang)
    folder = GivenFolder(path) if os.path.isdir(path) else None  # noqa: PTH112 - as in `read_given`
    if folder and folder.is_surely_pictures:
        path = PictureFolder(folder.path)
    with open_database(_, writes=True) as database:
        report = import_packs(
            Library(database), path, language=_.language, unlock=unlock, accept_doubts=accept
        )
    for arrival in report.arrivals:
        click.echo(arrival.summary(_))
        if arrival.status in (Status.NEW, Status.UPDATED, Status.REFUSED, Status.IN_DOUBT):
            for problem in arrival.problems:
                click.echo(problem_line(problem, _))
    for remark in report.remarks(_):
        click.echo(remark)
    if folder and folder.may_be_pictures and not report.arrivals:
        text = _(
            "To load its pictures as a pack, put this folder into a folder “{folder}”, and add"
            " that.",
            folder=LANGUAGES[_.language].pack_folder,
        )
        click.echo(text)
    if report.having(Status.IN_DOUBT):
        click.echo(_("“kiosk check” shows how a file is read, and “--accept” loads it like that."))
    raise SystemExit(1 if report.having(Status.REFUSED, Status.LOCKED, Status.IN_DOUBT) else 0)


@click.command()
@click.argument("file", type=any_path)
@click.option(
    "--ask",
    type=click.Choice(["forward", "backward", "both"]),
    default="forward",
    help="Which way to ask vocabulary.",
)
@click.option(
    "--out", type=any_path, help="Write the pack into this folder, with its pictures and sounds."
)
@language_option
def convert(file: Path, ask: str, out: Path | None, lang: str | None) -> None:
    """Print any file that can be played as a text pack. Its problems go to standard error."""
    from kiosk.packs.import_options import Direction, ImportOptions
    from kiosk.packs.lumara.exporting import exported

    _ = translator_for(lang)
    reading = read_given(file, _, options=ImportOptions(direction=Direction(ask)))
    if reading.pack is None:
        refuse(*findings(file, reading, _))
    for problem in reading.problems:
        click.echo(problem_line(problem, _), err=True)
    export = exported(reading.pack, reading.media, reading.emoji, _.language)
    if out is None:
        click.echo(export.text.encode(), nl=False)
        if export.files:
            text = _("This text needs its pictures and sounds. Write them with “--out FOLDER”.")
            click.echo(text, err=True)
        return
    files: dict[PurePath, bytes] = dict(export.files.items())
    write_into(out, files | {PurePath(export.name): export.text.encode()}, _)
    click.echo(click.format_filename(out / export.name))


@click.command()
@language_option
def template(lang: str | None) -> None:
    """Print the blank template: in German, or else in English."""
    from kiosk.base.folders import template_file

    click.echo(template_file(translator_for(lang).language).read_bytes(), nl=False)
