"""The rules of a tug of war."""

from dataclasses import dataclass

from kiosk.base.controls import TICKS_PER_SECOND, ticks

GAME = "versus"

LENGTH, HURRY = ticks(120), ticks(20)
OVERTIME = ticks(30)
"""For a rope that is still in the middle, until it moves."""
PULL, RUN_BONUS, RUN = 6, 2, 3
"""A right answer's pull, and what it gains as the third or later in a row."""
GOAL = 16 * PULL
READING, PRAISE = ticks(0.5), ticks(0.5)
LOCK, LONGER_LOCK, LONGEST_LOCK = ticks(3), ticks(1), ticks(5)
HASTE, HASTY_LOCK = ticks(1.2), ticks(2)
"""A wrong answer that came too soon to have been read costs that much more."""
POINTS, POINTS_A_SECOND = 100, 50
"""For a right answer, and for each second that a winner has to spare."""


@dataclass
class Side:
    answers: int = 0
    right: int = 0
    run: int = 0
    """Right answers in a row, or below zero wrong ones."""
    waiting: int = 0
    """Ticks until the next question."""
    lock: int = 0
    """How long this wait is in all, if it is for a wrong answer."""
    thinking: int = 0
    """Ticks since the question came."""

    @property
    def may_answer(self) -> bool:
        return not self.waiting and self.thinking >= READING


class Match:
    def __init__(self) -> None:
        self.sides = (Side(), Side())
        self.rope = 0
        """Below zero, the left side is ahead."""
        self.ticks_left = LENGTH
        self._first_right = 0

    @property
    def balance(self) -> float:
        return max(-1, min(1, self.rope / GOAL))

    @property
    def winner(self) -> int | None:
        """If even overtime decides nothing, it is whoever was right first."""
        if abs(self.rope) >= GOAL or (self.ticks_left <= 0 and self.rope):
            return int(self.rope > 0)
        return self._first_right if self.ticks_left <= -OVERTIME else None

    def score(self, number: int) -> int:
        spare = max(0, self.ticks_left) // TICKS_PER_SECOND * (self.winner == number)
        return POINTS * self.sides[number].right + POINTS_A_SECOND * spare

    def tick(self) -> None:
        self.ticks_left -= 1
        for side in self.sides:
            side.thinking = 0 if side.waiting else side.thinking + 1
            side.waiting = max(0, side.waiting - 1)

    def answer(self, number: int, *, right: bool, options: int) -> None:
        """A wrong one gives back so much rope that guessing gains nothing on average."""
        side, towards = self.sides[number], 1 if number else -1
        if right and not any(other.right for other in self.sides):
            self._first_right = number
        side.answers, side.right = side.answers + 1, side.right + right
        if right:
            side.run, side.waiting, side.lock = max(0, side.run) + 1, PRAISE, 0
            self.rope += towards * (PULL + RUN_BONUS * (side.run >= RUN))
        else:
            lock = min(LONGEST_LOCK, LOCK + LONGER_LOCK * max(0, -side.run))
            side.waiting = side.lock = lock + HASTY_LOCK * (side.thinking < HASTE)
            side.run = min(0, side.run) - 1
            self.rope -= towards * PULL // max(1, options - 1)
