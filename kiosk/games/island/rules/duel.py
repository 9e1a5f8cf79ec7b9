"""The rules of a duel, and of the way from one trainer to the next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from kiosk.base.controls import ticks
from kiosk.games.island.rules.cast import invited
from kiosk.learning.journal import Save
from kiosk.learning.tutor import Tutor
from kiosk.packs import limits
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Form, TimePressure

GAME = "duel"

PUPIL_HEARTS = 4
TRAINER_BASE_HEARTS = 4
"""Trainer k has this many hearts plus k."""
STREAK = 3
"""Every third right answer in a row hits twice as hard."""

CHOICE_SECONDS = {4: 40, 5: 35, 6: 30, 7: 25, 8: 20}
"""The seconds allowed for a choice, by trainer. The first three trainers have no clock."""

TIERS, TIER_HEARTS, TIER_CLOCK = 5, 2, 0.9
"""Each tier of rematch on the island adds hearts and shortens the clock."""
FEWEST_SECONDS = 10

POINTS_A_HEART_TAKEN = 100
POINTS_A_HEART_KEPT = 100


class Perk(StrEnum):
    BLAZE = "blaze"
    """A streak takes three hearts instead of two."""
    MEND = "mend"
    """A streak gives a heart back."""
    SHIELD = "shield"
    """The first mistake is free."""


def time_limit(
    trainer: int,
    form: Form,
    pressure: TimePressure,
    joystick_characters: int = 0,
    tier: int = 0,
    pieces: int = 0,
) -> int | None:
    """The ticks allowed for an answer, or None if there is no clock."""
    if pressure is TimePressure.OFF or trainer not in CHOICE_SECONDS:
        return None
    seconds = FORM_RULES[form].seconds(CHOICE_SECONDS[trainer], joystick_characters, pieces)
    seconds = max(FEWEST_SECONDS, seconds * TIER_CLOCK**tier)
    return ticks(seconds * (2 if pressure is TimePressure.LONG else 1))


def hearts_of(trainer: int, tier: int = 0) -> int:
    return TRAINER_BASE_HEARTS + trainer + TIER_HEARTS * tier


@dataclass
class Duel:
    pupil_hearts: int
    pupil_full: int
    rival_hearts: int
    rival_full: int
    perk: Perk | None = None
    streak: int = 0
    answers: int = 0
    right: int = 0

    daring: bool = False
    """The pupil wants to take a risk, from the next question on."""
    risking: bool = False
    """The open question is a risk. That is settled before it is drawn."""
    risks: int = 0

    friend: str = ""
    """The id of the creature that has come along."""
    charge: int = 0
    moves_made: int = 0
    lasting: int = 0
    """What is left of the friend's move. Each move counts in its own way."""

    trick: int = 0
    """The number of the trainer whose trick is played."""
    trick_count: int = 0
    trick_stopped: bool = False

    pupil_lead: int = 0
    rival_lead: int = 0
    streak_lead: int = 0
    lost_plain: bool = False
    """These four say how much better the pupil stands than without risks, moves and tricks."""

    @classmethod
    def between(cls, pupil: int, rival: int, full: int = 0, perk: Perk | None = None) -> "Duel":
        """Start a duel with these hearts. `full` is the pupil's maximum, if some are missing."""
        return cls(pupil, full or pupil, rival, rival, perk)

    @property
    def mistakes(self) -> int:
        return self.answers - self.right

    @property
    def next_damage(self) -> int:
        if (self.streak + 1) % STREAK:
            return 1
        return 3 if self.perk == Perk.BLAZE else 2

    @property
    def shielded(self) -> bool:
        return self.perk == Perk.SHIELD and not self.mistakes

    @property
    def flames(self) -> int:
        """The right answers towards the next strong blow."""
        return self.streak % STREAK

    def set_flames(self, flames: int) -> None:
        self.streak = min(flames, STREAK - 1)

    def wound_rival(self, hearts: int) -> None:
        """Only the pupil's own blow can take the last heart."""
        self.rival_hearts = max(1, self.rival_hearts - hearts)

    def heal_rival(self, hearts: int) -> None:
        self.rival_hearts = min(self.rival_full, self.rival_hearts + hearts)

    def heal_pupil(self, hearts: int) -> None:
        self.pupil_hearts = min(self.pupil_full, self.pupil_hearts + hearts)

    def settle_risk(self) -> None:
        """Call it before a question is drawn."""
        self.risking = self.daring

    def answer(self, *, right: bool) -> None:
        """Count an answer with no risk, move or trick."""
        self.count(right=right, hearts=self.next_damage if right else int(not self.shielded))

    def count(self, *, right: bool, hearts: int) -> None:
        """Count an answer whose blow takes these hearts."""
        self.risks += self.risking
        if right:
            self.rival_hearts = max(0, self.rival_hearts - hearts)
            self.right += 1
            self.streak += 1
            if self.perk == Perk.MEND and not self.streak % STREAK:
                self.heal_pupil(1)
        else:
            self.pupil_hearts = max(0, self.pupil_hearts - hearts)
            self.streak = 0
        self.answers += 1

    @property
    def won(self) -> bool:
        return self.rival_hearts == 0

    @property
    def over(self) -> bool:
        return self.won or self.pupil_hearts == 0

    @property
    def stars(self) -> int:
        """Three for a flawless win, two for one mistake, one for any other win."""
        return max(1, 3 - self.mistakes) if self.won else 0

    @property
    def score(self) -> int:
        taken = self.rival_full - self.rival_hearts
        kept = self.pupil_hearts if self.won else 0
        return taken * POINTS_A_HEART_TAKEN + kept * POINTS_A_HEART_KEPT


@dataclass(frozen=True)
class Progress:
    """The best stars against each trainer duelled so far: 0 if every duel was lost."""

    stars: dict[int, int]
    invited: Collection[int] = ()
    """The trainers of the class's current topics."""

    numbers: Sequence[int] = range(1, limits.TRAINERS + 1)
    """The number under which each trainer is saved, which is that of the topic in the file."""
    absent: Mapping[int, int] = field(default_factory=dict)
    """The saved stars of trainers whose topics cannot be heard today."""

    SAVE_VERSION = 1

    @classmethod
    def of(cls, tutor: Tutor) -> "Progress":
        save, numbers = tutor.save_of(GAME), tutor.topic_numbers
        saved = {int(n): best for n, best in (save.state["stars"] if save else {}).items()}
        stars = {k: saved.pop(number) for k, number in enumerate(numbers, 1) if number in saved}
        return cls(stars, invited(tutor), numbers, saved)

    def to_save(self) -> Save:
        stars = {self.numbers[k - 1]: best for k, best in self.stars.items()} | dict(self.absent)
        beaten = sum(1 for best in stars.values() if best)
        state = {"stars": {str(number): best for number, best in stars.items()}}
        return Save(self.SAVE_VERSION, beaten * 100 + sum(stars.values()), state)

    def after(self, trainer: int, duel: Duel) -> "Progress":
        best = max(duel.stars, self.stars.get(trainer, 0))
        return replace(self, stars={**self.stars, trainer: best})

    def has_met(self, trainer: int) -> bool:
        return trainer in self.stars

    def is_unlocked(self, trainer: int) -> bool:
        earned = self.stars.get(trainer - 1) or self.stars.get(trainer)
        return trainer == 1 or trainer in self.invited or bool(earned)

    def next_trainer(self, trainers: int) -> int:
        """The first trainer with the fewest stars, among the invited ones if there are any."""
        return min(
            self.invited or range(1, trainers + 1), key=lambda trainer: self.stars.get(trainer, 0)
        )
