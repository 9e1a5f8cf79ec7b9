"""Lab run as a game of the cabinet: how to play, a run, its summary, and the top ten."""

from collections.abc import Sequence
from functools import partial

from kiosk.base.i18n import N_
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game, NextAction, Outcome, Play
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.art.zones import Zone
from kiosk.games.labrun.art.zones.parallax import forget_walls
from kiosk.games.labrun.autoplay import autoplay
from kiosk.games.labrun.rules import words
from kiosk.games.labrun.rules.report_words import LabRunWords
from kiosk.games.labrun.rules.run import GAME, mode_of
from kiosk.games.labrun.scenes.briefing import Briefing
from kiosk.games.labrun.scenes.choices import BOARD_SIZE, Choices
from kiosk.games.labrun.scenes.cover import draw_cover, prepare_cover
from kiosk.games.labrun.scenes.run import RunScene
from kiosk.games.labrun.scenes.summary import Summary
from kiosk.learning.boards import Board, place_of
from kiosk.packs.model import Pack
from kiosk.session.lesson_plans import Pace
from kiosk.ui.board_page import BoardPage
from kiosk.ui.prizes import prizes


def _always_playable(pack: Pack) -> str:
    """A pack with no questions is played with the airlocks open."""
    return ""


class LabRun:
    def __init__(self, play: Play) -> None:
        self._play, self._choices = play, Choices(play)
        self._zones: list[Zone] = []

    def briefing(self) -> Scene:
        return Briefing(self._play, self._zones, self._choices, self._start)

    def _start(self) -> None:
        self._choices.remember()
        self._play.stage.show(self._run(), wipe=True)

    def _run(self) -> Scene:
        return RunScene(self._play, self._zones, self._choices, self._finish)

    def _finish(self, scene: RunScene) -> None:
        if scene.run.tally.finished:
            self._choices.note_exit()
        self._choices.look_up_ghosts()
        self._play.host.look_up(self._choices.contests(), partial(self._sum_up, scene))

    def _sum_up(self, scene: RunScene, boards: Sequence[Board]) -> None:
        play, places = self._play, [place_of(scene.round_id, board) for board in boards]
        then = partial(self._show_result, scene, boards)
        summary = Summary(play.ui, scene.run.tally, self._choices.runner, places, then)
        play.stage.show(summary, wipe=True)
        forget_walls()  # the wipe needs only the last one

    def _top_ten(self, scene: RunScene, boards: Sequence[Board]) -> Scene:
        """The teacher's prizes are for the laboratory, where all days' scores can be compared."""
        play, _ = self._play, self._play.ui.translator
        if code := scene.course.code:
            titles, offered = [LabRunWords().board_title(mode_of(scene.seconds, code), _)], []
        else:
            titles, offered = (
                [_("Today"), _("All time")],
                prizes(play.participants[0].preferences, _),
            )
        heading, titled = (
            _("Top ten") + f" · {scene.seconds} s",
            [*zip(titles, boards, strict=True)],
        )
        back = partial(self._show_result, scene, boards)
        return BoardPage(play.ui, heading, titled, BOARD_SIZE, back, scene.round_id, offered)

    def _show_result(self, scene: RunScene, boards: Sequence[Board]) -> None:
        forget_walls()
        _, tally = self._play.ui.translator, scene.run.tally
        page = partial(self._top_ten, scene, boards)
        outcome = Outcome(
            finished=tally.saved,
            headline=words.headline(tally, _),
            remark=words.remark(tally, _),
            score=tally.score,
            stars=tally.stars,
            answers=tally.answers,
            right=tally.right,
            missed=list(scene.missed.values()),
            next_actions=[
                NextAction(_("Once more"), "play", self._run),
                *([NextAction(_("Top ten"), "trophy", page)] if boards else []),
            ],
        )
        self._play.host.finish(outcome)


LAB_RUN = Game(
    id=GAME,
    words=LabRunWords(),
    blurb=N_("The lab has come alive! Run, jump and vacuum it clean against the clock."),
    caches=CACHES,
    draw_cover=draw_cover,
    prepare_cover=prepare_cover,
    start=lambda play: LabRun(play).briefing(),
    autoplay=autoplay,
    board_size=BOARD_SIZE,
    why_unplayable=_always_playable,
    pace=Pace(lead_in=3, answer=19),
)
