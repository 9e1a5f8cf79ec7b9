"""The computer as an opponent, and the autoplayer. Both answer by pushing a direction."""

from collections.abc import Iterator
from itertools import repeat
from random import Random
from typing import NamedTuple

from kiosk.base.controls import Button, ticks
from kiosk.base.i18n import N_
from kiosk.games.versus.scenes.player_panel import PlayerPanel


class Skill(NamedTuple):
    name: str
    knows: float
    seconds: float
    """The average time that an answer takes."""


SKILLS = (
    Skill(N_("Sleepy"), 0.5, 10),
    Skill(N_("Easy-going"), 0.65, 8),
    Skill(N_("Wide awake"), 0.75, 6),
    Skill(N_("Strong"), 0.85, 4.5),
    Skill(N_("Champion"), 0.95, 3),
)


def think_and_push(
    panel: PlayerPanel, thinking: int, *, right: bool, rng: Random
) -> Iterator[Button]:
    """The moves for one answer: wait for the question, think, and push towards an option."""
    while panel.side.waiting:
        yield Button.NONE
    yield from repeat(Button.NONE, thinking)
    answers = panel.task.question.answers
    yield rng.choice([way for way, option in panel.options.items() if (option in answers) == right])
    yield from repeat(Button.NONE, 2)


def computer(panel: PlayerPanel, skill: Skill, rng: Random) -> Iterator[Button]:
    while True:
        thinking = ticks(skill.seconds * rng.uniform(0.6, 1.4))
        yield from think_and_push(panel, thinking, right=rng.random() < skill.knows, rng=rng)
