"""A test's questions for one pupil: the same as for everybody, but shuffled their own way."""

from dataclasses import replace
from random import Random

from kiosk.learning.ladder import Step, form_at
from kiosk.learning.tasks import Task, deal
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Form, Question
from kiosk.packs.wrong_options.distractors import as_choice
from kiosk.session.practice_test import Paper


def questions_of(paper: Paper, tutor: Tutor) -> list[Question]:
    """Without those that cannot be heard today, or that the teacher has suspended since."""
    known = {question.id: question for question in tutor.pack.questions()}
    return [known[wanted] for wanted in paper.test.questions if wanted in known]


def task_for(question: Question, paper: Paper, tutor: Tutor) -> Task:
    """It depends only on the test and the pupil, so that it is the same after an interruption."""
    seed = " ".join((*paper.test.questions, question.id))
    shared, own = Random(seed), Random(seed + paper.pupil)
    topic = tutor.topic_of(question)
    siblings = topic.questions if topic else tutor.pack.notes
    variety = len({sibling.answer for sibling in siblings})
    asked, form = question, form_at(Step.PRODUCE, question)
    wants_a_choice = tutor.choices_only or (tutor.always_choice and question.wrong)
    if wants_a_choice and (choice := as_choice(question, siblings, shared)):
        asked, form = choice, Form.CHOICE
    common = deal(asked, shared, form, known_answers=variety)
    if form is Form.CHOICE and not question.wrong:  # borrowed options are no proof of mastery
        common = replace(common, odds=1)
    # A form's own deal knows which orders are allowed. It is of use if it has the same pieces.
    pieces = deal(asked, own, form).pieces
    if sorted(pieces) != sorted(common.pieces) and common.labels == common.pieces:
        pieces = tuple(own.sample(common.pieces, len(common.pieces)))
    return replace(common, pieces=pieces) if {*pieces} == {*common.pieces} else common
