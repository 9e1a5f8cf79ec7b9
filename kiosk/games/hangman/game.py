"""Hangman as a game of the cabinet: the lobby, a round, the result and the top five."""

from collections.abc import Callable
from functools import partial

import pygame

from kiosk.base import settings
from kiosk.base.i18n import N_
from kiosk.engine.scenes import Scene
from kiosk.games.api import Game, NextAction, Outcome, Participant, Play
from kiosk.games.hangman import CACHES, art
from kiosk.games.hangman.autoplay import autoplay
from kiosk.games.hangman.rules.guessing import BOARD_SIZE, GAME, Mode
from kiosk.games.hangman.rules.report_words import HangmanWords
from kiosk.games.hangman.scenes.lobby import Lobby, name_of
from kiosk.games.hangman.scenes.round import HangmanScene
from kiosk.games.hangman.scenes.session import HangmanSession
from kiosk.games.hangman.scenes.word_board import sample
from kiosk.games.hangman.sound import effects
from kiosk.learning.boards import Board, Contest, place_of
from kiosk.packs.model import Pack
from kiosk.packs.words import each_word
from kiosk.session.lesson_plans import Pace
from kiosk.ui.board_page import BoardPage

_STAR_WORDS = {Mode.CLOCK_30: (1, 2, 3), Mode.CLOCK_90: (1, 3, 5), Mode.CLOCK_180: (1, 5, 9)}
_USUAL_STAR_WORDS = (1, 3, 6)


class Hangman:
    def __init__(self, play: Play) -> None:
        self._session = HangmanSession(play)
        self._play = self._session.play

    def lobby(self) -> Scene:
        stage = self._play.stage
        return Lobby(self._session, lambda: stage.show(self._round(), wipe=True), self._show_board)

    def _round(self) -> Scene:
        return HangmanScene(self._session, self._finish)

    def _look_up(self, mode: Mode, then: Callable[[Board], object]) -> None:
        self._play.host.look_up([Contest(GAME, mode, BOARD_SIZE)], lambda boards: then(boards[0]))

    def _page(self, mode: Mode, board: Board, back: Callable[[], object], own: str = "") -> Scene:
        _ = self._play.ui.translator
        return BoardPage(
            self._play.ui, _("Top five"), [(name_of(mode, _), board)], BOARD_SIZE, back, own
        )

    def _show_board(self) -> None:
        """Show the chosen mode's board. "Just for fun" has none, so it shows sudden death's."""
        stage, mode = self._play.stage, Mode(self._session.memory.mode)
        mode = Mode.SUDDEN_DEATH if mode is Mode.FUN else mode
        self._look_up(mode, lambda board: stage.push(self._page(mode, board, stage.pop)))

    def _finish(self, scene: HangmanScene) -> None:
        mode = scene.round.mode
        if mode is Mode.FUN or not self._session.boards:
            self._show_result(scene, ())
        else:
            self._look_up(mode, partial(self._show_result, scene))

    def _show_result(self, scene: HangmanScene, board: Board) -> None:
        _, play, played = self._play.ui.translator, self._play, scene.round
        next_actions = [
            NextAction(_("Once more"), "play", self._round),
            NextAction(_("Other mode or words"), "wrench", self.lobby),
        ]
        if played.mode is not Mode.FUN and self._session.boards:
            page = partial(
                self._page,
                played.mode,
                board,
                partial(self._show_result, scene, board),
                scene.round_id,
            )
            next_actions.append(NextAction(_("Top five"), "trophy", page))
        if place := place_of(scene.round_id, board):
            play.ui.audio.play(effects.RECORD)
            remark = _("Place {place} in the top five!", place=place)
        else:
            remark = _("Well guessed!") if played.solved else _("Tip: think of a word that fits.")
        play.host.finish(
            Outcome(
                finished=True,
                headline=_.ngettext("{n} word guessed", "{n} words guessed", played.solved),
                remark=remark,
                score=None if played.mode is Mode.FUN else played.score,
                stars=sum(
                    played.solved >= n for n in _STAR_WORDS.get(played.mode, _USUAL_STAR_WORDS)
                ),
                answers=played.words,
                right=played.solved,
                missed=scene.missed,
                next_actions=next_actions,
            )
        )


def _why_unplayable(pack: Pack) -> str:
    return "" if any(each_word(pack)) else N_("This pack has no words to guess.")


def _prepare_cover(participant: Participant) -> bool:
    return art.cover(participant.preferences.get(settings.FIGURE)).advance()


def _draw_cover(canvas: pygame.Surface, participant: Participant, tick: int) -> None:
    canvas.blit(art.cover(participant.preferences.get(settings.FIGURE)).get())
    sample(canvas, (128, 62), tick)


HANGMAN = Game(
    id=GAME,
    words=HangmanWords(),
    blurb=N_("Guess the word letter by letter. Eleven mistakes and you are out!"),
    caches=CACHES,
    draw_cover=_draw_cover,
    start=lambda play: Hangman(play).lobby(),
    autoplay=autoplay,
    why_unplayable=_why_unplayable,
    prepare_cover=_prepare_cover,
    board_size=BOARD_SIZE,
    pace=Pace(lead_in=3.5, answer=28),
)
