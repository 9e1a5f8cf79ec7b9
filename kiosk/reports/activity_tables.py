"""The lists of results of all class quizzes and practice tests, as two tables."""

from collections.abc import Iterable, Iterator

from kiosk.base.i18n import Translator
from kiosk.packs.item_lists import BETWEEN
from kiosk.packs.labels import labels_of
from kiosk.packs.plain_formulas import without_formulas
from kiosk.reports import activity_words as words
from kiosk.reports.activity_results import ActivityResults, Score, answered_activities, results_of
from kiosk.reports.figures import Cohort
from kiosk.reports.spreadsheets import local
from kiosk.reports.table_shape import DATE, FIGURE, NAME, SENTENCE, WORD, Row, Table
from kiosk.storage.database import Database
from kiosk.storage.pupils.activities import ActivityKind


def activity_tables(database: Database, cohorts: Iterable[Cohort], _: Translator) -> list[Table]:
    """Each has its number in the corner, as a date may be unknown."""
    pupils: list[Row] = []
    questions: list[Row] = []
    for cohort in cohorts:
        held = answered_activities(database, cohort.id)
        for later, activity in enumerate(held):
            if activity.kind is ActivityKind.LESSON:
                continue
            results = results_of(database, activity)
            which = (cohort.name, len(held) - later, words.kind(activity, _), local(activity.date))
            what = (*which, results.pack, words.way(activity, _))
            pupils += ((*what, *row) for row in _pupil_rows(results))
            questions += ((*what, *row) for row in _question_rows(results, _))
    if not questions:
        return []
    first = [(_("Class"), WORD), (_("No."), FIGURE), (_("Kind"), WORD), (_("Date"), DATE)]
    first += [(_("Pack"), NAME), (_("Answered by"), DATE)]
    titles = (_("Right"), _("Wrong answers"), _("Not answered"), _("Right of those given (%)"))
    scores = [(title, FIGURE) for title in (*titles, _("Asked again"), _("Right when asked again"))]
    of_pupils = [*first, (_("Name"), NAME), (_("Took part"), FIGURE), *scores]
    of_pupils += [(_("Right of all questions (%)"), FIGURE), (_("Wrong at questions"), NAME)]
    of_questions = [*first, (_("Question no."), FIGURE), (_("Question"), SENTENCE)]
    of_questions += [(_("Right answer"), NAME), *scores]
    of_questions += [(_("Commonest wrong answer"), NAME), (_("Times given"), FIGURE)]
    return [
        Table("results", _("Results"), of_pupils, lambda: iter(pupils), len(pupils)),
        Table(
            "results-by-question",
            _("Results by question"),
            of_questions,
            lambda: iter(questions),
            len(questions),
            wraps=True,
        ),
    ]


def _scores(first: Score, again: Score) -> Row:
    share = 100.0 * first.right / first.given if first.given else None
    return *first, share, again.given, again.right


def _pupil_rows(results: ActivityResults) -> Iterator[Row]:
    for name, first, again, missed in results.pupils:
        of_all = 100.0 * first.right / sum(first)
        yield name, True, *_scores(first, again), of_all, BETWEEN.join(map(str, missed))
    for name in results.absent:
        yield name, False, *_scores(Score(unanswered=len(results.questions)), Score()), None, ""


def _question_rows(results: ActivityResults, _: Translator) -> Iterator[Row]:
    labels = labels_of((one.question for one in results.questions), _)
    for number, question, first, again, wrong in results.questions:
        text, times = wrong or ("", None)
        asked = map(without_formulas, (labels[question.id], question.answer))
        yield number, *asked, *_scores(first, again), without_formulas(text), times
