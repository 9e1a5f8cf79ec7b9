"""The interface between the shell and a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame

from kiosk.base.caches import Caches
from kiosk.base.i18n import N_, Translator
from kiosk.base.settings import Preferences
from kiosk.engine.audio import Audio
from kiosk.engine.scenes import Scene, Stage
from kiosk.learning.belongings import Belongings
from kiosk.learning.boards import Board, Contest, Ghost
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack, Question
from kiosk.reports.game_words import GameWords
from kiosk.session.lesson_plans import USUAL_PACE, Pace
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.keys import PackKeys


@dataclass(eq=False)
class Participant:
    name: str
    avatar: str
    """A look. The shell changes it between two rounds, if the pupil has been to the wardrobe."""
    tutor: Tutor
    keys: PackKeys
    preferences: Preferences


class NextAction(NamedTuple):
    """A way to play on from the result screen."""

    label: str
    icon: str
    scene: Callable[[], Scene]


@dataclass(frozen=True)
class Outcome:
    finished: bool
    """Whether the game reached its good end."""
    headline: str
    remark: str
    score: int | None
    """The score is None in a game that is only for fun."""
    stars: int
    answers: int
    right: int
    missed: Sequence[Question]
    next_actions: Sequence[NextAction]
    avatar: str = ""
    """Set if the result belongs to somebody other than the pupil who is signed in."""


class Host(ABC):
    """What a game can ask of whoever started it. By default there are no boards or opponents."""

    @abstractmethod
    def finish(self, outcome: Outcome) -> None:
        """The game is over. Show its result."""

    @abstractmethod
    def leave(self) -> None:
        """The pupil has backed out of the game."""

    def look_up(
        self, contests: Sequence[Contest], then: Callable[[Sequence[Board]], object]
    ) -> None:
        """Fetch boards that include every round reported so far. The scene is paused meanwhile."""
        then([[] for _contest in contests])

    def look_up_ghost(self, contest: Contest, then: Callable[[Ghost | None], object]) -> None:
        """Fetch the best recorded round of the pupil's class. The scene goes on meanwhile."""
        then(None)

    def keep_ghost(self, round_id: str, recording: bytes) -> None:  # noqa: B027 - it may be dropped
        """Offer the recording of a round that has ended."""

    def invite(self, place: int, then: Callable[[Participant], object]) -> None:
        """Let somebody sign in as participant number `place`, which is 1 or higher.

        Whoever had that place is signed out.
        """
        self.leave()

    def note_side(self, *, right: bool) -> None:  # noqa: B027 - only coins are shown there
        """Note on which side of the screen the first participant plays, if it is shared."""

    def note_audio(self, audio: Audio) -> None:  # noqa: B027 - only coins are heard through it
        """Note the game's own way to the speakers, if it lets the pupil mute the effects."""

    def decide(self, winner: int) -> None:  # noqa: B027 - only a tournament cares
        """Note which participant has won a match, before any celebration."""


@dataclass(frozen=True)
class Play:
    """All that a running game is given. Its `ui` speaks the pack's language."""

    ui: UiContext
    stage: Stage
    rng: Random
    participants: Sequence[Participant]
    host: Host
    brisk: bool = False
    """It is a lesson's turn. The game skips the menus and speeches that it can do without."""
    day: str = ""
    """A name that is the same for everybody until the next day."""


class Winning(NamedTuple):
    """Something that a pupil has won in a game, for the home page."""

    label: str
    picture: pygame.Surface
    """It is at most 48×48."""


def needs_questions(pack: Pack) -> str:
    return "" if pack.topics else N_("This pack is a word list. The game needs questions.")


@dataclass(frozen=True)
class Game:
    id: str
    """The id is stored with every answer, so it can never change."""
    words: GameWords
    blurb: str
    """The description is untranslated, since the picker speaks the cabinet's language."""
    caches: Caches
    """These caches are emptied when a game with other caches starts."""
    draw_cover: Callable[[pygame.Surface, Participant, int], None]
    """Fills the given surface with a moving picture of the game."""
    start: Callable[[Play], Scene]
    autoplay: Callable[[Stage, AutoInput], Moves]
    """Plays from the first scene until the result."""
    why_unplayable: Callable[[Pack], str] = needs_questions
    """Returns why the game cannot be played with a pack, untranslated, or "" if it can."""
    prepare_cover: Callable[[Participant], bool] = lambda participant: True
    """Says whether the cover is ready to be drawn. If it is not, it paints a little more of it."""
    prepare_show: Callable[[Participant, Random], None] = lambda participant, rng: None
    """Gives attract mode's player a saved game, if a new game would show little at first."""
    winnings: Callable[[Belongings, Translator], Sequence[Winning]] = lambda gained, _: ()
    """Returns what is worth showing of all that one visit has gained."""
    board_size: int = 0
    for_two: bool = False
    pace: Pace = USUAL_PACE
    """From this the teacher is told how far a lesson will get."""

    @property
    def title(self) -> str:
        """The game's title, untranslated."""
        return self.words.title
