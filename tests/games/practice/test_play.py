"""Practice at the cabinet."""

from random import Random

import pytest

from kiosk.base.controls import Button
from kiosk.base.languages import LANGUAGES
from kiosk.games.practice.art import lanterns
from kiosk.games.practice.game import PRACTICE
from kiosk.games.practice.rules.practice_set import LANTERNS, Light
from kiosk.games.practice.scenes.crossing import Crossing
from kiosk.games.practice.sound import effects
from kiosk.shell.result import Result
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.panel import QuestionPanel
from tests.games.practice.pupils import Pupil
from tests.samples import CHOICES, EXAMPLES, pack_text, trainer, with_single_answers
from tests.sweep import shows, sweep


def sit_down(room, language="en", player=None):
    text = pack_text(trainer(1, CHOICES), header=f"SPIELSPRACHE: {language}\n")
    room.open_game(player, room.stock(text).key, PRACTICE)


def next_question(room):
    while not (isinstance(panel := room.scene.panel, QuestionPanel) and panel.asked.is_waiting()):
        room.tap(Button.A if panel else Button.NONE)


def until(moves, done):
    for move in moves:
        if done():
            return
        yield move


def test_right_shown_and_wrong_differ_in_shape_and_sound(room):
    sit_down(room)
    for act, effect in (
        (room.answer, effects.LIT[0]),
        (room.ask_to_be_shown, effects.STAR),
        (lambda: room.answer(right=False), effects.SPLASH),
    ):
        next_question(room)
        room.audio.heard.clear()
        act()
        room.wait(0.6)
        assert effect in room.audio.heard
    assert room.scene.view.lights[:4] == [Light.LIT, Light.SHOWN, Light.OUT, None]
    assert len({lanterns.painted(light, 0).bounds() for light in (*Light, None)}) == 4


def test_a_set_that_is_left_is_stored_as_unfinished(room):
    sit_down(room, player=room.enrol("Mia"))
    next_question(room)
    room.answer()
    room.press(Button.START)
    room.pick("Leave the game")
    rounds = room.database.run("SELECT game, finished, score FROM rounds").fetchall()
    assert list(map(tuple, rounds)) == [("practice", 0, 100)]


@pytest.mark.parametrize("beginner", [True, False], ids=["beginner", "knows it"])
@pytest.mark.parametrize("name", ["english-6", "science-6"])  # the slowest two
def test_answers_a_minute_at_a_human_pace(room, name, beginner):
    """An order or a sorting is several decisions and one answer, so those are left out."""
    example = next(path for path in EXAMPLES if path.stem == name)
    room.open_game(None, room.stock(with_single_answers(example)).key, PRACTICE)
    pupil = Pupil(room, beginner=beginner)
    assert pupil.answers_a_minute(sets=4) >= 8
    assert [outcome.stars for outcome in pupil.outcomes] == [3] * 4


@shows(Crossing, Result)
def practice(room, language):
    sit_down(room, language, room.enrol("Mia"))
    yield "near-bank"
    scene = room.scene
    for act in (room.answer, room.answer, room.ask_to_be_shown, lambda: room.answer(right=False)):
        next_question(room)
        act()
    room.wait(1.2)
    yield "lanterns"
    moves = PRACTICE.autoplay(room.stage, AutoInput(Random(1), pace=1))
    room.do(until(moves, lambda: scene.kind == "practice-far-bank"))
    room.wait(0.8)
    assert scene.set.lit == LANTERNS
    yield "far-bank"
    room.wait(2.5)
    yield "result"


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_is_cut_off_overlaps_or_nears_the_edge(room, language):
    assert "result" in sweep(room, language, practice)
