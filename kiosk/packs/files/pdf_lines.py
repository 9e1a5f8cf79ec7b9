"""Joining a PDF's positioned characters into lines, as a reader would see them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Any, NamedTuple

from kiosk.packs.files.building import Run, in_font, is_coloured, text_of
from kiosk.packs.files.document import FORMULA, GAP, Mark, Text, joined
from kiosk.packs.files.signs import SIGN

Character = Mapping[str, Any]

_SPACE, _TAB = 0.17, 1.1
"""The gaps above which there is a space or a tab, as multiples of the font size."""
_USUAL_DESCENT, _DEEPEST_DESCENT = 0.2, 0.45
_THIN, _WIDEST_FRACTION = 2, 120
_LABEL = re.compile(r"\(?(?:\d{1,3}|[A-Ha-h])[.)](?:\s|$)|[•◦▪☐☒-]\s")
_NEW_LINE = re.compile(r"\w+(?: \w+)? ?:|.*(?:\t| [-–=] )")
_LIGATURES = str.maketrans({"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl"})


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class PdfLine(NamedTuple):
    text: Text
    top: float
    right: float
    size: float
    first_word: float
    """The width of the first word."""
    cells: Sequence[tuple[float, float]]
    """Where each stretch between wide gaps begins and ends."""
    apart: bool = False
    """Whether there is room for an empty line above it."""


def _middle(character: Character) -> tuple[float, float]:
    return (character["x0"] + character["x1"]) / 2, (character["top"] + character["bottom"]) / 2


def _baseline(character: Character) -> float:
    below = character["matrix"][5] - character["y0"] if "matrix" in character else 0
    if not 0 <= below <= _DEEPEST_DESCENT * character["size"]:  # raised or lowered by “text rise”
        below = _USUAL_DESCENT * character["size"]
    return float(character["bottom"] - below)


def inside(character: Character, box: Box) -> bool:
    x, y = _middle(character)
    return box.left <= x < box.right and box.top <= y < box.bottom


def _is_coloured(colour: object) -> bool:
    if not isinstance(colour, tuple | list) or not all(isinstance(c, int | float) for c in colour):
        return False
    return is_coloured(bytes(min(255, max(0, round(255 * c))) for c in colour[:3]).hex())


class Decorations:
    """What is drawn behind, under and through the text of a page."""

    def __init__(self, page: Any) -> None:
        shapes = [
            (Box(s["x0"], s["top"], s["x1"], s["bottom"]), s) for s in (*page.rects, *page.lines)
        ]
        self.rules = [box for box, _shape in shapes if box.bottom - box.top < _THIN]
        self.highlights = [
            box
            for box, shape in shapes
            if shape["fill"] and _is_coloured(shape["non_stroking_color"]) and box not in self.rules
        ]


def without_fractions(characters: list[Character], decorations: Decorations) -> list[Character]:
    """Replace each stacked fraction with the placeholder for a formula.

    Otherwise its numerator and denominator would end up in other lines.
    """
    for rule in [
        rule for rule in decorations.rules if 3 < rule.right - rule.left < _WIDEST_FRACTION
    ]:
        around = Box(rule.left - 6, rule.top - 14, rule.right + 6, rule.top + 14)
        near = [c for c in characters if c["text"].strip() and inside(c, around)]
        above = [
            c
            for c in near
            if 0 < rule.top - _baseline(c) < 0.8 * c["size"]
            and _middle(c)[1] < rule.top - 0.4 * c["size"]
        ]
        below = [c for c in near if 0.6 * c["size"] < _baseline(c) - rule.top < 1.4 * c["size"]]
        if above and below and _is_fraction_bar(rule, above, below):
            place = {"x0": rule.left, "x1": rule.right, "top": rule.top - 6, "bottom": rule.top + 4}
            mark = place | {"text": FORMULA, "size": above[0]["size"], "fontname": ""}
            characters = [c for c in characters if c not in above + below] + [mark]
            decorations.rules.remove(rule)
    return characters


def _is_fraction_bar(rule: Box, *parts: Sequence[Character]) -> bool:
    """Whether both parts are centred on the rule, and the wider one is as wide as the rule."""
    spans = [(min(c["x0"] for c in part), max(c["x1"] for c in part)) for part in parts]
    centred = all(abs(left + right - rule.left - rule.right) < 4 for left, right in spans)
    return centred and abs(rule.right - rule.left - max(b - a for a, b in spans)) < 8


def lines_of(characters: Sequence[Character], decorations: Decorations) -> list[PdfLine]:
    rows: list[list[Character]] = []
    tallest: Character = {}
    for character in sorted(characters, key=lambda c: _middle(c)[1]):
        reach = 0.62 * max(character["size"], tallest.get("size", 0))
        if not rows or _middle(character)[1] - _middle(tallest)[1] > reach:
            rows.append([])
            tallest = character
        rows[-1].append(character)
        tallest = max(character, tallest, key=lambda c: c["size"])
    lines = [_line(row, decorations) for row in rows if any(c["text"].strip() for c in row)]
    steps = [below.top - above.top for above, below in pairwise(lines)]
    usual = median(steps) if steps else 0
    return [
        line._replace(apart=step > 1.5 * usual)
        for line, step in zip(lines, [0, *steps], strict=False)
    ]


def _line(row: Sequence[Character], decorations: Decorations) -> PdfLine:
    seen = sorted((c for c in row if c["text"].strip()), key=lambda c: c["x0"])
    size = median(c["size"] for c in seen if c["size"] > 0.85 * max(c["size"] for c in seen[:9]))
    base = median(_baseline(c) for c in seen if c["size"] >= 0.85 * size)
    rules = [rule for rule in decorations.rules if base - size < rule.top < base + 0.3 * size]
    highlights = [box for box in decorations.highlights if box.top < base - size / 3 < box.bottom]
    spaces = {round(c["x0"]) for c in row if not c["text"].strip()}
    runs: list[Run] = []
    first_word, edges = 0.0, [seen[0]["x0"]]
    for before, character in zip([None, *seen], seen, strict=False):
        if before is not None:
            gap = character["x0"] - before["x1"]
            if character["text"] == before["text"] and character["x0"] - before["x0"] < size / 20:
                continue  # printed twice, to look bold
            if gap > _SPACE * size or (gap > 0.05 * size and round(before["x1"]) in spaces):
                first_word = first_word or before["x1"] - seen[0]["x0"]
                runs.append(Run(_between(before["x1"], character["x0"], size, rules)))
                if runs[-1].text == "\t" and _LABEL.fullmatch(
                    "".join(run.text for run in runs[:6])
                ):
                    runs[-1], edges[0] = Run(" "), character["x0"]
                elif runs[-1].text == "\t":
                    edges += [before["x1"], character["x0"]]
        runs.append(_run(character, size, base, rules, highlights))
    right = seen[-1]["x1"]
    cells = list(zip(edges[::2], [*edges[1::2], right], strict=True))
    return PdfLine(
        text_of(runs), base - size, right, size, first_word or right - seen[0]["x0"], cells
    )


def _between(left: float, right: float, size: float, rules: Sequence[Box]) -> str:
    if right - left <= _TAB * size:
        return " "
    lines = (r for r in rules if left - 1 <= r.left and r.right <= right + 1)
    return f" {GAP} " if any(rule.right - rule.left > size for rule in lines) else "\t"


def _run(
    character: Character, size: float, base: float, rules: Sequence[Box], highlights: Sequence[Box]
) -> Run:
    if SIGN.match(character["text"]):  # a picture is neither lowered nor struck out
        return Run(character["text"])
    x, font = _middle(character)[0], character["fontname"].lower()
    heights = [(base - rule.top) / size for rule in rules if rule.left <= x <= rule.right]
    lift = (base - _baseline(character)) / size
    if any(0.15 < height < 0.5 for height in heights):  # struck out, or the bar of a fraction
        return Run(FORMULA if abs(lift) > 0.2 else "")
    found = {
        Mark.BOLD: re.search("bold|black|heavy|cmbx", font),
        Mark.UNDERLINE: any(-0.2 < height <= 0.15 for height in heights),
        Mark.COLOUR: _is_coloured(character.get("non_stroking_color")),
        Mark.HIGHLIGHT: any(box.left <= x <= box.right for box in highlights),
    }
    small = character["size"] < 0.85 * size
    position = "^" if small and lift > 0.2 else "_" if small and lift < -0.05 else ""
    text = "\ufffd" if character["text"].startswith("(cid:") else character["text"]
    if text.isascii() or text >= "\ue000":  # any other character is what it says
        text = in_font(
            text, font.rpartition("+")[2] if text.isalpha() or not text.isascii() else None
        )
    text = text.translate(_LIGATURES)
    if text == "√" or re.search("cambriamath|cmex", font.replace(" ", "")):
        text = FORMULA  # its parts stand above each other, in no order that can be trusted
    return Run(text, Mark(sum(mark for mark in found if found[mark])), position)


def unwrapped(
    lines: Sequence[PdfLine], width: float, edge: float | None = None
) -> Iterator[PdfLine]:
    """Join lines that were wrapped.

    A line continues in the next if that one's first word would not have fitted before the `edge`.
    """
    edge = edge or max([0.8 * width, *(line.right for line in lines)])
    whole: PdfLine | None = None
    for line in lines:
        text = line.text.text
        if whole and (merged := _in_its_cells(whole, line, edge)):
            whole = merged
            continue
        if (
            whole
            and whole.right + line.first_word + line.size / 2 > edge
            and not (line.apart or _LABEL.match(text) or abs(whole.size - line.size) > 1)
            and not (width and (_NEW_LINE.match(text) or whole.text.text[-1:] == "?"))
        ):
            glue = "" if re.search(r"\w-$", whole.text.text) else " "
            whole = whole._replace(text=whole.text + Text(glue) + line.text, right=line.right)
            continue
        if whole:
            yield whole
        whole = line
    if whole:
        yield whole


def _in_its_cells(row: PdfLine, line: PdfLine, edge: float) -> PdfLine | None:
    """Join `line` to the row above, if it continues some cells of a table without rules."""
    texts, more = row.text.split("\t"), line.text.split("\t")
    if len(texts) < 2 or len(texts) != len(row.cells) or len(more) != len(line.cells) or line.apart:
        return None
    starts = [start for start, _end in row.cells]
    places = [
        next((n for n, x in enumerate(starts) if abs(x - start) < 2), -1)
        for start, _end in line.cells
    ]
    limits = [*starts[1:], edge]
    full = [row.cells[n][1] - starts[n] > 0.75 * (limits[n] - starts[n]) for n in places]
    if -1 in places or (
        0 in places
        and not (all(full) and line.text.text[0].islower() and row.text.text[0].isupper())
    ):
        return None
    cells = list(row.cells)
    for place, text, cell, wrapped in zip(places, more, line.cells, full, strict=True):
        texts[place] += Text(" " if wrapped or texts[place].text[-1] in ",;/" else "; ") + text
        cells[place] = cell
    return row._replace(text=joined("\t", texts), cells=cells, right=cells[-1][1])


def in_columns(characters: Sequence[Character], width: float) -> list[Sequence[Character]]:
    """The characters of each column of the page.

    There are two columns if a quiz runs down both halves. A list of pairs is one column, to be read
    across.
    """
    seen = [c for c in characters if c["text"].strip()]
    starts = [a for a, b in pairwise(seen) if a["text"].isalnum() and b["text"] in ".)"]
    for gutter in (width * share / 100 for share in (50, 49, 51, 48, 52, 47, 53, 46)):
        crossing = {round(c["top"]) for c in seen if c["x0"] - 4 < gutter < c["x1"] + 4}
        left, right = ([c for c in starts if (c["x0"] < gutter) is side] for side in (True, False))
        firsts = (sum(c["text"] in "Aa" for c in side) for side in (left, right))
        if len(crossing) <= 2 and min(firsts) > 1 and sum(c["text"].isdigit() for c in right) > 1:
            return [[c for c in characters if (c["x0"] < gutter) is side] for side in (True, False)]
    return [characters]
