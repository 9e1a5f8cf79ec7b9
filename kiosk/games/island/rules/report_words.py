"""What a report calls the modes and details of the adventure and the quick duel."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.base.i18n import N_, Translator
from kiosk.games.island.rules.cast import AREAS
from kiosk.packs.model import Topic
from kiosk.reports.game_words import OTHER, GameWords


class IslandWords(GameWords):
    title = N_("Island adventure")
    counts: ClassVar[Mapping[str, str]] = {"level": N_("Level"), "floor": N_("Floor")}

    def detail(self, key: str, value: Any, _: Translator) -> str:
        if key == "area":
            return _("Area") + ": " + _(AREAS.get(value, OTHER))
        return super().detail(key, value, _)


class DuelWords(GameWords):
    title = N_("Quick duel")
    counts: ClassVar[Mapping[str, str]] = {
        "hearts": N_("Hearts left"),
        "stars": N_("Stars"),
        "risks": N_("Risks taken"),
    }

    def mode(self, stored: str, topics: Sequence[Topic], _: Translator) -> str:
        if not (duel := re.fullmatch(r"trainer-(\d+)", stored)):
            return super().mode(stored, topics, _)
        if 0 < (number := int(duel[1])) <= len(topics):
            topic = topics[number - 1]
            return _("Against {name}: {topic}", name=topic.trainer, topic=topic.title)
        return _("Against trainer {number}", number=number)

    def detail(self, key: str, value: Any, _: Translator) -> str:
        if key == "trainer":  # the mode names the trainer
            return ""
        return super().detail(key, value, _)
