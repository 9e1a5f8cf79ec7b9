"""Takes the cabinet's place in its unit, and writes what it finds into the working folder."""

import json
import socket
import sys
import time
from pathlib import Path

from kiosk.hardware.cards.reader import WebcamReader
from kiosk.hardware.cards.webcams import find_webcams


def has_sockets(family) -> bool:
    try:
        socket.socket(family).close()
    except OSError:
        return False
    return True


if __name__ == "__main__":
    reader, views = WebcamReader(find_webcams()), []
    reader.switch_on(aiming=True)
    Path("before").write_text(reader.state.name)
    while len(views) < 3:
        reader.update()
        if reader.view and reader.view not in views:  # each picture shows the time
            views.append(reader.view)
        time.sleep(1 / 60)
    (width, height), rgb = views[-1].size, views[-1].rgb
    bars = [3 * (width * (height - 1) + width * n // 16) for n in range(1, 16, 2)]
    found = {
        "state": reader.state.name,
        "bars": [[int(level > 100) for level in rgb[bar : bar + 3]] for bar in bars],
        "imported": sorted({"cv2", "numpy"} & set(sys.modules)),
        "network": has_sockets(socket.AF_INET) or has_sockets(socket.AF_INET6),
    }
    reader.close()
    Path("after").write_text(json.dumps(found))
