"""Wrap a text that has formulas, or letters that the cabinet's own typeface lacks.

Lines are filled in the order of reading. Each is then ordered for the screen by itself.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from kiosk.base.direction import is_right_to_left, levels_of
from kiosk.base.formulas import FORMULA, as_words, has_formula, with_formulas_as
from kiosk.base.line_breaks import is_ideograph, letters_of, unbreakable
from kiosk.base.mixed_numbers import as_printed
from kiosk.base.typefaces import Typeface, clusters, typeface_for
from kiosk.engine import formulas
from kiosk.engine.fonts import is_latin
from kiosk.engine.formula_runs import FormulaRun
from kiosk.engine.mixed_line import LEADING, MixedLine, Piece, width_of, without_last_spaces
from kiosk.engine.runs import Run

UNLIMITED = 1 << 20

Word = Sequence[Piece]


def is_mixed(text: str) -> bool:
    return has_formula(text) or not is_latin(text)


class Wrapper:
    def __init__(self, width: int, size: int, *, heavy: bool, tallest: int = UNLIMITED) -> None:
        """A line that is taller than `tallest` is shrunk to that height."""
        self._width, self._size, self._heavy, self._tallest = width, size, heavy, tallest
        self.broken = False
        """Whether a word had to be split, or a formula be made much smaller than the text."""

    def lines(self, text: str) -> Iterator[tuple[int, str, MixedLine]]:
        """Each line's start, text and picture. The parts of a broken formula are formulas too."""
        start = 0
        for written in as_printed(text, self._size).split("\n"):
            paragraph = FORMULA.sub(_drawable, written) if has_formula(written) else written
            backwards = is_right_to_left(with_formulas_as("#", paragraph))
            pieces = list(self._pieces(paragraph, start, backwards))
            words = (pieces[group] for group in unbreakable([piece.text for piece in pieces]))
            for row in self._filled(words):
                line = MixedLine(row, self._size, right_to_left=backwards, tallest=self._tallest)
                yield row[0].start if row else start, "".join(piece.text for piece in row), line
            start += len(paragraph) + 1

    def _pieces(self, paragraph: str, start: int, backwards: bool) -> Iterator[Piece]:
        # A formula takes its place in the order as a Latin word would.
        levels, done = levels_of(with_formulas_as("x", paragraph), backwards), 0
        for found in FORMULA.finditer(paragraph):
            if shapes := formulas.shapes_for(found["latex"]):
                yield from self._runs(paragraph[done : found.start()], start + done, levels[done:])
                run = FormulaRun(shapes, self._size, self._heavy)
                yield Piece(start + found.start(), found[0], levels[found.start()], run)
                done = found.end()
        yield from self._runs(paragraph[done:], start + done, levels[done:])

    def _runs(self, text: str, start: int, levels: bytes) -> Iterator[Piece]:
        letters, place = [], 0
        for letter in letters_of(text):
            apart = place if is_ideograph(letter) else -1 - (letter == " ")
            letters.append(((typeface_for(letter), levels[place], apart), letter))
            place += len(letter)
        for (typeface, level, _), alike in groupby(letters, lambda one: one[0]):
            word = "".join(letter for _, letter in alike)
            yield self._piece(start, word, level, typeface)
            start += len(word)

    def _piece(self, start: int, text: str, level: int, typeface: Typeface) -> Piece:
        return Piece(
            start, text, level, Run(text, typeface, self._size, self._heavy, level % 2 > 0)
        )

    def _filled(self, words: Iterator[Word]) -> Iterator[Word]:
        row: list[Piece] = []
        used = 0
        for word in words:
            for part in self._parts(word):
                if row and used + width_of(without_last_spaces(part)) > self._width:
                    yield row
                    row, used = [], 0
                row += map(self._low_enough, part)
                used += width_of(row[-len(part) :])
        yield row

    def _low_enough(self, piece: Piece) -> Piece:
        if isinstance(piece.run, Run):
            return piece
        return piece._replace(run=piece.run.no_taller_than(self._tallest - LEADING))

    def _parts(self, word: Word) -> list[Word]:
        """The word, or if it is too long for a line, parts that are not."""
        ink = without_last_spaces(word)
        if width_of(ink) <= self._width:
            return [word]
        places = [n for n, piece in enumerate(ink) if isinstance(piece.run, FormulaRun)]
        beside = width_of([piece for piece in ink if isinstance(piece.run, Run)])
        if len(places) == 1 and beside < self._width // 4:  # punctuation stays with its formula
            before, after = word[: places[0]], word[places[0] + 1 :]
            parts = [[part] for part in self._split(word[places[0]], self._width - beside)]
        else:
            before, after = (), word[len(ink) :]
            parts = [[part] for piece in ink for part in self._split(piece, self._width)]
            self.broken = self.broken or not places
        parts[0][:0] = before
        parts[-1] += after
        return [*parts]

    def _split(self, piece: Piece, width: int) -> Iterator[Piece]:
        if isinstance(piece.run, FormulaRun):
            runs, tiny = piece.run.no_wider_than(width)
            self.broken = self.broken or tiny
            for run in runs:
                text = rf"\({run.shapes.latex}\)" if len(runs) > 1 else piece.text
                yield piece._replace(text=text, run=run)
            return
        start, text = piece.start, ""
        for letter in clusters(piece.text):
            if text and piece.run._replace(text=text + letter).width > width:
                self.broken = True
                yield self._piece(start, text, piece.level, piece.run.typeface)
                start, text = start + len(text), ""
            text += letter
        yield self._piece(start, text, piece.level, piece.run.typeface)


def _drawable(found: re.Match[str]) -> str:
    return found[0] if formulas.shapes_for(found["latex"]) else as_words(found["latex"])
