"""Pictures and sounds that a document only names: files beside it, links and emoji."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from urllib.parse import unquote

from kiosk.packs.files.document import Paragraph, Section
from kiosk.packs.files.figures import IN_LINE, Figures
from kiosk.packs.files.signs import is_only_signs
from kiosk.packs.formats.column_roles import mostly
from kiosk.packs.formats.grids import Grid
from kiosk.packs.formats.headings import Role, heading
from kiosk.packs.glyphs import showable
from kiosk.packs.media.emoji import is_emoji
from kiosk.packs.media.names import PICTURES, SOUNDS, has_suffix, is_link

_MARKUP = re.compile(
    r"!\[[^\[\]\n]{0,200}\]\(<?([^()<>\n]{1,300}?)>?\)|\[sound:([^\[\]\n]{1,300})\]"
    r"|<(?:img|audio)\b[^<>]{0,300}?\bsrc=[\"']*([^\"'<>]{1,300})[^<>]{0,300}>(?:</audio>)?"
)
_SOUND = re.compile(r"audio|sound|ton\b|son\b|sonido|aufnahme|hör", re.I)
_LINE = re.compile(
    r"^\s*(?:(?P<key>bild|picture|image|imagen|foto|photo|ton|sound|audio) ?: ?)?(?P<name>\S.*?)"
    r"[\s;,]*$",
    re.I,
)
_ANY_FILE = re.compile(r"\S*\w\.[A-Za-z]\w{2,3}")
_NOTHING = "-–—_/. "


def with_named_files(section: Section, figures: Figures) -> Section:
    """Markup such as `![](cat.jpg)` becomes a sign, and so does a line such as `Bild: cat.jpg`."""

    def in_markup(found: re.Match[str]) -> str:
        name = unquote(next(filter(None, found.groups())))
        return figures.named(name) if figures.is_beside(name) or not found[3] else found[0]

    def in_a_line(found: re.Match[str]) -> str:
        key, name = found["key"], found["name"]
        if not key:
            return figures.named(name) if figures.is_beside(name) else found[0]
        is_a_name = (
            _is_a_file(name) or _ANY_FILE.fullmatch(name) or _lacks_its_ending(name, figures)
        )
        setting = None if _SOUND.search(key) else IN_LINE
        return figures.named(name, setting) if is_a_name or is_emoji(name) else found[0]

    section = section.with_texts(lambda text: text.sub(_MARKUP, in_markup))
    blocks = [
        block._replace(content=block.content.sub(_LINE, in_a_line))
        if isinstance(block, Paragraph) and len(block.text) < 300
        else block
        for block in section.blocks
    ]
    return replace(section, blocks=blocks)


def with_named_cells(grid: Grid, figures: Figures) -> Grid:
    """The grid with a sign for each cell that names a picture or a sound."""
    rows = [list(row.texts) for row in grid.rows]
    asked = any("?" in text for row in rows[:20] for text in row)  # as in a quiz about files
    for column, title in enumerate(grid.header):
        values = [row[column] for row in rows if row[column].strip(_NOTHING)]
        headed = (found := heading(title)) is not None and found.role is Role.MEDIA
        forgotten = not asked and values[2:] and all(has_suffix(v, PICTURES) for v in values)
        whole = forgotten or _names_files(values, figures, headed=headed)
        setting = None if headed and _SOUND.search(title) else IN_LINE
        for row in rows if whole or "." in "".join(values) else ():
            text = row[column]
            if whole and not text.strip(_NOTHING):
                row[column] = ""
            elif (whole and _may_be_a_name(text, headed=headed)) or figures.is_beside(text):
                row[column] = figures.named(text, setting)
    changed = (
        row if texts == row.texts else row._replace(texts=texts)
        for row, texts in zip(grid.rows, rows, strict=True)
    )
    return replace(grid, rows=[row for row in changed if row.filled])


def _is_a_file(text: str) -> bool:
    return has_suffix(text, PICTURES + SOUNDS) and "\n" not in text


def _lacks_its_ending(text: str, figures: Figures) -> bool:
    return any(figures.is_beside(text + suffix) for suffix in PICTURES + SOUNDS)


def _may_be_a_name(text: str, *, headed: bool) -> bool:
    return not is_only_signs(text) and (headed or _is_a_file(text) or is_emoji(text))


def _names_files(values: Sequence[str], figures: Figures, *, headed: bool) -> bool:
    """A column “Sound” may as well hold “moo” and “woof”."""

    def is_drawn(text: str) -> bool:
        return is_emoji(text) and (headed or text[0] not in showable())

    if not headed:
        there = mostly(values, _is_a_file) and any(map(figures.is_beside, values))
        return there or mostly(values, is_drawn, 0.8)
    tests = (_is_a_file, is_link, is_drawn, partial(_lacks_its_ending, figures=figures))
    return mostly(values, lambda text: any(test(text) for test in tests), 0.5)
