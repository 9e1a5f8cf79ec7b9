"""What a report calls a class quiz and a practice test."""

from collections.abc import Mapping
from typing import ClassVar

from kiosk.base.i18n import N_
from kiosk.learning.class_quiz import CLASS_QUIZ, PRACTICE_TEST, Answering
from kiosk.reports.game_words import GameWords


class QuizWords(GameWords):
    title = N_("Class quiz")
    modes: ClassVar[Mapping[str, str]] = {
        Answering.CARDS: N_("Answer cards"),
        Answering.HANDS: N_("Show of hands"),
        Answering.JOYSTICKS: N_("Teams at the joysticks"),
    }


class PracticeTestWords(QuizWords):
    title = N_("Practice test")


CLASS_WORDS: dict[str, GameWords] = {CLASS_QUIZ: QuizWords(), PRACTICE_TEST: PracticeTestWords()}
