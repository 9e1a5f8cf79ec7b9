"""The computer's video sockets, as the kernel last found them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Socket(NamedTuple):
    folder: Path
    is_on: bool
    """A screen is connected, or the output is forced on. The kernel reports both alike."""
    edid: bytes

    @property
    def name(self) -> str:
        """Such as HDMI-A-1, which is the one marked HDMI0 on a Pi."""
        return self.folder.name.partition("-")[2]

    def sizes(self) -> list[str]:
        """Those that the driver can send to this screen, the preferred one first."""
        return read(self.folder / "modes").decode().split()

    def probe(self) -> None:
        """As root, make the kernel look again. It also stops forcing the output until a restart."""
        with suppress(OSError):
            (self.folder / "status").write_text("detect")


def read(file: Path) -> bytes:
    """A file of the kernel's, which may go with its driver at any time."""
    try:
        return file.read_bytes()
    except OSError:
        return b""


def find_sockets(root: Path = Path("/")) -> list[Socket]:
    return [
        Socket(folder, read(folder / "status").strip() == b"connected", read(folder / "edid"))
        for folder in sorted(root.glob("sys/class/drm/card*-*"))
        if "Writeback" not in folder.name  # it leads to memory, and always counts as connected
    ]


def has_other_screen(before: Sequence[Socket], now: Sequence[Socket]) -> bool:
    """Whether the screen of `before` has gone, and another is there.

    A TV that has woken from standby and now tells its modes counts as another. One that only
    stops telling them does not.
    """
    old = {socket.name: socket.edid for socket in before if socket.is_on}
    new = [socket for socket in now if socket.is_on]
    return bool(new) and not any(
        socket.name in old and socket.edid in (old[socket.name], b"") for socket in new
    )
