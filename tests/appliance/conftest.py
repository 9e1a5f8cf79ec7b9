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
            machine.run("echo /dev/vdb /root ext4 noatime >>/etc/fstab; mount /root; sync")
            yield machine
        finally:
            machine.cut_power()


@pytest.fixture(scope="session")
def installed(guest):
    guest.first_install = guest.run(f"{OFFLINE} --language fr", INSTALL_PATIENCE)
    guest.run("kiosk settings attract off")  # the tests wait for the title
    # A Pi has only apt's older evdev. That one is used until a test installs again.
    guest.forget_library("evdev")
    guest.switch_on()
    guest.see(screens.title)
    return guest


@pytest.fixture
def cabinet(installed):
    """On its title, whatever the test before has left."""
    installed.return_to_the_title()
    return installed


@pytest.fixture(scope="session")
def played(installed, tmp_path_factory):
    """The id of a pack from a stick, in which a joystick has answered one question."""
    key = "played"
    installed.return_to_the_title()
    with installed.plugged(sticks.fat(sticks.pack_file(tmp_path_factory.mktemp(key), key))):
        installed.wait_for_pack(key)
    with installed.panel("joystick"):
        installed.answer_a_question()
    installed.wait_for_row(f"SELECT 1 FROM answers WHERE pack = '{key}'")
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
