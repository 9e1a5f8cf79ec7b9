"""The installer's helpers that can run outside a guest."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.hardware.screens import Pi

HELPERS = Path(__file__).parent.parent / "systemd"
LIBRARIES = HELPERS / "libraries"
CLOUD_SWITCH, FINISHED = "etc/cloud/cloud-init.disabled", "var/lib/cloud/instance/boot-finished"
PACKAGES = "lib/python3/site-packages"


@pytest.fixture
def old(tmp_path):
    for name in ("pygame/base.py", "kiosk/cli.py", "arcade_kiosk-1.dist-info/RECORD"):
        file = tmp_path / "old" / PACKAGES / name
        file.parent.mkdir(parents=True)
        file.write_text(name)
    (tmp_path / "new").mkdir()
    (tmp_path / "constraints").write_text("pygame==1")
    subprocess.run([LIBRARIES, "record", "old", "constraints"], cwd=tmp_path, check=True)
    return tmp_path / "old"


def reused(old):
    command = [LIBRARIES, "reuse", "old", "new", "constraints"]
    status = subprocess.run(command, cwd=old.parent, check=False).returncode
    taken = [path.name for path in old.with_name("new").glob(f"{PACKAGES}/*")]
    assert (status == 0) == bool(taken)
    return taken


def test_an_upgrade_takes_over_the_libraries_but_not_the_program(old):
    assert reused(old) == ["pygame"]


def test_other_versions_are_installed_afresh(old):
    old.with_name("constraints").write_text("pygame==2")
    assert not reused(old)


def test_a_damaged_library_is_installed_afresh(old):
    (old / PACKAGES / "pygame/base.py").write_text("\0")
    assert not reused(old)


def test_a_version_from_before_the_checksums_is_installed_afresh(old):
    for file in old.glob("libraries.*"):
        file.unlink()
    assert not reused(old)


@pytest.fixture
def pi(tmp_path):
    pi = Pi(tmp_path)
    for zone in ("London", "Berlin", "Paris", "Madrid", "Vienna"):
        pi.write(f"usr/share/zoneinfo/Europe/{zone}", "TZif2")
    pi.write("usr/share/zoneinfo/SECURITY", "This is no zone.")
    pi.write("usr/bin/cloud-init", "").chmod(0o755)
    pi.write("etc/timezone", "Europe/London\n")
    pi.write("bin/sync", "#!/bin/sh").chmod(0o755)  # the tests need not wait for the disk
    choose_zone(pi, "London")
    return pi


def helper(pi, name, *arguments, status=0):
    env = {"KIOSK_TEST_ROOT": str(pi.root), "PATH": f"{pi.root}/bin:{os.environ['PATH']}"}
    command = [HELPERS / name, *arguments]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def choose_zone(pi, city):
    """As timedatectl does it."""
    (pi.root / "etc/localtime").unlink(missing_ok=True)
    (pi.root / "etc/localtime").symlink_to(f"../usr/share/zoneinfo/Europe/{city}")


def zone(pi):
    return (pi.root / "etc/localtime").readlink().name


def test_a_fresh_cards_zone_follows_the_language_until_it_is_uninstalled(pi):
    assert "was Europe/London, and is now Europe/Berlin" in helper(pi, "time-zone", "follow", "de")
    for language, city in (("fr", "Paris"), ("en", "London"), ("es", "Madrid"), ("", "Madrid")):
        helper(pi, "time-zone", "follow", language)
        assert (zone(pi), pi.read("etc/timezone")) == (city, f"Europe/{city}\n")
    helper(pi, "time-zone", "remove")
    assert (zone(pi), pi.read("etc/timezone")) == ("London", "Europe/London\n")


@pytest.mark.parametrize(
    ("followed_before", "city"), [(False, "Vienna"), (True, "Vienna"), (True, "London")]
)
def test_a_zone_that_the_owner_set_stays(pi, followed_before, city):
    if followed_before:
        helper(pi, "time-zone", "follow", "de")
    choose_zone(pi, city)
    assert f"stays Europe/{city}" in helper(pi, "time-zone", "follow", "fr")
    helper(pi, "time-zone", "remove")
    assert zone(pi) == city


@pytest.mark.parametrize("chosen", ["with the option", "in the imager", "on a PC"])
def test_london_stays_where_it_was_chosen(pi, chosen):
    if chosen == "with the option":
        helper(pi, "time-zone", "set", "Europe/London")
    elif chosen == "in the imager":
        pi.write("boot/firmware/user-data", "#cloud-config\ntimezone: Europe/London\n")
    else:
        (pi.root / "boot/firmware/cmdline.txt").unlink()
    helper(pi, "time-zone", "follow", "de")
    assert zone(pi) == "London"


def test_uninstalling_gives_back_the_zone_from_before_the_option(pi):
    choose_zone(pi, "Paris")
    for city in ("Vienna", "Berlin"):
        helper(pi, "time-zone", "set", f"Europe/{city}")
        assert zone(pi) == city
    helper(pi, "time-zone", "remove")
    assert zone(pi) == "Paris"


@pytest.mark.parametrize("name", ["Berlin", "Europe", "SECURITY", "Europe/../Europe/Paris"])
def test_what_is_no_zone_is_refused(pi, name):
    assert "is no time zone like Europe/Vienna" in helper(pi, "time-zone", "set", name, status=1)
    assert zone(pi) == "London"


@pytest.mark.parametrize("sign", [FINISHED, "run/cloud-init/result.json"])
def test_cloud_init_is_switched_off_only_when_it_has_finished(pi, sign):
    assert "has not finished" in helper(pi, "cloud-init-off", "install")
    assert not (pi.root / CLOUD_SWITCH).exists()
    pi.write(sign, "")
    assert "is switched off" in helper(pi, "cloud-init-off", "install")
    assert (helper(pi, "cloud-init-off", "install"), (pi.root / CLOUD_SWITCH).exists()) == (
        "",
        True,
    )
    helper(pi, "cloud-init-off", "remove")
    assert not (pi.root / CLOUD_SWITCH).exists()


def test_the_owner_has_the_last_word_on_cloud_init(pi):
    pi.write(FINISHED, "")
    switch = pi.write(CLOUD_SWITCH, "")
    for action in ("install", "remove"):
        helper(pi, "cloud-init-off", action)
        assert switch.read_text() == ""
    for is_written in (True, False):
        switch.unlink()
        helper(pi, "cloud-init-off", "install")
        assert switch.exists() == is_written


def test_bookworm_has_no_cloud_init_to_speak_of(pi):
    (pi.root / "usr/bin/cloud-init").unlink()
    assert helper(pi, "cloud-init-off", "install") + helper(pi, "cloud-init-off", "remove") == ""


def test_the_other_kernel_options_come_and_go_beside_the_screens(pi):
    pi.options = before = "video=HDMI-A-1:1280x720@60"
    helper(pi, "pi-settings", "install")
    assert pi.options == f"{before} usbhid.quirks=0x0314:0x0328:0x040 cgroup_enable=memory"
    helper(pi, "pi-settings", "remove")
    assert pi.options == before


def test_make_copy_brings_a_clean_folder_and_sets_the_old_one_aside(tmp_path):
    ssh, home = tmp_path / "ssh", tmp_path / "home"
    ssh.write_text(f'#!/bin/sh\ncd "{home}" && exec sh -c "$2"\n')
    ssh.chmod(0o755)
    (home / "arcade-kiosk").mkdir(parents=True)
    (home / "arcade-kiosk/old.py").touch()
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    subprocess.run(["make", "copy", "PI=pi"], cwd=HELPERS.parent, env=environment, check=True)
    copied = {path.name for path in (home / "arcade-kiosk").iterdir()}
    script = (HELPERS.parent / "install.sh").read_text()
    needed = re.findall(r'\$SOURCE"?/\{?([\w.,]+)', script)
    assert copied - {"dist"} == {"install.sh", *",".join(needed).split(",")}
    assert sorted(path.name for path in home.iterdir()) == ["arcade-kiosk", "arcade-kiosk.~1~"]
    assert (home / "arcade-kiosk.~1~/old.py").exists()
