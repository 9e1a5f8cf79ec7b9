"""The answers to the open question, as they come in by card or are counted by hand."""

from collections.abc import Mapping, Sequence

from kiosk.learning.class_quiz import Classmate

MOST_HANDS = 99


class CardAnswers:
    """Whichever came last counts: a new reading of the card, or the teacher's entry."""

    def __init__(self, pupils: Sequence[Classmate], options: int) -> None:
        self.chosen: dict[str, int] = {}
        """By pupil's id."""
        self.entered: set[str] = set()
        """Whose answer is the teacher's entry."""
        self._owners = {pupil.card: pupil.id for pupil in pupils if pupil.card is not None}
        self._options = options
        self._read: dict[str, int] = {}

    def take(self, readings: Mapping[int, int]) -> None:
        """A reading stays when the reader loses it."""
        for card, option in readings.items():
            pupil = self._owners.get(card)
            if (
                pupil is not None
                and 0 <= option < self._options
                and self._read.get(pupil) != option
            ):
                self._read[pupil] = self.chosen[pupil] = option
                self.entered.discard(pupil)

    def enter(self, pupil: str, option: int) -> None:
        self.chosen[pupil] = option
        self.entered.add(pupil)

    def withdraw(self, pupil: str) -> None:
        self.chosen.pop(pupil, None)
        self.entered.discard(pupil)


class HandCount:
    """The teacher counts one option after the other, team by team. Every count starts at 0."""

    def __init__(self, teams: int, options: int) -> None:
        self.counts = [[0] * options for _team in range(teams)]
        self.team = self.option = 0

    @property
    def count(self) -> int:
        return self.counts[self.team][self.option]

    def change(self, step: int) -> None:
        self.counts[self.team][self.option] = min(max(self.count + step, 0), MOST_HANDS)

    def can_move(self, step: int) -> bool:
        options = len(self.counts[0])
        return 0 <= self.team * options + self.option + step < len(self.counts) * options

    def move(self, step: int) -> None:
        options = len(self.counts[0])
        self.team, self.option = divmod(self.team * options + self.option + step, options)
