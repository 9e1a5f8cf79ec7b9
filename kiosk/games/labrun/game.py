"""Lab run as a game of the cabinet: how to play, a run, its summary, and the top ten."""

from collections.abc import Sequence
from functools import partial

from kiosk.base import settings
from kiosk.base.i18n import N_
from kiosk.base.settings import Preferences
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game, NextAction, Outcome, Play
from kiosk.games.labrun import CACHES
from kiosk.games.labrun.autoplay import autoplay
from kiosk.games.labrun.rules import words
from kiosk.games.labrun.rules.level import laboratory
from kiosk.games.labrun.rules.report_words import LabRunWords
from kiosk.games.labrun.rules.run import GAME, mode_of
from kiosk.games.labrun.scenes.briefing import Briefing
from kiosk.games.labrun.scenes.building import Building
from kiosk.games.labrun.scenes.cover import draw_cover
from kiosk.games.labrun.scenes.run import RunScene
from kiosk.games.labrun.scenes.summary import Summary
from kiosk.learning.boards import Board, Contest, place_of
from kiosk.packs.model import Pack
from kiosk.session.lesson_plans import Pace
from kiosk.ui.board_page import BoardPage, prizes

BOARD_SIZE = 10


def contests(preferences: Preferences) -> tuple[Contest, Contest]:
    """Today's board and that of all time, for the length of round that is set."""
    mode = mode_of(preferences.get(settings.RUN_SECONDS))
    return Contest(GAME, mode, BOARD_SIZE, today=True), Contest(GAME, mode, BOARD_SIZE)


def _always_playable(pack: Pack) -> str:
    """A pack with no questions is played with the airlocks open."""
    return ""


class LabRun:
    def __init__(self, play: Play) -> None:
        self._play, self._building = play, Building(laboratory())

    def briefing(self) -> Scene:
        return Briefing(
            self._play, self._building, lambda: self._play.stage.show(self._run(), wipe=True)
        )

    def _run(self) -> Scene:
        return RunScene(self._play, self._building, self._finish)

    def _finish(self, scene: RunScene) -> None:
        preferences = self._play.participants[0].preferences
        wanted = contests(preferences) if preferences.get(settings.BOARDS) else ()
        self._play.host.look_up(wanted, partial(self._sum_up, scene))

    def _sum_up(self, scene: RunScene, boards: Sequence[Board]) -> None:
        play, places = self._play, [place_of(scene.round_id, board) for board in boards]
        then = partial(self._show_result, scene, boards)
        play.stage.show(Summary(play.ui, scene.run.tally, places, then), wipe=True)

    def _show_result(self, scene: RunScene, boards: Sequence[Board]) -> None:
        _, tally = self._play.ui.translator, scene.run.tally
        titled = list(zip((_("Today"), _("All time")), boards, strict=False))
        back = partial(self._show_result, scene, boards)
        page = partial(
            BoardPage,
            self._play.ui,
            _("Top ten") + f" · {scene.seconds} s",
            titled,
            BOARD_SIZE,
            back,
            scene.round_id,
            prizes(self._play.participants[0].preferences, _),
        )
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
    start=lambda play: LabRun(play).briefing(),
    autoplay=autoplay,
    board_size=BOARD_SIZE,
    why_unplayable=_always_playable,
    pace=Pace(lead_in=3, answer=19),
)
