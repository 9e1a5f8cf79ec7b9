"""Who is in which team, and how a team is doing."""

from collections.abc import Collection, Sequence
from random import Random

from kiosk.base.controls import SEATS
from kiosk.games.classquiz.rules.disclosure import FEWEST_IN_A_TEAM, Tally
from kiosk.learning.class_quiz import Answering, Classmate, QuizPlan

MOST_TEAMS = 4
_QUESTIONS_BETWEEN_STANDINGS = 3


def team_count(plan: QuizPlan) -> int:
    """A small class gets fewer teams than were asked for."""
    if plan.answering is Answering.JOYSTICKS:
        return SEATS
    if plan.is_test:
        return 1
    return max(1, min(plan.teams, MOST_TEAMS, len(plan.pupils) // FEWEST_IN_A_TEAM))


def form_teams(pupils: Sequence[Classmate], teams: int, rng: Random) -> dict[str, int]:
    """Each pupil's team, by lot. Sizes differ by one at most, and so do the numbers of cards."""
    drawn = sorted(rng.sample(list(pupils), len(pupils)), key=lambda pupil: pupil.card is None)
    return {pupil.id: place % teams for place, pupil in enumerate(drawn)}


class TeamScore:
    """A team's share of right answers.

    With cards it is shown anew only every few questions. Otherwise the class could take the other
    teams from the spread, and find that everybody in this one was wrong.
    """

    def __init__(self) -> None:
        self.total = self._shown = self._since_shown = Tally()
        self._questions_since_shown = 0
        self._pupils: set[str] = set()
        self._is_public = False

    def add(self, tally: Tally, pupils: Collection[str] | None) -> None:
        """Without `pupils`, everybody saw who answered what."""
        self.total += tally
        self._since_shown += tally
        self._questions_since_shown += tally.answers > 0
        self._pupils.update(pupils or ())
        self._is_public = pupils is None and not self._pupils
        is_due = self._questions_since_shown >= _QUESTIONS_BETWEEN_STANDINGS
        if self._is_public or (is_due and self._since_shown.hides_everybody):
            self._shown, self._since_shown, self._questions_since_shown = self.total, Tally(), 0

    def percent(self, *, final: bool = False) -> int | None:
        """None while it would give pupils away."""
        is_large = self._is_public or len(self._pupils) >= FEWEST_IN_A_TEAM
        if not (is_large and self._shown.answers):
            return None
        return round(100 * (self.total if final else self._shown).share)


def leaders(scores: Sequence[TeamScore]) -> list[int]:
    """The teams with the highest share. Shares that look the same on the screen are a draw."""
    shares = {n: round(100 * own.total.share) for n, own in enumerate(scores) if own.total.answers}
    return [team for team, share in shares.items() if share == max(shares.values())]
