"""Text as boxes: in all of the cabinet's scripts and both directions, with formulas."""

import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from fpdf import FPDF

from kiosk.base import formulas, typefaces
from kiosk.base.direction import from_the_left, is_right_to_left, levels_of
from kiosk.base.formulas import FORMULA, FormulaError, Outline, with_formulas_as
from kiosk.base.line_breaks import is_ideograph, letters_of, unbreakable
from kiosk.base.mixed_numbers import as_printed
from kiosk.base.typefaces import JOINERS, Typeface, as_drawn, clusters, typeface_for
from kiosk.reports.printing.boxes import Box, row, stack

POINT = 25.4 / 72
_ABOVE, _BELOW = 0.98, 0.34
"""The room that letters take around the baseline, as shares of their size."""
_FORMULA_SCALE = 1.12
"""Then a formula's letters look as large as those of the text."""
_OUTLINE_SIZE = 48
_MISSING = "□"


class Style(NamedTuple):
    points: float = 11.5
    heavy: bool = False
    shade: int = 0

    @property
    def em(self) -> float:
        return self.points * POINT


class _Piece(NamedTuple):
    text: str
    level: int
    typeface: Typeface | None
    """A formula has none, and its text is LaTeX."""
    box: Box


def runs_backwards(text: str) -> bool:
    return is_right_to_left(with_formulas_as("#", text))


class Typesetter:
    """Measures with the fonts of one PDF. A font is opened when a text first needs it."""

    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        self._run = lru_cache(maxsize=4096)(self._measured)

    def text(self, text: str, width: float, style: Style) -> Box:
        """It is as wide as its longest line."""
        paragraphs = as_printed(text, _OUTLINE_SIZE).split("\n") if text else []
        boxes = [self._paragraph(paragraph, width, style) for paragraph in paragraphs]
        return stack(boxes, mirrored=runs_backwards(text))

    def one_line(self, text: str, width: float, style: Style) -> Box:
        """For a heading. It is shortened if it has to be."""
        shown, letters = text, clusters(text)
        while (box := self.text(shown, 1e6, style)).width > width:
            letters = letters[: min(len(letters) - 1, int(len(letters) * width / box.width))]
            shown = "".join(letters).rstrip() + "…"
        return box

    def _paragraph(self, written: str, width: float, style: Style) -> Box:
        paragraph = FORMULA.sub(_drawable, written)
        backwards = runs_backwards(paragraph)
        pieces = list(self._pieces(paragraph, backwards, width, style))
        lines, used = [list[_Piece]()], 0.0
        for group in unbreakable([piece.text if piece.typeface else "x" for piece in pieces]):
            for part in self._parts(pieces[group], width, style):
                if lines[-1] and used + _width(_trimmed(part)) > width:
                    lines.append([])
                    used = 0
                lines[-1] += part
                used += _width(part)
        return stack((self._line(_trimmed(line), style) for line in lines), mirrored=backwards)

    def _pieces(self, text: str, backwards: bool, width: float, style: Style) -> Iterator[_Piece]:
        levels, start = levels_of(with_formulas_as("x", text), backwards), 0
        for written, latex in formulas.pieces_of(text):
            if latex:
                for part, box in _formula(latex, width, style):
                    yield _Piece(part, levels[start], None, box)
            else:
                yield from self._words(written, levels[start:], style)
            start += len(written)

    def _words(self, text: str, levels: bytes, style: Style) -> Iterator[_Piece]:
        letters, place = [], 0
        for letter in letters_of(text):
            if shown := _printable(letter):
                apart = place if is_ideograph(letter) else -1 - (letter == " ")
                letters.append(((typeface_for(shown), levels[place], apart), shown))
            place += len(letter)
        for (typeface, level, _), alike in groupby(letters, lambda one: one[0]):
            yield self._piece("".join(letter for _, letter in alike), level, typeface, style)

    def _piece(self, text: str, level: int, typeface: Typeface, style: Style) -> _Piece:
        return _Piece(text, level, typeface, self._run(text, typeface, level % 2 > 0, style))

    def _parts(self, word: list[_Piece], width: float, style: Style) -> Iterator[list[_Piece]]:
        """The word, or if it is too long for a line, parts that are not."""
        if _width(_trimmed(word)) <= width:
            yield word
            return
        for piece in word:
            if piece.typeface is None:
                yield [piece]
                continue
            text, level, typeface = "", piece.level, piece.typeface
            for letter in clusters(piece.text):
                if text and self._piece(text + letter, level, typeface, style).box.width > width:
                    yield [self._piece(text, level, typeface, style)]
                    text = ""
                text += letter
            yield [self._piece(text, level, typeface, style)]

    def _line(self, pieces: Sequence[_Piece], style: Style) -> Box:
        """Neighbours in one typeface are drawn as one, which is quicker."""
        runs: list[_Piece] = []
        for (level, typeface), alike in groupby(pieces, lambda one: (one.level, one.typeface)):
            if typeface is None:
                runs += alike
            else:
                runs.append(self._piece("".join(one.text for one in alike), level, typeface, style))
        in_order = (runs[place].box for place in from_the_left([run.level for run in runs]))
        return row([Box(0, (_ABOVE + _BELOW) * style.em, _ABOVE * style.em), *in_order])

    def _measured(self, text: str, typeface: Typeface, backwards: bool, style: Style) -> Box:
        """Only what needs shaping is shaped, since that takes many times as long."""
        has_marks = len(clusters(text)) < len(text)
        joins = typeface in (Typeface.ARABIC, Typeface.HEBREW)
        direction = "rtl" if backwards else "ltr" if joins or has_marks else None
        baseline = (_ABOVE + 0.15 * joins) * style.em

        def draw(pdf: FPDF, x: float, y: float) -> None:
            _choose_font(pdf, typeface, style, direction)
            pdf.set_text_color(style.shade)
            if direction:
                pdf.set_xy(x, y + baseline - 0.8 * style.em)  # where a cell has its baseline
                pdf.cell(h=style.em, text=text)
            else:
                pdf.text(x, y + baseline, text)

        _choose_font(self._pdf, typeface, style, direction)
        height = baseline + (_BELOW + 0.15 * joins) * style.em
        return Box(self._pdf.get_string_width(text), height, baseline, draw)


def _choose_font(pdf: FPDF, typeface: Typeface, style: Style, direction: str | None) -> None:
    file = typefaces.file_of(typeface, heavy=style.heavy)
    if typeface is Typeface.LATIN:  # the screen's weights are too dark on paper
        file = file.with_name(f"FiraSans-{'SemiBold' if style.heavy else 'Regular'}.ttf")
    if (family := file.stem.lower()) not in pdf.fonts:
        pdf.add_font(family, fname=file)
    pdf.set_font(family, size=style.points)
    pdf.set_text_shaping(bool(direction), direction=direction)


def _printable(letter: str) -> str:
    """A letter that no font has shows as a box, as on the screen."""
    if letter.isascii():
        return letter
    shown = unicodedata.normalize("NFC", as_drawn(letter)).replace("\xad", "")
    has = typefaces.typeface_with(shown[0]) if shown else None
    lacking = has is None or (has is Typeface.CJK and not typefaces.has_cjk_font())
    return _MISSING if shown.strip(JOINERS) and lacking else shown


def _trimmed(pieces: Sequence[_Piece]) -> Sequence[_Piece]:
    while pieces and pieces[-1].text.isspace():
        pieces = pieces[:-1]
    return pieces


def _width(pieces: Sequence[_Piece]) -> float:
    return sum(piece.box.width for piece in pieces)


@lru_cache(maxsize=1024)
def _outline(latex: str) -> Outline | None:
    try:
        return formulas.outline_of(latex, _OUTLINE_SIZE, "black")
    except FormulaError:
        return None


def _drawable(found: re.Match[str]) -> str:
    return found[0] if _outline(found["latex"]) else formulas.as_words(found["latex"])


def _formula(latex: str, width: float, style: Style) -> Iterator[tuple[str, Box]]:
    """One that is too wide is parted before its signs, and only then made smaller."""
    if (outline := _outline(latex)) is None:
        return
    scale, air = _FORMULA_SCALE * style.em / _OUTLINE_SIZE, 0.15 * style.em
    if outline.width * scale > width:
        parts = formulas.parts_of(latex)
        if len(parts) > 1 and all(map(_outline, parts)):
            for part in parts:
                yield from _formula(part, width, style)
            return
        scale = width / outline.width
    wide, high = outline.width * scale, (outline.ascent + outline.descent) * scale

    def draw(pdf: FPDF, x: float, y: float) -> None:
        pdf.image(io.BytesIO(outline.svg.encode()), x, y + air, wide, high)

    yield latex, Box(wide, high + 2 * air, outline.ascent * scale + air, draw)
