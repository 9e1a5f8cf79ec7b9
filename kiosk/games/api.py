"""What the shell and a game know of each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame

from kiosk.base.i18n import N_
from kiosk.base.settings import Preferences
from kiosk.engine.caches import forget, give_back
from kiosk.engine.scenes import Scene, Stage
from kiosk.learning.boards import Board, Contest
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack, Question
from kiosk.ui.autoplay import AutoInput, Moves
from kiosk.ui.context import UiContext
from kiosk.ui.keys import PackKeys


@dataclass(frozen=True)
class Participant:
    name: str
    avatar: str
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
    """The game reached its good end."""
    headline: str
    remark: str
    score: int | None
    """None in a game that is only for fun."""
    stars: int
    answers: int
    right: int
    missed: Sequence[Question]
    next_actions: Sequence[NextAction]
    avatar: str = ""
    """Whose result it is, if not the pupil's who is signed in."""


@dataclass(frozen=True)
class Play:
    """All that a running game is given. Its kit speaks the pack's language."""

    ui: UiContext
    stage: Stage
    rng: Random
    participants: Sequence[Participant]
    finish: Callable[[Outcome], None]
    leave: Callable[[], object]
    look_up: Callable[[Sequence[Contest], Callable[[Sequence[Board]], object]], None]
    """Fetches boards, with all that was reported before. The scene stands still meanwhile."""
    invite: Callable[[Callable[[Participant], object]], None]
    """Lets somebody sign in as an opponent."""
    decide: Callable[[int], object] = lambda winner: None
    """Takes the seat that has won a match, before any celebration."""


def needs_questions(pack: Pack) -> str:
    return "" if pack.topics else N_("This pack is a word list. The game needs questions.")


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    blurb: str
    """Both untranslated: the picker speaks the cabinet's language."""
    draw_cover: Callable[[pygame.Surface, Participant, int], None]
    """Fills the given surface with a moving picture of the game."""
    start: Callable[[Play], Scene]
    autoplay: Callable[[Stage, AutoInput], Moves]
    """Plays from the first scene until the result."""
    why_unplayable: Callable[[Pack], str] = needs_questions
    """Why it cannot be played with a pack, untranslated, or nothing."""
    prepare_cover: Callable[[Participant], bool] = lambda participant: True
    """Says whether the cover is ready to be drawn. If it is not, it paints a little more of it."""
    prepare_show: Callable[[Participant, Random], None] = lambda participant, rng: None
    """Gives attract mode's seat a save, where a newcomer's first minute would show little."""
    board_size: int = 0
    for_two: bool = False

    def make_room(self) -> None:
        """The art of all the games together would not fit into the cabinet's share of memory."""
        games, own, _module = self.start.__module__.rsplit(".", 2)
        forget(games, but=own)
        give_back()
