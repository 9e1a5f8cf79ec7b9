"""The boss's health. A question counts by its share of right answers, however many gave one."""

WINNING_SHARE = 0.55
WINNING_SHARE_OF_TWO = 0.59
"""With two options, guessing alone gets half."""
_MORE_STARS = (0.72, 0.87)
_ROUNDING = 1e-9


class Fight:
    """The class wins if its mean share reaches the winning share.

    A class that is ahead does less damage with each blow, so the boss lasts to the last question.
    """

    def __init__(self) -> None:
        self.health = 1.0
        self.questions = 0
        """How many were answered, without those that returned."""
        self._earned = self._needed = 0.0

    def strike(self, share: float, options: int, to_come: int, *, returned: bool) -> None:
        """A question that has returned can only help."""
        needed = WINNING_SHARE_OF_TWO if options == 2 else WINNING_SHARE
        self._needed += min(needed, share) if returned else needed
        self.questions += not returned
        lacking = max(share, self._needed - self._earned)
        self._earned += share
        lacking += max(WINNING_SHARE, self._mean) * to_come
        if share:
            self.health *= 1 - share / lacking

    @property
    def _mean(self) -> float:
        return WINNING_SHARE + (self._earned - self._needed) / self.questions

    @property
    def is_won(self) -> bool:
        return self.questions > 0 and self._earned >= self._needed - _ROUNDING

    @property
    def stars(self) -> int:
        if not self.is_won:
            return 0
        return 1 + sum(self._mean >= share for share in _MORE_STARS)
