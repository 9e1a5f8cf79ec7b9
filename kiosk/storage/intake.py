"""Take in a stick, a folder or a file, and report what came of it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kiosk.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.problems import Problem, Severity
from kiosk.packs.search import search
from kiosk.packs.words import size_of
from kiosk.storage.database import Calendar, Database, StorageError, is_disk_trouble
from kiosk.storage.library import Library, Status
from kiosk.storage.refusals import forget_refusal, note_refusal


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

    def of_severity(self, severity: Severity) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is severity]

    def summary(self, _: Translator) -> str:
        if self.status is Status.REFUSED:
            return _("Not loaded: {file}", file=self.file)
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

    def having(self, *statuses: Status) -> list[Arrival]:
        return [arrival for arrival in self.arrivals if arrival.status in statuses]

    def remarks(self, _: Translator) -> list[str]:
        """What there is to say about the search itself."""
        said = []
        if not self.arrivals:
            said.append(_("No pack found. Fill in the template, or use a file that you have:"))
            said.append(
                _(
                    "Word files, tables and quizzes load from a folder “pakete” on the stick."
                    " The teacher’s corner imports them from anywhere, and class lists too."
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
) -> Report:
    """`language` is that of word lists which name none."""
    found = search(*paths, language=language)
    winners: dict[str, tuple[str, str]] = {}
    """By pack, the newest file's name and digest."""
    arrivals: dict[int, Arrival] = {}
    for find in sorted(found.finds, key=lambda find: (find.modified, find.name), reverse=True):
        reading = library.adopt(find.reading)
        if (pack := reading.pack) is None:
            arrivals[id(find)] = Arrival(find.name, Status.REFUSED, problems=reading.problems)
            note_refusal(library.database, find.name, reading.problems)
            continue
        forget_refusal(library.database, find.name)
        if pack.key not in winners:
            winners[pack.key] = find.name, pack.digest()
            status = library.add(reading, find.name, shipped=shipped, unlock=unlock)
        elif winners[pack.key][1] == pack.digest():
            continue  # a mere copy
        else:
            status = Status.OUTRANKED
        facts = (pack.key, pack.title, len(pack.recorded()), reading.problems)
        arrivals[id(find)] = Arrival(
            find.name, status, *facts, winners[pack.key][0], bool(pack.groups)
        )
    in_order = tuple(arrivals[id(find)] for find in found.finds if id(find) in arrivals)
    return Report(in_order, found.too_deep, found.too_many, tuple(found.unreadable))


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
