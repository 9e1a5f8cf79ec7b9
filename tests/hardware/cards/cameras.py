"""Stand-ins for a camera, which run in the real child process. The node is a text file."""

import itertools
import os
import signal
import time
from pathlib import Path

from kiosk.base.answer_cards import CameraView
from kiosk.hardware.cards.sightings import Frame, Sighting

PICTURE = b"A pupil's face."
"""Five pixels."""
_SQUARE = [(0, 0), (40, 0), (40, 40), (0, 40)]


def obeying(node, *, aiming):
    """It shows the card whose number is in the file, or fails as the file says."""
    Path(f"{node}.new").write_text(str(os.getpid()))
    Path(f"{node}.new").replace(f"{node}.pid")
    for count in itertools.count():
        order = Path(node).read_text()
        if order == "crash":
            os.abort()
        elif order == "hoard":
            bytearray(1 << 30)
        elif order == "hang":
            signal.setitimer(signal.ITIMER_REAL, signal.getitimer(signal.ITIMER_REAL)[0] / 100)
            time.sleep(600)
        cards = [Sighting(int(order), _SQUARE)] if order.isdigit() else []
        yield Frame(count / 5, cards, CameraView((5, 1), PICTURE, []) if aiming else None)
        time.sleep(0.005)
