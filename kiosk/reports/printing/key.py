"""How a question's solution looks in the teacher's key."""

from dataclasses import dataclass

from kiosk.packs.item_lists import entries_of
from kiosk.packs.model import Form
from kiosk.reports.printing.boxes import Box
from kiosk.reports.printing.pages import column_width
from kiosk.reports.printing.planning import is_word
from kiosk.reports.printing.questions import Printer, letter_of, runs_from_the_right

_THUMBNAIL = 2.6


@dataclass(frozen=True)
class SolutionPrinter(Printer):
    explains: bool = False

    @property
    def mirrored(self) -> bool:
        """The teacher reads all numbers down one edge."""
        return False

    def columns(self) -> int:
        """How many like it fit side by side on a line each."""
        width = self.body(column_width(1)).width + self.indent
        return next((n for n in (4, 3) if width <= column_width(n)), 2)

    def body(self, width: float) -> Box:
        _, question = self.translator, self.task.question
        spoken = question.speak and _("Read aloud: {text}", text=question.speak)
        why = question.explanation if self.explains and not is_word(question) else ""
        parts = [self.text(spoken, width), self._solution(width), self._others(width)]
        return self.stack([*parts, self.note(why, width)], 0.1)

    def _solution(self, width: float) -> Box:
        task, question = self.task, self.task.question
        if task.form is Form.CHOICE:
            return self._labelled(letter_of(task, question.answer), question.answer, width)
        if task.form is Form.ORDER:
            steps = [self._labelled(f"{n}.", s, width) for n, s in enumerate(question.steps, 1)]
            return self.stack(
                [self._bold(self._numbers(question.steps)), self.flow(steps, width, 0.8, 0.1)], 0.1
            )
        if task.form is Form.GROUPS:
            return self.stack([self._bin(name, items, width) for name, items in question.bins], 0.2)
        return self.piece(question.answer, width, _THUMBNAIL)

    def _numbers(self, steps: tuple[str, ...] | list[str]) -> str:
        """What belongs into the squares, in the direction in which they stand on the sheet."""
        left = dict(enumerate(steps, 1))
        numbers = []
        for piece in self.task.pieces:
            numbers.append(number := next((n for n in left if left[n] == piece), 0))
            left.pop(number, None)
        if runs_from_the_right(self.task):
            numbers.reverse()
        return " – ".join(map(str, numbers))

    def _bin(self, name: str, items: tuple[str, ...], width: float) -> Box:
        dealt = (piece for piece in self.task.pieces if piece in items)
        parts = [self._labelled(letter_of(self.task, piece), piece, width) for piece in dealt]
        return self.flow([self.text(f"{name}:", width), *parts], width, 0.7, 0.1)

    def _others(self, width: float) -> Box:
        """What the cabinet accepts as well."""
        _, form, question = self.translator, self.task.form, self.task.question
        others = list(question.answers[1:]) if form in (Form.TYPED, Form.SENTENCE) else []
        if form is Form.ORDER:
            others = [self._numbers(entries_of(other)) for other in question.answers[1:]]
        if form is Form.TYPED:
            ranges = (f"{low} … {high}" for low, high in question.ranges)
            others += (one.replace(".", question.decimal_sign) for one in ranges)
        text = _("Also right: {answers}", answers=" | ".join(others)) if others else ""
        return self.note(text, width)

    def _bold(self, text: str) -> Box:
        return self.setter.text(text, column_width(1), self.style._replace(heavy=True))

    def _labelled(self, label: str, piece: str, width: float) -> Box:
        mark = self._bold(label)
        return self.row([mark, self.piece(piece, width - mark.width - self.em, _THUMBNAIL)], 0.4)
