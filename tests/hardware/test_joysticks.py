import pytest

from kiosk.base.controls import Button, Panel
from kiosk.hardware.bindings import to_json
from kiosk.hardware.joysticks import Joysticks
from kiosk.hardware.pad import describe
from kiosk.hardware.pad_state import EV_SYN, SYN_DROPPED
from tests.hardware import models
from tests.hardware.fakes import Ports, axis, key

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
A, B, START, NONE = Button.A, Button.B, Button.START, Button.NONE


class Bench(Ports):
    def __init__(self):
        super().__init__()
        self.joysticks, self.panel = Joysticks(), Panel()
        self.connect(self.joysticks)

    def plugged(self, device, port=1, **udev):
        self.plug(device, port, **udev)
        self.tick()
        return device

    def tick(self, count=1):
        for _ in range(count):
            self.joysticks.poll(self.panel)
            seats = self.panel.sample(open_seats=False).seats
        return seats

    def held(self, count=1):
        return [seat.held for seat in self.tick(count)]


@pytest.fixture
def bench():
    return Bench()


def stick(low, high):
    return [axis(1, low), axis(1, high), axis(0, low), axis(0, high)]


def keys(*codes):
    return [key(code) for code in codes]


HAT = [axis(17, -1), axis(17, 1), axis(16, -1), axis(16, 1)]
ARROWS = keys(103, 108, 105, 106)


@pytest.mark.parametrize(
    ("model", "directions", "a_b_start"),
    [
        (models.zero_delay, stick(0, 255), keys(288, 289, 297)),
        (models.zero_delay, HAT, keys(290, 291, 296)),
        (models.xin_mo, stick(-2, 1), keys(288, 289, 297)),
        (models.xin_mo_with_hat, HAT, keys(288, 289, 297)),
        (models.juyao, stick(0, 255), keys(288, 289, 297)),
        (models.xbox, stick(-20000, 32767), keys(304, 305, 315)),
        (models.xbox_one, HAT, keys(308, 307, 314)),
        (models.xbox_wireless, keys(706, 707, 704, 705), keys(304, 305, 315)),
        (models.xbox_on_a_new_kernel, keys(544, 545, 546, 547), keys(304, 305, 315)),
        (models.playstation, stick(10, 240), keys(304, 305, 315)),
        (models.switch_pro, HAT, keys(305, 304, 315)),
        (models.eight_bit_do_in_d_input_mode, stick(0, 255), keys(304, 305, 315)),
        (models.snes, stick(0, 255), keys(289, 290, 297)),
        (models.snes_081f, stick(0, 255), keys(289, 290, 297)),
        (models.snes_0810, stick(0, 255), keys(289, 290, 296)),
        (models.ipac, ARROWS, keys(29, 56, 2)),
        (models.ipac, ARROWS, keys(57, 42, 6)),
        (models.picade, ARROWS, keys(29, 56, 24)),
    ],
)
def test_each_model_works_out_of_the_box(bench, model, directions, a_b_start):
    device, seen = bench.plugged(model()), []
    assert bench.held() == [NONE, NONE]
    for kind, code, value in (*directions, *a_b_start):
        rest = device.axes[code][0] if (kind, code, value) == axis(code, value) else 0
        device.send((kind, code, value))
        seen.append(bench.held()[0])
        device.send((kind, code, rest))
    assert seen == [UP, DOWN, LEFT, RIGHT, A, B, START]
    assert bench.held() == [NONE, NONE]


def test_an_ipac_serves_both_players(bench):
    bench.plugged(models.ipac()).send(*keys(103, 29, 33, 34, 31, 3))
    assert bench.held() == [UP | A, DOWN | RIGHT | B | START]


def test_panels_that_send_keys_are_grabbed_and_a_real_keyboard_is_left_to_type(bench):
    devices = [bench.plugged(model()) for model in (models.ipac, models.picade, models.keyboard)]
    devices[2].send(*keys(103, 29))
    assert ([device.grabbed for device in devices], bench.held()) == (
        [True, True, False],
        [NONE] * 2,
    )


@pytest.mark.parametrize("name", models.NO_CONTROLLERS)
def test_what_is_no_controller_is_left_alone(bench, name):
    device = bench.plugged(models.NO_CONTROLLERS[name]())
    assert (bench.joysticks.pads, device.closed) == ([], True)


def test_triggers_and_unused_axes_are_no_directions(bench):
    bench.plugged(models.xbox_one()).send(axis(2, 1023), axis(5, 1023), axis(3, 32767))
    bench.plugged(models.zero_delay(), 2).send(axis(2, 255), axis(5, 0))
    assert bench.held() == [NONE, NONE]


def test_a_stick_has_a_dead_zone_and_does_not_chatter_at_its_edge(bench):
    pad, seen = bench.plugged(models.xbox()), []
    for value in (9000, 15000, 17000, 15000, 17000, 9000):
        pad.send(axis(0, value))
        seen.append(bench.tick()[0].pressed)
    assert (seen, bench.held()[0]) == ([NONE, NONE, RIGHT, NONE, NONE, NONE], NONE)


def resting_at_one_end():
    device = models.juyao()
    device.send(axis(0, 0), lost=True)
    return device


def test_an_axis_that_rests_at_one_end_is_not_a_held_direction(bench):
    trigger = bench.plugged(resting_at_one_end())
    assert bench.held(600)[0] == NONE
    for value in (60, 127, 200, 127, 60, 0):  # pulled, and let go
        trigger.send(axis(0, value))
        assert LEFT not in bench.held(3)[0]
    trigger.send(axis(0, 127))  # held halfway for a while, which passes for a centred stick
    bench.tick(60)
    trigger.send(axis(0, 0))
    assert bench.held(130)[0] == NONE


def test_a_stick_that_was_held_while_it_was_plugged_in_recovers(bench):
    device = bench.plugged(resting_at_one_end())
    device.send(axis(0, 127))
    bench.tick(200)
    device.send(axis(0, 0))
    assert bench.held(600)[0] == LEFT


def test_a_tap_between_two_ticks_counts_even_behind_a_flood_of_events(bench):
    pad = bench.plugged(models.zero_delay())
    for n in range(100):
        pad.send(axis(2, n))
    pad.send(key(288))
    pad.send(key(288, 0))
    assert bench.tick()[0].pressed == A


def test_autorepeat_is_no_new_press(bench):
    panel = bench.plugged(models.ipac())
    panel.send(key(29))
    bench.tick()
    panel.send(key(29, 2))
    assert (bench.tick()[0].pressed, bench.held()[0]) == (NONE, A)


def test_after_dropped_events_the_device_is_asked_again(bench):
    pad = bench.plugged(models.zero_delay())
    pad.send(key(288))
    bench.tick()
    pad.send((EV_SYN, SYN_DROPPED, 0), key(289))
    pad.send(key(288, 0), key(289, 0), axis(1, 0), lost=True)
    assert bench.tick()[0].pressed == bench.held()[0] == UP


def test_unplugging_releases_what_was_held_and_frees_the_seat(bench):
    first = bench.plugged(models.zero_delay())
    first.send(key(288))
    bench.tick()
    first.plugged = False
    assert (bench.tick()[0].released, first.closed) == (A, True)
    bench.plugged(models.xbox(), 3).send(key(305))
    assert bench.held() == [B, NONE]


@pytest.mark.parametrize("ports", [(2, 3), (3, 2)])
def test_twin_encoders_get_their_seats_by_port_whichever_is_found_first(bench, ports):
    twins = {port: bench.plug(models.zero_delay(), port) for port in ports}
    bench.tick()
    twins[2].send(key(288))
    twins[3].send(key(289))
    assert bench.held() == [A, B]


def test_the_two_halves_of_a_xin_mo_keep_their_seats_whichever_comes_first(bench, tmp_path):
    for name in ("input9", "input10"):
        (tmp_path / name).mkdir()
    second = bench.plugged(models.xin_mo(), sys_path=str(tmp_path / "input10" / "event5"))
    first = bench.plugged(models.xin_mo(), sys_path=str(tmp_path / "input9" / "event4"))
    first.send(key(288))
    second.send(key(289))
    assert bench.held() == [A, B]
    assert len({pad.identity for pad in bench.joysticks.pads}) == 2


def test_different_models_are_seated_by_port_too(bench):
    first, _ = bench.plug(models.xbox(), 1), bench.plug(models.zero_delay(), 2)
    bench.tick()
    first.send(key(304))
    assert bench.held() == [A, NONE]


def test_a_device_that_is_pulled_while_it_is_being_opened_harms_no_other(bench):
    bench.plug(models.xbox()).plugged = False
    bench.plugged(models.zero_delay(), 2).send(key(288))
    assert bench.held() == [A, NONE]


def test_a_keyboard_is_grabbed_only_once_its_keys_are_up(bench):
    keyboard = bench.plugged(models.keyboard())
    keyboard.send(key(29))
    bench.tick()
    (pad,) = bench.joysticks.pads
    bench.joysticks.use(
        {pad.identity: to_json(describe(models.picade().open()).default_bindings())}
    )
    bench.tick(10)
    assert not keyboard.grabbed
    keyboard.send(key(29, 0))
    bench.tick()
    assert keyboard.grabbed
