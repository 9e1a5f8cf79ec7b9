"""Cutting a text at the places where its language may change."""

import re
from typing import NamedTuple

from kiosk.base.formulas import FORMULA

_CUT = re.compile(
    rf"(?P<formula>{FORMULA.pattern})"
    r"|(?P<quoted>„[^“”\"]*[“”\"]|“[^”]*”|\"[^\"]*\"|«[^»]*»|»[^«]*«|‚[^‘]*‘|(?<!\w)['‘].+?['’](?!\w))"
    r"|(?P<bracketed>(?<!\w)\([^()\\]*\))"
    r"|(?P<colon>(?<=[^\d\s]):\s|\s[=→–]\s(?=[^\d(\\-]))"
    r"|(?P<stop>(?:[?!]|(?<=[^\W\d]{4})\.)\s)",
    FORMULA.flags,
)


class Piece(NamedTuple):
    text: str
    place: str
    """Where it stands. In one topic, pieces in the same place are mostly in the same language."""


def pieces_of(text: str) -> list[Piece]:
    """Together they give the text."""
    pieces: list[Piece] = []
    start, place = 0, "plain"
    for cut in _CUT.finditer(text):
        if cut["quoted"] or cut["bracketed"]:
            pieces += Piece(text[start : cut.start()], place), Piece(cut[0], f"in {cut[0][0]}")
        elif cut["colon"]:
            pieces.append(Piece(text[start : cut.end()], "lead"))
            place = "after"
        elif cut["stop"]:
            pieces.append(Piece(text[start : cut.end()], place))
        else:
            continue
        start = cut.end()
    return [piece for piece in (*pieces, Piece(text[start:], place)) if piece.text]
