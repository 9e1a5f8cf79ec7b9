"""What a report calls the modes and details of the tug of war."""

from collections.abc import Mapping
from typing import Any, ClassVar

from kiosk.base.i18n import N_, Translator
from kiosk.reports.game_words import GameWords


class VersusWords(GameWords):
    title = N_("Tug of war")
    modes: ClassVar[Mapping[str, str]] = {
        "pupil": N_("Against a pupil"),
        "computer": N_("Against the computer"),
    }

    def detail(self, key: str, value: Any, _: Translator) -> str:
        if key == "won":
            return _("Won") if value else _("Not won")
        return super().detail(key, value, _)
