"""What a teacher chooses for a class quiz or a practice test, and how that is put into words."""

from collections.abc import Callable
from dataclasses import dataclass

from kiosk.base.answer_cards import CARDS, CameraState
from kiosk.base.i18n import N_, Translator
from kiosk.learning.class_choosing import QuestionSource
from kiosk.learning.class_quiz import Answering
from kiosk.session.quiz_offer import LENGTHS, QuizOffer
from kiosk.teacher.navigator import cycled, first_few

IN_TURN = ""
"""In place of an `Answering`: each pupil comes to the cabinet."""
MOST_TEAMS = 4

_WAYS = {
    Answering.CARDS: N_("Cards"),
    Answering.HANDS: N_("Show of hands"),
    Answering.JOYSTICKS: N_("Two joysticks"),
    IN_TURN: N_("At the cabinet"),
}
_ABOUT_THE_WAYS = {
    Answering.CARDS: N_("Everybody holds up a card. Each pupil’s answers are recorded."),
    Answering.HANDS: N_("You count the hands. The answers are recorded for the class."),
    Answering.JOYSTICKS: N_("Two teams answer at the joysticks. That is recorded for the class."),
    IN_TURN: N_("The cabinet calls up one pupil after another."),
}
_WITHOUT_A_CAMERA = {
    CameraState.UNPLUGGED: N_("For answer cards, plug in a USB webcam."),
    CameraState.NOT_INSTALLED: N_("For answer cards, run the installer again with a network."),
}


@dataclass
class QuizChoices:
    offer: QuizOffer
    is_test: bool
    camera: Callable[[], CameraState]
    source: QuestionSource = QuestionSource.TOPICS
    _way: str | None = None
    _teams: int = 1

    @property
    def way(self) -> str:
        """Until the teacher chooses, it follows whether there is a camera."""
        usual = self._ways[1] if self.camera() in _WITHOUT_A_CAMERA else Answering.CARDS
        way = usual if self._way is None else self._way
        return IN_TURN if self.is_test and not self.offer.choices[self.source] else way

    @property
    def _ways(self) -> list[str]:
        return [Answering.CARDS, IN_TURN] if self.is_test else [*Answering]

    @property
    def teams(self) -> int:
        return 2 if self.way == Answering.JOYSTICKS else self._teams

    @property
    def lengths(self) -> list[int]:
        """There are as many as in `LENGTHS`. With few questions, they are thirds of those."""
        offered = self.offer.questions if self.way == IN_TURN else self.offer.choices
        most = len(offered[self.source])
        if most > LENGTHS[-2]:
            return [*LENGTHS[:-1], most]
        return [-(-most * n // len(LENGTHS)) for n in range(1, len(LENGTHS) + 1)]

    @property
    def usual_length(self) -> int:
        """The index of the one that is nearest to the middle of `LENGTHS`."""
        return min(range(len(LENGTHS)), key=lambda n: abs(self.lengths[n] - LENGTHS[1]))

    def turn_source(self, step: int) -> None:
        self.source = cycled(self.source, [*QuestionSource], step)

    def turn_way(self, step: int) -> None:
        self._way = cycled(self.way, self._ways, step)

    def turn_teams(self, step: int) -> None:
        self._teams = cycled(self._teams, range(1, MOST_TEAMS + 1), step)

    def _topics(self) -> list[str]:
        ticked = self.offer.own.topics_in(self.offer.pack)
        return [topic.title for topic in self.offer.pack.topics if topic.title in ticked]

    def source_label(self, _: Translator) -> str:
        if self.source is QuestionSource.MISTAKES:
            return _("Most often wrong")
        return _("This week’s topics") if self._topics() else _("All topics")

    def way_label(self, _: Translator) -> str:
        return _(_WAYS[self.way])

    def teams_label(self, _: Translator) -> str:
        return _("All together") if self.teams == 1 else str(self.teams)

    def summary(self, _: Translator) -> str:
        offer, topics = self.offer, first_few(self._topics())
        if self.source is QuestionSource.MISTAKES:
            topics = "" if offer.has_mistakes else _("No mistakes yet, so the topics are asked.")
        lines = [_(_ABOUT_THE_WAYS[self.way])]
        if remedy := _WITHOUT_A_CAMERA.get(self.camera()):
            lines.append(_(remedy))
        if self.way == Answering.CARDS and len(offer.pupils) > CARDS:
            lines.append(
                _("There are {count} cards. Enter the others’ answers by hand.", count=CARDS)
            )
        parts = ("\n".join(filter(None, (offer.listing.title, topics))), *lines)
        return "\n\n".join(filter(None, parts))
