"""What a report calls the details of a set."""

from collections.abc import Mapping
from typing import ClassVar

from kiosk.base.i18n import N_
from kiosk.reports.game_words import GameWords


class PracticeWords(GameWords):
    title = N_("Practice")
    counts: ClassVar[Mapping[str, str]] = {
        "learnt": N_("Newly right"),
        "shown": N_("Solutions shown"),
        "stars": N_("Stars"),
    }
