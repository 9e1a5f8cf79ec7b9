"""What a friend's move and a trainer's trick have in common: they change the course of a turn."""

from dataclasses import dataclass

from kiosk.games.island.rules.duel import Duel


@dataclass
class Turn:
    """What follows from one answer."""

    right: bool
    damage: int = 0
    """The hearts that the pupil's blow takes."""
    cost: int = 0
    """The hearts that the rival's blow takes."""
    risked: bool = False
    flames: int = 0
    """The flames that were lit before the answer."""
    moved: bool = False
    """The friend has made its move."""
    paid_off: bool = False
    """A move of an earlier turn has taken effect."""
    tricked: bool = False
    held_on: bool = False
    """The blow would have won, but the pupil may be guessing."""
    gift: str = ""
    experience: int = 0


class Power:
    """It keeps no state of its own. All of that is in the duel, which is saved."""

    name = line = ""
    """The name and the explanation, untranslated."""

    def before_blow(self, duel: Duel, turn: Turn) -> None:
        """Change the turn's damage or cost."""

    def after_blow(self, duel: Duel, turn: Turn) -> None:
        """Called once the answer is counted, unless the duel is over."""

    def is_active(self, duel: Duel) -> bool:
        """Whether it bears on the next question, and so has to be shown."""
        return False
