"""One session on the island, from arriving to leaving. It is one round in the statistics."""

from collections.abc import Sequence

from kiosk.games.api import Play
from kiosk.games.island.rules.cast import invited
from kiosk.games.island.rules.collection import bring, collect
from kiosk.games.island.rules.errand_board import ErrandBoard
from kiosk.games.island.rules.save import GAME, IslandSave
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.model import Question, Topic

_STARS = (0.0, 0.7, 0.9)
"""The share of right answers needed for each star."""


class IslandSession:
    def __init__(self, play: Play, save: IslandSave) -> None:
        self.play, self.save = play, save
        self.participant = play.participants[0]
        self.pack = self.participant.tutor.pack
        self.trainers = len(self.pack.topics)
        self.answers = self.right = 0
        self.missed: dict[str, Question] = {}
        self.beat_morrow = False
        self.floors_cleared = 0
        bring(save, self.participant.tutor.belongings)
        self._experience_before, self._ticks_before = save.experience, save.ticks
        save.follow_the_sound(all_topics=self.participant.tutor.has_all_topics)
        save.fit(self.pack.topics, invited(self.participant.tutor))
        save.descent.share(self.participant.tutor.belongings)
        self.errands = ErrandBoard(save, self.participant.tutor)
        self.participant.tutor.begin_round(GAME)

    @property
    def open_topics(self) -> Sequence[Topic]:
        return self.participant.tutor.focused or self.pack.topics[: self.save.next_trainer]

    @property
    def finished(self) -> bool:
        return self.beat_morrow or self.floors_cleared > 0

    @property
    def score(self) -> int:
        return (self.save.experience - self._experience_before) * 10

    @property
    def stars(self) -> int:
        return sum(self.right / self.answers >= share for share in _STARS) if self.right else 0

    def tick(self) -> None:
        """Each of the island's scenes calls it, to count the time played."""
        self.save.ticks += 1

    def count(self, task: Task, verdict: Verdict) -> None:
        if verdict.free:
            return
        self.answers += 1
        self.right += verdict.right
        if not verdict.right:
            self.missed[task.question.id] = task.question

    def keep(self) -> None:
        save, tutor = self.save, self.participant.tutor
        save.descent.share(tutor.belongings)
        collect(save, tutor.belongings)
        tutor.keep(GAME, save.to_save())
        tutor.note_round(
            finished=self.finished,
            score=self.score,
            ticks=save.ticks - self._ticks_before,
            details={"area": save.area, "level": save.level}
            | ({"floor": save.descent.floor} if save.on_a_floor else {}),
        )
