"""One lesson, class quiz or practice test: how it went, each pupil's result, and the questions."""

from functools import partial

import pygame

from kiosk.engine import palette
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.text import RIGHT, Style, write
from kiosk.packs.labels import shortened, title_of, what_is_heard
from kiosk.reports import activity_words as words
from kiosk.reports.activity_results import ActivityResults, QuestionResult
from kiosk.reports.wording import with_times
from kiosk.teacher.close_look import CloseLook, has_media
from kiosk.teacher.navigator import Navigator, first_few
from kiosk.teacher.pictures import NotePictures, question_item
from kiosk.teacher.results.charts import Chart
from kiosk.ui import theme
from kiosk.ui.art.icons import icon
from kiosk.ui.context import UiContext
from kiosk.ui.menu import Item
from kiosk.ui.page import BODY, Action

_INNER = BODY.inflate(-24, -12)
_NAMES, _COLUMN = 160, 66
_TITLE_LETTERS = 56
_TITLE = Style(palette.MIST, 12, RIGHT)
_CACHED = CachedImage()


def show_activity(nav: Navigator, results: ActivityResults) -> None:
    """Its first page names nobody's result, since the class may still be watching."""
    _ = nav.translator
    heading = f"{results.class_name} · {words.kind(results.activity, _)}"
    if not (results.pupils or results.first.given):
        nav.read(heading, _("Nobody has answered a question yet."))
        return

    def list_pupils() -> None:
        nav.open(ResultsChart(nav.ui(), heading, results, nav.back))

    detail = _("The hardest questions") if results.is_lesson else _("In the order of asking")
    items = [Item(_("Questions"), partial(_list_questions, nav, results), icon("books"), detail)]
    if results.pupils:
        items.insert(0, Item(_("Pupils"), list_pupils, icon("group"), _("The list of results")))
    parts = [shortened(results.pack, _TITLE_LETTERS), "\n".join(words.summary(results, _))]
    if results.absent:
        parts.append(_("Gave no answer") + f": {first_few(results.absent)}")
    note = "\n\n".join(filter(None, [*parts, words.left_out(results, _)]))
    nav.menu(heading, lambda: items, note=lambda: note)


def _list_questions(nav: Navigator, results: ActivityResults) -> None:
    _, listed = nav.translator, results.questions

    def details(one: QuestionResult) -> str:
        question = one.question
        answers = [_("Right: {answers}", answers=question.answer)]
        if one.commonest_wrong:
            answers += [_("Commonest wrong answer") + ":", *with_times([one.commonest_wrong])]
        counts = [words.in_words(one.first, _)]
        if one.first.unanswered:
            counts.append(f"{words.unanswered_title(results, _)}: {one.first.unanswered}")
        if one.again.given:
            counts.append(f"{words.again_title(results, _)}: {words.fraction(one.again)}")
        parts = (question.prompt, *what_is_heard(question, _), *map("\n".join, (answers, counts)))
        beside_pictures = question.picture or question.option_pictures
        return ("\n" if beside_pictures else "\n\n").join(filter(None, parts))

    def look_at(place: int) -> None:
        if has_media(listed[place].question):
            questions = [one.question for one in listed]
            nav.open(CloseLook(nav.ui(), questions, results.language, place, nav.back))
        else:
            nav.read(_("Questions"), details(listed[place]))

    def pictures(place: int) -> NotePictures:
        question, wrong = listed[place].question, listed[place].commonest_wrong
        return NotePictures(question, [question.answer, *(wrong[:1] if wrong else ())])

    items = [
        question_item(
            one.question,
            f"{one.number}. {title_of(one.question, _)}",
            partial(look_at, place),
            words.in_words(one.first, _),
        )
        for place, one in enumerate(listed)
    ]
    nav.menu(_("Questions"), lambda: items, notes=[*map(details, listed)], pictures=pictures)


class ResultsChart(Chart):
    """A row for each pupil. Those who gave no answer come last."""

    def __init__(self, ui: UiContext, heading: str, results: ActivityResults, back: Action) -> None:
        self._results = results
        self._names = [*(pupil.name for pupil in results.pupils), *results.absent]
        super().__init__(ui, heading, len(self._names), back)

    def draw_body(self, canvas: pygame.Surface) -> None:
        _CACHED.draw(canvas, BODY, (self, self._first), self._paint)
        for row, top in self.shown():
            ink = palette.WHITE if row < len(self._results.pupils) else palette.MIST
            box = (_INNER.left, top, _NAMES, self.pitch)
            write(canvas, self._names[row], box, Style(ink, 14), self.age)

    def _paint(self, canvas: pygame.Surface) -> None:
        _, results = self.ui.translator, self._results
        self.paint_panel(canvas)
        titles = [_("Right"), _("Wrong answers"), words.unanswered_title(results, _), "%"]
        if results.again.given:
            titles.append(words.again_title(results, _))
        widths = [50, _COLUMN + 6, _COLUMN + 14, 50, _COLUMN + 10][: len(titles)]
        lefts = [_INNER.right - sum(widths[n:]) for n in range(len(titles))]
        for title, left, width in zip(titles, lefts, widths, strict=True):
            write(canvas, title, (left + 4, _INNER.top, width - 4, self.head), _TITLE)
        start, longest = _INNER.left + _NAMES + 6, max(sum(p.first) for p in results.pupils) or 1
        for row, top in self.shown():
            if row >= len(results.pupils):
                box = (start, top, _INNER.right - start, self.pitch)
                write(canvas, _("Gave no answer"), box, Style(palette.MIST, 13))
                continue
            _name, first, again, _missed = results.pupils[row]
            parts = (first.given / longest, palette.ORANGE), (first.right / longest, palette.SKY)
            theme.bar(canvas, (start, top + self.pitch // 2 - 6, lefts[0] - start, 12), *parts)
            texts = (*map(str, first), words.share(first), words.fraction(again))
            for text, left, width in zip(texts, lefts, widths, strict=False):
                write(canvas, text, (left, top, width, self.pitch), Style(size=13, across=RIGHT))
        box = (_INNER.left, _INNER.bottom - 32, _INNER.width - 52, 32)
        write(canvas, words.basis(_), box, Style(palette.MIST, 12, down=1))
