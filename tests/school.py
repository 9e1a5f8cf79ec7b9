"""Fills a database with pupils and their answers, without playing any game."""

from itertools import count
from random import Random

from kiosk.learning.journal import SHOWN, Answer, Round, new_id
from kiosk.learning.record import Attempt
from kiosk.learning.spacing import DAY, Moment
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.class_goals import add_to_goal
from kiosk.storage.pupils.history import History, PlayContext
from kiosk.storage.pupils.players import Player, Roster
from tests.samples import read

SHOW = ""
"""In place of an answer, the pupil asks to be shown it."""


class School:
    def __init__(self, database):
        self.database, self.history = database, History(database)
        database.run("PRAGMA synchronous = OFF")
        self._days = count(step=10)
        """Visits are so far apart that whatever is not mastered is due."""
        self.log = []
        """For every answer: the pupil, the question, what was given, and whether it was right."""

    def stock(self, text):
        library = Library(self.database)
        library.add(reading := read(text), "pack.txt")
        self.listing = next(p for p in library.catalogue() if p.key == reading.pack.key)
        self.pack = library.load(self.listing.revision)
        return self

    def enrol(self, nickname, class_name="6b"):
        Roster(self.database).add(player := Player(nickname, "fox", class_name))
        return player

    def visit(self, player, *answers, score=100, seconds=90, aid_given="", odds=100):
        """One round. Each answer is a question's number from 0, and what is given."""
        context = PlayContext(new_id(), player and player.id, self.pack.key, self.listing.revision)
        played = Round("duel", "", finished=True, score=score, ticks=seconds * 60)
        self.history.note_visit(context.visit, context.player, played.ticks)
        self.history.note_round(context, played)
        moment = Moment(running=next(self._days) * DAY)
        for number, given in answers:
            question = self.pack.recorded()[number]
            attempt = Attempt(question.id, moment, given in question.answers, odds)
            form = question.forms[0] if question.items else "typed"
            aid = SHOWN if given == SHOW else aid_given
            self.history.note_answer(context, Answer(attempt, played, form, given, 90, aid))
            self.log.append((player, question, given, attempt.right))
        return context.visit

    def work_for_the_goal(self, player, steps):
        """A visit in which so many answers have earned coins."""
        visit = new_id()
        with self.database.writing():
            for _ in range(steps):
                add_to_goal(self.database, player.id, visit)

    def term(self, pupils, visits=4, seed=1):
        rng, questions = Random(seed), self.pack.recorded()
        for pupil in pupils * visits:
            numbers = [rng.randrange(len(questions)) for _ in range(12)]
            given = (rng.choice([questions[n].answer] * 4 + ["oops", "hm", None]) for n in numbers)
            self.visit(pupil, *zip(numbers, given, strict=True), score=rng.randrange(1000))
