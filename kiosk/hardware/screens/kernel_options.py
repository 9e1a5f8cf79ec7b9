"""What the kernel's command line says about a socket. See the kernel's fb/modedb.rst."""

import re
from collections.abc import Sequence
from typing import NamedTuple

CMDLINE = "boot/firmware/cmdline.txt"
"""Where a Pi has it."""
EDID_OPTION = "drm.edid_firmware="
_VIDEO = re.compile(r"(?:(\d+x\d+)[MR]*(?:-\d+)?(@\d+)?)?([imeDd]*)(?:,|$)")


class Request(NamedTuple):
    mode: str
    """Such as 1280x720 or 1280x720@60. Empty if none is asked for, or an interlaced one."""
    is_forced: bool


def video_words(words: Sequence[str], socket: str) -> list[str]:
    """Those that hold for a socket: the ones with its name, or else the ones for all sockets."""
    named = [word for word in words if word.startswith(f"video={socket}:")]
    return named or [word for word in words if word.startswith("video=") and ":" not in word]


def request_for(words: Sequence[str], socket: str) -> Request:
    mode, flags = "", ""
    for word in video_words(words, socket)[-1:]:
        if found := _VIDEO.match(word.removeprefix("video=").removeprefix(f"{socket}:")):
            size, rate, flags = found.groups("")
            mode = "" if "i" in flags else size + rate
    return Request(mode, "D" in flags or "e" in flags or _is_forced_by_vc4(words, socket))


def _is_forced_by_vc4(words: Sequence[str], socket: str) -> bool:
    """The Pi's driver has an option of its own, with a bit for each socket."""
    masks = {"HDMI-A-1": "13", "HDMI-A-2": "23"}.get(socket, "")
    return any(f"vc4.force_hotplug={mask}" in words for mask in masks)
