"""Kahoot's and Blooket's sheets: numbered options, and a column that says which are right.

Gimkit names its columns right and wrong, like any other table.
"""

import re
from collections.abc import Collection, Mapping, Sequence

from kiosk.packs.imports import answer_blocks as blocks
from kiosk.packs.imports import troubles
from kiosk.packs.imports.delimited import Row
from kiosk.packs.imports.entries import Entry, Style, UnplayableError
from kiosk.packs.imports.headings import Role

_KEYS = re.compile(r"[1-9a-f](?:\s*[,;.]\s*[1-9a-f])*", re.I)
"""With a point too, since a spreadsheet makes a number of `1,4`."""


def has_key(roles: Mapping[int, Role]) -> bool:
    found = list(roles.values())
    return found.count(Role.OPTION) > 1 and Role.ANSWER in found


def marks_typing(cells: Collection[str]) -> bool:
    return {cell.lower() for cell in cells} == {"typing"}


def entry(row: Row, prompt: str, options: Sequence[str], key: str) -> Entry:
    """Of several right options, any one will do, as in those games."""
    if any(marks_typing([cell]) for cell in row.cells if cell not in (prompt, *options)):
        return Entry(row.line, prompt, tuple(filter(None, options)), Style.TYPED)
    if not any(options):
        raise UnplayableError(troubles.NO_ANSWER, text=prompt)
    if _KEYS.fullmatch(key):
        right = {
            int(sign) - 1 if sign.isdigit() else ord(sign) - ord("a")
            for sign in re.findall(r"\w", key.lower())
        }
    else:
        right = set()
    if not any(options[n] for n in right if n < len(options)):
        right = {n for n, option in enumerate(options) if option == key}
    marked = [blocks.Option(text, 100 * (n in right)) for n, text in enumerate(options) if text]
    return blocks.choice(row.line, prompt, marked)
