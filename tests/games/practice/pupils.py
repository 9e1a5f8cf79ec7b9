"""A pupil at a human pace, who remembers every solution that has been on the screen."""

from random import Random

from kiosk.base.controls import TICKS_PER_SECOND, Button, ticks
from kiosk.games.practice.scenes.crossing import Crossing
from kiosk.shell.result import Result
from kiosk.ui.autoplay import AutoInput
from kiosk.ui.forms.panel import QuestionPanel

READING = ticks(4)
"""For a question, for a solution and for the result alike."""


class Pupil:
    def __init__(self, room, *, beginner):
        self.room, self.beginner = room, beginner
        self.auto = AutoInput(Random(1), pace=ticks(0.3) // 2)
        self.answers, self.outcomes = 0, []

    def play_set(self):
        auto = self.auto
        while isinstance(scene := self.room.scene, Crossing):
            panel = scene.panel
            if isinstance(panel, QuestionPanel) and panel.asked.is_waiting():
                yield from auto.wait(READING - panel.asked.age)
                if self.beginner and panel.task.new:
                    yield from auto.tap(Button.B)
                else:
                    yield from panel.form.autoplay(auto, right=True)
                self.answers += 1
            elif panel and not isinstance(panel, QuestionPanel):
                yield from auto.wait(READING)
                yield from auto.tap(Button.A)
            else:
                yield from auto.wait(1)
        assert isinstance(scene, Result)
        self.outcomes.append(scene.outcome)
        yield from auto.wait(READING)
        yield from auto.tap(Button.A)

    def answers_a_minute(self, sets):
        start = self.room.cabinet.ticks
        for _ in range(sets):
            self.room.do(self.play_set())
        return self.answers * 60 * TICKS_PER_SECOND / (self.room.cabinet.ticks - start)
