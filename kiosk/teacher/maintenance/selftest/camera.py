"""The step for the webcam, which only answer cards need."""

from collections.abc import Callable

import pygame

from kiosk.base.answer_cards import NO_OPENCV, CameraState
from kiosk.teacher.camera_preview import NO_PICTURE, SIDE, CameraPreview
from kiosk.teacher.maintenance.selftest.results import Note, State, Step
from kiosk.teacher.maintenance.selftest.step_page import Run, Script, StepPage


class CameraStep(StepPage):
    step = Step.CAMERA
    answers_box = pygame.Rect(SIDE.left, SIDE.bottom - 92, SIDE.width, 92)
    question_box = pygame.Rect(SIDE.topleft, (SIDE.width, SIDE.height - 96))
    answers_side_by_side = False

    def __init__(self, run: Run, done: Callable[[list[Note]], object]) -> None:
        super().__init__(run, done)
        self._cards = run.machine.cards()
        self._preview = CameraPreview(self._cards)
        self._has_seen_a_card = False

    def enter(self) -> None:
        super().enter()
        self._preview.switch_on()

    def cover(self) -> None:
        self._preview.switch_off()

    def leave(self) -> None:
        super().leave()
        self._preview.switch_off()

    def _is_missing(self) -> bool:
        return self._cards.state in (CameraState.UNPLUGGED, CameraState.NOT_INSTALLED)

    def _has_picture(self) -> bool:
        self._preview.update(self.ticks)
        self._has_seen_a_card |= bool(self._preview.seen)
        return self._preview.view is not None

    def script(self) -> Script[None]:
        _ = self.ui.translator
        if self._is_missing():
            answer = yield from self.ask(
                _("Only answer cards need a camera. Does this cabinet have one?"),
                *reversed(self.yes_or_no()),
                unless=lambda: not self._is_missing(),
            )
            if answer == 0:
                text = _("The cabinet has no camera, so it reads no answer cards.")
                self.note(State.ABSENT, text)
                return
            if answer is None and self._is_missing():
                self.note_silence()
                return
        yield from self.ask(_("Waiting for its picture …"), unless=self._has_picture)
        if self._has_picture():
            yield from self._judge_the_picture()
        else:
            self._note_trouble()

    def _judge_the_picture(self) -> Script[None]:
        _ = self.ui.translator
        answer = yield from self.ask(
            _("Hold up an answer card, if you have one. Is the picture sharp and upright?"),
            *self.yes_or_no(),
            unless=lambda: not self._has_picture(),
        )
        if not self._has_picture():
            self._note_trouble()
            return
        remedy = _(
            "The camera’s picture is poor. Take the film off the lens, turn the focus ring, and "
            "mount it upright, facing away from the windows."
        )
        self.conclude(answer, _("The camera gives a good picture."), remedy)
        if self._has_seen_a_card:
            self.note(State.FINE, _("An answer card was recognised."))
        elif answer == 0:
            text = _("No answer card was seen. Print one under Print-outs, and repeat this step.")
            self.note(State.WARNING, text)

    def _note_trouble(self) -> None:
        _, lacks_program = self.ui.translator, self._cards.state is CameraState.NOT_INSTALLED
        self.note(State.FAULT, _(NO_OPENCV if lacks_program else NO_PICTURE))

    def draw_stage(self, canvas: pygame.Surface) -> None:
        self._preview.draw(canvas, self.ui.translator, self.age)
