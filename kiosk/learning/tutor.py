"""The one object through which a game draws questions, reports answers and keeps its save."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kiosk.learning.choosing import choose
from kiosk.learning.journal import LETTERS, Answer, Journal, Round, Save
from kiosk.learning.judging import Verdict
from kiosk.learning.record import Attempt, Box, Record
from kiosk.learning.tasks import Task, deal
from kiosk.packs.forms.rules import Response
from kiosk.packs.model import Form, Pack, Question, Topic


class Tutor:
    """Looks after one pupil in one revision of one pack, during one visit."""

    def __init__(
        self, pack: Pack, record: Record, saves: dict[str, Save], journal: Journal, visit: str
    ) -> None:
        self.pack, self.record = pack, record
        self._saves, self._journal, self._visit = saves, journal, visit
        self.focus: frozenset[str] = frozenset()
        """The titles of the topics or groups that the pupil's class is working on."""
        self.always_choice = False
        self._round: Round | None = None
        self._no_choice: set[str] = set()
        self._topic_of: dict[str, Topic | None] = {}
        self._missed: dict[str, Question] = {}
        self._ever_missed: dict[str, Question] = {}
        """The questions that were ever missed. `_missed` has those whose last answer was wrong."""
        self._variety = {id(t): len({q.answer for q in t.questions}) for t in pack.topics}
        self._variety[id(None)] = len({note.answer for note in pack.notes})
        record.begin_visit(visit)
        for topic, question in pack.entries():
            self._topic_of.setdefault(question.id, topic)
            if (card := record.cards.get(question.id)) and card.ever_missed:
                self._ever_missed[question.id] = question
                if card.box is Box.MISSED:
                    self._missed[question.id] = question

    def topic_of(self, question: Question) -> Topic | None:
        return self._topic_of[question.id]

    @property
    def focused(self) -> list[Topic]:
        return [topic for topic in self.pack.topics if topic.title in self.focus]

    def begin_round(self, game: str, mode: str = "") -> str:
        """Returns the round's id."""
        self._round = Round(game, mode)
        self._journal.note_round(self._round)
        return self._round.id

    def note_round(
        self, *, finished: bool, score: int, ticks: int, details: Mapping[str, Any]
    ) -> None:
        """Store how the round stands.

        A long round is stored now and then, in case of a power cut.
        """
        if self._round:
            so_far = replace(self._round, finished=finished, score=score, ticks=ticks)
            self._journal.note_round(replace(so_far, details=details))

    def end_round(
        self, *, finished: bool, score: int, ticks: int, details: Mapping[str, Any]
    ) -> None:
        self.note_round(finished=finished, score=score, ticks=ticks, details=details)
        self._round = None

    def draw(self, topic: Topic, rng: Random, *, last: bool = False) -> Task:
        """The topic's next question, or one from any topic that was missed in this visit."""
        owed = [
            question
            for question in self._missed.values()
            if self.topic_of(question) is topic
            or self.record.in_this_visit(self.record.cards[question.id])
        ]
        return self._deal(choose(topic.questions, owed, self.record, rng, last=last), rng)

    def review(self, topics: Sequence[Topic], rng: Random) -> Task:
        """Draw a question that was once missed and is not mastered, or else one from `topics`."""
        record = self.record
        due = [
            question
            for question in self._ever_missed.values()
            if (card := record.cards[question.id]).box < Box.MASTERED and record.is_due(card)
        ]
        current = [q for q in due if (topic := self.topic_of(q)) and topic.title in self.focus]
        return self.draw_among(current or due or rng.choice(topics).questions, rng)

    def draw_anywhere(self, rng: Random) -> Task:
        """Draw a missed question, or one from the class's topics.

        If the class has none, the pack's topics are used up to the first that is not half known.
        The question is asked as a choice if it can be one.
        """
        question = choose(
            self._within_reach(), list(self._missed.values()), self.record, rng, last=False
        )
        return self._deal(question, rng, choice=Form.CHOICE in question.forms)

    def _within_reach(self) -> list[Question]:
        pool = [question for topic in self.focused for question in topic.questions]
        for topic in () if pool else self.pack.topics:
            pool += topic.questions
            if 2 * self.record.count(topic.questions, Box.SHAKY) < len(topic.questions):
                break
        return pool

    def draw_choice(
        self,
        rng: Random,
        with_options: Callable[[Question], Question | None],
        fitting: Callable[[Question], bool] = lambda question: True,
    ) -> Task | None:
        """Like `draw_anywhere`, among the questions that can be given options, if there are any."""
        owed, everything = (
            list(self._missed.values()),
            (q for t in self.pack.topics for q in t.questions),
        )
        for source in (self._within_reach(), everything):
            pool = [q for q in source if q.id not in self._no_choice and fitting(q)]
            while pool:
                question = choose(
                    pool,
                    [q for q in owed if q.id not in self._no_choice and fitting(q)],
                    self.record,
                    rng,
                    last=False,
                )
                if choice := with_options(question):
                    task = self._deal(choice, rng, choice=True)
                    # Borrowed options are easy to see through, and so are no proof of mastery.
                    return task if question.wrong else replace(task, odds=1)
                self._no_choice.add(question.id)
                pool = [q for q in pool if q.id != question.id]
        return None

    def draw_among(self, questions: Sequence[Question], rng: Random) -> Task:
        return self._deal(choose(questions, (), self.record, rng, last=False), rng)

    def _deal(self, question: Question, rng: Random, *, choice: bool = False) -> Task:
        choice = choice or (self.always_choice and bool(question.wrong))
        variety, again = self._variety[id(self.topic_of(question))], question.id in self._missed
        return deal(question, rng, known_answers=variety, again=again, choice=choice)

    def report(
        self, task: Task, response: Response | None, ticks: int, help_used: str = ""
    ) -> Verdict:
        """Judge and record an answer. None means that the time ran out."""
        question = task.question
        verdict = task.judge(response)
        attempt = Attempt(question.id, self._visit, verdict.right, task.odds, bool(help_used))
        self.record.note(attempt)
        if verdict.right:
            self._missed.pop(question.id, None)
        else:
            self._missed[question.id] = self._ever_missed[question.id] = question
        self._note(attempt, task.form, response.text if response else None, ticks, help_used)
        return verdict

    def report_word(self, entry: Question, shown: str, ticks: int, *, solved: bool) -> None:
        """A word that was guessed letter by letter, as far as `shown`.

        Solving it counts like an answer with help, which never makes a question mastered.
        Failing says little about what the pupil knows, so it goes into the statistics alone.
        """
        attempt = Attempt(entry.id, self._visit, solved, odds=1, helped=True)
        if solved:
            self.record.note(attempt)
            self._missed.pop(entry.id, None)
        self._note(attempt, LETTERS, shown, ticks, LETTERS)

    def _note(self, attempt: Attempt, form: str, given: str | None, ticks: int, aid: str) -> None:
        if self._round is None:
            raise RuntimeError("an answer was reported outside a round")
        self._journal.note_answer(Answer(attempt, self._round, form, given, ticks, aid))

    def save_of(self, game: str) -> Save | None:
        return self._saves.get(game)

    def keep(self, game: str, save: Save) -> None:
        self._saves[game] = save
        self._journal.note_save(game, save)
