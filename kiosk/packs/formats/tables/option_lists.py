"""A column whose cells each list all the options of a question."""

import re
from dataclasses import replace
from string import ascii_uppercase

from kiosk.packs.formats.grids import Grid
from kiosk.packs.formats.headings import Role, heading, plain
from kiosk.packs.text import words

_HEADINGS = words(
    "options choices optionen auswahl antwortmoglichkeiten antwortoptionen choix propositions"
    " opciones opcoes opzioni opties"
)
_BETWEEN = (r"\n", r"\|", ";", r" (?=\(?[B-Fb-f]\) )", r",(?!\d)", " / ")
"""The separators between options. The first one that occurs in a cell is used."""
_MOST_OPTIONS = 6


def _listed(text: str) -> list[str]:
    splits = (re.split(sign, text) for sign in _BETWEEN)
    options = next((split for split in splits if len(split) > 1), [text])
    return list(filter(None, (option.strip(" ,;") for option in options)))


def with_option_columns(grid: Grid) -> Grid:
    """Each option gets a column after the others, if another column has the key."""
    roles = {found.role for text in grid.header if (found := heading(text))}
    column = next((n for n, text in enumerate(grid.header) if plain(text) in _HEADINGS), None)
    if column is None or Role.ANSWER not in roles or Role.OPTION in roles:
        return grid
    lists = [_listed(row.texts[column]) for row in grid.rows]
    if not 2 <= (count := max(map(len, lists), default=0)) <= _MOST_OPTIONS:
        return grid

    def spread(texts: list[str], options: list[str]) -> list[str]:
        return [*texts[:column], "", *texts[column + 1 :], *options, *[""] * (count - len(options))]

    rows = [
        row._replace(
            texts=spread(list(row.texts), options), marks=[*row.marks, *[row.marks[column]] * count]
        )
        for row, options in zip(grid.rows, lists, strict=True)
    ]
    return replace(grid, header=spread(list(grid.header), list(ascii_uppercase[:count])), rows=rows)
