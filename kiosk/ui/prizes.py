"""The prizes that a teacher has offered for the boards."""

from kiosk.base import settings
from kiosk.base.i18n import Translator
from kiosk.base.settings import Preferences


def prizes(preferences: Preferences, _: Translator) -> list[str]:
    """A line for each prize. There are none if the boards are switched off."""
    if not preferences.get(settings.BOARDS):
        return []
    offered = (
        setting
        for setting in (settings.PRIZE_TODAY, settings.PRIZE_OVERALL)
        if preferences.get(setting)
    )
    return [f"{_(s.help)}: {preferences.get(s)}" for s in offered]
