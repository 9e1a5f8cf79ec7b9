"""A question that waits for its answer, with the rules for the retry and the joker."""

from collections.abc import Callable

from kiosk.base.i18n import Phrase
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import Task
from kiosk.packs.forms.rules import Response

JOKER, RETRY = "joker", "retry"
"""The kinds of help, as they are stored with an answer."""
_FRESH_CLOCKS = 3
"""So many rewrites restart the clock. Further ones are free too, but cannot stop it for ever."""


class OpenQuestion:
    def __init__(self, task: Task, *, may_retry: bool = False) -> None:
        self.task, self._may_retry = task, may_retry
        self.response: Response | None = None
        self.verdict: Verdict | None = None
        self.age = 0
        """The ticks that have passed since the question was asked or retried."""
        self.help_used = ""
        self.retrying = False
        self.rewrite: Phrase | None = None
        """The form that is wanted for the number, whose value the pupil has just got right."""
        self._rewrites = 0

    def is_waiting(self, limit: int | None = None) -> bool:
        """There is no answer yet, and `limit` ticks have not passed."""
        return self.response is None and (limit is None or self.age < limit)

    def resume(self, age: int, help_used: str) -> None:
        """Go on where the pupil left the question."""
        self.age, self.help_used, self.retrying = age, help_used, help_used == RETRY

    def give(self, response: Response) -> bool:
        """Take the pupil's response.

        Returns False for a number to write in another form, or a near miss that they may correct,
        and then restarts the clock. A rewrite is no help, and leaves the retry unused.
        """
        verdict = self.task.judge(response)
        self.rewrite = verdict.rewrite
        if self.rewrite:
            self._rewrites += 1
            self.age = 0 if self._rewrites <= _FRESH_CLOCKS else self.age
            return False
        if self._may_retry and not self.retrying and verdict.near:
            self.retrying, self.age, self.help_used = True, 0, self.help_used or RETRY
            return False
        self.response, self.verdict = response, verdict
        return True

    def play_joker(self, reveal_hint: Callable[[], bool]) -> bool:
        """Use the joker.

        Returns False if there has been help already, or if `reveal_hint` finds nothing to show.
        """
        if self.help_used or not reveal_hint():
            return False
        self.help_used = JOKER
        return True
