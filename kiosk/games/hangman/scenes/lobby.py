"""Before a round: the mode, the words and the sound."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame

from kiosk.base import settings
from kiosk.base.controls import Button, Inputs
from kiosk.base.i18n import N_, Translator
from kiosk.engine.text import write
from kiosk.games.hangman import art
from kiosk.games.hangman.art import preload
from kiosk.games.hangman.rules.guessing import (
    ALL_GROUPS,
    CLASS_GROUPS,
    LAST_MISTAKE,
    RANDOM_GROUP,
    Mode,
    group_key,
)
from kiosk.games.hangman.scenes.hero import draw_hero
from kiosk.games.hangman.scenes.session import HangmanSession
from kiosk.games.hangman.sound.tunes import TUNES
from kiosk.packs.words import size_of
from kiosk.ui import sounds, theme
from kiosk.ui.art.icons import icon
from kiosk.ui.menu import Item, Menu
from kiosk.ui.screen import Screen

T = TypeVar("T")

PLAY, MODE, GROUP, BOARD, SOUND = "play", "mode", "group", "board", "sound"
_LIST = pygame.Rect(246, 18, 378, 296)
_TUNE_NAMES = {
    "waltz": N_("Winter waltz"),
    "stroll": N_("A stroll"),
    "puzzle": N_("Head scratcher"),
}


def name_of(mode: Mode, _: Translator) -> str:
    if mode.seconds:
        return _("Against the clock: {seconds} s", seconds=mode.seconds)
    return _("Just for fun") if mode is Mode.FUN else _("Sudden death")


def _cycled(value: T, choices: Sequence[T], step: int) -> T:
    return choices[((choices.index(value) if value in choices else 0) + step) % len(choices)]


class Lobby(Screen):
    """Up and down choose a row. Left, right or A change what it says."""

    def __init__(
        self, session: HangmanSession, start: Callable[[], None], show_board: Callable[[], None]
    ) -> None:
        self._session, self._memory, self._ui = session, session.memory, session.play.ui
        self._figure = session.play.participants[0].preferences.get(settings.FIGURE)
        self._preloading = preload.for_lobby(self._figure)
        self._actions: dict[str, Callable[[], object]] = {
            PLAY: start,
            BOARD: show_board,
            SOUND: partial(self._turn_page, sound=True),
        }
        self._sizes: dict[str, int] = {}
        for word in session.words:
            self._sizes[group_key(word.group)] = self._sizes.get(group_key(word.group), 0) + 1
        self._groups = [
            *([CLASS_GROUPS] if session.focus else []),
            ALL_GROUPS,
            *([RANDOM_GROUP, *self._sizes] if len(self._sizes) > 1 else []),
        ]
        self._memory.group = _cycled(self._memory.group, self._groups, 0)
        self._sound = False
        self.menu = Menu(self._ui, self._items(), _LIST, row_height=56)

    @property
    def kind(self) -> str:
        return "hangman-sound" if self._sound else "hangman-lobby"

    @property
    def mode(self) -> Mode:
        return Mode(self._memory.mode)

    def enter(self) -> None:
        self._session.play_music()

    def _row(self, key: str, label: str, picture: pygame.Surface, detail: str = "") -> Item:
        if key in self._actions:
            return Item(label, self._actions[key], picture, detail, key)
        turn = partial(self._change, key)
        return Item(label, partial(turn, 1), picture, detail, key, turn=turn)

    def _items(self) -> list[Item]:
        _, memory, mode = self._ui.translator, self._memory, self.mode
        if self._sound:
            said = {True: _("on"), False: _("off")}
            return [
                self._row("music", _("Music: {state}", state=said[memory.music]), art.icon("tune")),
                self._row("tune", _(_TUNE_NAMES[memory.tune]), art.icon("dice"), _("The tune")),
                self._row(
                    "effects",
                    _("Effects: {state}", state=said[memory.effects]),
                    art.icon("speaker"),
                ),
            ]
        picture, rule = {
            Mode.FUN: ("fun", _("Play until a word beats you. No points.")),
            Mode.SUDDEN_DEATH: (
                "sudden",
                _("{count} mistakes for all words together.", count=LAST_MISTAKE),
            ),
        }.get(mode, ("clock", _("A word that you miss costs nothing.")))
        group, size = {
            ALL_GROUPS: (_("All groups"), size_of(len(self._session.words), _, words=True)),
            CLASS_GROUPS: (_("Your class’s topics"), ", ".join(self._session.focus)),
            RANDOM_GROUP: (_("A surprise group"), _("The same one for the whole round.")),
        }.get(memory.group) or (memory.group[1:], size_of(self._sizes[memory.group], _, words=True))
        return [
            self._row(PLAY, _("Play"), icon("play")),
            self._row(MODE, name_of(mode, _), art.icon(picture), rule),
            self._row(
                GROUP, group, art.icon("dice" if memory.group == RANDOM_GROUP else "groups"), size
            ),
            *([self._row(BOARD, _("Top five"), icon("trophy"))] if self._session.boards else []),
            self._row(SOUND, _("Music and effects"), art.icon("speaker")),
        ]

    def _change(self, key: str, step: int) -> None:
        choices: dict[str, Sequence[object]] = {
            MODE: list(Mode),
            GROUP: self._groups,
            "tune": list(TUNES),
        }
        value = _cycled(getattr(self._memory, key), choices.get(key, (True, False)), step)
        setattr(self._memory, key, value)
        self._session.play_music()
        self.menu.set_items(self._items())

    def _turn_page(self, *, sound: bool) -> None:
        self._sound = sound
        self.menu.set_items(self._items())

    def leave(self) -> None:
        self._session.keep()

    def get_ready(self) -> None:
        next(self._preloading, None)

    def update(self, inputs: Inputs) -> None:
        if not inputs.pad.pressed & (Button.B | Button.START):
            self.menu.update(inputs.pad)
            return
        self._ui.audio.play(sounds.BACK)
        if self._sound:
            self._turn_page(sound=False)
        else:
            self._session.play.host.leave()

    def hints(self) -> Sequence[theme.Hint]:
        _ = self._ui.translator
        press = _("Change") if self.menu.items[self.menu.index].turn else _("OK")
        hints = (theme.STICK, _("Choose")), (theme.A, press), (theme.B, _("Back"))
        return [theme.Hint(*hint) for hint in hints]

    def draw(self, canvas: pygame.Surface) -> None:
        _, menu = self._ui.translator, self.menu
        art.backdrop(self._figure).draw(canvas, self.age)
        greeting = self.age % 300 < 60
        art.draw_figure(canvas, self._figure, 0, "cheer" if greeting else "idle", self.age % 300)
        draw_hero(canvas, self._session.play.participants[0], "idle", self.age)
        write(canvas, _("Hangman"), (16, 16, 216, 46), theme.BANNER._replace(size=32))
        menu.draw(canvas)
        theme.footer(canvas, self.hints())
