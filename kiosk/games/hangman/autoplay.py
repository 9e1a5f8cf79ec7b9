"""An autoplayer for hangman. It knows the words, and plays against the clock so that it ends."""

from kiosk.base.controls import Button
from kiosk.engine.scenes import Stage
from kiosk.games.hangman.rules.guessing import Joker, Mode
from kiosk.games.hangman.scenes.lobby import MODE, PLAY, Lobby
from kiosk.games.hangman.scenes.round import HangmanScene
from kiosk.ui.autoplay import AutoInput, Moves

_THINKING_TICKS = 24


def autoplay(stage: Stage, auto: AutoInput) -> Moves:
    if isinstance(lobby := stage.top, Lobby):
        while lobby.mode is not Mode.CLOCK_90:
            yield from auto.pick(lobby.menu, lambda item: item.key == MODE)
        yield from auto.wait(40)
        yield from auto.pick(lobby.menu, lambda item: item.key == PLAY)
    while isinstance(scene := stage.top, HangmanScene):
        if scene.guessing:
            yield from auto.wait(_THINKING_TICKS)
            yield from press(scene, auto, _next_key(scene, auto))
        else:
            yield from auto.wait(90 if scene.round.word_over else 1)
            if scene.round.word_over and stage.top is scene:
                yield from auto.tap(Button.A)


def _next_key(scene: HangmanScene, auto: AutoInput) -> str:
    played = scene.round
    if played.mistakes >= 3 and played.jokers and played.riddle.untried(needed=False):
        return Joker.REVEAL if Joker.REVEAL in played.jokers else Joker.STRIKE
    wrong = played.riddle.untried(needed=False) if auto.errs() else []
    return auto.rng.choice(wrong or played.riddle.untried(needed=True) or played.riddle.keys)


def press(scene: HangmanScene, auto: AutoInput, key: str) -> Moves:
    keypad = scene.keypad
    if scene.guessing and keypad.is_open(key):
        yield from auto.steer(keypad.index, keypad.neighbour, lambda n: keypad.keys[n] == key)
    if scene.guessing:
        yield from auto.tap(Button.A)
