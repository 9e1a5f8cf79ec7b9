"""What a teacher has changed about a question on the cabinet, without touching the file."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kiosk.packs.cards import cards_of
from kiosk.packs.forms.groups import bins_in, with_bins
from kiosk.packs.forms.order import with_steps
from kiosk.packs.formula_questions import answerable
from kiosk.packs.item_lists import entries_of
from kiosk.packs.model import Form, Pack, Question


@dataclass(frozen=True)
class Correction:
    suspended: bool = False
    answer: str = ""
    """The answer that replaces the file's main answer."""
    accepted: tuple[str, ...] = ()
    """Further answers that count as right."""

    def of(self, question: Question) -> Question:
        if question.items:
            return self._of_items(question)
        main = self.answer or question.answer
        answers = tuple(dict.fromkeys((main, *question.answers[1:], *self.accepted)))
        # An option that has become the answer changes places with the old answer.
        options = (question.answer if option == main else option for option in question.wrong)
        wrong = tuple(option for option in options if option not in answers)
        forms = tuple(form for form in question.forms if wrong or form is not Form.CHOICE)
        mended = replace(question, answers=answers, wrong=wrong, forms=forms or (Form.TYPED,))
        if not self.answer:
            return mended
        # The same goes for sentence cards. The explanation and ranges belonged to the old answer.
        needed, dropped = (
            cards_of(main),
            [c for c in cards_of(question.answer) if c not in cards_of(main)],
        )
        extra = [card for card in question.extra if card not in needed]
        return replace(
            mended,
            extra=(*extra, *dropped[: len(question.extra) - len(extra)]),
            explanation="",
            ranges=(),
        )

    def _of_items(self, question: Question) -> Question:
        if self.answer and question.steps:
            question = with_steps(replace(question, explanation=""), entries_of(self.answer))
        elif self.answer:
            question = with_bins(replace(question, explanation=""), bins_in(self.answer, question))
        return replace(question, answers=tuple(dict.fromkeys((question.answer, *self.accepted))))


def corrected(pack: Pack, corrections: Mapping[str, Correction]) -> Pack:
    """The pack as it is played. `corrections` are by question id."""

    def playing(questions: tuple[Question, ...]) -> tuple[Question, ...]:
        pairs = ((question, corrections.get(question.id)) for question in questions)
        return tuple(c.of(q) if c else q for q, c in pairs if not (c and c.suspended))

    if not corrections:
        return answerable(pack)
    # An update may leave a topic nothing but suspended questions, and its trainer needs some.
    topics = (replace(t, questions=playing(t.questions) or t.questions) for t in pack.topics)
    groups = (
        replace(g, words=words)
        for g in pack.groups
        if (words := _unsuspended(g.words, corrections))
    )
    mended = replace(pack, topics=tuple(topics), notes=playing(pack.notes), groups=tuple(groups))
    return answerable(mended)


def _unsuspended(
    words: tuple[Question, ...], corrections: Mapping[str, Correction]
) -> tuple[Question, ...]:
    return tuple(word for word in words if not corrections.get(word.id, Correction()).suspended)
