"""The tug of war as a game of the cabinet."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random

from kiosk.base.controls import Button, ticks
from kiosk.base.i18n import N_
from kiosk.base.settings import Preferences
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game, Outcome, Play, Seat, Sequel, needs_questions
from kiosk.games.versus import art
from kiosk.games.versus.rules.match import GAME
from kiosk.games.versus.scenes.computer import Skill, think_and_push
from kiosk.games.versus.scenes.lobby import ROBOT, Lobby
from kiosk.games.versus.scenes.match import MatchScene
from kiosk.learning.distractors import as_choice
from kiosk.learning.journal import Forgetful
from kiosk.learning.record import Record
from kiosk.learning.tutor import Tutor
from kiosk.packs.model import Pack
from kiosk.ui.autoplay import Hands, Moves

_AUTOPLAY_THINKING = ticks(3)
_SAMPLED = 200


class Versus:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._joystick: int | None = None

    def start(self) -> Scene:
        """A tournament brings both seats along."""
        if len(self._play.seats) > 1:
            return self._match(self._play.seats, None)
        return self._lobby()

    def _lobby(self) -> Scene:
        return Lobby(self._play, self._against_computer, self._against_pupil)

    def _against_computer(self, skill: Skill) -> None:
        _, own = self._play.kit.translator, self._play.seats[0]
        tutor = Tutor(own.tutor.pack, Record(), {}, Forgetful(), GAME)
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

        def seated(other: Seat) -> None:
            seats = [self._play.seats[0], other][:: -1 if self._joystick else 1]
            self._play.stage.show(self._match(seats, None), wipe=True)

        self._play.invite(seated)

    def _match(self, seats: Sequence[Seat], skill: Skill | None, *, ready: bool = False) -> Scene:
        return MatchScene(self._play, seats, skill, partial(self._finish, skill), ready=ready)

    def _finish(self, skill: Skill | None, scene: MatchScene) -> None:
        """Against the computer the result is the pupil's, and otherwise the winner's."""
        _, winner = self._play.kit.translator, scene.match.winner or 0
        shown = 0 if skill else winner
        side, other = scene.match.sides[shown], scene.match.sides[1 - shown]
        tally = _("{right} of {answers} right", right=other.right, answers=other.answers)
        share = side.right / max(1, side.answers)
        self._play.finish(
            Outcome(
                finished=True,
                headline=_("{name} wins", name=scene.seats[winner].name),
                remark=f"{scene.seats[1 - shown].name}: {tally}",
                score=scene.match.score(shown),
                stars=(winner == shown) + (share >= 0.6) + (share >= 0.9),
                answers=side.answers,
                right=side.right,
                missed=[*scene.missed[0].values(), *(() if skill else scene.missed[1].values())],
                sequels=[
                    Sequel(
                        _("Rematch"), "again", partial(self._match, scene.seats, skill, ready=True)
                    ),
                    Sequel(_("Another opponent"), "group", self._lobby),
                ],
                avatar=scene.seats[shown].avatar,
            )
        )


def _obstacle(pack: Pack) -> str:
    rng = Random(0)
    if any(
        as_choice(q, topic.questions, rng)
        for topic in pack.topics
        for q in topic.questions[:_SAMPLED]
    ):
        return ""
    return needs_questions(pack) or N_("This pack has too few answers to choose from.")


def _autoplay(stage: Stage, hands: Hands) -> Moves:
    while isinstance(stage.top, Lobby):
        yield from hands.wait(80)
        yield from hands.tap(Button.A)
    while isinstance(scene := stage.top, MatchScene):
        if scene.pulling:
            for buttons in think_and_push(
                scene.booths[0], _AUTOPLAY_THINKING, right=not hands.errs(), rng=hands.rng
            ):
                yield buttons
                if not scene.pulling:
                    break
        else:
            yield from hands.wait(1)


VERSUS = Game(
    id=GAME,
    title=N_("Tug of war"),
    blurb=N_("Against a friend or the computer: every right answer pulls the rope!"),
    draw_cover=lambda canvas, seat, tick: art.draw_cover(canvas, seat.avatar, tick),
    start=lambda play: Versus(play).start(),
    autoplay=_autoplay,
    obstacle=_obstacle,
    prepare_cover=lambda seat: art.prepare_cover(),
    for_two=True,
)
