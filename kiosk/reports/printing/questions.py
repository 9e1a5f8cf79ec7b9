"""How a question of each form looks on paper."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from kiosk.base.i18n import Translator
from kiosk.base.typefaces import clusters
from kiosk.learning.tasks import Task
from kiosk.packs.model import Form
from kiosk.packs.plain_formulas import without_formulas
from kiosk.packs.words import Word
from kiosk.reports.printing import boxes
from kiosk.reports.printing.boxes import GREY, Box, framed, rule
from kiosk.reports.printing.pages import TALLEST, column_width
from kiosk.reports.printing.pictures import Pictures
from kiosk.reports.printing.planning import bare_sum, is_word
from kiosk.reports.printing.typesetting import Style, Typesetter, runs_backwards

_HANDWRITING = 0.85
"""The width of a child's letter. This and all bare numbers below are multiples of the type size."""
_SHORT_PROMPT = 30


def letter_of(task: Task, piece: str) -> str:
    """Options such as “Both A and B” keep the letters that they have in the file."""
    is_lettered = task.form is Form.CHOICE and task.question.answer in task.question.options
    return ascii_uppercase[(task.question.options if is_lettered else task.pieces).index(piece)]


def runs_from_the_right(task: Task) -> bool:
    return runs_backwards(task.question.prompt or task.question.answer)


@dataclass(frozen=True)
class Printer:
    """Sets one task at one size. Whatever it sets runs in the direction of the prompt."""

    task: Task
    number: int
    setter: Typesetter
    pictures: Pictures
    translator: Translator
    style: Style

    def body(self, width: float) -> Box:
        raise NotImplementedError

    def box(self, width: float) -> Box:
        """With its number. It is made smaller until it fits a page."""
        number = self.setter.text(str(self.number), width, Style(0.78 * self.style.points, True))
        label = self.widened(boxes.shaded(number, 1.75 * self.em), self.indent)
        box = self.row([label, self.body(width - self.indent)])
        if box.height > TALLEST:
            smaller = self.style._replace(points=0.88 * self.style.points)
            return replace(self, style=smaller).box(width)
        return self.widened(box, width)

    @property
    def indent(self) -> float:
        return 2.4 * self.em

    @property
    def em(self) -> float:
        return self.style.em

    @property
    def mirrored(self) -> bool:
        return runs_from_the_right(self.task)

    def text(self, text: str, width: float = math.inf) -> Box:
        return self.setter.text(text, width, self.style)

    def note(self, text: str, width: float) -> Box:
        return self.setter.text(text, width, Style(0.82 * self.style.points, shade=GREY))

    def piece(self, piece: str, width: float, height: float = 6.5) -> Box:
        """An option or item. One that is a picture never shows its text, which is a file's name."""
        if picture := self.task.question.picture_of(piece):
            return self.pictures.box(picture, min(width, 9 * self.em), height * self.em, self.em)
        return self.text(piece, width)

    def widened(self, box: Box, width: float) -> Box:
        return boxes.widened(box, width, mirrored=self.mirrored)

    def row(self, parts: Sequence[Box], gap: float = 0) -> Box:
        return boxes.row(parts, gap * self.em, mirrored=self.mirrored)

    def stack(self, parts: Sequence[Box], gap: float = 0.35) -> Box:
        return boxes.stack(parts, gap * self.em, mirrored=self.mirrored)

    def flow(self, parts: Sequence[Box], width: float, gap: float, leading: float = 0.4) -> Box:
        return boxes.flow(parts, width, gap * self.em, leading * self.em, mirrored=self.mirrored)


class QuestionPrinter(Printer):
    def columns(self) -> int:
        """How many like it fit side by side."""
        question, needed = self.task.question, math.inf
        if self.task.form is Form.TYPED and not question.speak:
            if is_word(question) and not (question.picture or question.explanation):
                return 2
            if question.picture and len(question.prompt) <= _SHORT_PROMPT:
                across, down = self.pictures.size_of(question.picture)
                needed = math.inf if across > 1.55 * down else self._answer_width()
            elif term := bare_sum(question):
                needed = self.text(f"{term} =").width + 0.4 * self.em + self._answer_width()
            elif not question.picture and len(question.prompt) <= _SHORT_PROMPT:
                return 2 if self._fits_beside(column_width(2) - self.indent) else 1
        return next((n for n in (3, 2) if needed + self.indent <= column_width(n)), 1)

    @property
    def picture_beside(self) -> str:
        """Its picture, if the rest is narrow enough to stand beside that."""
        question = self.task.question
        is_narrow = self.task.form in (Form.CHOICE, Form.TYPED) and not question.option_pictures
        return question.picture if is_narrow else ""

    def picture(self) -> Box:
        return self.pictures.box(self.task.question.picture, 20 * self.em, 11.5 * self.em, 0)

    def without_picture(self) -> "QuestionPrinter":
        question = replace(self.task.question, picture="")
        return replace(self, task=replace(self.task, question=question))

    def body(self, width: float) -> Box:
        question = self.task.question
        if not question.picture:
            return self._asked(width)
        if self.task.form is Form.TYPED and self.columns() > 1:
            picture = self.pictures.box(question.picture, width, 8.5 * self.em, self.em)
            lines = self._lines(width)
            return self.stack([picture._replace(height=8.5 * self.em), self._prompt(width), lines])
        return self.stack([self._prompt(width), self.picture(), self._answer(width)])

    def _asked(self, width: float) -> Box:
        question = self.task.question
        if self.task.form is Form.TYPED and not is_word(question) and self._fits_beside(width):
            term = bare_sum(question)
            prompt = self.text(f"{term} =") if term else self._prompt(width)
            blank = min(width - prompt.width - 0.4 * self.em, 9 * self.em if term else math.inf)
            return self.row([prompt, rule(blank, 1.6 * self.em)], 0.4)
        return self.stack([self._prompt(width), self._answer(width)])

    def _fits_beside(self, width: float) -> bool:
        """Whether the prompt leaves room for the answer on its line."""
        term, question = bare_sum(self.task.question), self.task.question
        prompt = self.text(f"{term} =" if term else question.prompt)
        room = width - prompt.width - 0.4 * self.em + 0.001
        least = self._answer_width() if term else max(self._answer_width(), 8 * self.em)
        return room >= least and "\n" not in question.prompt and not question.speak

    def _answer_width(self) -> float:
        letters = len(without_formulas(self.task.question.answer))
        return max(4, letters * _HANDWRITING) * self.em

    def _prompt(self, width: float) -> Box:
        _, question = self.translator, self.task.question
        prompt = self.text(question.explanation if is_word(question) else question.prompt, width)
        if not question.speak:
            return prompt
        return self.stack([self.note(_("Listen to your teacher."), width), prompt], 0)

    def _answer(self, width: float) -> Box:
        _, pieces = self.translator, self.task.pieces
        match self.task.form:
            case Form.CHOICE:
                return self._grid([self._letter(piece) for piece in pieces], width)
            case Form.TYPED:
                return self._jumble(width) if pieces else self._lines(width)
            case Form.SENTENCE:
                hint = _("Make a sentence of these words.")
                if self.task.question.extra or self.task.question.answers[1:]:
                    hint = _("Make a sentence of these words. You may not need them all.")
                parts = [self._word_cards(width), self._lines(width)]
            case Form.ORDER:
                square = framed(Box(1.7 * self.em, 1.7 * self.em, 1.15 * self.em))
                hint = _("Number them in the right order.")
                parts = [self._grid([square] * len(pieces), width)]
            case Form.GROUPS:
                hint = _("Write each letter into its group.")
                parts = [self._grid([*map(self._letter, pieces)], width), self._bins(width)]
        return self.stack([self.note(hint, width), *parts])

    def _jumble(self, width: float) -> Box:
        """A long word is hard to find, so its first letters are on the line already."""
        letters = clusters(Word("", self.task.question).text)
        start = "".join(letters[: min(3, len(letters) // 5)])
        lines, backwards = self._lines(width), runs_backwards(self.task.question.answer)
        begun = [(0.0, 0.0, lines), (0.0, 0.45 * self.em, self.text(start, width))]
        jumbled = self.text("  /  ".join(self.task.pieces), width)
        return self.stack([jumbled, boxes.together(begun, mirrored=backwards)], 0)

    def _lines(self, width: float) -> Box:
        """Lines of one length, so that they do not tell how long the answer is."""
        count = math.ceil(self._answer_width() / width - 0.001)
        return self.stack([rule(width, (2.1 if n else 1.8) * self.em) for n in range(count)], 0)

    def _word_cards(self, width: float) -> Box:
        """They run as their sentence does. The other way round, a shuffle could spell it out."""
        cards = [self._card(self.text(piece, width - self.em)) for piece in self.task.pieces]
        backwards = runs_backwards(self.task.question.answer)
        return boxes.flow(cards, width, 0.5 * self.em, 0.4 * self.em, mirrored=backwards)

    def _card(self, content: Box) -> Box:
        return framed(content, 0.4 * self.em, 0.25 * self.em)

    def _letter(self, piece: str) -> Box:
        """In a ring, to be ticked."""
        letter, size = self.note(letter_of(self.task, piece), math.inf), 1.35 * self.em
        middle = (size - letter.width) / 2, (size - letter.height) / 2 - 0.05 * self.em
        ring = boxes.together([(*middle, letter)], size)._replace(height=size, baseline=self.em)
        return framed(ring, rounding=0.499 * size)

    def _grid(self, marks: Sequence[Box], width: float) -> Box:
        """The pieces, each after its mark, in as many equal columns as leave them whole."""
        pieces, gap = self.task.pieces, 1.0
        before = marks[0].width + 0.4 * self.em
        is_pictured = self.task.question.picture_of
        natural = (6 * self.em if is_pictured(p) else self.text(p).width for p in pieces)
        widest = before + max(natural)
        counts = {2: (4, 2), 4: (4, 2), 5: (5, 3, 2), 6: (3, 2)}.get(len(pieces), (4, 3, 2))
        count = next((n for n in counts if n * widest + (n - 1) * gap * self.em <= width), 1)
        cell = (width - (count - 1) * gap * self.em) / count
        cells = [
            self.widened(self.row([mark, self.piece(piece, cell - before)], 0.4), cell)
            for mark, piece in zip(marks, pieces, strict=True)
        ]
        return self.flow(cells, width, gap)

    def _bins(self, width: float) -> Box:
        bins = self.task.question.bins
        inner = (width - (len(bins) - 1) * 0.6 * self.em) / len(bins) - 0.8 * self.em
        names = [self.piece(name, inner) for name, _items in bins]
        height = max(name.height for name in names) + 2.6 * self.em
        fields = (self.widened(n, inner)._replace(height=height, baseline=0) for n in names)
        return self.row([*map(self._card, fields)], 0.6)
