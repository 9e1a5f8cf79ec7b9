"""Loads the packs of each stick in a child process, and announces them in a notice."""

import logging
import shutil
import tempfile
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kiosk.base import settings
from kiosk.base.i18n import N_, Translator
from kiosk.base.jobs import Jobs
from kiosk.base.stick import Stick
from kiosk.base.subprocesses import ChildError, in_child
from kiosk.session.notice import Notice, NoticeBoard, Work
from kiosk.session.stick_notices import notices_for
from kiosk.session.store import Store
from kiosk.session.stored_media import StoredMedia
from kiosk.storage.packs.arrivals import UPDATES_THAT_WAIT, FileResult, ImportResult, StickFile
from kiosk.storage.packs.examples import import_examples
from kiosk.storage.packs.library import Status
from kiosk.storage.packs.stick_import import import_packs, import_packs_into

log = logging.getLogger(__name__)


READING_SECONDS, READING_MEGABYTES = 300, 500
"""The seconds start anew whenever the job reports progress."""
UNREADABLE = N_("This stick cannot be read.")
READABLE_FORMATS = N_("Use a stick that is formatted as FAT32, exFAT, NTFS or Mac OS Extended.")


class _InterruptedError(ChildError):
    """A stick goes first, or the cabinet is closing."""


class StickLoader:
    def __init__(
        self, store: Store, jobs: Jobs, notices: NoticeBoard, translator: Callable[[], Translator]
    ) -> None:
        self.waiting: list[Stick] = []
        """Sticks that are plugged in, and need the teacher's PIN."""
        self.expects_packs = True
        """Whether to report a stick without packs.

        In the teacher's corner it is False, because the stick may be meant for an export.
        """
        self.exporting = False
        """Whether the cabinet is writing to the stick."""
        self.scratch = Path(tempfile.gettempdir(), f"arcade-kiosk-{uuid.uuid4().hex}")
        """Holds prepared media until the last stick is pulled. On the cabinet it is in memory."""
        self._store, self.jobs = store, jobs
        self._notices, self._translator = notices, translator
        self._present: Sequence[Stick] = ()
        self._reports: list[tuple[Stick, ImportResult]] = []
        """The import result of each stick that is plugged in."""
        self._loading = 0
        """How many sticks are being read, or wait for their turn."""
        self._share, self._closed = 0.0, False

    def update(self, present: Sequence[Stick]) -> None:
        if present != self._present:
            before, self._present = self._present, present
            self.waiting = [stick for stick in self.waiting if stick in present]
            self._reports = [(stick, report) for stick, report in self._reports if stick in present]
            if not present:
                self.jobs.run(self._empty_scratch)
            for stick in present:
                if stick not in before:
                    self._receive(stick)
        self.jobs.deliver()
        self._notices.work = self._work() if self._loading else None

    def _empty_scratch(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _work(self) -> Work:
        _ = self._translator()
        return Work(_("Reading the stick. Please leave it in."), self._share)

    def _receive(self, stick: Stick) -> None:
        _ = self._translator()
        if not stick.places:
            self._notices.post(Notice(_(UNREADABLE), [_(READABLE_FORMATS)], good=False))
        elif self._store.snapshot.settings.get(settings.STICKS) == "pin":
            self.waiting.append(stick)
            advice = _("Teacher: hold B on the title screen, and enter the PIN.")
            self._notices.post(Notice(_("The stick is waiting for the PIN."), [advice]))
        else:
            self._load(stick)

    def note_export(self) -> None:
        """The last of the `jobs` writes to the stick, so `exporting` holds until it is done."""

        def finish(_result: None) -> None:
            self.exporting = False

        self.exporting = True
        self.jobs.run(lambda: None, finish)

    def release(self) -> None:
        """Load the sticks that were waiting, now that the teacher has entered the PIN."""
        while self.waiting:
            self._load(self.waiting.pop(0))

    def _having(self, *statuses: Status) -> list[tuple[StickFile, FileResult]]:
        return [
            (StickFile(arrival.file, arrival.path, stick.identity, self.scratch), arrival)
            for stick, report in self._reports
            for arrival in report.having(*statuses)
        ]

    @property
    def in_doubt(self) -> list[StickFile]:
        """The files on the sticks that wait for the teacher's look."""
        return [file for file, _arrival in self._having(Status.IN_DOUBT)]

    @property
    def updates(self) -> list[tuple[StickFile, FileResult]]:
        """The updates that wait for the teacher's decision."""
        return self._having(*UPDATES_THAT_WAIT)

    @property
    def other_versions(self) -> list[tuple[StickFile, FileResult]]:
        """Files with a version of their pack that the cabinet has, and does not use."""
        return self._having(Status.OUTDATED)

    @property
    def too_many(self) -> list[FileResult]:
        """The new packs that wait because their stick has too many to load without asking."""
        return [arrival for _file, arrival in self._having(Status.TOO_MANY)]

    def load_however_many(self) -> None:
        for stick, report in self._reports:
            if held := report.having(Status.TOO_MANY):
                for arrival in held:
                    self.settle(StickFile(arrival.file, arrival.path))
                self._load(stick, however_many=True)

    @property
    def needs_the_teacher(self) -> bool:
        return bool(
            self.waiting or self._having(Status.IN_DOUBT, Status.TOO_MANY, *UPDATES_THAT_WAIT)
        )

    def settle(self, file: StickFile) -> None:
        """Take a file off the waiting lists, because the teacher has loaded or declined it."""
        self._reports = [(stick, report.without(file)) for stick, report in self._reports]

    @property
    def has_only_other_files(self) -> bool:
        """Whether a stick has no pack, but has documents outside the pack folders."""
        return any(r.documents_elsewhere and not r.arrivals for _stick, r in self._reports)

    @property
    def sticks(self) -> list[Stick]:
        """The sticks that are plugged in and can be read."""
        return [stick for stick in self._present if stick.places]

    @property
    def has_unreadable_stick(self) -> bool:
        return any(not stick.places for stick in self._present)

    @property
    def places(self) -> list[Path]:
        return [place for stick in self._present for place in stick.places]

    def load_examples(self, examples: Path, *, deleted_too: bool = False) -> None:
        """Load the example packs, with no notice. Those with media give way to a stick."""
        self._load(Stick("", (examples,)), shipped=True, as_teacher=deleted_too)

    def _load(
        self,
        stick: Stick,
        *,
        shipped: bool = False,
        as_teacher: bool = False,
        however_many: bool = False,
    ) -> None:
        database, language = self._store.database, self._translator().language

        self._loading += not shipped

        def watch(share: float) -> None:
            if self._closed or (shipped and self._loading):
                raise _InterruptedError
            self._share = 0 if shipped else share

        def read() -> ImportResult | ChildError | None:
            work = partial(
                import_packs_into,
                database.folder,
                database.calendar,
                import_examples if shipped else import_packs,
                stick.places,
                language=language,
                stick=None if as_teacher else stick.identity,
                however_many=however_many,
                scratch=None if shipped else self.scratch,
            )
            try:
                return in_child(
                    work, seconds=READING_SECONDS, megabytes=READING_MEGABYTES, watch=watch
                )
            except ChildError as error:
                return error

        def finish(result: ImportResult | ChildError | None) -> None:
            self._store.refresh()
            if not shipped:
                self._loading, self._share = self._loading - 1, 0
                self._announce(result)
            if isinstance(result, ImportResult) and stick in self._present:
                self._reports = [
                    *(own for own in self._reports if own[0] != stick),
                    (stick, result),
                ]

        def try_memory(result: ImportResult | ChildError | None) -> None:
            if isinstance(result, _InterruptedError):
                self.jobs.run(read, try_memory)
            elif result is None:
                self._store.jobs.run(
                    self._store.move_to_memory, lambda _: self.jobs.run(read, finish)
                )
            else:
                finish(result)

        self.jobs.run(read, try_memory)

    def _announce(self, report: ImportResult | ChildError | None) -> None:
        _ = self._translator()
        if isinstance(report, ImportResult):
            counts = Counter(str(arrival.status) for arrival in report.arrivals)
            log.info("Files on the stick: %s", dict(counts))  # a file's name could be a pupil's
            if report.arrivals or report.pulled or self.expects_packs:
                self._notices.post(*notices_for(report, StoredMedia(self._store), _))
        else:
            log.error("Could not load the stick: %s", report or "no space")
            advice = _("Plug it in again, or copy the pack to an empty stick.")
            self._notices.post(Notice(_("The stick could not be loaded."), [advice], good=False))

    def close(self) -> None:
        self._closed = True
        self.jobs.close(finish=False)
        self._empty_scratch()
