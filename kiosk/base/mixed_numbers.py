"""Set a mixed number such as 2 1/2 so that it cannot be read as 21/2, and no line ends in it."""

import re

from kiosk.base.formulas import pieces_of

MIXED_NUMBER = re.compile(r"(?<![\d/^])(?<!\d[.,:])(\d+)[ \xa0](\d{1,3}/\d{1,4})(?![\d/]|[.,]\d)")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_SMALLEST_WITH_RAISED_DIGITS = 20
"""Raised digits are three fifths of the size, and no text may be smaller than 12."""
_FIGURE_SPACE = "\u2007"


def as_printed(text: str, size: int) -> str:
    """The fraction is small, as in a book. In small letters, a wide gap stands before it instead.

    Every character keeps its place in the text.
    """

    def printed(found: re.Match[str]) -> str:
        if size < _SMALLEST_WITH_RAISED_DIGITS:
            return found[1] + _FIGURE_SPACE + found[2]
        above, below = found[2].split("/")
        return f"{found[1]}\xa0{above.translate(_RAISED)}⁄{below.translate(_LOWERED)}"

    if "/" not in text:
        return text
    return "".join(
        written if latex else MIXED_NUMBER.sub(printed, written)
        for written, latex in pieces_of(text)
    )
