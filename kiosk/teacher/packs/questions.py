"""A pack's questions one by one, and a teacher's corrections to them."""

from collections import UserList
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from kiosk.packs import limits
from kiosk.packs.corrections import Correction
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.item_lists import entries_of
from kiosk.packs.labels import shortened, title_of, what_is_heard
from kiosk.packs.model import Form, Pack, Question
from kiosk.packs.numbers.tolerances import tolerance_entries
from kiosk.reports.figures import with_lent_pictures
from kiosk.session.store import Store
from kiosk.storage.packs.corrections import load_corrections, store_correction, wrong_answers
from kiosk.storage.packs.library import Listing
from kiosk.teacher.close_look import CloseLook, has_media
from kiosk.teacher.navigator import Navigator
from kiosk.teacher.packs.item_mover import ItemMover
from kiosk.teacher.pages import Confirmation
from kiosk.teacher.pictures import NotePictures, picture_item, question_item
from kiosk.ui.art.icons import icon
from kiosk.ui.grouped_menu import Group
from kiosk.ui.menu import Item
from kiosk.ui.page import Action

_A_GROUP = 40
_MOST_GIVEN = 30
_CARD_LETTERS = 70


class _Cards(UserList[Item]):
    """A group's cards, which are made only when it is opened: a pack can have thousands."""

    def __init__(self, card: Callable[[Question], Item], questions: Sequence[Question]) -> None:
        self._card, self._questions = card, questions

    @cached_property
    def data(self) -> list[Item]:  # type: ignore[override]
        return list(map(self._card, self._questions))

    def __getitem__(self, index: Any) -> Any:
        return self.data[index]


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
            self._language, self._chapters = pack.language, list(pack.chapters())
            if pack.notes:
                self._chapters.append((_("Notes"), pack.notes))
            self._all = [question for _title, questions in self._chapters for question in questions]
            nav.grouped_menu(pack.title, self._groups)

        nav.fetch(load, show)

    def _groups(self) -> list[Group]:
        groups = []
        for title, questions in self._chapters:
            for first in range(0, len(questions), _A_GROUP):
                cards = _Cards(self._card, questions[first : first + _A_GROUP])
                groups.append(Group(f"{first + 1}… {title}" if first else title, cards))
        return groups

    def _correction(self, question: Question) -> Correction:
        return self._corrections.get(question.id, Correction())

    def _card(self, question: Question) -> Item:
        correction = self._corrections.get(question.id)
        mark = None
        if correction:
            mark = icon("cross") if correction.suspended else icon("wrench", 1)
        now = self._as_corrected(question)
        return question_item(
            now,
            shortened(title_of(question, self._nav.translator), _CARD_LETTERS),
            partial(self._of_question, question),
            now.answer if question.forms and not now.is_pictured(now.answer) else "",
            mark,
        )

    def _as_corrected(self, question: Question) -> Question:
        correction = self._corrections.get(question.id)
        if not (correction and question.forms):
            return question
        return with_lent_pictures(correction.of(question), self._all, correction.accepted)

    def _pictures(self, question: Question) -> NotePictures:
        now = self._as_corrected(question)
        return NotePictures(now, (*now.answers, *now.wrong))

    def _menu(self, heading: str, items: Sequence[Item], question: Question) -> None:
        self._nav.menu(
            heading,
            lambda: items,
            note=partial(self._preview, question),
            pictures=lambda _index: self._pictures(question),
        )

    def _of_question(self, question: Question) -> None:
        _, nav = self._nav.translator, self._nav

        def place() -> int:
            return next(n for n, other in enumerate(self._all) if other is question)

        def turn_to(number: int, then: Action = bool) -> None:
            nonlocal question
            question = self._all[number % len(self._all)]
            then()

        def leaf(step: int) -> None:
            turn_to(place() + step)

        def look_closely() -> None:
            questions = [*map(self._as_corrected, self._all)]
            nav.open(CloseLook(nav.ui(), questions, self._language, place(), nav.back, turn_to))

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
            if question.has_sound:
                rows.insert(1, Item(_("Listen"), look_closely, icon("sound_2")))
            elif has_media(question):
                rows.insert(1, Item(_("Enlarge"), look_closely, icon("magnifier")))
            # A picture cannot be typed, so only another of the options can take its place.
            if question.items:
                rows.append(
                    Item(_("Correct the answer"), partial(self._move, question), icon("wrench"))
                )
            elif question.forms and (question.wrong or not question.option_pictures):
                correct = partial(self._with_given, question, correcting=True)
                rows.append(Item(_("Correct the answer"), correct, icon("wrench")))
            if question.forms and not question.bins:
                accept = partial(self._with_given, question, correcting=False)
                rows.append(Item(_("Accept a pupil’s answer"), accept, icon("group")))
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

        self._page = nav.menu(
            heading,
            items,
            note=lambda: self._preview(question),
            pictures=lambda _index: self._pictures(question),
        )

    def _preview(self, written: Question) -> str:
        _, correction = self._nav.translator, self._correction(written)
        if not written.forms:
            suspended = [_("Suspended")] if correction.suspended else []
            return "\n\n".join(
                filter(None, (written.prompt, *what_is_heard(written, _), *suspended))
            )
        question = self._as_corrected(written)
        answers, wrong = (
            [text for text in texts if not question.is_pictured(text)]
            for texts in (question.answers, question.wrong + question.extra)
        )
        answers += tolerance_entries(question, question.decimal_sign)
        parts = (
            _("Suspended") if correction.suspended else "",
            question.prompt,
            *what_is_heard(question, _),
            _("Right: {answers}", answers=" | ".join(answers)) if answers else "",
            _("Wrong: {answers}", answers=" | ".join(wrong)) if wrong else "",
            question.explanation,
            "(" + ", ".join(_(FORM_RULES[form].label) for form in question.forms) + ")",
        )
        beside_pictures = question.picture or question.option_pictures
        return ("\n" if beside_pictures else "\n\n").join(filter(None, parts))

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
        _, nav = self._nav.translator, self._nav
        shown = with_lent_pictures(new.of(question), self._all, [text])
        warning = _("The stored answers to this question are judged again.")
        note = warning if shown.is_pictured(text) else f"{_in_words(shown, text)}\n\n{warning}"
        yes = Item(_("Yes"), partial(self._keep, question, new), icon("warning"))
        pictures = NotePictures(shown, [text, *([shown.answer] if shown.items else ())])
        nav.open(
            Confirmation(nav.ui(), self._store, heading, note, yes, nav.back, lambda _: pictures)
        )

    def _with_given(self, question: Question, *, correcting: bool) -> None:
        job = partial(
            wrong_answers, self._store.database, self._listing.key, question.id, _MOST_GIVEN
        )
        self._nav.fetch(job, partial(self._correct if correcting else self._accept, question))

    def _offer(
        self, question: Question, text: str, count: int, take: Callable[[str], object]
    ) -> Item:
        _, shown = self._nav.translator, with_lent_pictures(question, self._all, [text])
        times = _("Given {count}×", count=count) if count else ""
        return picture_item(
            _in_words(question, text), partial(take, text), shown.picture_of(text), times
        )

    def _accept(self, question: Question, given: Sequence[tuple[str, int]]) -> None:
        _, correction = self._nav.translator, self._correction(question)

        def propose(text: str) -> None:
            new = replace(correction, accepted=(*correction.accepted, text))
            if question.option_pictures and question.wrong and not new.of(question).wrong:
                self._nav.read(
                    _("Accept a pupil’s answer"),
                    _("Then every option would be right. Suspend the question instead."),
                )
            else:
                self._ask(question, new, _("Count this as right too?"), text)

        if items := [self._offer(question, text, count, propose) for text, count in given]:
            self._menu(_("Accept a pupil’s answer"), items, question)
        else:
            self._nav.read(
                _("Accept a pupil’s answer"), _("Nobody has given a wrong answer to this question.")
            )

    def _move(self, question: Question) -> None:
        _, correction = self._nav.translator, self._correction(question)

        def propose(answer: str) -> None:
            new = replace(correction, answer="" if answer == question.answer else answer)
            self._ask(question, new, _("Make this the answer?"), answer)

        menu = partial(self._menu, question=question)
        ItemMover(self._nav, correction.of(question), menu, propose).open()

    def _correct(self, question: Question, given: Sequence[tuple[str, int]]) -> None:
        _, nav, correction = self._nav.translator, self._nav, self._correction(question)
        now = correction.of(question)

        def propose(text: str) -> str | None:
            if Form.SENTENCE in now.forms and not 1 < len(text.split()) <= limits.SENTENCE_CARDS:
                return _("A sentence needs 2 to {limit} words.", limit=limits.SENTENCE_CARDS)
            new = replace(correction, answer="" if text == question.answer else text)
            self._ask(question, new, _("Make this the answer?"), text)
            return None

        letters = "".join(other.answer for other in self._all if not other.option_pictures)
        write = partial(
            nav.write,
            _("Correct the answer"),
            now.answer,
            limits.ANSWER,
            propose,
            note=title_of(now, _),
            extras=letters,
        )
        candidates = dict.fromkeys(now.wrong, 0) | dict(given)
        items = [] if question.option_pictures else [Item(_("Type it"), write, icon("wrench"))]
        items += [
            self._offer(question, text, count, propose)
            for text, count in candidates.items()
            if text in now.wrong or not question.option_pictures
        ]
        self._menu(_("Correct the answer"), items, question)


def _in_words(question: Question, answer: str) -> str:
    """An order of pictures is named by their numbers in the right order."""
    if not (question.steps and question.option_pictures):
        return answer
    return " → ".join(
        str(question.steps.index(step) + 1) for step in entries_of(answer) if step in question.steps
    )
