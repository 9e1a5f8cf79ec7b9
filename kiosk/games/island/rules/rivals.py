"""Recognising a pupil's trainers in a pack that has been updated since."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from kiosk.games.island.rules.errand import Errand, Kind
from kiosk.packs.model import Topic

_SAMPLE, _ID_LENGTH = 8, 8


@dataclass
class Rival:
    """A pupil's history with one topic's trainer."""

    title: str = ""
    questions: list[str] = field(default_factory=list)
    """A sample of the topic's question ids, shortened, by which the topic is recognised."""
    wins: int = 0
    """This counts the first victory, and then one for each tier of rematch."""
    met: bool = False
    errand: Errand | None = None
    errands_done: int = 0
    helped_on: float | None = None
    """The day of the pupil's record on which the last errand was handed in."""

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Rival":
        if errand := state.get("errand"):
            state = state | {"errand": Errand(**errand | {"kind": Kind(errand["kind"])})}
        return cls(**state)

    def state(self) -> dict[str, Any]:
        errand = self.errand and self.errand.state()
        return {**vars(self), "questions": [*self.questions], "errand": errand}


def line_up(known: Sequence[Rival], topics: Sequence[Topic]) -> list[Rival]:
    """Return a rival for each topic, followed by the beaten ones whose topics are gone.

    A topic is still recognised with a new title or with new questions, but not with both.
    """
    ids = [[question.id[:_ID_LENGTH] for question in topic.questions] for topic in topics]

    def likeness(pair: tuple[int, int]) -> int:
        rival, place = known[pair[0]], pair[1]
        shared = len(set(rival.questions).intersection(ids[place]))
        return shared * (2 * shared >= len(rival.questions)) + 2 * (
            rival.title == topics[place].title
        )

    found: dict[int, int] = {}

    def match(candidates: list[int]) -> None:
        pairs = [(old, new) for old in candidates for new in range(len(topics))]
        for old, new in sorted(
            filter(likeness, pairs), key=lambda p: (-likeness(p), abs(p[0] - p[1]))
        ):
            if new not in found and old not in found.values():
                found[new] = old

    beaten = [old for old, rival in enumerate(known) if rival.wins]
    match(beaten)
    still_asked = {question for own in ids for question in own}
    for old in beaten:  # if two topics were merged, one victory moves to a free trainer
        free = [new for new in range(len(topics)) if new not in found]
        if free and old not in found.values() and still_asked.intersection(known[old].questions):
            found[min(free, key=lambda new: abs(new - old))] = old
    match([old for old in range(len(known)) if old not in beaten])
    rivals = [known[found[n]] if n in found else Rival() for n in range(len(topics))]
    for rival, topic, own in zip(rivals, topics, ids, strict=True):
        rival.title, rival.questions = topic.title, own[:: -(-len(own) // _SAMPLE)]
    return rivals + [r for n, r in enumerate(known) if n not in found.values() and r.wins]
