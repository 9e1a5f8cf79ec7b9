"""A lesson's, quiz's or test's results in words, on the cabinet and on paper alike."""

from kiosk.base.i18n import N_, Translator
from kiosk.base.languages import LANGUAGES
from kiosk.learning.class_quiz import Answering
from kiosk.reports.activity_results import ActivityResults, Score
from kiosk.reports.spreadsheets import local
from kiosk.reports.tally import FEW
from kiosk.reports.wording import percent
from kiosk.storage.pupils.activities import Activity, ActivityKind

_KINDS = {
    ActivityKind.LESSON: N_("Lesson"),
    ActivityKind.QUIZ: N_("Class quiz"),
    ActivityKind.TEST: N_("Practice test"),
}
_LAST = {
    ActivityKind.LESSON: N_("The last lesson"),
    ActivityKind.QUIZ: N_("The last class quiz"),
    ActivityKind.TEST: N_("The last practice test"),
}
_WAYS: dict[str, str] = {
    Answering.CARDS: N_("Answer cards"),
    Answering.HANDS: N_("Show of hands"),
    Answering.JOYSTICKS: N_("Two joysticks"),
}


def kind(activity: Activity, _: Translator) -> str:
    return _(_KINDS[activity.kind])


def as_the_last(activity: Activity, _: Translator) -> str:
    return _(_LAST[activity.kind])


def way(activity: Activity, _: Translator) -> str:
    return _(_WAYS.get(activity.answering, N_("In turns at the cabinet")))


def when(activity: Activity, _: Translator) -> str:
    date = local(activity.date)
    return LANGUAGES[_.language].date_and_time(date) if date else _("Date not known")


def share(score: Score) -> str:
    return "–" if score.share is None else percent(score.share)


def fraction(score: Score) -> str:
    return f"{score.right}/{score.given}" if score.given else "–"


def in_words(score: Score, _: Translator) -> str:
    counted = _("{right} of {answers} right", right=score.right, answers=score.given)
    return counted if score.share is None else f"{counted} ({share(score)})"


def unanswered_title(results: ActivityResults, _: Translator) -> str:
    return _("Shown") if results.is_lesson else _("Not answered")


def again_title(results: ActivityResults, _: Translator) -> str:
    return _("Right on repeats") if results.is_lesson else _("Asked again")


def summary(results: ActivityResults, _: Translator) -> list[str]:
    activity, present = results.activity, len(results.pupils)
    lines = [when(activity, _), way(activity, _)]
    if not (activity.finished or results.is_lesson):
        lines.append(_("Not finished"))
    if results.by_pupil:
        total = present + len(results.absent)
        lines.append(_("Took part: {count} of {total}", count=present, total=total))
    else:
        lines.append(_("Recorded for the class, not for pupils"))
    lines.append(in_words(results.first, _))
    if results.first.given < FEW:
        lines.append(_("Too few answers yet"))
    if results.again.given:
        lines.append(f"{again_title(results, _)}: {fraction(results.again)}")
    return lines


def left_out(results: ActivityResults, _: Translator) -> str:
    """Says why the list of questions is not whole. Empty if it is."""
    if not results.left_out:
        return ""
    if results.is_lesson:
        return _("Easier questions that are not listed: {count}", count=results.left_out)
    return _("Planned questions that nobody answered: {count}", count=results.left_out)


def basis(_: Translator) -> str:
    return _(
        "A share counts the answers given at the first asking, and needs {count} of them."
        " A missing answer is not wrong.",
        count=FEW,
    )
