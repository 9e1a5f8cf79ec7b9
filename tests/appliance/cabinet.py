"""The guest as a cabinet: installing it, playing on it, and reading what it has stored."""

import json
import shlex
import time
from contextlib import contextmanager
from typing import Self

from tests.appliance import screens
from tests.appliance.machine import Machine, until

INSTALL = "/root/source/install.sh"
OFFLINE = f"{INSTALL} --wheels /root/wheels"
INSTALL_PATIENCE = 1200
DATA = "/var/lib/arcade-kiosk"


class Cabinet(Machine):
    first_install = ""
    """What install.sh printed."""

    def unit(self, key: str, name: str = "kiosk.service") -> str:
        return self.run(f"systemctl show --value --property={key} {name}")

    @contextmanager
    def overriding(self, *settings: str):
        """Add lines to the section [Service] of the cabinet's unit."""
        folder, text = "/run/systemd/system/kiosk.service.d", "\n".join(("[Service]", *settings))
        self.run(f"mkdir {folder}; echo '{text}' >{folder}/test.conf; systemctl daemon-reload")
        try:
            yield
        finally:
            self.run(f"rm -r {folder}; systemctl daemon-reload")

    def release(self) -> str:
        return self.run("readlink /opt/arcade-kiosk/current")

    def forget_library(self, *prefixes: str) -> None:
        """As if it had never been installed."""
        for prefix in prefixes:
            self.run(
                f"cd /opt/arcade-kiosk/current; rm -r lib/*/site-packages/{prefix}*\n"
                f"sed -i /site-packages.{prefix}/d libraries.md5; sync"
            )

    def packs(self) -> dict[str, dict]:
        return {
            pack["id"]: pack
            for pack in json.loads(self.run("kiosk stats --json --lang en"))["packs"]
        }

    def wait_for_pack(self, key: str) -> None:
        self.wait_for_row(f"SELECT 1 FROM packs WHERE key = '{key}'")

    def wait_for_row(self, query: str) -> None:
        as_kiosk = "setpriv --reuid kiosk --regid kiosk --clear-groups"
        self.run(f"{as_kiosk} python3 -IS - {shlex.quote(query)} </root/wait_for_row.py")

    def shows(self, screen) -> bool:
        return screen(self.screen())

    def see(self, screen) -> None:
        until(lambda: self.shows(screen), f"the screen '{screen.__name__}'")

    def see_it_move(self) -> None:
        """A frozen process leaves its last picture standing, so a title alone proves little."""
        seen = set()

        def another_title():
            screen = self.screen()
            if screens.title(screen):
                seen.add(screen.get_buffer().raw)
            return len(seen) >= 3

        until(another_title, "the title to move")

    def switched(self, verb: str) -> Self:
        """With the power on, `start` or `stop` the cabinet, and do not wait for its title."""
        if not self.is_on:
            self.switch_on()
        self.run(f"systemctl {verb} kiosk")
        return self

    def return_to_the_title(self) -> None:
        if not self.is_on:
            self.switch_on()
        elif (
            self.unit("SubState") != "running"
            or not self.shows(screens.title)
            or int(self.run(f"ps -o etimes= -p {self.unit('MainPID')}")) > 240  # it dims at 600
        ):
            self.run("systemctl restart kiosk")
        self.see_it_move()

    def has_open(self, node: str) -> bool:
        return node in self.attempt(f"readlink /proc/{self.unit('MainPID')}/fd/*").text.split()

    @contextmanager
    def panel(self, kind: str):
        """Plug in a uinput device, and give its node once the cabinet has opened it."""
        self.run(f"rm -f /run/panel; systemd-run --collect -u panel python3 /root/panel.py {kind}")
        try:
            until(lambda: self.succeeds("test -p /run/panel"), "the panel")
            name = self.run("grep -lx 'Test panel' /sys/class/input/event*/device/name")
            node = "/dev/input/" + name.split("/")[4]
            until(lambda: self.has_open(node), "the cabinet to open the panel")
            yield node
        finally:
            self.run("systemctl stop panel")

    def move(self, move: str, *, to, again_after: float = 45) -> None:
        """A screen ignores input for its first moments of game time, so this tries again.

        It waits long for that, since a second press on top of a late one would go too far.
        """

        def arrived():
            self.run(f"echo {move} >/run/panel")
            deadline = time.monotonic() + again_after
            while time.monotonic() < deadline:
                if self.shows(to):
                    return True
                time.sleep(0.2)
            return False

        time.sleep(1)  # which nearly always saves the second try
        until(arrived, f"'{move}' to lead to the screen '{to.__name__}'")

    def answer_a_question(self) -> None:
        """It needs a panel."""
        for move, screen in screens.TO_AN_ANSWER:
            self.move(move, to=screen)
