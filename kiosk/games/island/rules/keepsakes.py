"""The keepsakes that trainers give for errands. They belong to the pupil, in every pack."""

from kiosk.base.i18n import N_
from kiosk.learning.belongings import Belongings

_KEEPSAKE = "island keepsake"

NAMES = {
    1: N_("Flying fish"),
    2: N_("Whispering acorn"),
    3: N_("Lucky mushroom"),
    4: N_("Pocket mirror"),
    5: N_("Storm kite"),
    6: N_("Spare gear"),
    7: N_("Warm mitten"),
    8: N_("Fallen star"),
}
"""By trainer."""
METALS = (N_("Bronze"), N_("Silver"), N_("Gold"))
KNOWN_SHARES = (0, 0.5, 0.75)
"""For each metal, how much of the topic the pupil has to know. So failing delays a keepsake."""


def rank_of(belongings: Belongings, trainer: int) -> int:
    """How many of a trainer's keepsakes the pupil has."""
    ranks = range(1, len(METALS) + 1)
    return max((n for n in ranks if f"{trainer} {n}" in belongings.of(_KEEPSAKE)), default=0)


def award(belongings: Belongings, trainer: int, known: float) -> int:
    """Give the trainer's next keepsake if it is earned. Returns its rank, or 0."""
    rank = rank_of(belongings, trainer)
    if rank == len(METALS) or known < KNOWN_SHARES[rank]:
        return 0
    belongings.gain(_KEEPSAKE, f"{trainer} {rank + 1}")
    return rank + 1
