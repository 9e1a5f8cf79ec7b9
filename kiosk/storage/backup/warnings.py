"""What a teacher should know about the state of the data."""

from pathlib import Path

from kiosk.base.i18n import N_, Phrase
from kiosk.storage.backup.repair import Incident

IN_MEMORY = Phrase(
    N_(
        "The storage is full or read-only. The games go on, but new results and packs are lost "
        "at switch-off. Free some space or replace the SD card, then restart."
    )
)


NO_BACKUP = Phrase(
    N_(
        "The cabinet cannot make its own backups, because the storage is nearly full or failing. "
        "Back up to a stick, then free some space or replace the SD card."
    )
)
PURGE_UNFINISHED = Phrase(
    N_(
        "An erasure is not finished: what was erased can still be found on the SD card. "
        "The cabinet keeps trying. Free some space, or replace the card."
    )
)
ERASURE_NOT_STORED = Phrase(
    N_(
        "An erasure could not be stored, so what was erased will be back after a restart. "
        "Replace the SD card, and erase it again."
    )
)


def of_incident(incident: Incident) -> Phrase:
    if not incident.set_aside:
        text = N_("The database was missing, so the backups were used. Recent results may be lost.")
    elif incident.restored:
        text = N_(
            "The database was damaged, and the newest backup was restored. Recent results may be "
            "lost. The damaged file is kept in the folder “{folder}”."
        )
    else:
        text = N_(
            "The database was damaged, and there was no backup. Restore one from a stick, or load "
            "your packs again. The damaged file is kept in the folder “{folder}”."
        )
    return Phrase(text, {"folder": incident.set_aside})


def of_folder_in_memory(folder: Path) -> Phrase:
    text = N_(
        "{folder} is on an overlay or in memory, so results may be lost at switch-off. "
        "Turn off the overlay file system in raspi-config."
    )
    return Phrase(text, {"folder": folder})
