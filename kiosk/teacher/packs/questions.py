"""A pack's questions one by one, and a teacher's corrections to them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kiosk.packs import limits
from kiosk.packs.corrections import Correction
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Form, Pack, Question
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import load_corrections, store_correction, wrong_answers
from kiosk.storage.packs.library import Listing
from kiosk.teacher.navigator import Navigator
from kiosk.ui.art.icons import icon
from kiosk.ui.grouped_menu import Group
from kiosk.ui.menu import Item

_A_GROUP = 40
_MOST_GIVEN = 30
_CARD_LETTERS = 70


class Questions:
    def __init__(self, nav: Navigator, store: Store, listing: Listing) -> None:
        self._nav = nav
        self._store = store
        self._listing = listing
        self._corrections: dict[str, Correction] = {}
        self._chapters: list[tuple[str, tuple[Question, ...]]] = []

    def open(self) -> None:
        nav = self._nav

        def load() -> tuple[Pack, dict[str, Correction]]:
            pack = self._store.library.load(self._listing.revision)
            return pack, load_corrections(self._store.database, pack)

        def show(loaded: tuple[Pack, dict[str, Correction]]) -> None:
            _, (pack, self._corrections) = nav.translator, loaded
            self._chapters = list(pack.chapters())
            if pack.notes:
                self._chapters.append((_("Notes"), pack.notes))
            self._all = [question for _title, questions in self._chapters for question in questions]
            nav.grouped_menu(pack.title, self._groups)

        nav.fetch(load, show)

    def _groups(self) -> list[Group]:
        groups = []
        for title, questions in self._chapters:
            for first in range(0, len(questions), _A_GROUP):
                cards = list(map(self._card, questions[first : first + _A_GROUP]))
                groups.append(Group(f"{first + 1}… {title}" if first else title, cards))
        return groups

    def _correction(self, question: Question) -> Correction:
        return self._corrections.get(question.id, Correction())

    def _card(self, question: Question) -> Item:
        correction = self._corrections.get(question.id)
        mark = None
        if correction:
            mark = icon("cross") if correction.suspended else icon("wrench", 1)
        answer = correction.of(question).answer if correction else question.answer
        prompt = (
            question.prompt
            if len(question.prompt) <= _CARD_LETTERS
            else question.prompt[:_CARD_LETTERS] + "…"
        )
        return Item(
            prompt,
            partial(self._of_question, question),
            mark,
            answer if question.forms else "",
            question.id,
        )

    def _of_question(self, question: Question) -> None:
        _, nav = self._nav.translator, self._nav

        def leaf(step: int) -> None:
            nonlocal question
            place = next(n for n, other in enumerate(self._all) if other is question)
            question = self._all[(place + step) % len(self._all)]

        def items() -> list[Item]:
            correction = self._correction(question)
            label = _("Ask it again") if correction.suspended else _("Suspend it")
            rows = [
                Item(_("Next question"), partial(leaf, 1), icon("play"), turn=leaf),
                Item(
                    label,
                    partial(self._suspend, question),
                    icon("tick" if correction.suspended else "cross"),
                ),
            ]
            if question.forms:
                rows += [
                    Item(
                        _("Correct the answer"),
                        partial(self._with_given, question, correcting=True),
                        icon("wrench"),
                    ),
                    Item(
                        _("Accept a pupil’s answer"),
                        partial(self._with_given, question, correcting=False),
                        icon("group"),
                    ),
                ]
            if correction.answer or correction.accepted:
                undo = partial(
                    self._ask,
                    question,
                    Correction(correction.suspended),
                    _("Back to the file’s answer?"),
                    question.answer,
                )
                rows.append(Item(_("Undo the corrections"), undo, icon("again")))
            return rows

        def heading() -> str:
            return _("Line {line} of the file", line=question.line)

        self._page = nav.menu(heading, items, note=lambda: self._preview(question))

    def _preview(self, written: Question) -> str:
        _, correction = self._nav.translator, self._correction(written)
        if not written.forms:
            if correction.suspended:
                return written.prompt + "\n\n" + _("Suspended")
            return written.prompt
        question = correction.of(written)
        wrong = question.wrong + question.extra
        parts = (
            _("Suspended") if correction.suspended else "",
            question.prompt,
            _("Right: {answers}", answers=" | ".join(question.answers)),
            _("Wrong: {answers}", answers=" | ".join(wrong)) if wrong else "",
            question.explanation,
            "(" + ", ".join(_(FORM_RULES[form].label) for form in question.forms) + ")",
        )
        return "\n\n".join(filter(None, parts))

    def _keep(self, question: Question, new: Correction) -> None:
        nav = self._nav
        self._corrections[question.id] = new
        if new == Correction():
            del self._corrections[question.id]
        job = partial(store_correction, self._store.database, self._listing.key, question, new)
        nav.apply(job, partial(nav.back_to, self._page))

    def _suspend(self, question: Question) -> None:
        _, correction = self._nav.translator, self._correction(question)
        chapter = next(questions for _title, questions in self._chapters if question in questions)
        others = any(q.id != question.id and not self._correction(q).suspended for q in chapter)
        if correction.suspended or others:
            self._keep(question, replace(correction, suspended=not correction.suspended))
        else:
            self._nav.read(
                _("Suspend it"), _("A topic needs at least one question. Hide the pack instead.")
            )

    def _ask(self, question: Question, new: Correction, heading: str, text: str) -> None:
        _ = self._nav.translator
        warning = _("The stored answers to this question are judged again.")
        self._nav.confirm(
            heading, f"{text}\n\n{warning}", _("Yes"), partial(self._keep, question, new)
        )

    def _with_given(self, question: Question, *, correcting: bool) -> None:
        job = partial(
            wrong_answers, self._store.database, self._listing.key, question.id, _MOST_GIVEN
        )
        self._nav.fetch(job, partial(self._correct if correcting else self._accept, question))

    def _times(self, count: int) -> str:
        _ = self._nav.translator
        return _("Given {count}×", count=count) if count else ""

    def _accept(self, question: Question, given: Sequence[tuple[str, int]]) -> None:
        _, correction = self._nav.translator, self._correction(question)
        items = []
        for text, count in given:
            new = replace(correction, accepted=(*correction.accepted, text))
            items.append(
                Item(
                    text,
                    partial(self._ask, question, new, _("Count this as right too?"), text),
                    detail=self._times(count),
                )
            )
        if items:
            self._nav.menu(
                _("Accept a pupil’s answer"), lambda: items, note=partial(self._preview, question)
            )
        else:
            self._nav.read(
                _("Accept a pupil’s answer"), _("Nobody has given a wrong answer to this question.")
            )

    def _correct(self, question: Question, given: Sequence[tuple[str, int]]) -> None:
        _, nav, correction = self._nav.translator, self._nav, self._correction(question)
        now = correction.of(question)

        def propose(text: str) -> str | None:
            if Form.SENTENCE in now.forms and not 1 < len(text.split()) <= limits.SENTENCE_CARDS:
                return _("A sentence needs 2 to {limit} words.", limit=limits.SENTENCE_CARDS)
            new = replace(correction, answer="" if text == question.answer else text)
            self._ask(question, new, _("Make this the answer?"), text)
            return None

        letters = "".join(other.answer for other in self._all)
        write = partial(
            nav.write,
            _("Correct the answer"),
            now.answer,
            limits.ANSWER,
            propose,
            note=now.prompt,
            extras=letters,
        )
        candidates = dict.fromkeys(now.wrong, 0) | dict(given)
        items = [Item(_("Type it"), write, icon("wrench"))]
        items += [
            Item(text, partial(propose, text), detail=self._times(count))
            for text, count in candidates.items()
        ]
        nav.menu(_("Correct the answer"), lambda: items, note=partial(self._preview, question))
