"""Put the translations, the cut fonts, the languages' names and the example packs into the wheel.

Run as a script, it only makes the first three in place.
"""

import json
from pathlib import Path
from typing import Any

import fontpkg_fira_sans
import fontpkg_rubik
from babel import Locale
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from fontTools import subset
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).resolve().parent.parent
LANGUAGES = (
    "de en fr es it la nl pt ru pl tr uk ar fa el grc he cs sk sl hr sr bs bg mk ro hu sq sv da no"
    " nb fi is et lv lt ca eu gl cy ga lb mt eo zh ja ko vi th hi bn ur ta id ms sw so ti am ku ps"
    " af ka hy"
)
"""Those that a school's vocabulary list may have. Rarer ones have names such as Ewe and Fang."""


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
    options = subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True)
    variable = fontpkg_rubik.ROOT / "files" / "Rubik[wght].ttf"
    for name, weight in (("Rubik-Medium.ttf", 450), ("Rubik-Bold.ttf", 700)):
        with subset.load_font(variable, options, lazy=False) as font:
            cutter = subset.Subsetter(options)
            cutter.populate(unicodes=[*range(0x100), *range(0x590, 0x900), *range(0xFB1D, 0xFE00)])
            cutter.subset(font)
            instantiateVariableFont(font, {"wght": weight}).save(folder / name)


def list_language_names() -> None:
    """Each in all the others. Loading Babel's data for that would take seconds on a Pi."""
    codes, names = LANGUAGES.split(), {}
    for speaker in reversed(codes):
        if speaker != "grc":
            known = Locale.parse(speaker).languages
            names |= {known[code].lower(): code for code in codes if len(known.get(code, "")) > 1}
    table = ROOT / "kiosk" / "packs" / "formats" / "languages.json"
    table.write_text(json.dumps(names, ensure_ascii=False, sort_keys=True), encoding="utf-8")


def get_build_hook() -> type:
    from hatchling.builders.hooks.plugin.interface import BuildHookInterface

    class Hook(BuildHookInterface):
        def initialize(self, version: str, build_data: dict[str, Any]) -> None:
            compile_translations()
            cut_fonts()
            list_language_names()
            if version != "editable":  # a checkout reads packs/ where it lies
                build_data["force_include"][str(ROOT / "packs")] = "kiosk/examples"

    return Hook


if __name__ == "__main__":
    compile_translations()
    cut_fonts()
    list_language_names()
