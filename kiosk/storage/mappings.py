"""The controllers that were set up on this cabinet: JSON bindings by device."""

from kiosk.storage.database import Database


def load_mappings(database: Database) -> dict[str, str]:
    return dict(database.run("SELECT device, bindings FROM mappings"))


def store_mapping(database: Database, device: str, bindings: str) -> None:
    with database.writing():
        database.run("INSERT OR REPLACE INTO mappings VALUES (?, ?)", device, bindings)


def forget_mappings(database: Database) -> None:
    with database.writing():
        database.run("DELETE FROM mappings")
