"""The running cabinet: its start, its controls, and all that may happen to it in a classroom."""

import json
import re

import pytest

from tests.appliance import screens, sticks
from tests.appliance.cabinet import DATA
from tests.appliance.machine import until

ACTIVE_CONSOLE = "cat /sys/class/tty/tty0/active"


def test_it_boots_to_the_title(installed):
    installed.see_it_move()
    assert installed.run("systemctl list-units --failed --no-legend 'kiosk*'") == ""
    assert installed.unit("NRestarts") == "0"


def test_the_first_install_prints_a_pin_and_sets_the_language(installed):
    assert re.search(r"PIN: +\d{4,}\n +Recovery code: +\S+", installed.first_install)
    assert installed.run("kiosk pin --generate --if-unset --json") == "{}"
    assert installed.run("kiosk settings language").split()[1] == "fr"
    assert installed.run(f"find {DATA} ! -user kiosk") == ""
    # The key to the right of Tab, on a French keyboard.
    assert re.search(r"keycode +16 = \+?(a|U\+0061)\b", installed.run("dumpkeys --keys-only"))


def test_the_journal_is_bounded(installed):
    said = installed.run("journalctl --boot --unit systemd-journald --output cat")
    assert re.search(r"System Journal .* max 32(\.0)?M", said)


def test_the_doctor_finds_no_fault(cabinet):
    with cabinet.panel("joystick"):
        report = json.loads(cabinet.run("kiosk doctor --json 2>/dev/null"))
    healthy = {finding["area"] for finding in report["findings"] if finding["health"] == "ok"}
    assert {"display", "controls", "usb", "storage"} <= healthy, report


def test_it_is_not_root_and_writes_only_its_own_folders(installed):
    process = installed.unit("MainPID")
    assert installed.run(f"ps -o user= -p {process}") == "kiosk"
    installed.run("install --directory --mode 777 /srv/open")
    inside = f"nsenter --mount --target {process} setpriv --reuid kiosk mktemp --tmpdir="
    assert "Read-only" in installed.attempt(f"{inside}/srv/open").text
    for folder in (DATA, "/dev/shm", "/run/arcade-kiosk"):
        installed.run(f"rm /proc/{process}/root$({inside}{folder})")


def test_its_memory_is_never_swapped_to_the_card(installed):
    assert installed.run("cat /sys/fs/cgroup/system.slice/kiosk.service/memory.swap.max") == "0"


def test_an_answer_by_joystick_survives_a_power_cut(installed, played, tmp_path):
    """And a stick that was put in while the power was off is read."""
    cabinet = installed
    cabinet.cut_power()
    (stick,) = cabinet.switch_on(sticks.fat(sticks.pack_file(tmp_path, "early")))
    try:
        cabinet.see_it_move()
        pack = cabinet.packs()[played]
        assert (pack["answers"], pack["guest_answers"]) == (1, 1)
        cabinet.wait_for_pack("early")
    finally:
        cabinet.pull(stick)


def test_an_ipac_is_grabbed_and_steers(cabinet):
    with cabinet.panel("ipac") as node:
        cabinet.move("a", to=screens.players)
        cabinet.move("right", to=screens.guest_chosen)
        grab = f"python3 -c 'import evdev; evdev.InputDevice(\"{node}\").grab()'"
        assert "Device or resource busy" in cabinet.attempt(grab).text


@pytest.mark.parametrize(("signal", "reason"), [("STOP", "watchdog"), ("KILL", "signal")])
def test_a_frozen_or_killed_process_comes_back(cabinet, signal, reason):
    before = cabinet.unit("MainPID")
    cabinet.run(f"kill -{signal} {before}")
    until(lambda: cabinet.unit("MainPID") not in (before, "0"), "a new process")
    cabinet.see_it_move()
    said = cabinet.run("journalctl --boot --unit kiosk --output cat")
    assert re.findall(r"Failed with result '(\w+)'", said)[-1] == reason


def test_a_tv_switched_on_late_gets_a_picture(cabinet):
    socket = "/sys/class/drm/card0-Virtual-1/status"
    cabinet.run(f"systemctl stop kiosk; echo off >{socket}; systemctl start kiosk")
    try:
        process, beats = cabinet.unit("MainPID"), set()

        def is_waiting_and_alive():
            beats.add(cabinet.unit("WatchdogTimestampMonotonic"))
            return len(beats) > 5

        until(is_waiting_and_alive, "the watchdog to be fed")
        assert not cabinet.shows(screens.title)
        press_all_that_should_do_nothing(cabinet)
        assert_that_the_system_is_unmoved(cabinet)
    finally:
        cabinet.run(f"echo detect >{socket}")
    cabinet.see_it_move()
    assert cabinet.unit("MainPID") == process


def test_a_tv_switched_off_and_on_keeps_its_picture(cabinet):
    socket, process = "/sys/class/drm/card0-Virtual-1/status", cabinet.unit("MainPID")
    cabinet.run(f"echo off >{socket}; sleep 5; echo detect >{socket}")
    cabinet.see_it_move()
    assert cabinet.unit("MainPID") == process


def press_all_that_should_do_nothing(cabinet):
    """Returns when the guest's kernel has seen the last of them."""
    cabinet.run(
        "rm -f /run/listening; systemd-run --collect --unit keys python3 /root/wait_for_f12.py"
    )
    until(lambda: cabinet.succeeds("test -e /run/listening"), "the listener")
    chords = [("ctrl", "alt", "f2"), ("alt", "f3"), ("alt", "print", "b"), ("power",), ("sleep",)]
    for chord in (*chords, *[("ctrl", "alt", "delete")] * 9):
        cabinet.press(*chord)

    def have_arrived():
        cabinet.press("f12")
        return cabinet.unit("ActiveState", "keys") == "inactive"

    until(have_arrived, "the keys to arrive")


def assert_that_the_system_is_unmoved(cabinet):
    assert cabinet.run(ACTIVE_CONSOLE) == "tty1"
    assert cabinet.attempt("pgrep --list-full getty").text == ""
    assert cabinet.attempt("systemctl is-system-running").text in ("running", "degraded")


def test_no_key_reaches_the_system(cabinet):
    before = cabinet.unit("MainPID")
    press_all_that_should_do_nothing(cabinet)
    assert_that_the_system_is_unmoved(cabinet)
    assert cabinet.unit("MainPID") == before


def test_no_key_reaches_the_system_between_two_runs(installed):
    """Then SDL is not there to mute the keyboard."""
    cabinet = installed.switched("start")
    with cabinet.overriding("RestartSec=1h"):
        cabinet.run("systemctl kill --signal KILL kiosk")
        until(lambda: cabinet.unit("SubState") == "auto-restart", "the pause before the restart")
        press_all_that_should_do_nothing(cabinet)
        assert_that_the_system_is_unmoved(cabinet)


def test_stopping_the_cabinet_gives_the_consoles_back(cabinet):
    cabinet.run("systemctl stop kiosk")
    assert cabinet.unit("Result") == "success"
    until(lambda: cabinet.unit("ActiveState", "kiosk-console") == "inactive", "the lock to open")
    cabinet.press("ctrl", "alt", "f2")
    until(lambda: cabinet.run(ACTIVE_CONSOLE) == "tty2", "the second console")
    until(lambda: cabinet.succeeds("pgrep --terminal tty2 getty"), "a login prompt")
    cabinet.run("systemctl start kiosk")
    cabinet.see_it_move()
    assert cabinet.run(ACTIVE_CONSOLE) == "tty1"
    cabinet.run("systemctl stop getty@tty2")


@pytest.mark.parametrize(
    ("wish", "last_words"), [("poweroff", "Power down"), ("reboot", "Restarting system")]
)
def test_the_cabinet_can_switch_itself_off_and_restart(cabinet, wish, last_words):
    cabinet.run(f"systemd-run --on-active=1 --uid kiosk touch /run/arcade-kiosk/{wish}")
    until(lambda: not cabinet.is_on, "the machine to stop")
    assert last_words in (cabinet.folder / "serial.log").read_text(errors="replace")


def test_a_kernel_option_gives_the_caretaker_a_login(installed):
    """And the computer's own power button works, unlike a keyboard's."""
    if installed.is_on:
        installed.run("sync")
    installed.switch_on(kernel_options="systemd.mask=kiosk.service")
    try:
        until(lambda: installed.succeeds("pgrep --terminal tty1 getty"), "a login prompt")
        installed.hold_power_button()
    finally:
        installed.cut_power()
