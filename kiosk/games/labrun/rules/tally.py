"""What a run has achieved, and what that is worth."""

from dataclasses import dataclass
from typing import Any

from kiosk.games.labrun.rules import tuning
from kiosk.games.labrun.rules.clock import Clock
from kiosk.games.labrun.rules.equipment import Equipment
from kiosk.games.labrun.rules.tuning import Medal


@dataclass
class Tally:
    equipment: Equipment
    clock: Clock
    gauges_hidden: int
    base: int = 0
    finished: bool = False
    captures: int = 0
    gauges: int = 0
    best_combo: int = 0
    setbacks: int = 0
    """The number of hits and falls."""
    boss_beaten: bool = False
    answers: int = 0
    right: int = 0
    has_questions: bool = True

    @property
    def share_right(self) -> float:
        return self.right / max(1, self.answers)

    @property
    def saved(self) -> bool:
        """The exit was reached, and enough answers were right."""
        return self.finished and (not self.has_questions or self.share_right >= tuning.SAVING_SHARE)

    @property
    def stars(self) -> int:
        if not self.has_questions:
            return sum(len(self.medals) >= count for count in tuning.MEDALS_FOR_STARS)
        return sum(
            self.right >= count and self.share_right >= share
            for count, share in tuning.ANSWERS_FOR_STARS
        )

    @property
    def medals_on_offer(self) -> list[Medal]:
        return [m for m in tuning.MEDALS if self.has_questions or m is not tuning.QUIZ_MEDAL]

    @property
    def time_bonus(self) -> int:
        bonus = tuning.EXIT_POINTS + tuning.POINTS_A_SECOND_LEFT * self.clock.seconds_left
        return bonus if self.finished else 0

    @property
    def medals(self) -> list[Medal]:
        earned = {
            "quiz": self.right >= tuning.MEDAL_ANSWERS,
            "boss": self.boss_beaten,
            "gear": self.equipment.fully_protected,
            "unhurt": not self.setbacks and self.captures >= tuning.UNHURT_CAPTURES,
            "pump": self.equipment.level == len(tuning.PUMPS),
            "combo": self.best_combo >= tuning.MEDAL_COMBO,
            "time": self.gauges == self.gauges_hidden,
        }
        return [medal for medal in tuning.MEDALS if earned[medal.id]]

    @property
    def medal_bonus(self) -> int:
        return sum(medal.points for medal in self.medals)

    @property
    def answer_points(self) -> int:
        return self.right * tuning.ANSWER_POINTS

    @property
    def knowledge_bonus(self) -> int:
        played = self.base + self.time_bonus + self.medal_bonus
        return round(played * tuning.KNOWLEDGE_SHARE * self.share_right)

    @property
    def score(self) -> int:
        learnt = self.answer_points + self.knowledge_bonus
        return self.base + self.time_bonus + self.medal_bonus + learnt

    def details(self) -> dict[str, Any]:
        """The details to store with the round, which itself has the pupil, date and score."""
        return {
            "base": self.base,
            "time_bonus": self.time_bonus,
            "medal_bonus": self.medal_bonus,
            "answer_points": self.answer_points,
            "knowledge_bonus": self.knowledge_bonus,
            "medals": [medal.id for medal in self.medals],
            "time_left": self.clock.seconds_left,
            "pump": self.equipment.level,
            "captures": self.captures,
            "gear": self.equipment.gear,
            "gauges": self.gauges,
            "max_combo": self.best_combo,
        }
