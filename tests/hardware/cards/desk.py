"""The real card reader and its child process, with cameras that a test plugs and pulls."""

import time
from pathlib import Path

from kiosk.base.answer_cards import CameraState
from kiosk.hardware.cards.reader import WebcamReader
from kiosk.hardware.cards.webcams import Webcams
from tests.hardware.fakes import FakeWatch, UdevDevice


def node(path, *, port="1-1", product="C270", capabilities=":capture:"):
    parents = {"usb": UdevDevice("", sys_path=port)} if port else {}
    facts = {"ID_V4L_PRODUCT": product, "ID_V4L_CAPABILITIES": capabilities}
    device = UdevDevice(str(path), facts, parents)
    device.sys_name = Path(path).name
    return device


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


class Desk:
    def __init__(self, folder, *source):
        self.folder, self.watch = folder, FakeWatch()
        self.cards = WebcamReader(Webcams(self.watch), *source)
        self.tick = self.cards.update

    def show(self, order, name="video0"):
        (self.folder / name).write_text(order)

    def plug(self, name="video0", action="add"):
        self.watch.news.append((action, node(self.folder / name)))

    def until(self, wanted):
        for _ in range(30_000):
            self.tick()
            if self.cards.state is wanted if isinstance(wanted, CameraState) else wanted():
                return
            time.sleep(0.002)
        raise AssertionError(f"it is still {self.cards.state}, with {self.cards.readings}")

    def read_card(self, number):
        self.show(str(number))
        self.until(lambda: number in self.cards.readings)

    @property
    def child(self):
        return int((self.folder / "video0.pid").read_text())
