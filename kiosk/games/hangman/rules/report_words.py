"""What a report calls hangman's modes and details."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.base.i18n import N_, Translator
from kiosk.games.hangman.rules.guessing import ALL_GROUPS, CLASS_GROUPS, RANDOM_GROUP, Mode
from kiosk.packs.model import Topic
from kiosk.reports.game_words import OTHER, GameWords, against_the_clock

_GROUPS = {
    ALL_GROUPS: N_("All groups"),
    RANDOM_GROUP: N_("A surprise group"),
    CLASS_GROUPS: N_("Your class’s topics"),
}


class HangmanWords(GameWords):
    title = N_("Hangman")
    modes: ClassVar[Mapping[str, str]] = {
        Mode.FUN: N_("Just for fun"),
        Mode.SUDDEN_DEATH: N_("Sudden death"),
    }
    counts: ClassVar[Mapping[str, str]] = {
        "words": N_("Words played"),
        "solved": N_("Words solved"),
    }

    def mode(self, stored: str, topics: Sequence[Topic], _: Translator) -> str:
        if clock := re.fullmatch(r"clock-(\d+)", stored):
            return against_the_clock(clock[1], _)
        return super().mode(stored, topics, _)

    def detail(self, key: str, value: Any, _: Translator) -> str:
        if key == "group" and value.startswith("="):
            return _("Topic") + f": {value[1:]}"
        if key == "group":
            return _(_GROUPS.get(value, OTHER))
        return super().detail(key, value, _)
