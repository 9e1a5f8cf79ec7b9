"""Where the cabinet keeps things."""

import os
from pathlib import Path

import platformdirs

APP = "arcade-kiosk"


def data_folder() -> Path:
    return Path(os.environ.get("KIOSK_DATA_DIR") or platformdirs.user_data_dir(APP))


def cache_folder() -> Path:
    """The folder for files that can be made again, such as synthesised tunes."""
    return Path(os.environ.get("KIOSK_CACHE_DIR") or platformdirs.user_cache_dir(APP))


def examples_folder() -> Path:
    """The example packs: inside an installed package, beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "examples"
    return installed if installed.is_dir() else package.parent / "packs"


def template_file(language: str) -> Path:
    """The blank pack: in German, or else in English."""
    return examples_folder() / "templates" / ("vorlage.txt" if language == "de" else "template.txt")
