"""Which reader a text or a workbook goes to."""

import re
from collections.abc import Sequence

from kiosk.packs import problems
from kiosk.packs.decoding import tidy
from kiosk.packs.imports import aiken, anki, delimited, gift, troubles
from kiosk.packs.imports.entries import Haul, RefusedError
from kiosk.packs.imports.tables import Table
from kiosk.packs.imports.workbooks import Sheet

_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|!--|quiz\b|kvtml\b|html\b)", re.I)
_SETTINGS_SECTION = re.compile(r"\[[^\[\]]+\]\s*")


def read_marked(lines: Sequence[str], haul: Haul) -> str | None:
    """A format with signs of its own. Returns its name, or None if this is none."""
    if _XML.match("\n".join(lines[:20])):
        return _read_xml("\n".join(lines), haul)
    for name, fits, read in (
        ("anki", anki.is_anki, anki.read),
        ("aiken", aiken.is_aiken, aiken.read),
        ("gift", gift.is_gift, gift.read),
    ):
        if fits(lines):
            read(lines, haul)
            return name
    return None


def _read_xml(text: str, haul: Haul) -> str:
    from kiosk.packs.imports import kvtml, moodle_xml, xml_tree

    if not re.search("<(?:quiz|kvtml)\\b|<!ENTITY", text):
        raise RefusedError(problems.NOT_A_PACK)
    root = xml_tree.parse(text)
    (kvtml if root.tag == "kvtml" else moodle_xml).read(root, haul)
    return "kvtml" if root.tag == "kvtml" else "moodle-xml"


def read_table(lines: Sequence[str], haul: Haul) -> bool:
    if (found := delimited.table_of(lines)) is None:
        return False
    separator, rows = found
    if separator == "=" and any(map(_SETTINGS_SECTION.fullmatch, lines)):
        return False
    return Table(rows, haul, commas=separator == ",").read()


def read_sheets(sheets: Sequence[Sheet], haul: Haul, *, old: bool) -> bool:
    """Each is a topic, if there are several. An `old` file does not say how numbers are shown."""
    for sheet in sheets:
        if sheet.hidden:
            haul.findings.add(troubles.HIDDEN_SHEET, None, text=sheet.name)
    shown = [sheet for sheet in sheets if sheet.rows and not sheet.hidden]
    haul.sheets = [tidy(sheet.name) for sheet in shown] * (len(shown) > 1)
    for number, sheet in enumerate(shown):
        haul.on_sheet(number)
        if old and sheet.decimal_at:
            haul.findings.add(troubles.OLD_NUMBERS, sheet.decimal_at)
        if (
            not Table(sheet.rows, haul).read(haul.sheets[number] if haul.sheets else "", number)
            and haul.sheets
        ):
            haul.findings.add(troubles.NO_TABLE, None)
    return haul.chosen is not None
