"""The teacher's words for the ids that games store with their rounds and answers.

What has no words here, such as a later release's game from a backup, is called “Other”.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from kiosk.base.i18n import N_, Translator
from kiosk.learning.journal import LETTERS
from kiosk.packs.forms import FORM_RULES
from kiosk.packs.model import Topic

_OTHER = N_("Other")
_GAMES = {
    "island": N_("Island adventure"),
    "duel": N_("Quick duel"),
    "hangman": N_("Hangman"),
    "labrun": N_("Lab run"),
    "versus": N_("Tug of war"),
}
_FORMS = {
    **{str(form): rules.label for form, rules in FORM_RULES.items()},
    LETTERS: N_("letters"),
}
_MODES = {
    "fun": N_("Just for fun"),
    "sudden-death": N_("Sudden death"),
    "pupil": N_("Against a pupil"),
    "computer": N_("Against the computer"),
}
_COUNTS = {
    "level": N_("Level"),
    "hearts": N_("Hearts left"),
    "stars": N_("Stars"),
    "words": N_("Words played"),
    "solved": N_("Words solved"),
    "base": N_("Cleaning up"),
    "time_bonus": N_("Exit and time left"),
    "medal_bonus": N_("Points for medals"),
    "answer_points": N_("Points for answers"),
    "knowledge_bonus": N_("Knowledge bonus"),
    "time_left": N_("Seconds left"),
    "pump": N_("Pump level"),
    "captures": N_("Catches"),
    "gear": N_("Protective gear"),
    "gauges": N_("Time gauges"),
    "max_combo": N_("Best combo"),
}
_TOLD_BY_THE_MODE = ("trainer", "seconds")
_GROUPS = {
    "[all]": N_("All groups"),
    "[random]": N_("A surprise group"),
    "[class]": N_("Your class’s topics"),
}
_MEDALS = {
    "boss": N_("Octopus tamer"),
    "gear": N_("Fully protected"),
    "unhurt": N_("Not a scratch"),
    "pump": N_("Top pump"),
    "combo": N_("Combo artist"),
    "time": N_("Time keeper"),
}
_AREAS = {
    1: N_("Lighthouse Bay"),
    2: N_("Whispering Forest"),
    3: N_("Mushroom Moor"),
    4: N_("Mirror Dunes"),
    5: N_("Wind Cliffs"),
    6: N_("Clockwork Ruins"),
    7: N_("Northern Lights Lake"),
    8: N_("Star Meadow"),
    9: N_("Heart of the Mountain"),
}


def game(stored: str, _: Translator) -> str:
    return _(_GAMES.get(stored, _OTHER))


def form(stored: str, _: Translator) -> str:
    return _(_FORMS.get(stored, _OTHER))


def mode(stored: str, topics: Sequence[Topic], _: Translator) -> str:
    """`topics` are those of the pack as it was played."""
    if clock := re.fullmatch(r"(?:clock-)?(\d+)", stored):
        return _("Against the clock: {seconds} s", seconds=clock[1])
    if duel := re.fullmatch(r"trainer-(\d+)", stored):
        if 0 < (number := int(duel[1])) <= len(topics):
            topic = topics[number - 1]
            return _("Against {name}: {topic}", name=topic.trainer, topic=topic.title)
        return _("Against trainer {number}", number=number)
    return stored and _(_MODES.get(stored, _OTHER))


def details(stored: Mapping[str, Any], _: Translator) -> str:
    told = (_detail(key, value, _) for key, value in stored.items())
    return " · ".join(filter(None, told))


def _detail(key: str, value: Any, _: Translator) -> str:
    if key in _COUNTS:
        return f"{_(_COUNTS[key])}: {value}"
    if key == "won":
        return _("Won") if value else _("Not won")
    if key == "area":
        return _("Area") + ": " + _(_AREAS.get(value, _OTHER))
    if key == "group":
        own = value.startswith("=")
        return _("Topic") + f": {value[1:]}" if own else _(_GROUPS.get(value, _OTHER))
    if key == "medals":
        names = ", ".join(_(_MEDALS.get(medal, _OTHER)) for medal in value)
        return names and _("Medals") + f": {names}"
    return "" if key in _TOLD_BY_THE_MODE else _(_OTHER)
