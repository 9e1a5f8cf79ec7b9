"""Checks of the machine, each with a remedy. They disturb no running cabinet."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.base import hearing, settings
from kiosk.base.answer_cards import NO_EXTRA, NO_OPENCV
from kiosk.base.health import DEFAULT_PIN, Finding, Health
from kiosk.base.i18n import N_, Translator, translator
from kiosk.hardware.cards.webcams import find_webcams, has_opencv
from kiosk.hardware.clock import trusted_date
from kiosk.hardware.defaults import Kind
from kiosk.hardware.gpio_config import Wiring, config_file, read_wiring
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.mounts import is_in_memory
from kiosk.hardware.screens.choice import is_too_large, modes_named
from kiosk.hardware.screens.edid import listed_modes
from kiosk.hardware.screens.kernel_options import CMDLINE, request_for
from kiosk.hardware.screens.sockets import Socket, find_sockets, read
from kiosk.storage.backup import warnings
from kiosk.storage.backup.inspection import Depth, inspect
from kiosk.storage.backup.purge import is_purge_due
from kiosk.storage.backup.repair import incidents
from kiosk.storage.database import (
    Calendar,
    DamagedError,
    Database,
    StorageError,
    translating_errors,
)
from kiosk.storage.files import FILE_NAME, backups_in
from kiosk.storage.mappings import load_mappings
from kiosk.storage.pin import Lock
from kiosk.storage.preferences import load_settings

LITTLE_MEGABYTES = 200
_NOT_ASKED = N_("Questions that need sound are not asked.")


Findings = Iterator[tuple[Health, str]]


def examine(language: str, data: Path, calendar: Calendar = trusted_date) -> list[Finding]:
    """Run all checks on this machine, with its real devices."""
    with closing(Joysticks()) as joysticks:
        with suppress(StorageError), translating_errors(data):
            if (data / FILE_NAME).exists():
                with Database(data) as database:
                    joysticks.use(load_mappings(database))
        joysticks.connect_to_system()
        wiring = read_wiring(config_file())
        webcams = find_webcams()
        return Doctor(
            translator(language),
            data,
            joysticks,
            wiring,
            calendar=calendar,
            has_pico=hearing.has_pico(),
            has_opencv=has_opencv(),
            webcams=webcams.present() if webcams else {},
        ).examine()


def _desktop() -> str | None:
    """The name of the desktop's display. A cabinet from install.sh has none."""
    return os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")


@dataclass
class Doctor:
    translator: Translator
    data: Path
    joysticks: Joysticks
    wiring: Wiring
    root: Path = Path("/")
    calendar: Calendar = trusted_date
    has_pico: bool = True
    has_opencv: bool = True
    webcams: Mapping[str, str] = field(default_factory=dict)
    """The name for each node."""

    def examine(self) -> list[Finding]:
        checks = (
            self.display,
            self.controls,
            self.sound,
            self.usb,
            self.camera,
            self.clock,
            self.storage,
        )
        return [Finding(check.__name__, *found) for check in checks for found in check()]

    def display(self) -> Findings:
        _ = self.translator
        sockets = find_sockets(self.root)
        desktop = _desktop()
        if switched_on := [socket for socket in sockets if socket.is_on]:
            for socket in switched_on:
                yield from self._screen(socket, on_desktop=bool(desktop))
        elif desktop:
            yield Health.OK, _("A screen is connected: {name}.", name=desktop)
        elif sockets:
            yield Health.FAULT, _("No screen is connected. Switch it on, and use the socket HDMI0.")
        else:
            yield (
                Health.FAULT,
                _("No graphics driver is running. On a Pi, run install.sh again and restart."),
            )

    def _screen(self, socket: Socket, *, on_desktop: bool) -> Findings:
        _, name = self.translator, socket.name
        request = request_for(os.fsdecode(read(self.root / "proc/cmdline")).split(), name)
        modes = listed_modes(socket.edid)
        if not request.is_forced:
            yield Health.OK, _("A screen is connected: {name}.", name=name)
        else:
            forced = _(
                "{name} is forced on, so it is not known whether a screen is there.", name=name
            )
            if modes:
                remedy = _("For another screen, run install.sh with --no-force-hdmi.")
                yield Health.WARNING, f"{forced} {remedy}"
            else:
                remedy = _("None has answered. Switch it on, run install.sh again and restart.")
                yield Health.FAULT, f"{forced} {remedy}"
        if on_desktop:  # which chooses the mode itself
            return
        if modes and request.mode and not modes_named(request.mode, modes):
            yield (
                Health.WARNING,
                _(
                    "The screen does not list the mode {mode}. Restart the cabinet. "
                    "If this stays, take “video=” out of cmdline.txt.",
                    mode=request.mode,
                ),
            )
        elif not request.mode and is_too_large(socket) and (self.root / CMDLINE).exists():
            yield (
                Health.WARNING,
                _(
                    "The screen runs at {mode}, which is slow. Restart the cabinet. "
                    "If this stays, run install.sh again.",
                    mode=modes[0].size,
                ),
            )

    def controls(self) -> Findings:
        _ = self.translator
        self.joysticks.discover(claim=False)
        pads = [pad for pad in self.joysticks.pads if pad.usable or pad.kind is not Kind.KEYBOARD]
        for pad in pads:
            if pad.usable:
                yield Health.OK, _("{name} is ready.", name=pad.name)
            else:
                yield (
                    Health.WARNING,
                    _(
                        "{name} is not set up. Press one of its buttons on the title screen.",
                        name=pad.name,
                    ),
                )
        for node in self.joysticks.forbidden:
            yield (
                Health.FAULT,
                _("{name} may not be read. Add this user to the group “input”.", name=node),
            )
        for complaint in self.wiring.problems:
            yield Health.FAULT, complaint.message(_)
        if self.wiring.buttons:
            yield Health.OK, _("Buttons in the GPIO file: {count}.", count=len(self.wiring.buttons))
        elif not pads:
            yield Health.WARNING, _("No joystick was found. Plug one in, or play with a keyboard.")

    def sound(self) -> Findings:
        _ = self.translator
        cards = [
            file.read_text().strip() for file in sorted(self.root.glob("proc/asound/card[0-9]*/id"))
        ]
        if cards:
            speech = _("The speech program Pico is installed.") * self.has_pico
            found = _("Sound cards: {name}.", name=", ".join(cards))
            yield Health.OK, f"{found} {speech}".strip()
        else:
            silent = _(
                "There is no sound card, so the cabinet is silent. Connect a TV or a USB speaker."
            )
            yield Health.WARNING, f"{_(_NOT_ASKED)} {silent}"
        if self._is_muted():
            muted = _("The volume is 0. Raise it with “kiosk settings volume 3”.")
            yield Health.WARNING, f"{_(_NOT_ASKED)} {muted}"
        if not self.has_pico:
            lacking = _("Until then, nothing is read aloud, and spoken questions are not asked.")
            yield Health.WARNING, f"{_(hearing.NO_PICO)} {lacking}"

    def _is_muted(self) -> bool:
        """What is wrong with the data is told under “Storage”."""
        if (self.data / FILE_NAME).exists():
            with suppress(DamagedError, StorageError, OSError), Database(self.data) as database:
                return load_settings(database).get(settings.VOLUME) == 0
        return False

    def usb(self) -> Findings:
        _ = self.translator
        if not (self.root / "run/udev/control").exists():
            yield (
                Health.FAULT,
                _("udev is not running, so no stick is noticed. Load packs with “kiosk add”."),
            )
        elif not (self.root / "etc/udev/rules.d/99-kiosk-usb.rules").exists():
            yield (
                Health.WARNING,
                _("Only sticks that the desktop mounts are read. On a cabinet, run install.sh."),
            )
        else:
            yield Health.OK, _("Sticks are mounted read-only when they are plugged in.")

    def camera(self) -> Findings:
        """It does not open the camera. A cabinet needs none, so nothing here is a fault."""
        _ = self.translator
        if not self.has_opencv:
            yield Health.WARNING, _(NO_EXTRA if _desktop() else NO_OPENCV)
        elif not self.webcams:
            yield Health.OK, _("No webcam is plugged in. Only answer cards need one.")
        elif os.access(node := next(iter(self.webcams)), os.R_OK | os.W_OK):
            yield Health.OK, _("The webcam {name} is plugged in.", name=self.webcams[node])
        else:
            yield (
                Health.WARNING,
                _("{name} may not be read. Add this user to the group “video”.", name=node),
            )

    def clock(self) -> Findings:
        _ = self.translator
        if date := self.calendar():
            yield Health.OK, _("The date is known: {date}.", date=date)
        else:
            yield (
                Health.WARNING,
                _(
                    "The date is not known, so results carry none. "
                    "A real-time clock with a battery mends that."
                ),
            )

    def storage(self) -> Findings:
        _, data = self.translator, self.data
        try:
            place = next(folder for folder in (data, *data.absolute().parents) if folder.exists())
            free = shutil.disk_usage(place).free // 1024**2
            if is_in_memory(place):
                yield Health.FAULT, warnings.of_folder_in_memory(data).message(_)
            if not os.access(place, os.W_OK):
                yield (
                    Health.FAULT,
                    _(
                        "{folder} cannot be written to. Use sudo, or check the SD card.",
                        folder=data,
                    ),
                )
            elif free < LITTLE_MEGABYTES:
                yield (
                    Health.FAULT,
                    _(
                        "Only {size} MB are free. Delete something, or use a larger SD card.",
                        size=free,
                    ),
                )
            if (data / FILE_NAME).exists() or backups_in(data):
                yield from self._database()
            else:
                yield Health.OK, _("Nothing is stored in {folder} yet.", folder=data)
        except DamagedError:
            yield (
                Health.FAULT,
                _(
                    "The database is damaged. "
                    "Restart the cabinet, which restores the newest backup."
                ),
            )
        except StorageError as error:
            yield Health.FAULT, error.message(_)
        except OSError as error:
            yield Health.FAULT, StorageError(data, error).message(_)

    def _database(self) -> Findings:
        _ = self.translator
        with Database(self.data) as database:
            inspect(database, Depth.THOROUGH)
            yield (
                Health.OK,
                _("The database is sound. Backups: {count}.", count=len(backups_in(self.data))),
            )
            for incident in incidents(database):
                yield Health.WARNING, warnings.of_incident(incident).message(_)
            if is_purge_due(database):
                yield Health.WARNING, warnings.PURGE_UNFINISHED.message(_)
            if Lock(database).state().is_default:
                yield Health.WARNING, _(DEFAULT_PIN)
