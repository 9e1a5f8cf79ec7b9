"""The stored values of the settings in `kiosk.base.settings`."""

import json
from collections.abc import Mapping
from typing import Any

from kiosk.base.settings import Scope, Setting, Settings, T
from kiosk.storage.database import Database


def load_settings(database: Database) -> Settings:
    rows = database.run("SELECT scope, owner, key, value FROM settings")
    return Settings({(scope, owner, key): json.loads(value) for scope, owner, key, value in rows})


def store_setting(
    database: Database, setting: Setting[T], value: T, scope: Scope = Scope.CABINET, owner: str = ""
) -> None:
    store_settings(database, {setting: value}, scope, owner)


def store_settings(
    database: Database,
    values: Mapping[Setting[Any], object],
    scope: Scope = Scope.CABINET,
    owner: str = "",
) -> None:
    """Store the settings in one transaction, so that either all are stored or none."""
    with database.writing():
        for setting, value in values.items():
            row = {
                "scope": scope.value,
                "owner": owner,
                "key": setting.key,
                "value": json.dumps(value),
            }
            database.insert("settings", row, "ON CONFLICT DO UPDATE SET value = excluded.value")


def forget_setting(database: Database, setting: Setting[Any], scope: Scope, owner: str) -> None:
    """Unset a setting. A null stays in its place, so that no backup brings the old value back."""
    store_settings(database, {setting: None}, scope, owner)
