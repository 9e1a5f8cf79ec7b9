"""Answers by card, and the teacher's entry of those that the camera has missed."""

from collections.abc import Iterator, Sequence

import pygame

from kiosk.base.answer_cards import OPTION_LETTERS, CameraState, CardReader
from kiosk.base.controls import Button, Input, Inputs, ticks
from kiosk.base.i18n import N_
from kiosk.games.classquiz.rules.answers import CardAnswers
from kiosk.games.classquiz.rules.quiz import Closed, Quiz
from kiosk.games.classquiz.scenes.board import draw_letter
from kiosk.games.classquiz.scenes.collecting import Collector
from kiosk.games.classquiz.scenes.controls import DIRECTIONS, Steps
from kiosk.games.classquiz.scenes.roster import Roster
from kiosk.games.classquiz.scenes.strips import STRIP, side_by_side
from kiosk.games.classquiz.sound import effects
from kiosk.ui import sounds, theme
from kiosk.ui.context import UiContext
from kiosk.ui.input_filters import Repeater, pointed_at

CAMERA_NEEDS = {
    CameraState.NOT_INSTALLED: N_(
        "Reading cards is not installed: run install.sh again. B offers a show of hands."
    ),
    CameraState.UNPLUGGED: N_("Plug in the camera. Or press B to change to a show of hands."),
    CameraState.OFF: N_("The camera is starting …"),
    CameraState.STARTING: N_("The camera is starting …"),
    CameraState.FAILED: N_(
        "The camera gives no picture: plug it in again. B offers a show of hands."
    ),
}
_BETWEEN_SOUNDS = ticks(0.1)
_BETWEEN_ENTRIES = 8


class ByCards(Collector):
    advice = N_("Hold up your card, with your letter at the top.")

    def __init__(self, ui: UiContext, quiz: Quiz, steps: Steps, cards: CardReader) -> None:
        super().__init__(ui, quiz, steps)
        self._cards = cards
        self.roster = Roster(quiz.plan.pupils, quiz.team_of if quiz.teams[1:] else None)
        self.top = min(self.roster.top, STRIP.top)
        self._present: set[str] = set()
        self._quiet = self._options = 0
        self._answers, self._repeater = CardAnswers((), 0), Repeater()
        self.cursor: int | None = None
        """The place in the roster of the pupil for whom the teacher is entering an answer."""
        self.awaits_letter = False

    def painting_ahead(self) -> Iterator[None]:
        return self.roster.painting_ahead()

    def open(self, options: int) -> None:
        self._options, self._answers = options, CardAnswers(self.roster.pupils, options)
        self.cursor, self.awaits_letter = None, False
        self.roster.update(())
        self._cards.open_question(options)

    @property
    def answers(self) -> int:
        return len(self._answers.chosen)

    def has_answered(self, pupil: str) -> bool:
        return pupil in self._answers.chosen

    @property
    def count(self) -> str:
        return f"{self.answers} / {len(self.roster.pupils)}"

    @property
    def is_entering(self) -> bool:
        return self.cursor is not None

    @property
    def notice(self) -> str:
        _ = self._ui.translator
        if self.cursor is not None:
            name = self.roster.pupils[self.cursor].name
            if self.awaits_letter:
                return _("{name}: push the way that the answer’s arrow points.", name=name)
            return _("Enter an answer for {name}", name=name)
        need = CAMERA_NEEDS.get(self._cards.state)
        return _(need) if need else ""

    def update(self, inputs: Inputs, step: Button) -> bool:
        self._answers.take(self._cards.readings)
        self._quiet += 1
        if self.roster.update(self._answers.chosen) and self._quiet >= _BETWEEN_SOUNDS:
            self._quiet = 0
            self._ui.audio.play(effects.CARD_READ)
        pad = inputs.pad
        if not self.awaits_letter and (place := self.roster.pointed_at(pad)) is not None:
            self._go_to(place, forwards=True, letter=True)
        elif self.cursor is not None and Button.B in pad.pressed:
            self._go_to(self.cursor if self.awaits_letter else None, forwards=False)
        elif self.cursor is not None:
            (self._take_letter if self.awaits_letter else self._pick)(self.cursor, pad, step)
        elif step is Button.DOWN and self.roster.pupils:
            self._go_to(self._likeliest_missing(after=-1) or 0, forwards=True)
        else:
            return step in (Button.A, Button.RIGHT)
        return False

    def _go_to(self, cursor: int | None, *, forwards: bool, letter: bool = False) -> None:
        self._ui.audio.play(sounds.CONFIRM if forwards else sounds.BACK)
        self.cursor, self.awaits_letter, self._repeater = cursor, letter, Repeater()
        if cursor is None:
            self._steps.ignore_for()
        else:
            self._steps.ignore_for(_BETWEEN_ENTRIES)

    def _likeliest_missing(self, after: int) -> int | None:
        """Whoever has answered before is surely in the room."""
        missing = [
            (pupil.id not in self._present, place)
            for place, pupil in enumerate(self.roster.pupils)
            if place > after and not self.has_answered(pupil.id)
        ]
        return min(missing)[1] if missing else None

    def neighbour(self, place: int, dx: int, dy: int) -> int:
        """Sideways the cursor leaps to whoever has no reading. Up and down it reaches anybody."""
        pupils, answers = self.roster.pupils, self._answers
        count, columns = len(pupils), self.roster.columns
        if dy:
            by_column = sorted(range(count), key=lambda n: n % columns)
            return by_column[(by_column.index(place) + dy) % count]
        onwards = [(place + dx * n) % count for n in range(1, count)]
        unread = (
            n
            for n in onwards
            if pupils[n].id in answers.entered or not self.has_answered(pupils[n].id)
        )
        return next(unread, (place + dx) % count)

    def _pick(self, cursor: int, pad: Input, step: Button) -> None:
        if step is Button.A and not pad.pointer:
            self._go_to(cursor, forwards=True, letter=True)
        elif not self._steps.are_ignored and any(move := self._repeater.step(pad)):
            self._ui.audio.play(sounds.MOVE)
            self.cursor = self.neighbour(cursor, *move)

    def _take_letter(self, cursor: int, pad: Input, step: Button) -> None:
        pupil, typed = self.roster.pupils[cursor].id, pad.text[:1].upper()
        if step in DIRECTIONS[: self._options]:
            self._answers.enter(pupil, DIRECTIONS.index(step))
        elif (tapped := pointed_at(side_by_side(STRIP, self._options), pad)) is not None:
            self._answers.enter(pupil, tapped)
        elif typed and typed in OPTION_LETTERS[: self._options]:
            self._answers.enter(pupil, OPTION_LETTERS.index(typed))
        elif step is Button.A and not pad.pointer:
            self._answers.withdraw(pupil)
        else:
            if step:
                self._ui.audio.play(sounds.DENIED)
            return
        # Without a camera, the teacher goes through the whole class.
        goes_on = self._cards.state is not CameraState.READING
        self._go_to(self._likeliest_missing(after=cursor) if goes_on else None, forwards=True)

    def close(self, ticks: int) -> Closed:
        self._present.update(self._answers.chosen)
        return self._quiz.close_for_pupils(self._answers.chosen, ticks)

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        if self.awaits_letter:
            hints = (theme.STICK, _("Answer")), (theme.A, _("No answer")), (theme.B, _("Back"))
        elif self.is_entering:
            hints = (theme.STICK, _("Choose")), (theme.A, _("OK")), (theme.B, _("Back"))
        else:
            return [theme.Hint(theme.A, _("Close")), theme.Hint("arrow_down", _("Enter by hand"))]
        return [theme.Hint(*hint) for hint in hints]

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.awaits_letter:
            self.roster.draw(canvas, self.cursor)
            return
        for option, box in enumerate(side_by_side(STRIP, self._options)):
            draw_letter(canvas, option, box, with_arrow=True)
