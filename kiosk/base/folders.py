"""Where the cabinet keeps things."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from platformdirs import PlatformDirs

APP = "arcade-kiosk"


def _usual() -> "PlatformDirs":
    from platformdirs import PlatformDirs  # an installed cabinet starts without it

    return PlatformDirs(APP)


def data_folder() -> Path:
    return Path(os.environ.get("KIOSK_DATA_DIR") or _usual().user_data_dir)


def cache_folder() -> Path:
    """The folder for files that can be made again, such as synthesised tunes."""
    return Path(os.environ.get("KIOSK_CACHE_DIR") or _usual().user_cache_dir)


def examples_folder() -> Path:
    """The example packs: inside an installed package, beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "examples"
    return installed if installed.is_dir() else package.parent / "packs"


def template_file(language: str) -> Path:
    """The blank pack: in German, or else in English."""
    return examples_folder() / "templates" / ("vorlage.txt" if language == "de" else "template.txt")
