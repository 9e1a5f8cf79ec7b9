"""The pack that a folder of pictures makes."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from kiosk.packs import import_problems
from kiosk.packs.formats import people, portraits
from kiosk.packs.formats.assembly import assemble
from kiosk.packs.formats.entries import Entry, EntryKind
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.media import media_problems
from kiosk.packs.media.attachments import Attachments, check_count
from kiosk.packs.media.folders import Place
from kiosk.packs.media.names import PICTURES, has_suffix, in_natural_order, in_unicode
from kiosk.packs.model import Pack
from kiosk.packs.picture_folders.answers import answers_of, without_numbering
from kiosk.packs.problems import Findings, Problem, RefusedError, UnusableError
from kiosk.packs.text import tidy


def pack_of_pictures(
    files: Iterable[Place],
    title: str,
    language: str,
    options: ImportOptions,
    attachments: Attachments,
) -> tuple[Pack | None, tuple[Problem, ...]]:
    """Only pictures whose name is an answer are opened. Raises RefusedError."""
    pictures = [file for file in files if has_suffix(file.name, PICTURES)]
    answers, findings = _answers(pictures), Findings()
    if len({answer.casefold() for answer in answers.values()}) < 2:
        raise RefusedError(media_problems.NO_NAMED_PICTURES)
    check_count(len(answers))
    if unnamed := [file for file in pictures if file not in answers]:
        findings.add(
            media_problems.CAMERA_NAMES, None, name=tidy(unnamed[0].name), count=len(unnamed)
        )
    if len(unnamed) > len(answers):  # the few with a name may be a holiday's
        findings.add(import_problems.MANY_LEFT_OUT, None, count=len(unnamed))
    if _look_private(title, answers):
        findings.add(import_problems.PRIVATE, None)
    attachments.named.update(answers)
    entries, topics = list[Entry](), _topics(answers)
    for file, answer in answers.items():
        medium = attachments.outcome_of(file)
        if isinstance(medium, UnusableError):
            findings.add(medium.kind, None, **medium.fields, name=tidy(str(file)))
        else:
            topic, line = topics[file.parent], len(entries) + 1
            entries.append(Entry(line, medium.hash, (answer,), EntryKind.FORM, topic=topic))
    if not entries:
        findings.add(import_problems.NOTHING, None)
        return None, findings.in_order()
    pack = assemble(entries, title, options.subject or "", options.language or language)
    pack = pack.with_questions(lambda q: replace(q, prompt="", picture=q.prompt, line=None))
    return pack, findings.in_order()


def _answers(pictures: Iterable[Place]) -> dict[Place, str]:
    folders: dict[Place, list[str]] = defaultdict(list)
    for file in pictures:
        folders[file.parent].append(file.name)
    return {
        folder / name: answer
        for folder in sorted(folders, key=in_natural_order)
        for name, answer in answers_of(sorted(folders[folder], key=in_natural_order)).items()
    }


def _topics(files: Iterable[Place]) -> dict[Place, str]:
    folders = list(dict.fromkeys(file.parent for file in files))
    names = [tidy(in_unicode(" – ".join(folder.parts)).replace("_", " ")) for folder in folders]
    return dict(zip(folders, without_numbering(names), strict=True))


def _look_private(title: str, answers: dict[Place, str]) -> bool:
    """Portraits of a class are named after people, whichever subfolder they are in."""
    folders: dict[Place, list[str]] = defaultdict(list)
    for file, answer in answers.items():
        folders[file.parent].append(answer)
    titles = [title, *(name for folder in folders for name in folder.parts)]
    return any(map(people.PRIVATE_TITLE.search, titles)) or any(
        people.are_names([answer.title() for answer in own])
        or portraits.may_name_pupils([own], [title, *folder.parts])
        for folder, own in folders.items()
    )
