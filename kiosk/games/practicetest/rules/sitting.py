"""One pupil's way through the test, and a question that gives no help."""

from collections import deque
from collections.abc import Iterator

from kiosk.games.practicetest.rules.dealing import questions_of, task_for
from kiosk.learning.judging import Verdict
from kiosk.learning.tasks import SHOW_ME, Task
from kiosk.learning.tutor import Tutor
from kiosk.packs.forms.rules import Response
from kiosk.packs.model import Question
from kiosk.packs.numbers.answers import equal_answer, numbers_in_prompt
from kiosk.session.open_question import OpenQuestion
from kiosk.session.practice_test import Given, Paper

_STAR_SHARES = (0.4, 0.65, 0.9)


class UnhelpedQuestion(OpenQuestion):
    def give(self, response: Response) -> bool:
        """Only a number in another form is asked for again, and only once.

        If the prompt has the answer's value, the form is what is tested, and the first try counts.
        """
        question, wanted = self.task.question, self.task.judge(response).rewrite
        tests_the_form = any(equal_answer(question, own) for own in numbers_in_prompt(question))
        if wanted and not (self.rewrite or tests_the_form):
            self.rewrite = wanted
            return False
        self.response = response
        return True


class Sitting:
    def __init__(self, paper: Paper, tutor: Tutor) -> None:
        self._paper, self._tutor = paper, tutor
        self.questions = questions_of(paper, tutor)
        self.given = {q.id: paper.given[q.id] for q in self.questions if q.id in paper.given}
        self.waiting = deque(q for q in self.questions if q.id not in self.given)
        """The next question comes first."""
        self.postponed: set[str] = set()

    def next_task(self) -> Task:
        return task_for(self.waiting[0], self._paper, self._tutor)

    @property
    def may_postpone(self) -> bool:
        return len(self.waiting) > 1 and self.waiting[0].id not in self.postponed

    def answer(self, task: Task, response: Response | None, ticks: int) -> None:
        """None passes. The first time, that only puts the question behind the others."""
        if response is None and self.may_postpone:
            self.postponed.add(task.question.id)
            self.waiting.rotate(-1)
            return
        verdict = self._tutor.report(task, response, ticks)
        self.given[task.question.id] = Given(response.text if response else None, verdict.right)
        self.waiting.popleft()

    def drop_next(self) -> None:
        """Its picture or sound has failed."""
        self.questions.remove(self.waiting.popleft())

    @property
    def right(self) -> int:
        return sum(given.right for given in self.given.values())

    @property
    def stars(self) -> int:
        return sum(self.right >= share * len(self.questions) for share in _STAR_SHARES)

    @property
    def missed(self) -> list[Question]:
        return [question for question in self.questions if not self.given[question.id].right]

    def solutions(self) -> Iterator[tuple[Task, Verdict]]:
        """The missed questions, also those from before an interruption."""
        for question in self.missed:
            task, text = task_for(question, self._paper, self._tutor), self.given[question.id].text
            yield task, task.judge(SHOW_ME if text is None else task.rules.read_stored(text))
