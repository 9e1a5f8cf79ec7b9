"""Every screen of the class quiz, with the longest texts and the largest class."""

from dataclasses import replace

import pygame
import pytest

from kiosk.base.answer_cards import CameraState
from kiosk.base.controls import Button
from kiosk.base.i18n import translator
from kiosk.base.languages import LANGUAGES
from kiosk.engine.scenes import SCREEN
from kiosk.games.classquiz.scenes.menu import QuizMenu
from kiosk.games.classquiz.scenes.quiz import QuizScene
from kiosk.games.classquiz.scenes.view import Phase
from kiosk.learning.class_quiz import Answering
from kiosk.packs.model import Form, Question
from tests import flags
from tests.classroom import written_by
from tests.games.classquiz.quizzing import Lesson, choices, classmates, plan_for
from tests.sweep import long, shows, sweep


def choice(prompt, answer, *wrong, **more):
    return Question(prompt, (answer,), (Form.CHOICE,), wrong, **more)


LONGEST = choice(long(600), long(300), *(long(300, c) for c in "xyz"), explanation=long(600))
USUAL = choice(
    "Which gas do plants take from the air to make sugar?",
    *("Carbon dioxide", "Oxygen", "Nitrogen", "Water vapour"),
    explanation="With light, a leaf turns carbon dioxide and water into sugar and oxygen.",
)
ARABIC = choice("ما هي عاصمة مصر؟", "القاهرة", "بغداد", "دمشق")
FORMULA = choice(r"What is \(\frac{1}{2}+\frac{1}{4}\)?", r"\(\frac{3}{4}\)", r"\(\frac{2}{6}\)")


@shows(QuizScene, QuizMenu)
def with_cards(room, language):
    _, pupils = translator(language), classmates(40, ["W" * 24, long(24)])
    tasks = choices(3, [LONGEST, USUAL, replace(USUAL, picture="lost")])
    lesson = Lesson(room, plan_for(pupils, tasks, title=long(600), teams=4))
    yield "lineup"
    for trouble in (CameraState.NOT_INSTALLED, CameraState.FAILED):
        lesson.cards.trouble = trouble
        yield "lineup-without-camera"
    lesson.to_question()
    for trouble in (CameraState.NOT_INSTALLED, CameraState.FAILED, CameraState.UNPLUGGED, None):
        lesson.cards.trouble = trouble
        yield "camera"
    lesson.step()
    yield "nobody"
    room.press(Button.B)
    lesson.hold_up(dict.fromkeys(range(3, 40), 0))
    lesson.step(Button.DOWN)
    yield "picking"
    lesson.step()
    yield "letter"
    lesson.step(Button.UP)
    lesson.step(Button.B)
    yield "menu"
    room.pick(_("End the quiz"))
    yield "ending"
    room.press(Button.B)
    lesson.step()
    yield "spread"
    lesson.step()
    yield "solution"
    lesson.answer(30, 10)
    lesson.until(Phase.ACT)
    yield "blows"
    lesson.until(Phase.LEFT_OUT)
    yield "left-out"
    lesson.choose(_("End the quiz"), _("Yes, end now"))
    lesson.until(Phase.RESULT)
    yield "result"


@shows(QuizScene)
def without_cards(room, language):
    _ = translator(language)
    lesson = Lesson(room, plan_for(28, choices(1, [ARABIC]), Answering.HANDS, teams=2))
    yield "lineup"
    lesson.to_question()
    yield "hands"
    lesson.step()
    lesson.step(Button.RIGHT)
    yield "counting"
    lesson = Lesson(room, plan_for(28, choices(1, [USUAL]), Answering.JOYSTICKS))
    yield "lineup"
    lesson.to_question().step(Button.UP)
    yield "joysticks"
    lesson.step()
    yield "one-team"
    lesson = Lesson(room, plan_for(28, choices(1, [USUAL]), is_test=True))
    yield "lineup"
    lesson.to_question().hold_up(dict.fromkeys(range(1, 29, 2), 0))
    yield "test"
    lesson.step()
    yield "test-over"
    lesson.step()
    yield "review"


@shows(QuizScene)
def with_media(room, _language):
    for questions in (flags.NAMING, flags.POINTING, flags.HEARING):
        question = flags.stock(room, questions).questions()[0]
        lesson = Lesson(room, plan_for(28, choices(1, [question]))).to_question()
        written_by(room.cabinet.draw)  # the first drawing asks for the pictures
        room.wait(0.1)
        yield "question"
        lesson.answer(20, 8)
        lesson.step()
        yield "solution"
    lesson = Lesson(room, plan_for(5, choices(1, [FORMULA]))).to_question()
    yield "formula"
    lesson.answer(4, 1)
    yield "spread-of-a-small-class"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", [with_cards, without_cards])
def test_no_text_is_cut_off(room, language, tour):
    sweep(room, language, tour)


def test_no_text_is_cut_off_beside_pictures_and_formulas(room):
    sweep(room, "fr", with_media)


@pytest.mark.parametrize(("question", "scrolls"), [(LONGEST, True), (USUAL, False)])
def test_only_a_text_that_is_too_long_moves(room, question, scrolls):
    Lesson(room, plan_for(28, choices(1, [question]))).to_question()
    canvas, pictures = pygame.Surface(SCREEN.size), set()
    for _ in range(4):
        room.cabinet.draw(canvas)
        pictures.add(pygame.image.tobytes(canvas.subsurface(0, 48, 640, 200), "RGB"))
        room.wait(5)
    assert (len(pictures) > 1) == scrolls


def test_a_usual_question_can_be_read_from_the_back_row(room):
    Lesson(room, plan_for(28, choices(1, [USUAL]))).to_question()
    sizes = {block.text: block.layout.size for block in written_by(room.cabinet.draw)[0]}
    assert sizes[USUAL.prompt] >= 32
    assert {sizes[option] >= 28 for option in (USUAL.answer, *USUAL.wrong)} == {True}
