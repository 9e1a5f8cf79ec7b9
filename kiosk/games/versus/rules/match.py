"""The rules of a tug of war."""

from dataclasses import dataclass

from kiosk.base.controls import TICKS_PER_SECOND, ticks

GAME = "versus"

LENGTH, HURRY = ticks(120), ticks(20)
OVERTIME = ticks(30)
"""If the rope is in the middle when time is up, play goes on until it moves, at most this long."""
PULL, RUN_BONUS, RUN = 6, 2, 3
"""A right answer pulls by `PULL`, plus `RUN_BONUS` if it is the third or later in a row."""
GOAL = 16 * PULL
READING, PRAISE = ticks(0.5), ticks(0.5)
LOCK, LONGER_LOCK, LONGEST_LOCK = ticks(3), ticks(1), ticks(5)
HASTE, HASTY_LOCK = ticks(1.2), ticks(2)
"""A wrong answer within `HASTE` cannot have been read, and locks for `HASTY_LOCK` longer."""
SHOWING = ticks(3)
"""The time to read a solution that was shown for free."""
POINTS, POINTS_A_SECOND = 100, 50
"""The points for a right answer, and for each second that a winner has to spare."""


@dataclass
class Side:
    answers: int = 0
    right: int = 0
    run: int = 0
    """The number of right answers in a row. Wrong ones in a row count below zero."""
    waiting: int = 0
    """Ticks until the next question."""
    lock: int = 0
    """The whole length of the current wait if it shows a solution, and otherwise 0."""
    slipped: bool = False
    """The last question cost rope."""
    thinking: int = 0
    """Ticks since the question came."""

    @property
    def may_answer(self) -> bool:
        return not self.waiting and self.thinking >= READING


class Match:
    def __init__(self) -> None:
        self.sides = (Side(), Side())
        self.rope = 0
        """The rope's position. Below zero, the left side is ahead."""
        self.ticks_left = LENGTH
        self._first_right = 0

    @property
    def balance(self) -> float:
        return max(-1, min(1, self.rope / GOAL))

    @property
    def winner(self) -> int | None:
        """The winning side, or None so far.

        If overtime decides nothing, the side that was right first wins.
        """
        if abs(self.rope) >= GOAL or (self.ticks_left <= 0 and self.rope):
            return int(self.rope > 0)
        return self._first_right if self.ticks_left <= -OVERTIME else None

    def score(self, number: int) -> int:
        spare = max(0, self.ticks_left) // TICKS_PER_SECOND if self.winner == number else 0
        return POINTS * self.sides[number].right + POINTS_A_SECOND * spare

    def tick(self) -> None:
        self.ticks_left -= 1
        for side in self.sides:
            side.thinking = 0 if side.waiting else side.thinking + 1
            side.waiting = max(0, side.waiting - 1)

    def show_for_free(self, number: int) -> None:
        """Let a side read a new question's solution. This is no answer, and moves no rope."""
        side = self.sides[number]
        side.waiting, side.lock, side.slipped = SHOWING, SHOWING, False

    def answer(self, number: int, *, right: bool, options: int) -> None:
        """Count an answer.

        A wrong one loses so much rope that guessing gains nothing on average.
        """
        side, towards = self.sides[number], 1 if number else -1
        if right and not any(other.right for other in self.sides):
            self._first_right = number
        side.answers, side.right = side.answers + 1, side.right + right
        side.slipped = not right
        if right:
            side.run, side.waiting, side.lock = max(0, side.run) + 1, PRAISE, 0
            self.rope += towards * (PULL + RUN_BONUS * (side.run >= RUN))
        else:
            lock = min(LONGEST_LOCK, LOCK + LONGER_LOCK * max(0, -side.run))
            side.waiting = side.lock = lock + HASTY_LOCK * (side.thinking < HASTE)
            side.run = min(0, side.run) - 1
            self.rope -= towards * PULL // max(1, options - 1)
