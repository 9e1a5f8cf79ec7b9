"""The one table of settings, with their defaults and choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeVar, cast

from kiosk.base.i18n import N_
from kiosk.base.languages import LANGUAGES

T = TypeVar("T", str, int, bool)


class Scope(StrEnum):
    """Whom a value is for. A later scope overrides an earlier one."""

    CABINET = "cabinet"
    CLASS = "class"
    PACK = "pack"
    PUPIL = "pupil"


_NARROWEST_FIRST = tuple(reversed(Scope))


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str
    default: T
    choices: Sequence[T]
    help: str
    longest: int = 0
    """A setting without choices is a text of up to this many characters."""

    def accepts(self, value: object) -> bool:
        if self.choices:
            return value in self.choices
        return isinstance(value, str) and len(value) <= self.longest and value.isprintable()

    def spelled_choices(self) -> str:
        if isinstance(self.choices, range):
            return f"{self.choices[0]} … {self.choices[-1]}"
        return ", ".join(map(spelled, self.choices)) or f"“…” ≤ {self.longest}"

    def parse(self, text: str) -> T:
        """The choice that is spelled `text`."""
        if not self.choices and self.accepts(text):
            return type(self.default)(text.strip())
        for choice in self.choices:
            if spelled(choice) == text.strip().lower():
                return choice
        raise ValueError(text)


def spelled(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


SWITCH = (True, False)

LANGUAGE = Setting("language", "de", tuple(LANGUAGES), N_("Language of the menus and messages"))
VOLUME = Setting("volume", 3, range(11), N_("Loudness, from 0 (silent) to 10"))
MUSIC = Setting("music", True, SWITCH, N_("Background music"))
EFFECTS = Setting("effects", True, SWITCH, N_("Sound effects"))
CALM = Setting("calm", False, SWITCH, N_("No shaking and no flashes"))
IDLE = Setting("idle", 90, (30, 60, 90, 180, 300), N_("Seconds without input before sign-out"))

STICKS = Setting(
    "sticks", "auto", ("auto", "pin"), N_("Packs load by themselves, or after the PIN")
)

FIGURE = Setting("figure", "snowman", ("snowman", "gallows"), N_("What hangman shows"))
RUN_SECONDS = Setting("labrun", 120, range(30, 601), N_("Seconds for a lab run"))

NAME = Setting("name", "", (), N_("The cabinet’s name"), longest=24)
BOARDS = Setting("boards", True, SWITCH, N_("Boards of the best scores"))
PRIZE_TODAY = Setting("prize-today", "", (), N_("Prize of the day"), longest=24)
PRIZE_OVERALL = Setting("prize-overall", "", (), N_("Main prize"), longest=24)
SIGN_UP = Setting("sign-up", True, SWITCH, N_("Pupils sign up by themselves"))
SECRETS = Setting("secrets", False, SWITCH, N_("Everybody needs a secret"))
ATTRACT = Setting("attract", True, SWITCH, N_("The title shows games and boards"))
ATTRACT_SOUND = Setting("attract-sound", False, SWITCH, N_("With sound"))
GOAL = Setting(
    "goal", 500, (100, 250, 500, 1000, 2500, 5000), N_("Steps of learning for a class’s goal")
)

TABLE: tuple[Setting[Any], ...] = (
    NAME, LANGUAGE, VOLUME, MUSIC, EFFECTS, CALM, IDLE, STICKS, FIGURE, RUN_SECONDS,
    BOARDS, PRIZE_TODAY, PRIZE_OVERALL, SIGN_UP, SECRETS, ATTRACT, ATTRACT_SOUND, GOAL,
)  # fmt: skip
"""The cabinet's own settings, apart from one for each game."""

# The following are set for one pupil. `LANGUAGE` can be set for one pupil too.

CLOCK = Setting("clock", "normal", ("normal", "more", "off"), N_("Time for a question"))
RETRY = Setting("retry", False, SWITCH, N_("A free retry after a near miss"))
ALWAYS_CHOICE = Setting("always-choice", False, SWITCH, N_("A choice wherever there are options"))
LETTER_BANK = Setting("letter-bank", False, SWITCH, N_("A few letters instead of the keyboard"))
LARGE_TEXT = Setting("large-text", False, SWITCH, N_("Larger, spaced text"))
READ_ALOUD = Setting("read-aloud", False, SWITCH, N_("Read it to me"))
ON_BOARDS = Setting("on-boards", True, SWITCH, N_("Appears on the boards"))

CHOICES_ONLY = Setting("choices-only", False, SWITCH, N_("Choices only"))
"""It is set for a class."""
PACK_LANGUAGE = Setting("pack-language", "", ("", *LANGUAGES), N_("Language of the games"))
"""It is set for a pack. Empty stands for the pack's own, which its answers keep in any case."""
EQUAL_NUMBERS = Setting("equal-numbers", False, SWITCH, N_("Equal numbers count"))
"""It is set for a pack. Off leaves it to the pack's file."""


GAME_PREFIX = "game-"


def game_offered(game: str) -> Setting[bool]:
    return Setting(GAME_PREFIX + game, True, SWITCH, N_("This game is offered"))


@dataclass(frozen=True)
class Settings:
    """Stored values by (scope, owner, key). The cabinet's own have an empty owner."""

    values: Mapping[tuple[str, str, str], object]

    def get(self, setting: Setting[T], owners: Mapping[Scope, str | None] | None = None) -> T:
        """The value in the narrowest of the given scopes that has a valid one."""
        if not owners:  # each tick asks for several of these
            value = self.values.get((Scope.CABINET, "", setting.key))
            return (
                cast(T, value) if value is not None and setting.accepts(value) else setting.default
            )
        known = {Scope.CABINET: "", **owners}
        for scope in _NARROWEST_FIRST:
            owner = known.get(scope)
            value = None if owner is None else self.values.get((scope, owner, setting.key))
            if value is not None and setting.accepts(value):
                return cast(T, value)
        return setting.default


@dataclass(frozen=True)
class Preferences:
    """The settings as they hold for one pupil in one pack."""

    settings: Settings
    owners: Mapping[Scope, str | None]

    def get(self, setting: Setting[T]) -> T:
        return self.settings.get(setting, self.owners)

    def game_language(self, packs_own: str) -> str:
        """The language that the games speak with this pack."""
        return self.get(PACK_LANGUAGE) or packs_own

    def own(self, setting: Setting[T]) -> T | None:
        """The pupil's own value, if a teacher has set one."""
        value = self.settings.values.get(
            (Scope.PUPIL, self.owners.get(Scope.PUPIL) or "", setting.key)
        )
        return cast(T, value) if setting.accepts(value) else None
