"""What a report calls Lab run's modes and details."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.base.i18n import N_, Translator
from kiosk.games.labrun.rules.tuning import MEDALS
from kiosk.games.labrun.rules.words import course_name
from kiosk.learning.boards import OF_A_DAY
from kiosk.packs.model import Topic
from kiosk.reports.game_words import OTHER, GameWords, against_the_clock

_MEDALS = {medal.id: medal.name for medal in MEDALS}
_OF_A_DAY = re.compile(f"([0-9]+){OF_A_DAY}([0-9a-f]+)")


class LabRunWords(GameWords):
    title = N_("Lab run")
    counts: ClassVar[Mapping[str, str]] = {
        "base": N_("Cleaning up"),
        "time_bonus": N_("Exit and time left"),
        "medal_bonus": N_("Points for medals"),
        "answer_points": N_("Points for answers"),
        "knowledge_bonus": N_("Knowledge bonus"),
        "time_left": N_("Seconds left"),
        "pump": N_("Pump level"),
        "captures": N_("Catches"),
        "gear": N_("Protective gear"),
        "gauges": N_("Clocks collected"),
        "max_combo": N_("Best combo"),
    }

    def mode(self, stored: str, topics: Sequence[Topic], _: Translator) -> str:
        if stored.isdecimal():
            return against_the_clock(stored, _)
        if found := _OF_A_DAY.fullmatch(stored):
            return f"{self.board_title(stored, _)} · {against_the_clock(found[1], _)}"
        return super().mode(stored, topics, _)

    def board_title(self, mode: str, _: Translator) -> str:
        found = _OF_A_DAY.fullmatch(mode)
        return _("Course of the day") + (f" · {course_name(found[2], _)}" if found else "")

    def detail(self, key: str, value: Any, _: Translator) -> str:
        if key == "seconds":  # the mode says how many
            return ""
        if key == "medals":
            names = ", ".join(_(_MEDALS.get(medal, OTHER)) for medal in value)
            return names and _("Medals") + f": {names}"
        return super().detail(key, value, _)
