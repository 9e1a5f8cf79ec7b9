"""Which sticks may update a pack. A stick with an empty identity may not update any."""

from kiosk.storage.database import Database


def packs_of_stick(database: Database, stick: str) -> set[str]:
    return set(database.column("SELECT pack FROM pack_sticks WHERE stick = ?", stick))


def count_sticks(database: Database, key: str) -> int:
    return len(database.column("SELECT stick FROM pack_sticks WHERE pack = ?", key))


def approve_stick(database: Database, key: str, stick: str) -> None:
    """Allow the stick to update the pack. Call it while writing."""
    if stick:
        database.insert("pack_sticks", {"pack": key, "stick": stick}, "ON CONFLICT DO NOTHING")
        database.run("UPDATE packs SET adopts_stick = 0 WHERE key = ?", key)


def note_delivery(database: Database, key: str, revision: str, stick: str, modified: float) -> None:
    """Record which stick brought a revision, and approve that stick. Call it while writing."""
    if stick:
        approve_stick(database, key, stick)
        row = {"revision": revision, "stick": stick, "modified": int(modified)}
        database.insert("deliveries", row)


def time_of_file(database: Database, revision: str) -> int:
    """The modification time of the file that a stick brought the revision in. 0 if unknown."""
    times = database.column("SELECT modified FROM deliveries WHERE revision = ?", revision)
    return int(times[0]) if times else 0


def forget_sticks(database: Database, key: str) -> None:
    """Forget a pack's sticks, so that every update waits for the teacher until one is approved."""
    with database.writing():
        database.run("DELETE FROM pack_sticks WHERE pack = ?", key)
        database.run("UPDATE packs SET adopts_stick = 0 WHERE key = ?", key)


def adopt_stick(database: Database, key: str, stick: str) -> bool:
    """Approve a stick that carries the current revision, if the pack still accepts one that way.

    Only a pack from before schema version 7 does, and only once.
    """
    if not (stick and database.column("SELECT 1 FROM packs WHERE key = ? AND adopts_stick", key)):
        return False
    with database.writing():
        approve_stick(database, key, stick)
    return True
