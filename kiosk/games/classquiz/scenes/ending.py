"""The result, as the whole class sees it. It names no pupil."""

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette as p
from kiosk.engine.motion import arc
from kiosk.engine.scenes import SCREEN
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.rules.quiz import Quiz, QuizOutcome
from kiosk.games.classquiz.rules.teams import leaders
from kiosk.games.classquiz.scenes.strips import draw_standings
from kiosk.ui import theme
from kiosk.ui.art.icons import icon

STAR_TICKS = (20, 40, 60)
_CARD = pygame.Rect(150, 74, 340, 108)
_STANDINGS = pygame.Rect(60, 186, 520, 52)
_MESSAGE = pygame.Rect(60, 90, 520, 150)


def draw_result(
    canvas: pygame.Surface, _: Translator, quiz: Quiz, outcome: QuizOutcome, age: int
) -> None:
    theme.panel(canvas, _CARD)
    upper = _CARD.inflate(-20, 0).move_to(top=_CARD.top + 8, height=58)
    if outcome.won:
        for n, due in enumerate(STAR_TICKS):
            earned = n < outcome.stars and age >= due
            hop = round(12 * arc(age - due, 14)) * earned
            centre = SCREEN.centerx + (n - 1) * 64, upper.centery - hop
            theme.place(canvas, icon("big_star" if earned else "big_star_empty"), center=centre)
    else:
        words = _("Every blow counted. Next time you will know more!")
        write(canvas, words, upper, Style(p.CREAM, 20, CENTRE))
    if quiz.may_show_total and quiz.has_kept_back:
        total = _("About {percent} % right", percent=max(10, 10 * round(10 * quiz.total.share)))
    elif quiz.may_show_total:
        total = _("{right} of {answers} right", right=outcome.right, answers=outcome.answers)
    else:
        total = _("Thank you for playing!")
    line = upper.move_to(top=upper.bottom, height=35)
    write(canvas, total, line, Style(p.WHITE, 28, CENTRE, heavy=True))
    if quiz.teams[1:]:
        percents = [team.percent(final=True) for team in quiz.teams]
        draw_standings(canvas, _, _STANDINGS, percents, leaders(quiz.teams))


def draw_message(canvas: pygame.Surface, heading: str, text: str) -> None:
    theme.panel(canvas, _MESSAGE)
    upper = _MESSAGE.inflate(-24, 0).move_to(top=_MESSAGE.top + 10, height=50)
    write(canvas, heading, upper, Style(p.GOLD, 40, CENTRE, heavy=True))
    write(canvas, text, upper.move_to(top=upper.bottom, height=80), Style(size=24, across=CENTRE))
