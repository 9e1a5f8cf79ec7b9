"""Which trainers ask for help, which questions an errand puts, and what it pays."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from kiosk.games.island.rules import keepsakes
from kiosk.games.island.rules.battle import Foe, Gift
from kiosk.games.island.rules.bestiary import Creature, creatures_of
from kiosk.games.island.rules.errand import STEPS_AT_ONCE, Errand, Kind
from kiosk.games.island.rules.save import FOR_A_RIVALS_HEART, FOR_AN_ANSWER, IslandSave
from kiosk.games.island.rules.world.area import CAVE, MEADOW
from kiosk.learning.record import NIGHT, WAIT_AFTER_MISSES
from kiosk.learning.tasks import Task
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Question

FEWEST_WEAK, MOST_WEAK = 3, 6
"""A trainer asks for help when so many questions are weak or due. An errand sets out with these."""
MILESTONES_BETWEEN = 2
"""After an errand or a "Later", the guide keeps to the story for so many beacons or floors."""


class Thanks(NamedTuple):
    experience: int
    keepsake: int
    """The rank of the new keepsake, or 0."""


class ErrandBoard:
    def __init__(self, save: IslandSave, tutor: Tutor) -> None:
        self._save, self._tutor = save, tutor

    # Asking for help

    def _weak(self) -> dict[int, list[Question]]:
        """By trainer, the questions that are due or still being learnt."""
        tutor, weak = self._tutor, defaultdict(list)
        numbers = {id(topic): k for k, topic in enumerate(tutor.pack.topics, 1)}
        for question in tutor.pressing_reviews():
            if trainer := numbers.get(id(tutor.topic_of(question))):
                weak[trainer].append(question)
        return weak

    def asking(self) -> list[int]:
        """The trainers who have an errand to give, the one with the weakest topic first."""
        if self.errand or not self._save.beaten():
            return []
        save, weak, topics = self._save, self._weak(), self._tutor.pack.topics
        trainers = (
            k
            for k in save.invited or save.beaten()
            if save.is_beaten(k)
            and len(weak[k]) >= min(FEWEST_WEAK, len(topics[k - 1].questions))
            and not self._was_helped_today(k)
        )
        return sorted(trainers, key=lambda k: -len(weak[k]))

    def _was_helped_today(self, trainer: int) -> bool:
        day = self._save.rivals[trainer - 1].helped_on
        return day is not None and abs(self._tutor.record.timeline.days - day) < NIGHT

    def kind_of(self, trainer: int) -> Kind:
        """The kind of a trainer's next errand. The kinds take turns."""
        kinds = [k for k in Kind if k is not Kind.PARCEL or len(self._save.beaten()) > 1]
        return kinds[(trainer - 1 + self._save.rivals[trainer - 1].errands_done) % len(kinds)]

    def runaway_of(self, trainer: int) -> Creature:
        """It is from the far side of the island, so that it looks like no wild one nearby."""
        creatures = creatures_of((trainer + MEADOW // 2 - 1) % MEADOW + 1)
        return creatures[self._save.rivals[trainer - 1].errands_done % len(creatures)]

    def recipient_of(self, trainer: int) -> int:
        """Who gets a trainer's parcel. If all others have left the pack, it goes back."""
        others = (k for k in self._save.beaten() if k != trainer)
        return min(others, key=lambda k: (abs(k - trainer), -k), default=trainer)

    def accept(self, trainer: int, rng: Random) -> None:
        cards = self._tutor.record.cards
        weak = sorted(self._weak()[trainer], key=lambda question: cards[question.id].box)
        ids = [question.id for question in weak[:MOST_WEAK]]
        errand = Errand(self.kind_of(trainer), rng.getrandbits(32), ids)
        self._save.rivals[trainer - 1].errand, self._save.next_errand_at = errand, 0

    def put_off(self) -> None:
        self._save.next_errand_at = self._save.milestones + MILESTONES_BETWEEN

    # The errand under way

    @property
    def giver(self) -> int:
        """The trainer whose errand is under way, or 0. It rests while its topic is missing."""
        if (battle := self._save.battle) and battle.foe is Foe.RIDDLER:
            return battle.area
        rivals = self._save.rivals[: self._save.trainers]
        return next((k for k, rival in enumerate(rivals, 1) if rival.errand), 0)

    @property
    def errand(self) -> Errand | None:
        return self._save.rivals[self.giver - 1].errand if self.giver else None

    @property
    def place(self) -> int:
        """The area in which the errand goes on, or 0."""
        is_a_parcel = self.errand and self.errand.kind is Kind.PARCEL
        return self.recipient_of(self.giver) if is_a_parcel else self.giver

    def next_task(self, rng: Random) -> Task:
        """A weak question or, if those have only just been asked, another of the topic."""
        tutor, waiting = self._tutor, self.errand.questions if self.errand else ()
        record, questions = tutor.record, tutor.pack.topics[self.giver - 1].questions

        def is_ready(question: Question) -> bool:
            card = record.cards.get(question.id)
            if card is None or tutor.is_left_out(question):
                return False
            return record.is_due(card) or record.answers_since(card) >= WAIT_AFTER_MISSES[0]

        weak = [q for q in questions if q.id in waiting and is_ready(q)]
        return tutor.draw_among(weak or questions, rng)

    def tick_off(self, question: Question) -> None:
        """It was answered rightly."""
        if self.errand and question.id in self.errand.questions:
            self.errand.questions.remove(question.id)

    def take_step(self, errand: Errand, thing: int) -> None:
        """Count a right answer outside a duel. `thing` is the number of the lost thing at hand."""
        errand.steps += 1
        self._save.experience += FOR_AN_ANSWER
        if errand.kind is Kind.LOST and not errand.steps % STEPS_AT_ONCE:
            errand.found.append(thing)

    def hand_in(self, errand: Errand) -> Thanks:
        """The experience is that of a rematch of the same length, which can be had at any time."""
        save, tutor, trainer = self._save, self._tutor, self.giver
        rival, experience = save.rivals[trainer - 1], FOR_A_RIVALS_HEART * errand.needed
        rival.errand, rival.helped_on = None, tutor.record.timeline.days
        rival.errands_done += 1
        save.take_present(Gift.BERRY, experience)
        save.take_present(Gift.JOKER, 0)
        self.put_off()
        known, _mastered = tutor.record.shares(tutor.pack.topics[trainer - 1].questions)
        return Thanks(experience, keepsakes.award(tutor.belongings, trainer, known))

    # Guiding

    @property
    def _class_comes_first(self) -> bool:
        invited = self._save.invited
        is_off_topic = bool(invited and self.giver and self.giver not in invited)
        return is_off_topic or not all(map(self._save.is_beaten, invited))

    def suggestion(self) -> int:
        """The area to which an errand calls the pupil, if the story has had its turn, or 0."""
        save = self._save
        if self._class_comes_first or save.milestones < save.next_errand_at:
            return 0
        asking = self.asking()
        return self.place or (save.area if save.area in asking else next(iter(asking), 0))

    def guided_to(self) -> int:
        """The area to which the guide leads for an errand, or 0 if it follows the story.

        A pupil who walks on into the story's area has chosen the story.
        """
        save = self._save
        if not self.errand:
            return save.area if self.suggestion() == save.area else 0
        if save.area in (self.giver, self.place):
            return self.place
        return 0 if self._class_comes_first or save.area in (CAVE, save.destination) else self.place

    def marks(self) -> dict[int, bool]:
        """The trainers to be marked, each with whether their errand is under way."""
        return {self.place: True} if self.errand else dict.fromkeys(self.asking(), False)
