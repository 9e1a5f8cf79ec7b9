"""A tutor for a pack of which some topics cannot be heard today, and are missing.

The quick duel knows a trainer by number. What it stores keeps the numbers of the whole pack, so
that no star moves to another trainer when the sound comes or goes.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from kiosk.learning.journal import Save
from kiosk.learning.tutor import Tutor

_QUICK_DUEL = "duel"


class PartialTutor(Tutor):
    numbers: Sequence[int] = ()
    """For each topic that is left, its number in the whole pack."""

    def begin_round(self, game: str, mode: str = "") -> str:
        if game == _QUICK_DUEL and (trainer := re.fullmatch(r"trainer-(\d+)", mode)):
            mode = f"trainer-{self.numbers[int(trainer[1]) - 1]}"
        return super().begin_round(game, mode)

    def save_of(self, game: str) -> Save | None:
        save = super().save_of(game)
        if game != _QUICK_DUEL or save is None:
            return save
        whole = save.state["stars"]
        stars = {str(n): whole[str(k)] for n, k in enumerate(self.numbers, 1) if str(k) in whole}
        return replace(save, state={**save.state, "stars": stars})

    def keep(self, game: str, save: Save) -> None:
        if game == _QUICK_DUEL:
            before = super().save_of(game)
            stars = dict(before.state["stars"] if before else {})
            stars |= {str(self.numbers[int(n) - 1]): won for n, won in save.state["stars"].items()}
            progress = sum(100 * bool(won) + won for won in stars.values())
            save = replace(save, progress=progress, state={**save.state, "stars": stars})
        super().keep(game, save)
