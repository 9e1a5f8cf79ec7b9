"""What came of the files on a stick, and how that is put into words."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kiosk.base.export_files import WriteProblem
from kiosk.base.i18n import N_, Translator
from kiosk.base.languages import LANGUAGES
from kiosk.packs import import_problems, limits
from kiosk.packs.import_options import ImportOptions
from kiosk.packs.model import Question
from kiosk.packs.problems import Problem, Severity, error
from kiosk.packs.reading import LUMARA, Reading
from kiosk.packs.words import size_of
from kiosk.storage.packs.changes import Changes
from kiosk.storage.packs.library import Status

MOST_NEW_PACKS = 30
"""The most new packs that one stick may load without the teacher."""
UPDATES_THAT_WAIT = (Status.OTHER_STICK, Status.LOCKED, Status.OTHER_FILE)
MAKING_ROOM = N_(
    "The cabinet’s storage is nearly full. Delete packs that you no longer need for good, or use a"
    " larger SD card."
)
NO_ROOM = error("no-room", MAKING_ROOM)


class StickFile(NamedTuple):
    name: str
    """The file's path on the stick, in a form that can be shown."""
    path: Path
    stick: str = ""
    """The stick's identity."""
    scratch: Path | None = None
    """Where its prepared media are kept while the stick is in."""


@dataclass(frozen=True)
class FileResult:
    file: str
    status: Status
    key: str = ""
    title: str = ""
    questions: int = 0
    problems: tuple[Problem, ...] = ()
    newer_file: str = ""
    """The name of the newer file that was taken instead of this one."""
    is_word_list: bool = False
    example: Question | None = None
    path: Path = Path()
    changes: Changes | None = None
    """What the file would change, if it is an update that waits for the teacher."""
    options: ImportOptions | None = None
    """How to read the file, if a teacher has chosen that."""

    looks_private: bool = False
    """Whether the file did not load and has a name that pupils should not see."""

    def of_severity(self, severity: Severity) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is severity]

    def summary(self, _: Translator) -> str:
        if self.status is Status.REFUSED:
            return _("Not loaded: {file}", file=self.file)
        if self.status is Status.IN_DOUBT:
            return _("Needs the teacher’s look: {file}", file=self.file)
        if self.status is Status.SUPERSEDED:
            return _(
                "{file} is the same pack as {rival}, which is newer and counts.",
                file=self.file,
                rival=self.newer_file,
            )
        if self.status is Status.LOCKED:
            return _("{title} is locked, so its update needs the teacher.", title=self.title)
        if self.status is Status.OTHER_STICK:
            return _(
                "{title} came from elsewhere, so this update needs the teacher.", title=self.title
            )
        if self.status is Status.OTHER_FILE:
            return _(
                "{file} has the ID of {title}, but is older or very different."
                " It needs the teacher.",
                file=self.file,
                title=self.title,
            )
        if self.status is Status.NO_ROOM:
            return _("No room for the pictures and sounds of {title}.", title=self.title)
        if self.status is Status.DELETED:
            return _("A pack that was deleted for good stays away.")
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
class ImportResult:
    arrivals: tuple[FileResult, ...]
    too_deep: bool = False
    too_many: bool = False
    unreadable: tuple[str, ...] = ()
    """What could not be read. Outside the pack folders a name is private, and is given as “…”."""
    documents_elsewhere: int = 0
    """How many Word files, spreadsheets and the like lie outside the pack folders."""
    pulled: bool = False
    """The stick went while it was read, so nothing was stored."""

    def having(self, *statuses: Status) -> list[FileResult]:
        return [arrival for arrival in self.arrivals if arrival.status in statuses]

    def without(self, file: StickFile) -> "ImportResult":
        return replace(self, arrivals=tuple(a for a in self.arrivals if a.path != file.path))

    def remarks(self, _: Translator) -> list[str]:
        """What there is to say about the search itself."""
        if self.pulled:
            return [_(WriteProblem.PULLED.value)]
        said, folder = [], LANGUAGES[_.language].pack_folder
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
            more = ["…"] if self.unreadable[3:] else []
            names = ", ".join(dict.fromkeys((*self.unreadable[:3], *more)))
            said.append(_("Could not be read: {names}. Plug the stick in again.", names=names))
        return said


def _looks_private(file: StickFile, reading: Reading) -> bool:
    from kiosk.packs.formats.people import is_a_private_name  # late, for a quicker start-up

    kinds = (import_problems.PRIVATE, import_problems.MARKS, import_problems.DELETED_BEFORE)
    by_its_name = reading.format != LUMARA and is_a_private_name(file.name)
    return by_its_name or any(problem.kind in kinds for problem in reading.problems)


def arrival_of(
    file: StickFile, reading: Reading, status: Status, changes: Changes | None = None
) -> FileResult:
    if (pack := reading.pack) is None or status is Status.IN_DOUBT:
        problems = tuple(reading.doubts) or reading.public_problems
        private = _looks_private(file, reading)
        return FileResult(
            file.name, status, problems=problems, path=file.path, looks_private=private
        )
    entries = pack.recorded()
    shortest = min(entries[:5], key=lambda q: (bool(q.option_pictures), len(q.prompt + q.answer)))
    return FileResult(
        file.name,
        status,
        pack.key,
        changes.old_title if changes else pack.title,
        len(entries),
        tuple(problem for problem in reading.problems if problem.severity is not Severity.DOUBT),
        is_word_list=bool(pack.groups),
        example=shortest,
        path=file.path,
        changes=changes,
    )
