"""Send a file to a stick as the cabinet would: deliver.py DEVICE MEGABYTES SECONDS_BETWEEN_THEM"""

import sys
import time

from kiosk.base.export_files import ExportFile, WriteError
from kiosk.hardware.stick_writer import send


def content():
    for _ in range(int(sys.argv[2])):
        yield b"x" * (1 << 20)
        time.sleep(float(sys.argv[3]))


try:
    print(*send(sys.argv[1], [ExportFile("Bericht/Übersicht.csv", content())]))
except WriteError as error:
    print(error.problem.name)
