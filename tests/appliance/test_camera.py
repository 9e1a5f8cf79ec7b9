"""The webcam, for which the kernel's driver `vivid` stands in."""

import json

from tests.appliance.machine import until

PYTHON = "/opt/arcade-kiosk/current/bin/python"
COLOUR_BARS = [
    [red, green, blue] for green in (1, 0) for red in (1, 0) for blue in (1, 0)
]  # white, yellow, cyan, green, magenta, red, blue, black


def test_a_camera_plugged_in_later_gives_pictures_in_a_sandbox_with_no_network(installed):
    def written(name):
        return installed.run(f"cat /run/arcade-kiosk/{name} 2>/dev/null || true")

    installed.switched("stop").run("install --mode 644 /root/watch_camera.py /run")
    with installed.overriding(
        *("ExecStart=", f"ExecStart={PYTHON} /run/watch_camera.py"),
        *("Type=exec", "WatchdogSec=0", "Restart=no", "RemainAfterExit=yes"),
    ):
        try:
            installed.run("systemctl start kiosk")
            assert until(lambda: written("before"), "the reader") == "UNPLUGGED"
            installed.run("modprobe vivid node_types=1 num_inputs=1 input_types=0")
            found = json.loads(until(lambda: written("after"), "three pictures"))
        finally:
            installed.run("systemctl stop kiosk")
    assert found == {"state": "READING", "bars": COLOUR_BARS, "imported": [], "network": False}
