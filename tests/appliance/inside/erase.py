"""Erases a pupil as the corner does, and says who is left: erase.py NICKNAME"""

import sys
from pathlib import Path

from kiosk.storage.backup.inspection import Depth
from kiosk.storage.backup.repair import memory_fallback, open_with_fallback
from kiosk.storage.database import no_calendar
from kiosk.storage.pupils.erasing import Eraser
from kiosk.storage.pupils.players import Roster

if __name__ == "__main__":
    data = Path("/var/lib/arcade-kiosk")
    with (
        memory_fallback() as spare,
        open_with_fallback(data, spare, no_calendar, Depth.MINIMAL) as opened,
    ):
        pupils = Roster(opened).players()
        Eraser(opened).pupils(*(pupil.id for pupil in pupils if pupil.nickname == sys.argv[1]))
        print(
            len(Roster(opened).players()), "on the card" if opened.folder == data else "in memory"
        )
