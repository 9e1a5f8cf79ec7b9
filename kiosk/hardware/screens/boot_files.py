"""The files of a Pi that the screen's set-up changes, and its note of what it has changed."""

import json
import os
import re
import subprocess
from dataclasses import asdict, dataclass, field
from pathlib import Path

from kiosk.base.durability import move_durably
from kiosk.hardware.screens.kernel_options import CMDLINE

SAVED_EDID = "edid/arcade-kiosk.bin"
"""Its name for the kernel, which looks in /lib/firmware."""
_HOOK = f"""#!/bin/sh
# Arcade Kiosk: the graphics driver can ask for the saved EDID before the SD card is mounted.
[ "$1" != prereqs ] || exit 0
. /usr/share/initramfs-tools/hook-functions
[ ! -f /lib/firmware/{SAVED_EDID} ] || copy_file firmware /lib/firmware/{SAVED_EDID} || true
"""
_FIRST_RELEASE_WORD = re.compile(r"video=HDMI-A-1:(\d+x\d+(?:@\d+)?)D")
_FIRST_RELEASE_MODE = "1920x1080@60"


@dataclass
class Note:
    wish: str = ""
    """The mode that was given with --hdmi."""
    forced: str = ""
    """The socket that --force-hdmi keeps on."""
    written: list[str] = field(default_factory=list)
    """Our words in cmdline.txt. All others are the owner's."""
    replaced: list[str] = field(default_factory=list)
    """The owner's words that an option has replaced."""
    sound_cards: list[str] = field(default_factory=lambda: ["vc4hdmi", "vc4hdmi0"])
    """The values of ALSA_CARD that are ours. Any other is the owner's."""


class BootFiles:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._cmdline = root / CMDLINE
        self._note = root / "opt/arcade-kiosk/changes/screen.json"
        self._first_release_note = self._note.with_name("video")
        self._edid = root / "lib/firmware" / SAVED_EDID
        self._hook = root / "etc/initramfs-tools/hooks/arcade-kiosk-edid"
        self.environment = root / "etc/arcade-kiosk/environment"

    def words(self) -> list[str]:
        """The firmware reads only the first line."""
        return [os.fsdecode(word) for word in self._cmdline.read_bytes().split(b"\n")[0].split()]

    def is_set_up(self) -> bool:
        return self._note.exists()

    def note(self) -> Note:
        if self.is_set_up():
            return Note(**json.loads(self._note.read_bytes()))
        note = Note()
        # The first release noted only the value that it found, and ended its own with a D.
        if self._first_release_note.exists():
            found = self._first_release_note.read_text().split()
            replaced = [f"video=HDMI-A-1:{value}" for value in found]
            for word in self.words():
                if (ours := _FIRST_RELEASE_WORD.fullmatch(word)) and word not in replaced:
                    note.written, note.replaced = [word], replaced
                    note.wish = ours[1] if replaced or ours[1] != _FIRST_RELEASE_MODE else ""
        return note

    def save(self, words: list[str], note: Note) -> None:
        """After a power cut in between, the note still names all that is ours."""
        if words != self.words():
            old = self.note()
            both = {
                "written": old.written + note.written,
                "replaced": list(dict.fromkeys(old.replaced + note.replaced)),
            }
            write(self._note, json.dumps(asdict(note) | both).encode())
            write(self._cmdline, os.fsencode(" ".join(words) + "\n"))
        write(self._note, json.dumps(asdict(note)).encode())
        self._first_release_note.unlink(missing_ok=True)

    def save_edid(self, edid: bytes) -> bool:
        """Returns whether it is in the initramfs too."""
        write(self._edid, edid)
        write(self._hook, _HOOK.encode())
        self._hook.chmod(0o755)
        return self._update_initramfs()

    def remove_edid(self) -> None:
        if self._edid.exists() or self._hook.exists():
            self._hook.unlink(missing_ok=True)
            self._edid.unlink(missing_ok=True)
            self._update_initramfs()  # a copy that stays in there does no harm

    def _update_initramfs(self) -> bool:
        program = self._root / "usr/sbin/update-initramfs"
        # A card has one kernel for the Pi 5 and one for the others.
        return not program.exists() or subprocess.call([program, "-u", "-k", "all"]) == 0


def write(file: Path, content: bytes) -> None:
    """Replace a file if it differs, so that a power cut leaves the old one or the new one."""
    if file.exists() and file.read_bytes() == content:
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    new = file.with_name(f"{file.name}.new")
    new.write_bytes(content)
    move_durably(new, file)
