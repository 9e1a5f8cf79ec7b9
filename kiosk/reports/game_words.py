"""The teacher's words for what games store with their rounds and answers.

Each game supplies its own. Anything that has no words, such as a later release's game from a
backup, is called “Other”.
"""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.base.i18n import N_, Translator
from kiosk.learning.journal import LETTERS
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Topic

OTHER = N_("Other")
_FORMS = {LETTERS: N_("letters")} | {str(form): rules.label for form, rules in FORM_RULES.items()}


class GameWords:
    """A game's subclass fills in the tables, and overrides a method where no table will do."""

    title = OTHER
    modes: ClassVar[Mapping[str, str]] = {}
    counts: ClassVar[Mapping[str, str]] = {}
    """The labels of a round's details that are plain numbers."""

    def mode(self, stored: str, topics: Sequence[Topic], _: Translator) -> str:
        """`topics` are those of the pack as it was played."""
        return stored and _(self.modes.get(stored, OTHER))

    def board_title(self, mode: str, _: Translator) -> str:
        """The title of the board of a mode that is played for one day."""
        return self.mode(mode, (), _)

    def detail(self, key: str, value: Any, _: Translator) -> str:
        """An empty text leaves the detail out."""
        return f"{_(self.counts[key])}: {value}" if key in self.counts else _(OTHER)

    def details(self, stored: Mapping[str, Any], _: Translator) -> str:
        told = (self.detail(key, value, _) for key, value in stored.items())
        return " · ".join(filter(None, told))


AllGameWords = Mapping[str, GameWords]
"""Each game's words, by the game's id."""


def against_the_clock(seconds: str, _: Translator) -> str:
    return _("Against the clock: {seconds} s", seconds=seconds)


def form_name(stored: str, _: Translator) -> str:
    return _(_FORMS.get(stored, OTHER))
