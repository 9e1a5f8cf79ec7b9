"""The course of a quiz: which question is next, what is recorded, and how it ends."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from kiosk.games.classquiz.rules.disclosure import (
    FEWEST_ANSWERS,
    Spread,
    Tally,
    discreet_spread,
    tally_of,
)
from kiosk.games.classquiz.rules.fight import Fight
from kiosk.games.classquiz.rules.teams import TeamScore, form_teams, team_count
from kiosk.learning.class_quiz import QuizJournal, QuizPlan
from kiosk.learning.tasks import Task
from kiosk.packs.forms.choice import Chosen

MOST_RETURNING = 5
_POINTS_A_BLOW = 10


class Closed(NamedTuple):
    """What the class is shown of a question that it has answered."""

    spread: Spread
    blows: Sequence[int]
    """By team. They may have been saved up from earlier questions."""
    misses: int


@dataclass(frozen=True)
class QuizOutcome:
    finished: bool
    """Every planned question has had its turn."""
    won: bool
    answers: int
    right: int
    score: int
    stars: int
    pupils: int
    """How many had an answer recorded."""


def right_options(task: Task) -> frozenset[int]:
    return frozenset(n for n, text in enumerate(task.pieces) if task.judge(Chosen(text)).right)


def reshuffled(task: Task, rng: Random) -> Task:
    """The solution gets another letter, unless an option such as “Both A and B” forbids it."""
    pieces, (place, *_others) = list(task.pieces), sorted(right_options(task))
    if task.labels == task.pieces:
        solution = pieces.pop(place)
        rng.shuffle(pieces)
        pieces.insert(rng.choice([n for n in range(len(task.pieces)) if n != place]), solution)
    return replace(task, pieces=tuple(pieces), again=True)


class Quiz:
    def __init__(self, plan: QuizPlan, journal: QuizJournal, rng: Random) -> None:
        self.plan, self._journal, self._rng = plan, journal, rng
        self.teams = [TeamScore() for _team in range(team_count(plan))]
        self.team_of = form_teams(plan.pupils, len(self.teams), rng)
        self.fight = Fight()
        self.asked: list[Task] = []
        """The questions that were closed with answers."""
        self.is_returning = False
        self.round_length = len(plan.tasks)
        self.outcome: QuizOutcome | None = None
        self._coming = deque(plan.tasks)
        self._missed: list[tuple[float, Task]] = []
        self._pupils: set[str] = set()
        self._saved = Tally()
        self.has_kept_back = False
        """A question's figures were not shown, so the exact total must not be either."""

    @property
    def task(self) -> Task | None:
        """The question whose turn it is."""
        return self._coming[0] if self._coming else None

    @property
    def number(self) -> int:
        """The place of `task` in its round, from 1."""
        return self.round_length - len(self._coming) + 1

    def skip(self) -> None:
        self._coming.popleft()

    def bring_back_missed(self) -> bool:
        """Begin the second round with the hardest questions. False if there is none."""
        hardest = sorted(self._missed, key=lambda missed: missed[0])[:MOST_RETURNING]
        if not hardest:
            return False
        tasks = [reshuffled(task, self._rng) for _share, task in hardest]
        self._coming.extend(self._rng.sample(tasks, len(tasks)))
        self._missed, self.is_returning, self.round_length = [], True, len(tasks)
        return True

    def close_for_pupils(self, chosen: Mapping[str, int], ticks: int) -> Closed:
        task = self._coming.popleft()
        self._journal.note_pupils(task, dict(chosen), ticks)
        self._pupils.update(chosen)
        counts = [[0] * len(task.pieces) for _team in self.teams]
        members: list[list[str]] = [[] for _team in self.teams]
        for pupil, option in chosen.items():
            counts[self.team_of[pupil]][option] += 1
            members[self.team_of[pupil]].append(pupil)
        return self._score(task, counts, members)

    def close_for_class(self, counts: Sequence[Sequence[int]]) -> Closed:
        """`counts` has a row for each team, with the hands or pushes for each option."""
        task = self._coming.popleft()
        self._journal.note_class(task, _summed(counts))
        return self._score(task, counts, None)

    def _score(
        self, task: Task, counts: Sequence[Sequence[int]], members: Sequence[Sequence[str]] | None
    ) -> Closed:
        right, summed = right_options(task), _summed(counts)
        tally = tally_of(summed, right)
        self.asked.append(task)
        # That a question returns says that most were wrong, which gives very few away.
        may_return = not (self.plan.is_test or self.is_returning) and (
            members is None or tally.answers >= FEWEST_ANSWERS
        )
        if may_return and tally.share < 0.5:
            self._missed.append((tally.share, task))
        to_come = len(self._coming) + min(len(self._missed), MOST_RETURNING)
        self.fight.strike(tally.share, len(task.pieces), to_come, returned=self.is_returning)
        for team, score in enumerate(self.teams):
            score.add(tally_of(counts[team], right), members[team] if members else None)
        if members is None:
            blows = [tally_of(own, right).right for own in counts]
            return Closed(summed, blows, tally.answers - tally.right)
        shown = tally if tally.hides_everybody else self._save_up(tally)
        # The teams strike in turn, since their own numbers would give small ones away.
        blows = [len(range(n, shown.right, len(self.teams))) for n in range(len(self.teams))]
        return Closed(discreet_spread(summed, right), blows, shown.answers - shown.right)

    def _save_up(self, tally: Tally) -> Tally:
        """Returns the answers that have been kept back, once together they give nobody away."""
        self.has_kept_back, saved = True, self._saved + tally
        self._saved = Tally() if saved.hides_everybody else saved
        return saved if saved.hides_everybody else Tally()

    @property
    def total(self) -> Tally:
        return sum((team.total for team in self.teams), Tally())

    @property
    def may_show_total(self) -> bool:
        if not self._pupils:
            return self.total.answers > 0
        return len(self._pupils) >= FEWEST_ANSWERS and self.total.hides_everybody

    def end(self) -> QuizOutcome:
        """End the journal, once. A quiz that is cut short can be won from half its length on."""
        if self.outcome is None:
            finished = self.is_returning or not self._coming
            counts = finished or 2 * self.fight.questions >= len(self.plan.tasks)
            stars = self.fight.stars if counts and not self.plan.is_test else 0
            total = self.total
            self.outcome = QuizOutcome(
                finished=finished,
                won=stars > 0,
                answers=total.answers,
                right=total.right,
                score=_POINTS_A_BLOW * total.right,
                stars=stars,
                pupils=len(self._pupils),
            )
            self._journal.end(finished=finished)
        return self.outcome


def _summed(counts: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*counts, strict=True)]
