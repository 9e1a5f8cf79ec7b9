"""Put the compiled translations, the cut fonts and the example packs into the wheel.

Run as a script, it only makes the first two in place.
"""

from pathlib import Path
from typing import Any

import fontpkg_fira_sans
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools import subset

ROOT = Path(__file__).resolve().parent.parent


def compile_translations() -> None:
    for source in (ROOT / "kiosk" / "locales").glob("*.po"):
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))


def cut_fonts() -> None:
    """`kiosk/engine/fonts.py` says why."""
    folder = ROOT / "kiosk" / "engine" / "latin"
    options = subset.Options(layout_features=["kern", "liga", "ccmp", "calt"], name_IDs=["*"])
    for name in ("FiraSans-Medium.ttf", "FiraSans-ExtraBold.ttf"):
        with subset.load_font(fontpkg_fira_sans.ROOT / "files" / name, options) as font:
            cutter = subset.Subsetter(options)
            cutter.populate(text=(folder / "characters.txt").read_text(encoding="utf-8"))
            cutter.subset(font)
            font.save(folder / name)


def get_build_hook() -> type:
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class Hook(BuildHookInterface):
        def initialize(self, version: str, build_data: dict[str, Any]) -> None:
            compile_translations()
            cut_fonts()
            if version != "editable":  # a checkout reads packs/ where it lies
                build_data["force_include"][str(ROOT / "packs")] = "kiosk/examples"

    return Hook


if __name__ == "__main__":
    compile_translations()
    cut_fonts()
