"""Erases a pupil as the corner does, and says who is left: erase.py NICKNAME"""

import sys
from pathlib import Path

from kiosk.storage.database import no_calendar
from kiosk.storage.erasing import Eraser
from kiosk.storage.inspection import Depth
from kiosk.storage.players import Roster
from kiosk.storage.safekeeping import open_whatever_happens, refuge

if __name__ == "__main__":
    data = Path("/var/lib/arcade-kiosk")
    with refuge() as spare, open_whatever_happens(data, spare, no_calendar, Depth.GLANCE) as opened:
        pupils = Roster(opened).players()
        Eraser(opened).pupils(*(pupil.id for pupil in pupils if pupil.nickname == sys.argv[1]))
        print(
            len(Roster(opened).players()), "on the card" if opened.folder == data else "in memory"
        )
