"""The stored values of the settings in `kiosk.settings`."""

import json

from kiosk.settings import Scope, Setting, Settings, T
from kiosk.storage.database import Database


def load_settings(database: Database) -> Settings:
    rows = database.run("SELECT scope, owner, key, value FROM settings")
    return Settings({(scope, owner, key): json.loads(value) for scope, owner, key, value in rows})


def store_setting(
    database: Database, setting: Setting[T], value: T, scope: Scope = Scope.CABINET, owner: str = ""
) -> None:
    row = {"scope": scope.value, "owner": owner, "key": setting.key, "value": json.dumps(value)}
    with database.writing():
        database.insert("settings", row, "ON CONFLICT DO UPDATE SET value = excluded.value")
