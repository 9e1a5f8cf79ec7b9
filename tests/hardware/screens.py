"""Screens as their EDIDs, and a Pi as a folder."""

import re
from dataclasses import dataclass
from pathlib import Path

# The pixel clock in 10 kHz, the width and its blanking, the height and its blanking, and flags.
TIMINGS = {
    "800x480@60": (2950, 800, 192, 480, 16, 0x1E),
    "1024x768@60": (6500, 1024, 320, 768, 38, 0x18),
    "1280x720@50": (7425, 1280, 700, 720, 30, 0x1E),
    "1280x720@60": (7425, 1280, 370, 720, 30, 0x1E),
    "1280x800@60": (8350, 1280, 400, 800, 31, 0x1C),
    "1280x1024@60": (10800, 1280, 408, 1024, 42, 0x1E),
    "1366x768@60": (8550, 1366, 426, 768, 30, 0x1E),
    "1920x1080@50": (14850, 1920, 720, 1080, 45, 0x1E),
    "1920x1080@60": (14850, 1920, 280, 1080, 45, 0x1E),
    "1920x1080i@60": (7425, 1920, 280, 540, 22, 0x9E),
    "3840x2160@30": (29700, 3840, 560, 2160, 90, 0x1E),
}
VGA_SVGA_XGA = bytes([0b0010_0001, 0b0000_1000, 0])
SXGA, HD = bytes([1280 // 8 - 31, 0b10 << 6]), bytes([1280 // 8 - 31, 0b11 << 6])
NAME = b"\0\0\0\xfc\0Screen\n      "
STEREO, HDMI = bytes([0x23, 0x09, 0x07, 0x07]), bytes([0x65, 0x03, 0x0C, 0x00, 0x10, 0x00])
NATIVE = 128


def detailed(name):
    clock, width, hblank, height, vblank, flags = TIMINGS[name]
    packed = [
        (a & 255, b & 255, a >> 8 << 4 | b >> 8) for a, b in ((width, hblank), (height, vblank))
    ]
    sync = (24, 32, 0x35, 0, 0, 0, 0, 0, 0)
    return clock.to_bytes(2, "little") + bytes([*packed[0], *packed[1], *sync, flags])


def block(content):
    content = content.ljust(127, b"\0")
    return content + bytes([-sum(content) % 256])


def edid(own, *, standard=b"", codes=(), more=()):
    """With `codes`, the numbers of television modes, it gets a second block."""
    head = bytes.fromhex("00ffffffffffff00 0443 0100 00000000 011e 0103 80 000078 0a") + bytes(10)
    descriptors = detailed(own) + NAME * 3
    first = head + VGA_SVGA_XGA + standard.ljust(16, b"\1") + descriptors + bytes([bool(codes)])
    if not codes:
        return block(first)
    data = STEREO + bytes([0x40 + len(codes), *codes]) + HDMI
    second = bytes([2, 3, 4 + len(data), 0x40]) + data + b"".join(map(detailed, more))
    return block(first) + block(second)


@dataclass
class Screen:
    edid: bytes
    sizes: str
    """What the driver lists for it."""


SMALL = "1024x768 800x600 640x480"
TV = Screen(
    edid("1920x1080@60", codes=(16 + NATIVE, 31, 4, 19, 5)),
    f"1920x1080 1920x1080i 1280x720 {SMALL}",
)
TV_AT_50 = Screen(edid("1920x1080@50", codes=(31, 16, 19, 4)), f"1920x1080 1280x720 {SMALL}")
TV_4K = Screen(
    edid("3840x2160@30", codes=(95, 16, 4), standard=SXGA),
    f"3840x2160 1920x1080 1280x1024 1280x720 {SMALL}",
)
TV_4K_INTERLACED_FIRST = Screen(
    edid("3840x2160@30", codes=(95, 16, 4), more=["1920x1080i@60"]),
    f"3840x2160 1920x1080 1920x1080i 1280x720 {SMALL}",
)
OLD_TV = Screen(edid("1366x768@60", codes=(4, 5)), f"1366x768 1920x1080i 1280x720 {SMALL}")
OLD_TV_ONLY_50 = Screen(edid("1280x720@50", codes=(19, 20)), f"1280x720 1920x1080i {SMALL}")
MONITOR = Screen(edid("1280x1024@60", standard=SXGA + HD), f"1280x1024 1280x720 {SMALL}")
WIDE_MONITOR = Screen(edid("1920x1080@60", standard=SXGA), f"1920x1080 1280x1024 {SMALL}")
PROJECTOR = Screen(edid("1024x768@60"), SMALL)
WIDE_PROJECTOR = Screen(edid("1280x800@60", codes=(16, 4)), f"1280x800 1920x1080 1280x720 {SMALL}")
PANEL = Screen(edid("800x480@60", codes=(16, 4)), f"800x480 1920x1080 1280x720 {SMALL}")
MUTE = Screen(b"", SMALL)
"""It is connected, and tells nothing."""

FRESH = "console=serial0,115200 console=tty1 root=PARTUUID=1234abcd-02 rootwait"


class Pi:
    def __init__(self, root: Path, model: int = 4) -> None:
        self.root = root
        chip = {3: "bcm2837", 4: "bcm2711", 5: "bcm2712"}[model]
        self.write("sys/firmware/devicetree/base/compatible", f"raspberrypi\0brcm,{chip}\0")
        self.write("proc/asound/vc4hdmi" if model == 3 else "proc/asound/vc4hdmi0", "")
        self.write("boot/firmware/cmdline.txt", FRESH + "\n")
        self.write("sys/class/drm/card1-Writeback-1/status", "connected\n")
        self.plug(None)

    def write(self, name, content):
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def read(self, name):
        return (self.root / name).read_text()

    def plug(self, screen, hdmi=0):
        for socket in (0, 1):
            here = screen if socket == hdmi else None
            folder = f"sys/class/drm/card1-HDMI-A-{socket + 1}"
            self.write(f"{folder}/status", "connected\n" if here else "disconnected\n")
            self.write(f"{folder}/edid", here.edid if here else b"")
            self.write(f"{folder}/modes", here.sizes.replace(" ", "\n") if here else "")
        return self

    @property
    def options(self):
        """What cmdline.txt has beyond a fresh card's."""
        line = self.read("boot/firmware/cmdline.txt")
        assert line.startswith(FRESH)
        return line.removeprefix(FRESH).strip()

    @options.setter
    def options(self, words):
        self.write("boot/firmware/cmdline.txt", f"{FRESH} {words}\n")

    @property
    def sound_card(self):
        (card,) = re.findall("^ALSA_CARD=(.*)", self.read("etc/arcade-kiosk/environment"), re.M)
        return card

    def files(self):
        """All but the kernel's, each with a number that changes when the file is replaced."""
        return {
            str(file.relative_to(self.root)): (file.read_bytes(), file.stat().st_ino)
            for file in self.root.rglob("*")
            if file.is_file() and not file.is_relative_to(self.root / "sys")
        }
