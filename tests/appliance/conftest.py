"""One guest serves all tests, since each boot and each install takes minutes."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import pygame
import pytest

from tests.appliance import image, screens, sticks
from tests.appliance.cabinet import INSTALL_PATIENCE, OFFLINE, Cabinet

EVIDENCE = image.CACHE / "failures"


@pytest.fixture(scope="session")
def guest():
    """Debian, switched on, with the source and the wheels in /root."""
    suite = os.environ.get("SUITE", "bookworm")
    # Not pytest's folder, whose path can be too long for a socket, and which is kept afterwards.
    with tempfile.TemporaryDirectory(prefix="kiosk-") as name:
        folder = Path(name)
        machine = Cabinet(image.debian(suite), image.luggage(suite, folder), folder)
        try:
            machine.switch_on()
            machine.run("tar --extract --file /dev/vdb -C /root; sync")
            yield machine
        finally:
            machine.cut_power()


@pytest.fixture(scope="session")
def installed(guest):
    guest.first_install = guest.run(f"{OFFLINE} --language fr", INSTALL_PATIENCE)
    # A Pi has only apt's older evdev. That one is used until a test installs again.
    guest.run("kiosk settings attract off")  # the tests wait for the title
    guest.run(
        "cd /opt/arcade-kiosk/current; rm -r lib/*/site-packages/evdev*\n"
        "sed -i /site-packages.evdev/d libraries.md5; sync"
    )
    guest.switch_on()
    guest.see(screens.title)
    return guest


@pytest.fixture
def cabinet(installed):
    """On its title, whatever the test before has left."""
    if not installed.is_on:
        installed.switch_on()
    elif (
        installed.unit("SubState") != "running"
        or not installed.shows(screens.title)
        or (
            int(installed.run(f"ps -o etimes= -p {installed.unit('MainPID')}"))
            > 240  # it dims at 600
        )
    ):
        installed.run("systemctl restart kiosk")
    installed.see_it_move()
    return installed


@pytest.fixture
def played(cabinet, tmp_path, request):
    """The id of a pack from a stick, in which a joystick has just answered one question."""
    key = request.node.name[-30:].replace("_", "")
    with cabinet.plugged(sticks.fat(sticks.pack_file(tmp_path, key))):
        cabinet.wait_for_pack(key)
    with cabinet.panel("joystick"):
        cabinet.answer_a_question()
    cabinet.wait_for_row(f"SELECT 1 FROM answers WHERE pack = '{key}'")
    return key


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """A failure comes with the guest's journal, and leaves a picture of its screen."""
    report = yield
    machine = item.funcargs.get("guest")
    if report.failed and machine and machine.is_on:
        with suppress(AssertionError, AttributeError, OSError):
            EVIDENCE.mkdir(parents=True, exist_ok=True)
            pygame.image.save(machine.screen(), EVIDENCE / f"{item.name}.png")
            journal = "journalctl --boot --no-pager | grep -v qemu-ga | tail -n 60"
            report.sections.append(("The guest's journal", machine.attempt(journal).text))
    return report
