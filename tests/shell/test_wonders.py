"""What full class goals add to the title."""

from itertools import combinations

import pygame
import pytest

from kiosk.base import settings
from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.engine.scenes import SCREEN
from kiosk.engine.sprites import blank
from kiosk.learning.wonders import WONDERS, built, wonder_for
from kiosk.shell.attract_slides import GoalSlide
from kiosk.shell.title_wonders import Wonders
from kiosk.storage.preferences import store_setting
from kiosk.storage.pupils.class_goals import Goal, goals
from tests.samples import pack_text
from tests.school import School
from tests.sweep import flaws


def drawn(counts, *, named=True, tick=0):
    wonders, canvas = Wonders(), blank(SCREEN.size)
    for _ in range(80):
        wonders.update([Goal(*one) for one in counts.items()], 1, named=named)
    wonders.draw(canvas, tick)
    wonders.draw_signs(canvas, tick)
    return pygame.image.tobytes(canvas, "RGB")


def test_each_of_thirty_goals_changes_the_title():
    assert len({drawn({"6b": filled}) for filled in range(31)}) == 31


def test_nothing_that_stands_is_lost_when_any_class_fills_a_goal():
    before = built([("5a", 300), ("6b", 500)], 100)
    after = built([("6b", 600), ("4c", 100), ("5a", 399)], 100)
    assert all(set(builders) <= set(after[wonder]) for wonder, builders in before.items())
    assert sum(map(len, after.values())) == 3 + 6 + 1


def test_neighbouring_classes_begin_with_different_wonders():
    for one, other in combinations([year + letter for year in "567" for letter in "abc"], 2):
        assert wonder_for(one, 0) != wonder_for(other, 0)


def test_names_that_do_not_fit_take_turns_and_an_event_shows_none():
    school = {"Dolphins": 10, "Penguins": 10}
    assert drawn(school, named=False) == drawn({"6b": 10}, named=False) != drawn({}, named=False)
    assert drawn(school) == drawn({"Dolphins": 10})
    assert drawn(school, tick=180) == drawn({"Penguins": 10}, tick=180)


def test_the_answer_that_fills_the_goal_builds_at_once_and_repeating_adds_nothing(room):
    store_setting(room.database, settings.GOAL, 100)
    room.stock(pack_text())
    School(room.database).work_for_the_goal(mia := room.enrol("Mia"), 99)
    room.reload()
    room.wait(1)
    assert "Press a button" in room.screen
    counts = []
    for _ in range(4):
        room.open_game(mia)
        room.press(Button.A)
        room.finish_duel()
        room.to_title()
        counts.append(goals(room.database)[0].answers)
        if len(counts) == 1:
            assert "Goal reached by 6b: Dragon kite!" in room.screen
    (right,) = room.database.column("SELECT count(*) FROM answers WHERE correct")
    (questions,) = room.database.column("SELECT count(DISTINCT question) FROM answers")
    assert counts[-1] - 99 == questions < right
    room.restart()
    room.wait(1)
    assert "Press a button" in room.screen


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_each_wonder_fits_the_slide_and_the_news(room, language):
    title = room.scene
    title.ui = title.ui.speaking(language)
    for filled in range(len(WONDERS)):
        slide = GoalSlide(title.ui, [Goal("W" * 8, 100 * filled)] * (1 + filled % 4), 100)
        slide.age = 100
        for steps in (filled + 10, filled + 11):
            title.wonders.update([Goal("W" * 8, steps)], 1, named=True)
        assert [*flaws(slide.draw), *flaws(title.draw)] == []
