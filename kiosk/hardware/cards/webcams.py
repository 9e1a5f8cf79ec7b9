"""The cameras that are plugged in, as udev announces them."""

import logging
from importlib.util import find_spec
from typing import Any

from kiosk.hardware.udev import Watch

log = logging.getLogger(__name__)


def has_opencv() -> bool:
    return find_spec("cv2") is not None


def _is_webcam(device: Any) -> bool:
    """A webcam has a second node for metadata, and a Pi has a dozen for its codecs and its ISP."""
    facts = device.properties
    return (
        device.sys_name.startswith("video")
        and ":capture:" in facts.get("ID_V4L_CAPABILITIES", "")
        and (device.find_parent("usb") is not None or facts.get("ID_V4L_PRODUCT") == "vivid")
    )


class Webcams:
    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._nodes: dict[str, tuple[str, str]] = {}
        """The camera that each node belongs to, and its name, in the order of their arrival."""

    def present(self) -> dict[str, str]:
        """The name for each node, the likeliest first.

        That is the camera plugged in last, since a laptop's own looks at the teacher. Of its nodes
        it is the first, since a later one may be for infrared.
        """
        for action, device in self._watch.changes():
            if action == "remove":
                self._nodes.pop(device.device_node, None)
            elif _is_webcam(device):
                whole = device.find_parent("usb", "usb_device")
                name = device.properties.get("ID_V4L_PRODUCT", device.device_node)
                self._nodes[device.device_node] = ("" if whole is None else whole.sys_path, name)
        arrival = {camera: place for place, (camera, _) in enumerate(self._nodes.values())}
        nodes = sorted(self._nodes, key=lambda n: (-arrival[self._nodes[n][0]], len(n), n))
        return {node: self._nodes[node][1] for node in nodes}


def find_webcams() -> Webcams | None:
    try:
        return Webcams(Watch("video4linux"))
    except (ImportError, OSError) as error:
        log.warning("No webcams: %s", error)
        return None
