"""The cabinet's only way to write to a USB stick: a socket to a short-lived service of root's.

The cabinet names a stick and sends new files. The service mounts the stick where only root can
reach it, adds the files, unmounts it, and answers. `systemd/kiosk-export.socket` starts it.
"""

import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from kiosk.base.export_files import (
    ExportFile,
    ExportFiles,
    WriteError,
    WriteProblem,
    Writer,
    write_to_folder,
)
from kiosk.hardware.mounts import mounts

SOCKET = Path("/run/kiosk-export.socket")
READ_ONLY, WRITABLE = Path("/run/kiosk-usb"), Path("/run/kiosk-export")

_FILE, _FOLDER, _DATA, _END = b"f", b"d", b"+", b"."
_LARGEST_FRAME = 1 << 20
_SUFFIXES = (".html", ".csv", ".json", ".txt", ".xlsx", ".pdf")
_UNMOUNT_TRIES = 20
_CANNOT_BE_WRITTEN = 3
"""The status of `mount-stick` for a file system that is only ever read."""


def writer_to(places: Sequence[Path]) -> Writer:
    """A writer to the stick's largest partition.

    A plain folder, or a desktop's mount, is written to directly.
    """
    place = max(places, key=_size_of)
    return (
        partial(send, place.name) if place.parent == READ_ONLY else partial(write_to_folder, place)
    )


def _size_of(place: Path) -> int:
    """The size of the block device, since an export may have unmounted its file system."""
    try:
        return int(Path("/sys/class/block", place.name, "size").read_text())
    except OSError:
        return 0


def send(device: str, files: ExportFiles, address: Path = SOCKET) -> list[str]:
    """Have the service write files to a stick such as `sda1`.

    It returns once the stick is unmounted.
    """
    try:
        with socket.socket(socket.AF_UNIX) as client:
            client.connect(str(address))
            connection = Connection(client.detach())
        with connection:
            with suppress(BrokenPipeError, ConnectionResetError):  # the reply will give the reason
                for frame in _frames(device, files):
                    connection.send_bytes(frame)
            reply = json.loads(connection.recv_bytes())
    except (OSError, EOFError) as error:
        raise WriteError(WriteProblem.FAILED, str(error)) from error
    if "trouble" in reply:
        raise WriteError(WriteProblem[reply["trouble"]], reply["cause"])
    return list(reply["names"])


def _frames(device: str, files: ExportFiles) -> Iterator[bytes]:
    yield device.encode()
    for name, content in files:
        yield (_FOLDER if content is None else _FILE) + name.encode()
        for piece in content or ():
            for start in range(0, len(piece), _LARGEST_FRAME):
                yield _DATA + piece[start : start + _LARGEST_FRAME]
    yield _END


class WriteRequest:
    """The service's side of a request: the device's name, and the files as they arrive."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.device = self._next().decode(errors="replace")

    def _next(self) -> bytes:
        try:
            self._frame = self._connection.recv_bytes(_LARGEST_FRAME + 1)
        except (EOFError, OSError) as error:
            raise WriteError(WriteProblem.FAILED, "the cabinet has hung up") from error
        return self._frame

    def __iter__(self) -> Iterator[ExportFile]:
        self._next()
        while self._frame != _END:
            kind, name = self._frame[:1], self._frame[1:].decode(errors="replace")
            if not name.isprintable() or not (kind == _FOLDER or name.endswith(_SUFFIXES)):
                raise WriteError(WriteProblem.FAILED, f"{name!r} is not the cabinet's to write")
            self._next()
            yield ExportFile(name, None if kind == _FOLDER else self._content())

    def _content(self) -> Iterator[bytes]:
        while self._frame.startswith(_DATA):
            yield self._frame[1:]
            self._next()


def _unmount(place: Path) -> None:
    """Unmount a place, with retries, since the cabinet may still be reading from it."""
    for _ in range(_UNMOUNT_TRIES):
        if all(mount.place != str(place) for mount in mounts()):
            return
        if subprocess.run(["umount", place], check=False).returncode:
            time.sleep(0.5)
    raise WriteError(WriteProblem.FAILED, f"{place} is busy")


def write_to_stick(files: WriteRequest, mount_stick: str) -> list[str]:
    """Mount the stick writable, add the files, and unmount it.

    A device is accepted only if it has a folder in `READ_ONLY`, which shows that it was mounted as
    a stick.
    """
    device, place = files.device, WRITABLE / files.device
    if not re.fullmatch("[a-z]+[0-9]*", device) or not (READ_ONLY / device).is_dir():
        raise WriteError(WriteProblem.PULLED)
    _unmount(READ_ONLY / device)
    try:
        if status := subprocess.run([mount_stick, device, "writable"], check=False).returncode:
            raise WriteError(
                WriteProblem.FOREIGN if status == _CANNOT_BE_WRITTEN else WriteProblem.FAILED
            )
        try:
            if os.statvfs(place).f_flag & os.ST_RDONLY:
                raise WriteError(WriteProblem.LOCKED)
            return write_to_folder(place, files)
        finally:
            _unmount(place)
    finally:
        time.sleep(0.5)  # the kernel reports a failed write before udev reports the loss
        if not Path("/sys/class/block", device).exists():
            raise WriteError(WriteProblem.PULLED)


def serve(connection: Connection, write: Callable[[WriteRequest], list[str]]) -> None:
    reply: dict[str, object]
    try:
        reply = {"names": write(WriteRequest(connection))}
    except WriteError as error:
        reply = {"trouble": error.problem.name, "cause": error.cause}
    with connection, suppress(OSError):
        connection.send_bytes(json.dumps(reply).encode())


if __name__ == "__main__":
    serve(Connection(sys.stdin.fileno()), partial(write_to_stick, mount_stick=sys.argv[1]))
