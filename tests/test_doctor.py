import pytest

from kiosk.app import doctor
from kiosk.base.i18n import translator
from kiosk.base.settings import VOLUME
from kiosk.hardware.gpio_config import Wiring
from kiosk.hardware.joysticks import Joysticks
from kiosk.storage.database import Database
from kiosk.storage.pin import Lock
from kiosk.storage.preferences import store_setting
from tests.hardware import models
from tests.hardware.fakes import Ports
from tests.hardware.screens import MUTE, PROJECTOR, TV, TV_4K, Pi
from tests.packs.test_search import stick

HEALTHY_PI = {
    "sys/class/drm/card1-HDMI-A-1/status": "connected\n",
    "sys/class/drm/card1-HDMI-A-2/status": "disconnected\n",
    "proc/asound/card0/id": "vc4hdmi0\n",
    "run/udev/control": "",
    "etc/udev/rules.d/99-kiosk-usb.rules": "",
}


@pytest.fixture
def examine(tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    monkeypatch.setattr(doctor, "is_in_memory", lambda _: False)

    def run(files, device, date, pico=True, **camera):
        ports, joysticks = Ports(), Joysticks()
        ports.plug(device)
        ports.connect(joysticks)
        root = stick(tmp_path / "root", files)
        return doctor.Doctor(
            translator("en"),
            tmp_path / "data",
            joysticks,
            Wiring(),
            root,
            lambda: date,
            pico,
            **camera,
        ).examine()

    return run


def test_a_healthy_cabinet_whose_panel_is_not_taken_from_it(examine, tmp_path):
    with Database(tmp_path / "data") as database:
        Lock(database).set_pin("2468")
    panel = models.ipac()
    findings = examine(HEALTHY_PI, panel, "2027-01-11")
    assert ([finding.health for finding in findings], panel.grabbed) == (["ok"] * 7, False)


def test_each_trouble_comes_with_its_remedy(examine, tmp_path):
    Database(tmp_path / "data").close()
    findings = examine(
        {"sys/class/drm/card1-HDMI-A-1/status": "disconnected"}, models.oddity(), None
    )
    assert [
        (f.area, f.health, f.message.split(". ")[-1]) for f in findings if f.health != "ok"
    ] == [
        ("display", "fault", "Switch it on, and use the socket HDMI0."),
        ("controls", "warning", "Press one of its buttons on the title screen."),
        ("sound", "warning", "Connect a TV or a USB speaker."),
        ("usb", "fault", "Load packs with “kiosk add”."),
        ("clock", "warning", "A real-time clock with a battery mends that."),
        ("storage", "warning", "Change it with “kiosk pin”."),
    ]


def test_it_says_what_answer_cards_lack(examine, tmp_path, monkeypatch):
    def camera(**machine):
        findings = examine(HEALTHY_PI, models.ipac(), "2027-01-11", **machine)
        (finding,) = (finding for finding in findings if finding.area == "camera")
        return f"{finding.health}: {finding.message}"

    node = tmp_path / "video0"
    assert camera(has_opencv=False).endswith("Run install.sh again, with a network.")
    assert camera().startswith("ok: No webcam")
    assert camera(webcams={str(node): "C270"}).endswith("Add this user to the group “video”.")
    node.touch()
    assert camera(webcams={str(node): "C270"}) == "ok: The webcam C270 is plugged in."
    monkeypatch.setenv("DISPLAY", ":0")
    assert camera(has_opencv=False).endswith("pip install 'arcade-kiosk[cards]'")


def test_it_says_why_questions_with_sound_are_not_asked(examine, tmp_path):
    with Database(tmp_path / "data") as database:
        store_setting(database, VOLUME, 0)
    findings = examine(HEALTHY_PI, models.ipac(), "2027-01-11", pico=False)
    volume, speech = (f.message for f in findings if "not asked" in f.message and f.area == "sound")
    assert "install libttspico-utils" in speech
    assert "kiosk settings volume 3" in volume


@pytest.mark.parametrize(
    ("screen", "options", "found"),
    [
        (TV, "", ["ok: A screen is connected: HDMI-A-1."]),
        (TV, "video=HDMI-A-1:1280x720@50,rotate=180 video=HDMI-A-2:640x350D", ["ok"]),
        (MUTE, "video=HDMI-A-1:1280x720@60", ["ok"]),
        (None, "", ["fault: No screen is connected."]),
        (MUTE, "video=HDMI-A-1:1920x1080@60D", ["fault: HDMI-A-1 is forced on"]),
        (MUTE, "video=HDMI-A-1:e", ["fault: HDMI-A-1 is forced on"]),
        (MUTE, "vc4.force_hotplug=1", ["fault: HDMI-A-1 is forced on"]),
        (TV, "video=HDMI-A-1:1280x720@60D drm.edid_firmware=a", ["warning: HDMI-A-1 is forced on"]),
        (PROJECTOR, "video=HDMI-A-1:1920x1080M@60", ["ok", "warning: The screen does not list"]),
        (PROJECTOR, "video=1024x768@75", ["ok", "warning: The screen does not list"]),
        (TV_4K, "", ["ok", "warning: The screen runs at 3840x2160"]),
        (TV_4K, "video=HDMI-A-1:1920x1080@60", ["ok"]),
    ],
)
def test_it_compares_the_screen_with_the_boot_options(examine, tmp_path, screen, options, found):
    Pi(tmp_path / "root").plug(screen)
    findings = examine({"proc/cmdline": f"rootwait {options}\n"}, models.ipac(), None)
    said = [f"{f.health}: {f.message}" for f in findings if f.area == "display"]
    assert [line[: len(start)] for line, start in zip(said, found, strict=True)] == found
