"""The one object through which a game draws questions, reports answers and keeps its save."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from heapq import nsmallest
from itertools import islice
from random import Random
from typing import Any

from kiosk.learning.belongings import Belongings
from kiosk.learning.choosing import choose
from kiosk.learning.journal import FEW, LETTERS, SHOWN, Answer, Journal, Round, Save
from kiosk.learning.judging import Verdict
from kiosk.learning.ladder import Step, can_be_produced, form_at, step_for
from kiosk.learning.purse import Earned
from kiosk.learning.record import Attempt, Box, Record
from kiosk.learning.spacing import Moment
from kiosk.learning.tasks import Task, deal, deal_choice
from kiosk.packs.forms.rules import Response
from kiosk.packs.model import Form, Pack, Question, Topic

Fitting = Callable[[Question], bool]

_MOST_REVIEWS = 100
"""The reviews that are weighed for one question, so that choosing takes no longer than a frame."""
_NEW_CANDIDATES, _MOST_WEIGHED = 24, 400
"""For the same reason, only so many questions are looked at to find the least known."""


def _any(question: Question) -> bool:
    return True


class Tutor:
    """Looks after one pupil in one revision of one pack, during one visit."""

    def __init__(
        self,
        pack: Pack,
        record: Record,
        saves: dict[str, Save],
        journal: Journal,
        now: Callable[[], Moment] = Moment,
    ) -> None:
        self.pack, self.record = pack, record
        self._saves, self._journal, self._now = saves, journal, now
        self.belongings = Belongings()
        """They are the same in every pack."""
        self.pay: Callable[[Attempt], Earned | None] = lambda _attempt: None
        """It is given each answer that the record takes."""
        self.focus: frozenset[str] = frozenset()
        """The titles of the topics or groups that the pupil's class is working on."""
        self.topic_numbers: Sequence[int] = range(1, len(pack.topics) + 1)
        """Each topic's number in the file. A topic that cannot be heard today leaves a gap."""
        self.has_all_topics = True
        self.always_choice = False
        """A question that has options is always asked as a choice."""
        self.choices_only = False
        """Other questions borrow options too, or are left out."""
        self.common_mistakes: Mapping[str, Sequence[str]] = {}
        """By question, the wrong answers that pupils often give. They may become options."""
        self.rounds = 0
        """The number of rounds begun."""
        self._round: Round | None = None
        self._no_choice: set[str] = set()
        self._left_out: set[str] = set()
        self._topic_of: dict[str, Topic | None] = {}
        self._questions: dict[str, Question] = {}
        self._variety = {id(t): len({q.answer for q in t.questions}) for t in pack.topics}
        self._variety[id(None)] = len({note.answer for note in pack.notes})
        for topic, question in pack.entries():
            self._topic_of.setdefault(question.id, topic)
            self._questions.setdefault(question.id, question)
        record.timeline.advance(now())
        due = [q for q in self._questions.values() if self._needs_review(q)]
        due.sort(key=lambda q: ((card := record.cards[q.id]).box, card.last_answer), reverse=True)
        self._reviews = {question.id: question for question in due}
        """The questions that are due or being learnt, the most pressing last."""
        self._last_topic: Topic | None = None

    def _needs_review(self, question: Question) -> bool:
        card = self.record.cards.get(question.id)
        return card is not None and (card.box <= Box.REPEATED or self.record.is_due(card))

    @property
    def reviews_waiting(self) -> int:
        """The number of questions that are due or still being learnt."""
        return len(self._reviews)

    def pressing_reviews(self) -> list[Question]:
        """The most pressing of those questions."""
        return [*islice(reversed(self._reviews.values()), _MOST_WEIGHED)]

    def leave_out(self, question: Question) -> None:
        """Its picture or sound has failed. It is drawn again only if there is nothing else."""
        self._left_out.add(question.id)
        self._reviews.pop(question.id, None)

    def is_left_out(self, question: Question) -> bool:
        return question.id in self._left_out

    def _available(self, pool: Sequence[Question]) -> Sequence[Question]:
        return (self._left_out and [q for q in pool if not self.is_left_out(q)]) or pool

    def topic_of(self, question: Question) -> Topic | None:
        return self._topic_of[question.id]

    @property
    def focused(self) -> list[Topic]:
        return [topic for topic in self.pack.topics if topic.title in self.focus]

    def begin_round(self, game: str, mode: str = "") -> str:
        """Returns the round's id."""
        self._round = Round(game, mode)
        self.rounds += 1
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
        """The topic's next question. Every second one may be a review from another topic.

        The `last` question of a duel has to be produced, so that guessing cannot win.
        """

        def belongs(question: Question) -> bool:
            if self.topic_of(question) is topic or self._is_being_learnt_today(question):
                return True
            return self._last_topic is topic and self._is_wanted(question)

        if last and (pool := [*filter(can_be_produced, topic.questions)]):
            task = self._draw(pool, lambda q: belongs(q) and can_be_produced(q), rng, last=True)
        else:
            task = self._draw(topic.questions, belongs, rng, last=last)
        self._last_topic = self.topic_of(task.question)
        return task

    def review(self, topics: Sequence[Topic], rng: Random) -> Task:
        """A question that is due, or else one from one of the `topics`."""
        return self._draw(rng.choice(topics).questions, self._is_wanted, rng)

    def draw_anywhere(self, rng: Random, *, prefer_choice: bool = False) -> Task:
        """A question that is due, or else one from the open topics."""
        return self._draw(self.open_questions(), self._is_wanted, rng, prefer_choice=prefer_choice)

    def draw_least_known(self, rng: Random) -> Task:
        """A question that is due, or else a new one, or else the one that is known least."""
        topics, cards = self.focused or self.pack.topics, self.record.cards
        pool = self._available([question for topic in topics for question in topic.questions])
        new = islice((question for question in pool if question.id not in cards), _NEW_CANDIDATES)
        met = [question for question in pool if question.id in cards]
        met = rng.sample(met, min(len(met), _MOST_WEIGHED))

        def strength(question: Question) -> tuple[int, bool, int]:
            card = cards[question.id]
            if self.record.is_from_today(card):  # these come last, and take turns
                return len(Box) + 1, False, card.last_answer
            return card.box, not card.ever_missed, card.last_answer

        return self._draw([*new, *nsmallest(1, met, strength)], self._is_wanted, rng)

    def draw_among(self, questions: Sequence[Question], rng: Random) -> Task:
        ids = {question.id for question in questions}
        return self._draw(questions, lambda question: question.id in ids, rng)

    def draw_choice(self, rng: Random, fitting: Fitting = _any) -> Task | None:
        """Like `draw_anywhere`, but always a choice. None if no question can be one."""
        everything = (question for topic in self.pack.topics for question in topic.questions)
        for source in (self.open_questions(), everything):
            pool = list(filter(fitting, source))
            if task := self._draw_choice(pool, lambda q: fitting(q) and self._is_wanted(q), rng):
                return task
        return None

    def pick(self, entries: Sequence[Question], rng: Random) -> Question:
        """The most urgent of these questions or words, for a game that asks in its own way."""
        cards, entries = self.record.cards, self._available(entries)
        learning = (q for q in entries if q.id in cards and cards[q.id].box <= Box.REPEATED)
        return choose(entries, [*islice(learning, _MOST_REVIEWS)], self.record, rng)

    def open_questions(self) -> list[Question]:
        """Those of the class's topics, or else of all topics up to the first not half known."""
        pool = [question for topic in self.focused for question in topic.questions]
        for topic in () if pool else self.pack.topics:
            pool += topic.questions
            if 2 * self.record.count(topic.questions, Box.SHAKY) < len(topic.questions):
                break
        return pool

    def _is_wanted(self, question: Question) -> bool:
        """While the class works on some topics, only missed questions come from others."""
        topic = self.topic_of(question)
        if not self.focus or (topic and topic.title in self.focus):
            return True
        return self.record.cards[question.id].box <= Box.REPEATED

    def _is_being_learnt_today(self, question: Question) -> bool:
        card = self.record.cards[question.id]
        return card.box <= Box.REPEATED and self.record.is_from_today(card)

    def _choose(
        self, pool: Sequence[Question], reviewed: Fitting, rng: Random, **how: bool
    ) -> Question:
        reviews = islice(filter(reviewed, reversed(self._reviews.values())), _MOST_REVIEWS)
        return choose(self._available(pool), [*reviews], self.record, rng, **how)

    def _draw(
        self,
        pool: Sequence[Question],
        reviewed: Fitting,
        rng: Random,
        *,
        last: bool = False,
        prefer_choice: bool = False,
    ) -> Task:
        """From the `pool`, or from the reviews that `reviewed` lets through."""
        if self.choices_only and (task := self._draw_choice(pool, reviewed, rng)):
            return task
        question = self._choose(pool, reviewed, rng, last=last, prefer_choice=prefer_choice)
        step = max(step_for(question, self.record), Step.FEW_PIECES if last else Step.RECOGNISE)
        form = form_at(Step.RECOGNISE if prefer_choice else step, question)
        if self.always_choice and question.wrong:
            form = Form.CHOICE
        return self._deal(question, form, rng, few=step < Step.PRODUCE)

    def _draw_choice(self, pool: Iterable[Question], reviewed: Fitting, rng: Random) -> Task | None:
        def possible(question: Question) -> bool:
            return question.id not in self._no_choice

        while pool := list(filter(possible, pool)):
            question = self._choose(pool, lambda q: possible(q) and reviewed(q), rng)
            if task := self._deal_choice(question, rng):
                return task
            self._no_choice.add(question.id)
        return None

    def hardest(self, task: Task, rng: Random) -> Task:
        """The same question in the hardest form that the pack and the pupil's aids allow."""
        form = form_at(Step.PRODUCE, task.question)
        stays_a_choice = task.form is Form.CHOICE and (self.always_choice or self.choices_only)
        if stays_a_choice or (form is task.form and not task.few):
            return task
        return self._deal(task.question, form, rng)

    def deal_again(self, question_id: str, form: str, rng: Random, *, few: bool) -> Task | None:
        """A question that was left open. None if the pack no longer has it in that form."""
        if (question := self._questions.get(question_id)) is None:
            return None
        if form == Form.CHOICE:
            return self._deal_choice(question, rng)
        return self._deal(question, Form(form), rng, few=few) if form in question.forms else None

    def _deal_choice(self, question: Question, rng: Random) -> Task | None:
        topic, mistakes = self.topic_of(question), self.common_mistakes.get(question.id, ())
        task = deal_choice(question, topic.questions if topic else (), rng, mistakes)
        return task and self._for_this_pupil(task)

    def _deal(self, question: Question, form: Form, rng: Random, *, few: bool = False) -> Task:
        variety = self._variety[id(self.topic_of(question))]
        return self._for_this_pupil(deal(question, rng, form, known_answers=variety, few=few))

    def _for_this_pupil(self, task: Task) -> Task:
        card = self.record.cards.get(task.question.id)
        return replace(task, new=card is None, again=card is not None and card.box is Box.MISSED)

    def report(
        self,
        task: Task,
        response: Response | None,
        ticks: int,
        help_used: str = "",
        verdict: Verdict | None = None,
    ) -> Verdict:
        """Record an answer, and judge it unless that is done. None means that the time ran out."""
        question, verdict = task.question, verdict or task.judge(response)
        attempt = Attempt(
            question.id, self._now(), verdict.right, task.odds, bool(help_used), verdict.shown
        )
        self._learn(attempt)
        stored_help = SHOWN if verdict.shown else help_used or (FEW if task.few else "")
        self._note(attempt, task.form, response.text if response else None, ticks, stored_help)
        return verdict

    def report_word(
        self,
        entry: Question,
        shown: str,
        ticks: int,
        *,
        solved: bool,
        known: bool = False,
        had_clue: bool = False,
    ) -> None:
        """Record a word that was guessed letter by letter, as far as `shown`.

        It is `known` if the guesses were too good for chance. That never makes it mastered.
        Solving it otherwise cannot clear a miss. Failing is a miss only if there was a clue.
        """
        telling = known if solved else had_clue
        attempt = Attempt(
            entry.id, self._now(), solved, odds=1, helped=not telling, by_letters=True
        )
        if solved or telling:
            self._learn(attempt)
        self._note(attempt, LETTERS, shown, ticks, "" if telling else LETTERS)

    def _learn(self, attempt: Attempt) -> None:
        self.record.note(attempt)
        self._reviews.pop(attempt.question, None)
        if (question := self._questions.get(attempt.question)) and self._needs_review(question):
            self._reviews[question.id] = question

    def _note(self, attempt: Attempt, form: str, given: str | None, ticks: int, aid: str) -> None:
        if self._round is None:
            raise RuntimeError("an answer was reported outside a round")
        earned = self.pay(attempt) if attempt.right or aid != LETTERS else None
        self._journal.note_answer(Answer(attempt, self._round, form, given, ticks, aid, earned))

    def save_of(self, game: str) -> Save | None:
        return self._saves.get(game)

    def keep(self, game: str, save: Save) -> None:
        self._saves[game] = save
        self._journal.note_save(game, save)
