"""install.sh on a cabinet that is in use. The last test removes it, so this file runs last."""

from base64 import b64encode
from pathlib import Path

import pytest

from tests.appliance import screens
from tests.appliance.cabinet import DATA, INSTALL, INSTALL_PATIENCE, OFFLINE
from tests.appliance.machine import until

SPOILED = f"{INSTALL} --wheels /root/spoiled"
RELEASES = "ls -d /opt/arcade-kiosk/releases/*"
RETIRED = "/etc/udev/rules.d/99-kiosk-only-in-the-old-version.rules"
CMDLINE = "/boot/firmware/cmdline.txt"
CLOUD_SWITCH = "/etc/cloud/cloud-init.disabled"
PI_OPTIONS = "console=tty1 root=PARTUUID=1234abcd-02 rootwait usbhid.quirks=0x1111:0x2222:0x4"


def with_stand_in(command: str, script: str) -> str:
    """The start of a command line on which `script` takes the place of `command`."""
    return (
        f"bin=$(mktemp -d); printf '#!/bin/sh\\n%s\\n' '{script}' >$bin/{command}\n"
        f"chmod +x $bin/{command}; PATH=$bin:$PATH"
    )


@pytest.mark.parametrize(
    ("command", "status", "reason"),
    [
        (f"{with_stand_in('dpkg', 'echo armhf')} {OFFLINE}", 1, "32-bit system"),
        (f"{OFFLINE} --language it", 2, "does not speak"),
        (f"{OFFLINE} --keyboard klingon", 2, "no keyboard layout"),
        (f"{OFFLINE} --hdmi 1280x720@60", 2, "is for a Raspberry Pi"),
        (f"{OFFLINE} --force-hdmi", 2, "--force-hdmi is for a Raspberry Pi"),
        (f"{OFFLINE} --timezone Europe/Atlantis", 2, "is no time zone"),
        (f"{INSTALL} --wheels /nowhere", 2, "exactly one"),
        (f"{INSTALL} --purge", 2, "goes with --uninstall"),
        ("cp -r /root/source /tmp; setpriv --reuid kiosk /tmp/source/install.sh", 1, "as root"),
    ],
    ids=["32-bit", "language", "keyboard", "hdmi", "force", "zone", "wheels", "purge", "user"],
)
def test_it_refuses_with_the_reason(installed, command, status, reason):
    before = installed.run(RELEASES)
    outcome = installed.attempt(command)
    assert (outcome.status, reason in outcome.text) == (status, True), outcome.text
    assert installed.run(RELEASES) == before


def test_a_version_that_cannot_play_never_replaces_the_old_one(installed):
    cabinet = installed.switched("start")
    process, release = cabinet.unit("MainPID"), cabinet.release()
    cabinet.run("python3 /root/spoil_wheel.py kiosk/app/demo.py 'raise RuntimeError'")
    status, said = cabinet.attempt(SPOILED, INSTALL_PATIENCE)
    assert (status, "failed its trial" in said) == (1, True), said
    assert cabinet.run(RELEASES) == cabinet.release() == release
    assert cabinet.unit("MainPID") == process


def test_a_version_that_migrates_and_then_crashes_is_rolled_back(installed):
    cabinet = installed.switched("start")
    packs, release = cabinet.packs(), cabinet.release()
    cabinet.run(
        "python3 /root/spoil_wheel.py"
        " kiosk/storage/migrations/999_later.sql 'CREATE TABLE later (id INTEGER);'"
        " kiosk/hardware/window.py 'import os; Window.poll = lambda *_: os._exit(3)'"
    )
    status, said = cabinet.attempt(SPOILED, INSTALL_PATIENCE)
    assert (status, "The old one is running again" in said) == (1, True), said
    cabinet.see_it_move()
    assert cabinet.run(RELEASES) == cabinet.release() == release
    assert cabinet.packs() == packs
    assert cabinet.succeeds(f"grep -r 'TABLE later' {DATA}/failed-upgrade-*")


@pytest.fixture(scope="module")
def pi(installed):
    """The Pi is only some files, with the HDMI output forced as the first release left it."""
    installed.switched("start").run(
        "mkdir -p /boot/firmware /var/lib/cloud/instance /usr/share/zoneinfo/Europe\n"
        f"printf %s '{PI_OPTIONS} video=HDMI-A-1:1920x1080@60D' >{CMDLINE}\n"
        "echo >/opt/arcade-kiosk/changes/video; groupadd --system gpio\n"
        "echo dtoverlay=vc4-kms-v3d >/boot/firmware/config.txt\n"
        "install /dev/null /usr/bin/cloud-init; touch /var/lib/cloud/instance/boot-finished\n"
        "ln -sf /usr/share/zoneinfo/Europe/London /etc/localtime"
    )
    for city in ("London", "Paris", "Berlin"):  # a minimal Debian may lack them
        zone = Path("/usr/share/zoneinfo/Europe", city)
        installed.run(f"echo {b64encode(zone.read_bytes()).decode()} | base64 --decode >{zone}")
    return installed


def assert_that_the_pi_is_set_up(cabinet):
    assert sorted(cabinet.run(f"cat {CMDLINE}").split(" ")) == sorted(
        [
            *PI_OPTIONS.split()[:-1],
            "usbhid.quirks=0x1111:0x2222:0x4,0x0314:0x0328:0x040",
            "cgroup_enable=memory",
        ]
    )
    assert cabinet.run("grep -c ALSA_CARD /etc/arcade-kiosk/environment") == "1"
    process = f"/proc/{cabinet.unit('MainPID')}"
    assert "ALSA_CARD=vc4hdmi0" in cabinet.run(f"cat {process}/environ").split("\0")
    gpio = cabinet.run("getent group gpio").split(":")[2]
    assert gpio in cabinet.run(f"grep Groups {process}/status").split()
    assert cabinet.succeeds(f"test -e {CLOUD_SWITCH}")
    assert (
        cabinet.run(f"nsenter --mount --target {cabinet.unit('MainPID')} date -d @0 +%Z") == "CET"
    )
    assert "ok installed" in cabinet.run("dpkg --status python3-lgpio")


@pytest.fixture(scope="module")
def upgraded(pi, played):
    """What there was before, and what the installer said.

    It builds from the source, with the wheels standing in for the package index.
    """
    packs, release = pi.packs(), pi.release()
    pi.run("echo '# mine' >>/etc/arcade-kiosk/gpio.toml")
    pi.run(f"touch {RETIRED}; echo {RETIRED} >>/opt/arcade-kiosk/changes/files")
    said = pi.run(f"PIP_NO_INDEX=1 PIP_FIND_LINKS=/root/wheels {INSTALL}", INSTALL_PATIENCE)
    return packs, release, said


def test_a_second_install_keeps_everything_and_sets_up_a_pi(pi, played, upgraded):
    packs, release, said = upgraded
    pi.see_it_move()
    assert pi.run(RELEASES) == pi.release() != release
    assert pi.packs() == packs
    assert packs[played]["answers"] == 1
    assert ("PIN" in said, "OpenCV" in said, "sudo reboot" in said) == (False, False, True), said
    assert pi.run("kiosk settings language").split()[1] == "fr"
    assert pi.run("tail -n 1 /etc/arcade-kiosk/gpio.toml") == "# mine"
    assert not pi.succeeds(f"test -e {RETIRED}")
    assert "is now Europe/Paris" in said
    pi.run("systemctl start kiosk-screen.service")  # which finds no HDMI socket
    assert_that_the_pi_is_set_up(pi)


def test_a_third_install_changes_the_language_and_needs_neither_apt_nor_opencv(pi, upgraded):
    pi.run("systemctl stop kiosk")  # which leaves the processor to the installer
    pi.forget_library("cv2", "opencv_")
    pi.run("rm /root/wheels/opencv_*")
    no_apt = with_stand_in("apt-get", "touch /run/apt-was-called")
    said = pi.run(f"{no_apt} {OFFLINE} --language de", INSTALL_PATIENCE)
    assert ("no webcam can read" in said, "sudo reboot" in said) == (True, False), said
    assert not pi.succeeds("test -e /run/apt-was-called")
    assert_that_the_pi_is_set_up(pi)
    assert pi.run("kiosk settings language").split()[1] == "de"
    assert 'XKBLAYOUT="de"' in pi.run("cat /etc/default/keyboard")
    assert pi.packs() == upgraded[0]


@pytest.mark.usefixtures("upgraded")
def test_uninstalling_undoes_it_all(pi):
    pi.run(f"{INSTALL} --uninstall")
    until(lambda: pi.succeeds("pgrep --terminal tty1 getty"), "a login prompt")
    until(lambda: not pi.shows(screens.title), "the title to go")
    ours = "find /etc /opt /usr/local /var/cache /var/lib -maxdepth 4 -name '*kiosk*' -prune"
    assert sorted(pi.run(ours).split()) == ["/etc/arcade-kiosk", DATA]
    assert pi.succeeds(f"test -s {DATA}/kiosk.sqlite3")
    assert pi.run(f"cat {CMDLINE}") == PI_OPTIONS
    assert pi.run("readlink /etc/localtime").endswith("Europe/London")
    assert not pi.succeeds(f"test -e {CLOUD_SWITCH}")
    assert 'XKBLAYOUT="us"' in pi.run("cat /etc/default/keyboard")
    assert pi.unit("LoadState", "ctrl-alt-del.target") == "loaded"
    assert pi.run("ls /etc/udev/rules.d") == ""

    pi.run(f"{INSTALL} --uninstall --purge")
    assert pi.run(ours) == ""
    assert not pi.succeeds("id kiosk")
