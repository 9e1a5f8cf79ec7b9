"""Take in a stick, a folder or a file, and report what came of it."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kiosk.i18n import Translator
from kiosk.packs import limits
from kiosk.packs.problems import Problem, Severity
from kiosk.packs.search import Find, search
from kiosk.storage.database import Calendar, Database, StorageError, is_disk_trouble
from kiosk.storage.library import Library, Status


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
        if self.status is Status.KNOWN:
            return _("Already here: {title}", title=self.title)
        if self.status is Status.OUTDATED:
            return _("Already here: {title} (another version stays in use)", title=self.title)
        size = _.ngettext("{n} question", "{n} questions", self.questions)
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
            said.append(_("No pack found. Fill in the template and save it as plain text (.txt)."))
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


def take_in(library: Library, *paths: Path, shipped: bool = False) -> Report:
    found = search(*paths)
    newest: dict[str, Find] = {}
    for find in sorted(found.finds, key=lambda find: (find.modified, find.name)):
        if find.reading.pack:
            newest[find.reading.pack.key] = find
    arrivals = []
    for find in found.finds:
        pack, problems = find.reading.pack, find.reading.problems
        if pack is None:
            arrivals.append(Arrival(find.name, Status.REFUSED, problems=problems))
            continue
        winner = newest[pack.key]
        if winner is find:
            status = library.add(find.reading, find.name, shipped=shipped)
        elif winner.reading.pack and winner.reading.pack.digest() == pack.digest():
            continue  # a mere copy
        else:
            status = Status.OUTRANKED
        size = len(pack.questions())
        arrivals.append(
            Arrival(find.name, status, pack.key, pack.title, size, problems, winner.name)
        )
    return Report(tuple(arrivals), found.too_deep, found.too_many, tuple(found.unreadable))


def take_into(
    folder: Path | None, calendar: Calendar, paths: Sequence[Path], *, shipped: bool
) -> Report | None:
    """The same with a connection of its own, for a child process. None if the disk is full."""
    try:
        with Database(folder, calendar) as database:
            return take_in(Library(database), *paths, shipped=shipped)
    except (sqlite3.Error, StorageError) as error:
        if is_disk_trouble(error.__cause__ or error):
            return None
        raise
