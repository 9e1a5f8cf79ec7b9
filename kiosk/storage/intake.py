"""Take in a stick, a folder or a file, and report what came of it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.problems import Problem, Severity
from kiosk.packs.reading import Reading
from kiosk.packs.search import FOLDER_NAMES, Find, search
from kiosk.packs.words import size_of
from kiosk.storage.database import Calendar, Database, StorageError, is_disk_trouble
from kiosk.storage.guarded_reading import guarded_reader
from kiosk.storage.library import Library, Status
from kiosk.storage.pack_matching import PackMatcher
from kiosk.storage.refusals import forget_refusal, note_doubt, note_refusal


class StickFile(NamedTuple):
    name: str
    """Its place on the stick, fit to show."""
    path: Path


@dataclass(frozen=True)
class Arrival:
    file: str
    status: Status
    key: str = ""
    title: str = ""
    questions: int = 0
    problems: tuple[Problem, ...] = ()
    rival: str = ""
    """The newer file that outranked this one."""
    is_word_list: bool = False
    example: tuple[str, str] = ("", "")
    """One of its questions, with the answer."""
    path: Path = Path()

    def of_severity(self, severity: Severity) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is severity]

    def summary(self, _: Translator) -> str:
        if self.status is Status.REFUSED:
            return _("Not loaded: {file}", file=self.file)
        if self.status is Status.IN_DOUBT:
            return _("Needs the teacher’s look: {file}", file=self.file)
        if self.status is Status.OUTRANKED:
            return _(
                "{file} is the same pack as {rival}, which is newer and counts.",
                file=self.file,
                rival=self.rival,
            )
        if self.status is Status.LOCKED:
            return _("{title} is locked, so its update needs the teacher.", title=self.title)
        if self.status is Status.REMOVED:
            return _(
                "{title} was removed. The teacher’s corner can bring it back.", title=self.title
            )
        if self.status is Status.KNOWN:
            return _("Already here: {title}", title=self.title)
        if self.status is Status.OUTDATED:
            return _("Already here: {title} (another version stays in use)", title=self.title)
        size = size_of(self.questions, _, words=self.is_word_list)
        if self.status is Status.NEW:
            return _("New: {title} ({size})", title=self.title, size=size)
        return _("Updated: {title} ({size})", title=self.title, size=size)


@dataclass(frozen=True)
class Report:
    arrivals: tuple[Arrival, ...]
    too_deep: bool = False
    too_many: bool = False
    unreadable: tuple[str, ...] = ()
    documents_elsewhere: int = 0
    """Word files, spreadsheets and the like outside the pack folders."""

    def having(self, *statuses: Status) -> list[Arrival]:
        return [arrival for arrival in self.arrivals if arrival.status in statuses]

    def without(self, file: StickFile) -> "Report":
        return replace(self, arrivals=tuple(a for a in self.arrivals if a.path != file.path))

    def remarks(self, _: Translator) -> list[str]:
        """What there is to say about the search itself."""
        said, folder = [], FOLDER_NAMES[_.language]
        if not self.arrivals and self.documents_elsewhere:
            said.append(
                _.ngettext(
                    "The teacher can look at {n} file on this stick.",
                    "The teacher can look at {n} files on this stick.",
                    self.documents_elsewhere,
                )
            )
            said.append(
                _(
                    "Hold B on the title screen, and enter the PIN. Files in a folder “{folder}”"
                    " load by themselves.",
                    folder=folder,
                )
            )
        elif not self.arrivals:
            said.append(_("No pack found. Fill in the template, or use a file that you have:"))
            said.append(
                _(
                    "Word files, tables and quizzes load from a folder “{folder}” on the stick."
                    " The teacher’s corner imports them from anywhere, and class lists too.",
                    folder=folder,
                )
            )
        if self.too_deep:
            said.append(
                _(
                    "Only {limit} levels of folders were searched. Move packs further up.",
                    limit=limits.STICK_DEPTH,
                )
            )
        if self.too_many:
            said.append(
                _(
                    "The search stopped after {limit} files. Put packs in the top folder.",
                    limit=limits.STICK_ENTRIES,
                )
            )
        if self.unreadable:
            names = ", ".join(self.unreadable[:3]) + (", …" if self.unreadable[3:] else "")
            said.append(_("Could not be read: {names}. Plug the stick in again.", names=names))
        return said


def take_in(
    library: Library,
    *paths: Path,
    shipped: bool = False,
    language: str = "de",
    unlock: bool = False,
    accept_doubts: bool = False,
) -> Report:
    """`language` is that of files which name none. One in doubt needs `accept_doubts`."""
    with guarded_reader() as read:
        matcher = PackMatcher(library, read, language)
        found = search(*paths, language=language, read=read, accepted=matcher.accepted)
        intake = _Intake(
            library, matcher, shipped=shipped, unlock=unlock, accept_doubts=accept_doubts
        )
        newest_first = sorted(found.finds, key=lambda f: (f.modified, f.name), reverse=True)
        arrivals = {id(find): intake.take(find) for find in newest_first}
    in_order = tuple(filter(None, (arrivals[id(find)] for find in found.finds)))
    strangers = sum(not find.expected and not arrivals[id(find)] for find in found.finds)
    elsewhere = found.documents_elsewhere + strangers
    return Report(in_order, found.too_deep, found.too_many, tuple(found.unreadable), elsewhere)


@dataclass
class _Intake:
    library: Library
    matcher: PackMatcher
    shipped: bool
    unlock: bool
    accept_doubts: bool

    def __post_init__(self) -> None:
        self._winners: dict[str, tuple[str, str]] = {}
        """By pack, the newest file's name and digest."""
        self._removed = {listing.key for listing in self.library.removed()}

    def take(self, find: Find) -> Arrival | None:
        """None for a mere copy, and for a file that only has the name of an accepted one."""
        file, database = StickFile(find.name, find.path), self.library.database
        pack = (reading := self.matcher.adopt(find.reading)).pack
        if not find.expected and not (
            pack and pack.key in self.matcher.accepted[reading.title.casefold()]
        ):
            return None
        if pack is None:
            note_refusal(database, file.name, reading.problems)
            return _arrival(file, reading, Status.REFUSED)
        if pack.key in self._winners:
            rival, digest = self._winners[pack.key]
            outranked = replace(_arrival(file, reading, Status.OUTRANKED), rival=rival)
            return None if digest == pack.digest() else outranked
        if not (reading.sure or self.accept_doubts or pack.key in self._removed):
            note_doubt(database, file.name, reading.doubts[0])
            return _arrival(file, reading, Status.IN_DOUBT)
        forget_refusal(database, file.name)
        self._winners[pack.key] = file.name, pack.digest()
        status = self.library.add(reading, file.name, shipped=self.shipped, unlock=self.unlock)
        if status in (Status.NEW, Status.UPDATED):
            self.matcher.remember(reading)
        if not reading.sure and status in (Status.NEW, Status.UPDATED, Status.KNOWN):
            self.library.keep_options(pack.key, reading.accepted())
        return _arrival(file, reading, status)


def _arrival(file: StickFile, reading: Reading, status: Status) -> Arrival:
    if (pack := reading.pack) is None or status is Status.IN_DOUBT:
        problems = tuple(reading.doubts) or reading.problems
        return Arrival(file.name, status, problems=problems, path=file.path)
    entries = pack.recorded()
    shortest = min(entries[:5], key=lambda question: len(question.prompt + question.answer))
    return Arrival(
        file.name,
        status,
        pack.key,
        pack.title,
        len(entries),
        tuple(problem for problem in reading.problems if problem.severity is not Severity.DOUBT),
        is_word_list=bool(pack.groups),
        example=(shortest.prompt, shortest.answer),
        path=file.path,
    )


def accept(library: Library, file: StickFile, reading: Reading) -> Arrival:
    """As a teacher has chosen after looking at it."""
    status = library.add_as_chosen(reading, file.name)
    if reading.pack:
        forget_refusal(library.database, file.name)
    return _arrival(file, reading, status)


def take_into(
    folder: Path | None, calendar: Calendar, paths: Sequence[Path], **how: Any
) -> Report | None:
    """The same with a connection of its own, for a child process. None if the disk is full."""
    try:
        with Database(folder, calendar) as database:
            return take_in(Library(database), *paths, **how)
    except (sqlite3.Error, StorageError) as error:
        if is_disk_trouble(error.__cause__ or error):
            return None
        raise
