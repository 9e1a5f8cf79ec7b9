"""A computer in QEMU: its power, USB sockets, keyboard and screen, and a shell inside it."""

import base64
import itertools
import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import pygame

PATIENCE = 240
"""Seconds. Emulation on a busy host is slow, and only a failing test waits this long."""

_KERNEL_OPTIONS = (
    "root=/dev/vda ro console=ttyS0 quiet"
    " mitigations=off init_on_alloc=0"  # both cost much under emulation
    " no_timer_check"  # which panics when the host is busy
    " systemd.setenv=LP_NUM_THREADS=0"  # software rendering would take both processors
)


def until(condition, what, patience=PATIENCE):
    """Wait for `condition` to return something true, and return that."""
    start = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - start
        assert waited < patience, f"Waited {patience} s for {what}"
        time.sleep(min(0.03 + waited / 8, 0.4))  # asking takes the guest's time too
    return result


class Outcome(NamedTuple):
    status: int
    text: str


class Line:
    """JSON over a socket, as both QEMU's monitor and the guest agent speak it."""

    def __init__(self, path: Path, timeout: float) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.settimeout(timeout)
        self._file = self.socket.makefile("rb")
        self._ids = itertools.count(time.monotonic_ns() // 1000)
        try:
            self.socket.connect(str(path))
        except OSError:
            self.close()
            raise

    def ask(self, command: str, arguments: dict | None = None):
        request = {"execute": command, "arguments": arguments or {}, "id": next(self._ids)}
        self.socket.sendall(json.dumps(request).encode() + b"\n")
        for line in self._file:
            with suppress(ValueError):  # the remains of an answer that nobody waited for
                if (reply := json.loads(line)).get("id") == request["id"]:
                    assert "error" not in reply, f"{command}: {reply['error']}"
                    return reply["return"]
        raise ConnectionError("QEMU has ended")

    def close(self) -> None:
        self._file.close()
        self.socket.close()


class Machine:
    def __init__(self, debian: Path, luggage: Path, folder: Path) -> None:
        self._debian, self._luggage, self.folder = debian, luggage, folder
        self._process = self._monitor = self._agent = None
        self._names = (f"stick{n}" for n in itertools.count())
        subprocess.run(["cp", "--sparse=always", debian / "disk", folder / "disk"], check=True)

    @property
    def is_on(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def switch_on(self, *sticks: Path, kernel_options: str = "") -> list[str]:
        """Boot with `sticks` in place, and return their names."""
        self.cut_power()
        # fmt: off
        self._process = subprocess.Popen([
            "setpriv", "--pdeathsig", "KILL",  # QEMU must not outlive a test run that is killed
            "qemu-system-x86_64", "-machine", "q35", "-accel", "tcg", "-smp", "2", "-m", "1024",
            "-cpu", "qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt",  # the least that numpy runs on
            "-nodefaults", "-nic", "none", "-display", "none", "-no-reboot", "-S",
            # The canvas's own size: exact colours, and four times the frames of 720p.
            "-device", "virtio-vga,xres=640,yres=360",
            "-kernel", self._debian / "vmlinuz", "-initrd", self._debian / "initrd.img",
            "-append", f"{_KERNEL_OPTIONS} {kernel_options}",
            # What the guest has written outlives QEMU in the cache of the host, unflushed.
            "-drive", "file=disk,format=raw,if=virtio,cache=unsafe",
            "-drive", f"file={self._luggage},format=raw,if=virtio,cache=unsafe",
            "-device", "qemu-xhci,id=usb,p2=8,p3=8", "-device", "usb-kbd",
            "-serial", "file:serial.log", "-qmp", "unix:monitor,server=on,wait=off",
            "-chardev", "socket,id=agent,path=agent,server=on,wait=off",
            "-device", "virtio-serial-pci",
            "-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0",
        ], cwd=self.folder, stdin=subprocess.DEVNULL)
        # fmt: on
        self._monitor = self._connect("monitor", "qmp_capabilities", PATIENCE)
        names = [self.plug(stick) for stick in sticks]
        self._monitor.ask("cont")
        self._agent = self._connect("agent", "guest-ping", 3)
        return names

    def _connect(self, name: str, greeting: str, timeout: float) -> Line:
        def attempt():
            assert self.is_on, "QEMU has ended"
            line = None
            try:
                line = Line(self.folder / name, timeout)
                line.ask(greeting)
            except OSError:
                return line and line.close()
            line.socket.settimeout(PATIENCE)
            return line

        return until(attempt, f"the {name}")

    def cut_power(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
        for line in (self._monitor, self._agent):
            if line:
                line.close()
        self._process = self._monitor = self._agent = None

    def hold_power_button(self) -> None:
        """Until the machine is off. Just after a boot, logind is not listening yet."""

        def is_off():
            with suppress(OSError):
                self._monitor.ask("system_powerdown")
            return not self.is_on

        until(is_off, "the power to go off")

    def start(self, script: str) -> int:
        arguments = ["-euo", "pipefail", "-c", f"exec 2>&1; export LC_ALL=C.UTF-8; {script}"]
        request = {"path": "/bin/bash", "arg": arguments, "capture-output": True}
        return self._agent.ask("guest-exec", request)["pid"]

    def attempt(self, script: str, patience: float = PATIENCE) -> Outcome:
        request = {"pid": self.start(script)}

        def ended():
            state = self._agent.ask("guest-exec-status", request)
            return state["exited"] and state

        state = until(ended, script, patience)
        text = base64.b64decode(state.get("out-data", "")).decode(errors="replace")
        return Outcome(state.get("exitcode", -1), text.strip())

    def run(self, script: str, patience: float = PATIENCE) -> str:
        """Run bash as root, and return all that it printed. It must succeed."""
        status, text = self.attempt(script, patience)
        assert status == 0, f"{script}\n{text}"
        return text

    def succeeds(self, script: str) -> bool:
        return self.attempt(script).status == 0

    def plug(self, stick: Path, *, locked: bool = False, serial: str = "") -> str:
        name = next(self._names)
        file = {"driver": "file", "filename": str(stick)}
        drive = {"driver": "raw", "node-name": name, "file": file, "read-only": locked}
        self._monitor.ask("blockdev-add", drive)
        device = {"driver": "usb-storage", "id": name, "drive": name, "removable": True}
        self._monitor.ask("device_add", device | {"bus": "usb.0", "serial": serial or name})
        return name

    def pull(self, name: str) -> None:
        self._monitor.ask("device_del", {"id": name})

    @contextmanager
    def plugged(self, stick: Path, **how):
        name = self.plug(stick, **how)
        try:
            yield
        finally:
            self.pull(name)

    def press(self, *keys: str) -> None:
        """Press keys of the USB keyboard together, and let them go."""
        codes = [{"type": "qcode", "data": key} for key in keys]
        self._monitor.ask("send-key", {"keys": codes, "hold-time": 30})

    def screen(self) -> pygame.Surface:
        self._monitor.ask("screendump", {"filename": "screen.ppm"})
        return pygame.image.load(self.folder / "screen.ppm")
