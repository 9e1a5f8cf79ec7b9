"""What the installer, and later the Pi itself, makes of a screen."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from kiosk.hardware.screens import boot_files
from kiosk.hardware.screens.edid import listed_modes
from kiosk.hardware.screens.setup import RefusedError, run
from kiosk.hardware.screens.sockets import Socket
from tests.hardware import screens
from tests.hardware.screens import MUTE, PROJECTOR, TV, TV_4K, Pi, Screen

SAVED = "lib/firmware/edid/arcade-kiosk.bin"
HOOK = "etc/initramfs-tools/hooks/arcade-kiosk-edid"
WITH_EDID = "drm.edid_firmware=HDMI-A-1:edid/arcade-kiosk.bin"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def install(pi, mode="", force=None):
    return "\n".join(run(pi.root, "install", mode, force))


def as_the_first_release_left_it(pi, value, found=""):
    pi.options = f"video=HDMI-A-1:{value}"
    pi.write("opt/arcade-kiosk/changes/video", found + "\n")
    pi.write("etc/arcade-kiosk/environment", "ALSA_CARD=vc4hdmi0\n")


def test_the_modes_of_every_part_of_an_edid_are_read_in_the_kernels_order():
    edid = screens.edid(
        "1366x768@60", standard=screens.SXGA, codes=(132, 200, 31), more=["1920x1080i@60"]
    )
    assert " ".join(map(str, listed_modes(edid))) == (
        "1366x768@60 1920x1080i@60 1280x1024@60 800x600@60 640x480@60 1024x768@60 "
        "1280x720@60 1920x1080@50"
    )


def test_a_damaged_block_lists_nothing_and_no_edid_raises():
    first, second = TV.edid[:128], TV.edid[128:]
    assert listed_modes(first[:60] + b"\7" + first[61:] + second) == listed_modes(first[:99]) == []
    assert listed_modes(first + second[:-1] + b"\7") == listed_modes(first) != listed_modes(TV.edid)
    noise = random.Random(1).randbytes
    for _ in range(200):
        modes = listed_modes(
            screens.block(first[:8] + noise(119)) + screens.block(b"\2" + noise(126))
        )
        assert all(mode.width and mode.height for mode in modes)


@pytest.mark.parametrize(
    ("screen", "on_a_pi_3", "on_a_pi_4"),
    [
        ("TV", "1280x720@60", None),
        ("TV_AT_50", "1280x720@60", "1920x1080@60"),
        ("TV_4K", "1280x720@60", "1920x1080@60"),
        ("TV_4K_INTERLACED_FIRST", "1280x720@60", "1280x720@60"),
        ("OLD_TV", "1280x720@60", None),
        ("OLD_TV_ONLY_50", None, None),
        ("MONITOR", None, None),  # it would stretch 720p
        ("WIDE_MONITOR", None, None),
        ("PROJECTOR", None, None),
        ("WIDE_PROJECTOR", "1280x720@60", None),
        ("PANEL", "1280x720@60", None),
        ("MUTE", None, None),
    ],
)
def test_a_mode_is_written_only_where_the_screens_own_is_not_the_best(
    tmp_path, screen, on_a_pi_3, on_a_pi_4
):
    for model, mode in ((3, on_a_pi_3), (4, on_a_pi_4)):
        pi = Pi(tmp_path / str(model), model).plug(getattr(screens, screen))
        said = install(pi)
        assert pi.options == (f"video=HDMI-A-1:{mode}" if mode else "")
        assert ("sudo reboot" in said, pi.sound_card) == (bool(mode), "vc4hdmi" + "0" * (model > 3))


def test_a_mode_that_the_driver_has_dropped_is_not_written(pi):
    pi.plug(Screen(screens.OLD_TV.edid, "1920x1080i 1280x720 1024x768"))
    install(pi)
    assert pi.options == "video=HDMI-A-1:1280x720@60"
    with pytest.raises(RefusedError, match="This Pi cannot set the screen to 1366x768"):
        install(pi, "1366x768")


def test_installed_without_a_screen_it_follows_each_that_comes(pi):
    assert "No screen is on" in install(pi)
    assert (pi.options, pi.sound_card) == ("", "vc4hdmi0")
    for screen, hdmi, options in (
        (TV_4K, 0, "video=HDMI-A-1:1920x1080@60"),
        (TV_4K, 1, "video=HDMI-A-2:1920x1080@60"),
        (PROJECTOR, 0, ""),
    ):
        run(pi.plug(screen, hdmi).root, "follow")
        assert (pi.options, pi.sound_card) == (options, f"vc4hdmi{hdmi}")


@pytest.mark.parametrize("then", [TV_4K, MUTE, None], ids=["on", "standby", "off"])
@pytest.mark.parametrize("action", ["follow", "install"])
def test_the_same_screen_causes_no_write_to_the_card(pi, then, action):
    install(pi.plug(TV_4K))
    before = pi.files()
    assert "reboot" not in " ".join(run(pi.plug(then).root, action))
    assert pi.files() == before


def test_it_follows_nothing_where_it_is_not_installed(pi):
    before = pi.plug(TV_4K).files()
    run(pi.root, "follow")
    assert pi.files() == before


@pytest.mark.parametrize("card", ["Headphones", "vc4hdmi1"])
def test_a_sound_card_that_the_owner_named_stays(pi, card):
    install(pi.plug(TV))
    pi.write("etc/arcade-kiosk/environment", f"ALSA_CARD={card}\n")
    install(pi)
    assert pi.sound_card == card


def test_a_wished_mode_lasts_for_screens_that_list_it_until_it_is_taken_back(pi):
    install(pi.plug(TV), "1280x720")
    install(pi)
    assert pi.options == "video=HDMI-A-1:1280x720@60"
    assert "does not list 1280x720" in install(pi.plug(PROJECTOR))
    assert pi.options == ""
    run(pi.plug(TV).root, "follow")
    assert pi.options == "video=HDMI-A-1:1280x720@60"
    install(pi, "auto")
    assert pi.options == ""


def test_a_wish_waits_for_a_screen_and_is_trusted_for_one_that_lists_nothing(pi):
    assert "1280x720@50 if the screen lists it" in install(pi, "1280x720@50")
    assert pi.options == ""
    assert "unchecked" in install(pi.plug(MUTE))
    assert pi.options == "video=HDMI-A-1:1280x720@50"


@pytest.mark.parametrize("mode", ["1920x1080@60", "1024x768@75", "1280x720"])
def test_a_mode_that_is_not_listed_is_refused_with_those_that_are(pi, mode):
    before = pi.plug(PROJECTOR).files()
    command = [sys.executable, "-BS", "-m", "kiosk.hardware.screens.setup", "install"]
    done = subprocess.run(  # with no library, as install.sh runs it
        [*command, f"--mode={mode}", f"--root={pi.root}"],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, pi.files()) == (1, before)
    assert done.stderr == (
        f"The screen does not list {mode}. Give --hdmi auto, or one of these modes of the screen "
        "on HDMI0:\n  1024x768@60 800x600@60 640x480@60\n"
    )


def test_checking_the_options_changes_nothing(pi):
    before = pi.plug(TV).files()
    run(pi.root, "check", "1280x720@60", force=True)
    assert pi.files() == before


@pytest.mark.parametrize(
    ("left", "screen", "mended"),
    [
        # The kernel lists the mode that it has made up for the old line.
        ("1920x1080@60D", Screen(PROJECTOR.edid, "1024x768 1920x1080 800x600"), ""),
        ("1920x1080@60D", TV, ""),
        ("1920x1080@60D", TV_4K, "video=HDMI-A-1:1920x1080@60"),
        ("1920x1080@60D", None, ""),
        ("1920x1080@60D", MUTE, ""),
        ("1280x720@60D", TV, "video=HDMI-A-1:1280x720@60"),
        ("1280x720D", TV, "video=HDMI-A-1:1280x720@60"),
        ("1280x720@60D", Screen(PROJECTOR.edid, "1024x768 1280x720"), ""),
    ],
)
def test_an_upgrade_mends_what_the_first_release_wrote(pi, left, screen, mended):
    as_the_first_release_left_it(pi.plug(screen), left)
    install(pi)
    assert pi.options == mended
    run(pi.root, "remove")
    assert pi.options == ""


def test_an_output_that_the_first_release_forced_is_probed_before_it_is_believed(pi, monkeypatch):
    as_the_first_release_left_it(pi.plug(Screen(b"", "1920x1080")), "1920x1080@60D")
    monkeypatch.setattr(Socket, "probe", lambda _: pi.plug(TV_4K, hdmi=1))
    install(pi)
    assert (pi.options, pi.sound_card) == ("video=HDMI-A-2:1920x1080@60", "vc4hdmi1")


@pytest.mark.parametrize("upgraded", [False, True])
def test_uninstalling_gives_back_what_the_first_release_replaced(pi, upgraded):
    as_the_first_release_left_it(pi.plug(TV), "1920x1080@60D", found="800x600,rotate=180")
    if upgraded:
        install(pi)
        assert pi.options == "video=HDMI-A-1:1920x1080@60"
    run(pi.root, "remove")
    assert pi.options == "video=HDMI-A-1:800x600,rotate=180"


@pytest.mark.parametrize(
    "own", ["video=HDMI-A-1:1920x1080@60D", "video=HDMI-A-1:800x600,rotate=180", "video=800x600"]
)
@pytest.mark.parametrize("written", ["before", "after"])
def test_the_owners_own_mode_is_never_touched(pi, own, written):
    if written == "after":
        install(pi.plug(TV_4K), "1280x720@60")
    pi.plug(TV_4K).options = own
    if own == "video=800x600":
        install(pi, "auto")  # or the wish would outrank it
    assert f"Your {own} in cmdline.txt stays" in install(pi)
    assert pi.read("sys/class/drm/card1-HDMI-A-1/status") == "connected\n"  # not even probed
    for action in ("follow", "remove"):
        run(pi.root, action)
        assert pi.options == own


def test_the_owners_change_to_the_first_releases_word_is_theirs(pi):
    as_the_first_release_left_it(pi.plug(TV), "1920x1080@60D,rotate=180")
    for action in ("install", "remove"):
        run(pi.root, action)
        assert pi.options == "video=HDMI-A-1:1920x1080@60D,rotate=180"


@pytest.mark.parametrize("back", [("remove",), ("install", "auto")])
def test_an_option_sets_the_owners_mode_aside(pi, back):
    pi.plug(TV).options = "video=HDMI-A-1:800x600"
    assert "set aside" in install(pi, "1280x720@60")
    install(pi)
    assert pi.options == "video=HDMI-A-1:1280x720@60"
    run(pi.root, *back)
    assert pi.options == "video=HDMI-A-1:800x600"


@pytest.mark.parametrize("back", [("remove",), ("install", "", False)])
def test_forcing_saves_the_edid_for_the_initramfs_and_can_be_taken_back(pi, back):
    script = (
        f'#!/bin/sh\ncd {pi.root}; echo "$@" $(ls {SAVED} {HOOK} 2>/dev/null | wc -l) >>updates'
    )
    pi.write("usr/sbin/update-initramfs", script).chmod(0o755)
    install(pi.plug(TV), force=True)
    for action in ("install", "follow"):
        run(pi.root, action)
        assert pi.options == f"video=HDMI-A-1:1920x1080@60D {WITH_EDID}"
    assert ((pi.root / SAVED).read_bytes(), os.access(pi.root / HOOK, os.X_OK)) == (TV.edid, True)
    run(pi.root, *back)
    assert (pi.options, pi.read("updates")) == ("", "-u -k all 2\n-u -k all 0\n")


def test_a_forced_line_that_the_owner_has_changed_keeps_its_edid(pi):
    install(pi.plug(TV), force=True)
    pi.options = changed = f"video=HDMI-A-1:1920x1080@60D,rotate=180 {WITH_EDID}"
    run(pi.root, "follow")
    assert (pi.options, (pi.root / SAVED).exists()) == (changed, True)


def test_a_failed_initramfs_is_told(pi):
    pi.write("usr/sbin/update-initramfs", "#!/bin/sh\nexit 1").chmod(0o755)
    assert "the initramfs could not be updated" in install(pi.plug(TV), force=True)


@pytest.mark.parametrize(
    ("screen", "options", "reason"),
    [
        (None, "", "switch it on"),
        (MUTE, "", "switch it on"),
        (TV, "drm.edid_firmware=a", "your own"),
    ],
)
def test_forcing_is_refused_without_an_edid_to_save(pi, screen, options, reason):
    pi.plug(screen).options = options
    before = pi.files()
    with pytest.raises(RefusedError, match=reason):
        install(pi, force=True)
    assert pi.files() == before


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_after_a_power_cut_it_still_knows_what_it_wrote(pi, monkeypatch, writes):
    install(pi.plug(TV), "1280x720@60")
    left = iter([boot_files.write] * writes)
    with monkeypatch.context() as patch:
        patch.setattr(boot_files, "write", lambda *what: next(left)(*what))
        with pytest.raises(StopIteration):
            install(pi, "1920x1080@50")
    run(pi.root, "remove")
    assert pi.options == ""
