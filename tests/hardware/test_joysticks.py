from kiosk.controls import Button, Panel
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad_state import EV_ABS, EV_KEY
from tests.hardware.fakes import EventDevice, FakeWatch, UdevDevice


class Ports:
    def __init__(self):
        self.watch, self.devices, self.panel = FakeWatch(), {}, Panel()
        self.joysticks = Joysticks(self.watch, self.devices.__getitem__)

    def plug(self):
        node = f"/dev/input/event{len(self.devices)}"
        self.devices[node] = EventDevice(range(288, 300), dict.fromkeys((0, 1, 2), (127, 0, 255)))
        self.watch.news.append(("add", UdevDevice(node, {"ID_INPUT_JOYSTICK": "1"})))
        return self.devices[node]

    def tick(self):
        self.joysticks.poll(self.panel)
        return self.panel.sample(open_seats=False).seats


def test_two_encoders_take_the_two_seats():
    ports = Ports()
    left, right = ports.plug(), ports.plug()
    left.send((EV_ABS, 0, 0), (EV_ABS, 1, 255), (EV_ABS, 2, 255))
    right.send((EV_KEY, 288, 1))
    assert [seat.held for seat in ports.tick()] == [Button.LEFT | Button.DOWN, Button.A]


def test_unplugging_releases_what_was_held_and_frees_the_seat():
    ports = Ports()
    first = ports.plug()
    first.send((EV_KEY, 288, 1))
    ports.tick()
    first.plugged = False
    assert (ports.tick()[0].released, first.closed) == (Button.A, True)
    ports.plug().send((EV_KEY, 289, 1))
    assert ports.tick()[0].held == Button.B
