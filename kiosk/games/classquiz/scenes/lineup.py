"""The first screen: who has which card and is in which team, and how to answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from string import digits

import pygame

from kiosk.base.i18n import Translator
from kiosk.engine import palette as p
from kiosk.engine.cached_image import CachedImage
from kiosk.engine.fonts import preloading
from kiosk.engine.text import CENTRE, Style, write
from kiosk.games.classquiz.art.teams import TEAMS, team_badge
from kiosk.games.classquiz.rules.quiz import Quiz
from kiosk.games.classquiz.scenes.board_layout import SIZES
from kiosk.games.classquiz.scenes.roster import draw_pupil, in_card_order, small_face
from kiosk.games.classquiz.scenes.strips import side_by_side
from kiosk.learning.class_quiz import Answering, Classmate
from kiosk.ui import theme
from kiosk.ui.page import BODY

_TITLE = pygame.Rect(BODY.left, theme.MARGIN, BODY.width, 36)
_LISTS = pygame.Rect(BODY.left, 56, BODY.width, 220)
_HOW = pygame.Rect(BODY.left, 278, BODY.width, 42)
_HEADING, _MOST_ROWS = 32, 11


def painting_ahead(pupils: Sequence[Classmate]) -> Iterator[None]:
    """Load the faces for the line-up, and then the large letters for the questions."""
    for place, avatar in enumerate({pupil.avatar for pupil in pupils}):
        small_face(avatar, lit=True)
        small_face(avatar, lit=False)
        if place % 2:
            yield
    yield from preloading(28, heavy=True, at_a_time=16)
    yield from preloading(24, digits + " /%", heavy=True)
    yield from preloading(40, heavy=True)
    yield from preloading(20, heavy=True, at_a_time=16)
    for size in SIZES[:5]:
        yield from preloading(size)


class Lineup:
    def __init__(self, quiz: Quiz, _: Translator) -> None:
        self._quiz, self._ = quiz, _
        self._lists = CachedImage()

    def draw(self, canvas: pygame.Surface, advice: str, tick: int) -> None:
        plan = self._quiz.plan
        title = " · ".join(filter(None, (plan.class_name, plan.pack_title)))
        write(canvas, title, _TITLE, Style(p.GOLD, 28, CENTRE, heavy=True), tick)
        self._lists.draw(canvas, _LISTS, None, self._paint_lists)
        write(canvas, advice, _HOW, Style(p.CREAM, 24, CENTRE))

    def _paint_lists(self, canvas: pygame.Surface) -> None:
        quiz, pupils = self._quiz, in_card_order(self._quiz.plan.pupils)
        if quiz.plan.answering is not Answering.CARDS:
            pupils = [pupil._replace(card=None) for pupil in pupils]
        paint = partial(_paint_pupils, canvas)
        if not quiz.teams[1:]:
            theme.panel(canvas, _LISTS)
            paint(pupils, _LISTS.inflate(-16, -12), 4)
            return
        for team, box in enumerate(side_by_side(_LISTS, len(quiz.teams))):
            name, colour = self._(TEAMS[team].name), TEAMS[team].colour
            theme.panel(canvas, box, theme.DARK._replace(light=colour, shade=colour))
            theme.place(canvas, team_badge(team), topleft=(box.left + 7, box.top + 6))
            heading = pygame.Rect(box.left + 36, box.top + 4, box.width - 42, _HEADING - 2)
            write(canvas, name, heading, Style(colour, 24, heavy=True))
            members = [pupil for pupil in pupils if quiz.team_of[pupil.id] == team]
            rest = pygame.Rect(box.left + 7, heading.bottom, box.width - 12, box.height - 40)
            paint(members, rest, 1 if quiz.teams[2:] else 2)


def _paint_pupils(
    canvas: pygame.Surface, pupils: list[Classmate], area: pygame.Rect, fewest_columns: int
) -> None:
    columns = max(fewest_columns, -(-len(pupils) // _MOST_ROWS))
    rows = max(1, -(-len(pupils) // columns))
    width, pitch = area.width // columns, min(32, area.height // rows)
    for place, pupil in enumerate(pupils):
        column, row = divmod(place, rows)
        box = pygame.Rect(area.left + column * width, area.top + row * pitch, width - 2, pitch)
        draw_pupil(canvas, pupil, box, p.WHITE, lit=True, framed=True)
