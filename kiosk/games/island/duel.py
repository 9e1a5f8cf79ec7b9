"""The rules of a duel, and of the way from one trainer to the next."""

from dataclasses import dataclass

from kiosk.controls import ticks
from kiosk.learning.journal import Save
from kiosk.packs.model import Form, TimePressure

GAME = "duel"

PUPIL_HEARTS = 4
TRAINER_BASE_HEARTS = 4
"""Trainer k has k more."""
STREAK = 3
"""Every third right answer in a row hits twice as hard."""

CHOICE_SECONDS = {4: 40, 5: 35, 6: 30, 7: 25, 8: 20}
"""By trainer. The first three have no clock."""
FORM_FACTOR = {Form.CHOICE: 1, Form.TYPED: 1.5, Form.SENTENCE: 2}
JOYSTICK_SECONDS_A_CHARACTER = 1.5
"""About three inputs at a beginner's pace."""

POINTS_A_HEART_TAKEN = 100
POINTS_A_HEART_KEPT = 100


def time_limit(
    trainer: int, form: Form, pressure: TimePressure, joystick_characters: int = 0
) -> int | None:
    """The ticks allowed for an answer, or None if there is no clock."""
    if pressure is TimePressure.OFF or trainer not in CHOICE_SECONDS:
        return None
    seconds = CHOICE_SECONDS[trainer] * FORM_FACTOR[form]
    if form is Form.TYPED:
        seconds += joystick_characters * JOYSTICK_SECONDS_A_CHARACTER
    return ticks(seconds * (2 if pressure is TimePressure.LONG else 1))


def hearts_of(trainer: int) -> int:
    return TRAINER_BASE_HEARTS + trainer


class Duel:
    def __init__(self, trainer: int) -> None:
        self.trainer = trainer
        self.pupil_hearts, self.trainer_hearts = PUPIL_HEARTS, hearts_of(trainer)
        self.streak = self.answers = self.right = 0

    @property
    def next_damage(self) -> int:
        return 2 if (self.streak + 1) % STREAK == 0 else 1

    @property
    def match_point(self) -> bool:
        """The next right answer wins."""
        return self.next_damage >= self.trainer_hearts

    def answer(self, *, right: bool) -> None:
        self.answers += 1
        if right:
            self.trainer_hearts = max(0, self.trainer_hearts - self.next_damage)
            self.right += 1
            self.streak += 1
        else:
            self.pupil_hearts -= 1
            self.streak = 0

    @property
    def won(self) -> bool:
        return self.trainer_hearts == 0

    @property
    def over(self) -> bool:
        return self.won or self.pupil_hearts == 0

    @property
    def stars(self) -> int:
        """Three for a flawless win, two for one mistake, one for any other win."""
        return max(1, 3 - (PUPIL_HEARTS - self.pupil_hearts)) if self.won else 0

    @property
    def score(self) -> int:
        taken = hearts_of(self.trainer) - self.trainer_hearts
        kept = self.pupil_hearts if self.won else 0
        return taken * POINTS_A_HEART_TAKEN + kept * POINTS_A_HEART_KEPT


@dataclass(frozen=True)
class Progress:
    """The best stars against each trainer duelled so far: 0 if every duel was lost."""

    stars: dict[int, int]

    SAVE_VERSION = 1

    @classmethod
    def from_save(cls, save: Save | None) -> "Progress":
        stars = save.state["stars"] if save else {}
        return cls({int(trainer): best for trainer, best in stars.items()})

    def to_save(self) -> Save:
        beaten = sum(1 for best in self.stars.values() if best)
        state = {"stars": {str(trainer): best for trainer, best in self.stars.items()}}
        return Save(self.SAVE_VERSION, beaten * 100 + sum(self.stars.values()), state)

    def after(self, duel: Duel) -> "Progress":
        return Progress(
            {**self.stars, duel.trainer: max(duel.stars, self.stars.get(duel.trainer, 0))}
        )

    def has_met(self, trainer: int) -> bool:
        return trainer in self.stars

    def is_unlocked(self, trainer: int) -> bool:
        return trainer == 1 or bool(self.stars.get(trainer - 1))

    def next_trainer(self, trainers: int) -> int:
        """The first one not yet beaten, or else the one with the fewest stars."""
        return min(range(1, trainers + 1), key=lambda trainer: self.stars.get(trainer, 0))
