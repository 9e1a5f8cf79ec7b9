"""Put the compiled translations and the example packs into the wheel.

Run as a script, it only compiles the translations in place.
"""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

ROOT = Path(__file__).resolve().parent.parent


def compile_translations() -> None:
    for source in (ROOT / "kiosk" / "locales").glob("*.po"):
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))


def get_build_hook() -> type:
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class Hook(BuildHookInterface):
        def initialize(self, version: str, build_data: dict[str, Any]) -> None:
            compile_translations()
            if version != "editable":  # a checkout reads packs/ where it lies
                build_data["force_include"][str(ROOT / "packs")] = "kiosk/examples"

    return Hook


if __name__ == "__main__":
    compile_translations()
