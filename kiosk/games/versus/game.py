"""The tug of war as a game of the cabinet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

from kiosk.base.controls import Button, ticks
from kiosk.base.i18n import N_
from kiosk.base.settings import Preferences
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game, NextAction, Outcome, Participant, Play, needs_questions
from kiosk.games.versus import CACHES, art
from kiosk.games.versus.rules.fitting import is_possible
from kiosk.games.versus.rules.match import GAME
from kiosk.games.versus.rules.report_words import VersusWords
from kiosk.games.versus.scenes.computer import Skill, think_and_push
from kiosk.games.versus.scenes.lobby import ROBOT, Lobby
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.games.versus.scenes.review import Review
from kiosk.learning.journal import NullJournal
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.packs.wrong_options.distractors import as_choice
from kiosk.session.lesson_plans import Pace
from kiosk.ui.autoplay import AutoInput, Moves

_AUTOPLAY_THINKING = ticks(3)
_SAMPLED = 200


class Versus:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._joystick: int | None = None

    def start(self) -> Scene:
        """Start in the lobby, unless a tournament has already supplied both participants."""
        if len(self._play.participants) > 1:
            return self._match(self._play.participants, None)
        return self._lobby()

    def _lobby(self) -> Scene:
        return Lobby(self._play, self._against_computer, self._against_pupil)

    def _against_computer(self, skill: Skill) -> None:
        _, own = self._play.ui.translator, self._play.participants[0]
        tutor = Tutor(own.tutor.pack, Record(), {}, NullJournal())
        tutor.focus = own.tutor.focus
        robot = replace(
            own,
            name=_("Computer"),
            avatar=ROBOT,
            tutor=tutor,
            preferences=Preferences(own.preferences.settings, {}),
        )
        self._play.stage.show(self._match([own, robot], skill), wipe=True)

    def _against_pupil(self, joystick: int) -> None:
        if self._joystick is None:  # later on, it may be the opponent who works the menus
            self._joystick = joystick

        def joined(other: Participant) -> None:
            participants = [self._play.participants[0], other][:: -1 if self._joystick else 1]
            self._play.stage.show(self._match(participants, None), wipe=True)

        self._play.host.invite(1, joined)

    def _match(
        self, participants: Sequence[Participant], skill: Skill | None, *, ready: bool = False
    ) -> Scene:
        self._play.host.note_side(right=participants[1] is self._play.participants[0])
        return MatchScene(
            self._play, participants, skill, partial(self._review, skill), ready=ready
        )

    def _review(self, skill: Skill | None, scene: MatchScene) -> None:
        pupils = scene.participants[:1] if skill else scene.participants
        readers = [(pupil, [*scene.missed[n].values()]) for n, pupil in enumerate(pupils)]
        finish = partial(self._finish, skill, scene)
        if any(missed for _pupil, missed in readers):
            self._play.stage.show(Review(self._play.ui, readers, finish), wipe=True)
        else:
            finish()

    def _finish(self, skill: Skill | None, scene: MatchScene) -> None:
        """Against the computer the result is the pupil's, and otherwise the winner's."""
        _, winner = self._play.ui.translator, scene.match.winner or 0
        shown = 0 if skill else winner
        side, other = scene.match.sides[shown], scene.match.sides[1 - shown]
        tally = _("{right} of {answers} right", right=other.right, answers=other.answers)
        share = side.right / max(1, side.answers)
        self._play.host.finish(
            Outcome(
                finished=True,
                headline=_("{name} wins", name=scene.participants[winner].name),
                remark=f"{scene.participants[1 - shown].name}: {tally}",
                score=scene.match.score(shown),
                stars=(winner == shown) + (share >= 0.6) + (share >= 0.9),
                answers=side.answers,
                right=side.right,
                missed=[*scene.missed[0].values(), *(() if skill else scene.missed[1].values())],
                next_actions=[
                    NextAction(
                        _("Rematch"),
                        "again",
                        partial(self._match, scene.participants, skill, ready=True),
                    ),
                    NextAction(_("Another opponent"), "group", self._lobby),
                ],
                avatar=scene.participants[shown].avatar,
            )
        )


def _why_unplayable(pack: Pack) -> str:
    rng = Random(0)
    if any(
        as_choice(question, topic.questions, rng)
        for topic in pack.topics
        for question in islice(filter(is_possible, topic.questions), _SAMPLED)
    ):
        return ""
    if pack.topics and all(question.items for question in pack.questions()):
        return N_("Questions to order or sort need the whole screen.")
    if pack.topics and not any(map(is_possible, pack.questions())):
        return N_("These questions need sound, or more room than half a screen.")
    return needs_questions(pack) or N_("This pack has too few answers to choose from.")


def _autoplay(stage: Stage, auto: AutoInput) -> Moves:
    while isinstance(stage.top, Lobby):
        yield from auto.wait(80)
        yield from auto.tap(Button.A)
    while isinstance(scene := stage.top, MatchScene):
        if scene.pulling:
            for buttons in think_and_push(
                scene.panels[0], _AUTOPLAY_THINKING, right=not auto.errs(), rng=auto.rng
            ):
                yield buttons
                if not scene.pulling:
                    break
        else:
            yield from auto.wait(1)
    while isinstance(review := stage.top, Review):
        yield from auto.wait(120)
        if stage.top is review:
            yield from auto.tap(Button.A)


VERSUS = Game(
    id=GAME,
    words=VersusWords(),
    blurb=N_("Against a friend or the computer: every right answer pulls the rope!"),
    caches=CACHES,
    draw_cover=lambda canvas, participant, tick: art.draw_cover(canvas, participant.avatar, tick),
    start=lambda play: Versus(play).start(),
    autoplay=_autoplay,
    why_unplayable=_why_unplayable,
    prepare_cover=lambda participant: (
        art.prepare_cover() and art.coming_rivals(participant.avatar).advance()
    ),
    for_two=True,
    pace=Pace(lead_in=5, answer=6.7, round=150),
)
