"""One go at the island, from arriving to leaving. It is one round in the statistics."""

from collections.abc import Sequence

from kiosk.games.api import Play
from kiosk.games.island.rules.cast import invited
from kiosk.games.island.rules.save import GAME, Journey
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Question, Topic

_STARS = (0.0, 0.7, 0.9)
"""The share of right answers that each takes."""


class Stay:
    def __init__(self, play: Play, journey: Journey) -> None:
        self.play, self.journey = play, journey
        self.seat = play.seats[0]
        self.pack = self.seat.tutor.pack
        self.trainers = len(self.pack.topics)
        self.answers = self.right = 0
        self.missed: dict[str, Question] = {}
        self.beat_morrow = False
        self._experience_before, self._ticks_before = journey.experience, journey.ticks
        journey.fit(self.pack.topics, invited(self.seat.tutor))
        self.seat.tutor.begin_round(GAME)

    @property
    def open_topics(self) -> Sequence[Topic]:
        return self.seat.tutor.focused or self.pack.topics[: self.journey.next_trainer]

    @property
    def score(self) -> int:
        return (self.journey.experience - self._experience_before) * 10

    @property
    def stars(self) -> int:
        return sum(self.right / self.answers >= share for share in _STARS) if self.right else 0

    def count(self, task: Task, verdict: Verdict) -> None:
        self.answers += 1
        self.right += verdict.right
        if not verdict.right:
            self.missed[task.question.id] = task.question

    def keep(self) -> None:
        journey, tutor = self.journey, self.seat.tutor
        tutor.keep(GAME, journey.to_save())
        tutor.note_round(
            finished=self.beat_morrow,
            score=self.score,
            ticks=journey.ticks - self._ticks_before,
            details={"area": journey.area, "level": journey.level},
        )
