"""Somebody who has just built a cabinet, and a Pi with a display whose time the test supplies."""

import math

from kiosk.app.loop import frames
from kiosk.base.controls import Button, ticks
from kiosk.base.i18n import translator
from kiosk.engine import decoration
from kiosk.teacher.maintenance.selftest.controls import ControlsStep
from kiosk.teacher.maintenance.selftest.notes_page import NotesPage
from kiosk.teacher.maintenance.selftest.overview import Overview
from kiosk.teacher.maintenance.selftest.results import Display, Step
from kiosk.teacher.maintenance.selftest.speed import SpeedStep
from tests.hardware import models
from tests.teacher.selftest.doctors import healthy

PACKAGE = "kiosk.teacher.maintenance.selftest"


class Pi:
    """Its files in sysfs, and the loop's window and clock."""

    closed, canvas = False, None

    def __init__(self, folder):
        self.folder, self.time = folder, 0
        self.size, self.hertz, self.tells_hertz, self.driver = (1920, 1080), 60, True, "KMSDRM"
        self.drawing, self.flipping = (5, 5, 5), lambda: 2
        """Milliseconds. Those for drawing are by level of decoration."""
        self.write("firmware/devicetree/base/model", "Raspberry Pi 4 Model B Rev 1.5\0")
        self.write("class/hwmon/hwmon0/name", "cpu_thermal\n")
        self.write("class/hwmon/hwmon1/name", "rpi_volt\n")
        self.read(degrees=52, low_voltage=False)

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def read(self, *, degrees, low_voltage):
        self.write("class/thermal/thermal_zone0/temp", f"{degrees}237\n")
        self.write("class/hwmon/hwmon1/in0_lcrit_alarm", f"{low_voltage:d}\n")

    @property
    def refresh_rate(self):
        return self.hertz * self.tells_hertz

    def display(self, _hertz):
        return Display(self.driver, self.size, self.refresh_rate)

    def now(self):
        return self.time

    def sleep(self, seconds):
        self.time += seconds

    def draw(self, _canvas):
        self.time += self.drawing[decoration.level] / 1000
        return True

    def show(self):
        self.time += self.flipping() / 1000
        self.time = (math.floor(self.time * self.hertz + 1e-6) + 1) / self.hertz

    def poll(self, _panel):
        pass

    def close(self):
        pass


class Builder:
    def __init__(self, room, monkeypatch):
        self.room, self.pi, self._patch = room, Pi(room.folder / "sys"), monkeypatch.setattr
        self._patch("kiosk.hardware.board.SYS", self.pi.folder)
        self._patch(f"{PACKAGE}.walk.display_in_use", self.pi.display)
        self._patch(f"{PACKAGE}.speed.GAME_TICKS", ticks(2.2))

    def doctor_finds_nothing(self):
        """The real one would find this machine's lack of a screen and of udev."""
        self._patch("kiosk.app.cabinet.examine", healthy)
        self.room.restart()

    def open(self, *, joysticks=0):
        self.pads = [self.room.ports.plug(models.zero_delay(), n + 1) for n in range(joysticks)]
        self.room.wait(0.1)
        self.room.cabinet.notices.clear()
        self.room.as_teacher()
        self.pick("The cabinet", "Self-test")
        return self

    def pick(self, *labels):
        self.room.pick(*map(translator(self.room.language), labels))

    def wait_until(self, has_happened, seconds=400):
        def waiting():
            for _ in range(ticks(seconds)):
                if has_happened():
                    return
                yield Button.NONE
            raise AssertionError(f"still at {self.room.scene.kind}")

        self.room.do(waiting())

    def press_each(self, wiring=lambda seat, button: (seat, button)):
        """`wiring` says what arrives for a control, or None."""
        room = self.room
        self.wait_until(lambda: room.scene.wanted)
        while isinstance(page := room.scene, ControlsStep) and (wanted := page.wanted):
            if arrives := wiring(*wanted):
                room.tap(arrives[1], seat=arrives[0])
                room.wait(0.05)
            else:
                self.wait_until(lambda page=page, wanted=wanted: page.wanted != wanted)
        room.wait(0.8)

    def watch_the_games(self):
        """In the real loop, at the speed of the Pi."""
        cabinet = self.room.cabinet
        cabinet.draw_if_changed = self.pi.draw
        loop = frames(cabinet, self.pi, self.pi)
        while isinstance(self.room.scene, SpeedStep):
            next(loop)
        loop.close()
        del cabinet.draw_if_changed
        self.room.wait(1.5)

    def found(self, step):
        """The word on the step's card, and all that its page says."""
        if isinstance(self.room.scene, NotesPage):
            self.room.press(Button.B)
        assert isinstance(self.room.scene, Overview)
        word = self.room.scene.menu.items[list(Step).index(step)].detail
        self.pick(step.value)
        text = "\n".join(note.text for note in self.room.scene.notes)
        self.room.press(Button.B)
        return word, text

    def report(self):
        """Returns the file's name and its text."""
        self.pick("Report to the stick")
        self.room.press(Button.A)
        name = translator(self.room.language)("Kiosk self-test")
        (file,) = (self.room.folder / "sticks").glob(f"*/{name}*")
        return file.name, file.read_text()
