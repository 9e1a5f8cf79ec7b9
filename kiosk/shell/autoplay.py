"""The moves that take an autoplayer through the menus, into a game and out of it."""

from collections.abc import Generator
from typing import TypeVar

from kiosk.base.controls import Button
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Pause
from kiosk.shell.pickers import PackPicker, PlayerPicker
from kiosk.shell.result import Result
from kiosk.shell.title import Title
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.autoplay import AutoInput, Moves

S = TypeVar("S", bound=Scene)

_LOOK_TICKS = 45


def settle(stage: Stage, auto: AutoInput) -> Moves:
    """Wait until the next screen has arrived and has been showing for a moment."""
    while stage.changing or stage.top.overlay or stage.top.age < _LOOK_TICKS:
        yield from auto.wait(1)


def expect(kind: type[S], stage: Stage, auto: AutoInput) -> Generator[Button, None, S]:
    yield from settle(stage, auto)
    if not isinstance(stage.top, kind):
        raise LookupError(f"expected {kind.__name__}, but {type(stage.top).__name__} is showing")
    return stage.top


def into_game(stage: Stage, auto: AutoInput, player: str | None, pack: str, game: Game) -> Moves:
    """`player` is a pupil's id, or None for a guest; `pack` is a pack's key."""
    yield from expect(Title, stage, auto)
    yield from auto.tap(Button.A)
    players = yield from expect(PlayerPicker, stage, auto)
    yield from auto.pick_from_groups(
        players.grouped_menu, lambda item: item.key == (player or GUEST)
    )
    yield from settle(stage, auto)
    if isinstance(home := stage.top, Home):
        yield from auto.pick(home.menu, lambda item: item.key == "packs")
    packs = yield from expect(PackPicker, stage, auto)
    yield from auto.pick_from_groups(packs.grouped_menu, lambda item: item.key == pack)
    games = yield from expect(GamePicker, stage, auto)
    while games.games[games.index] is not game:
        yield from auto.tap(Button.RIGHT)
    yield from auto.tap(Button.A)
    yield from settle(stage, auto)


def sign_out(stage: Stage, auto: AutoInput) -> Moves:
    while not isinstance(top := stage.top, Title):
        if isinstance(top, Pause | Result):
            last = len(top.menu.items) - 1
            yield from auto.steer(top.menu.index, top.menu.neighbour, last.__eq__)
            yield from auto.tap(Button.A)
        else:
            yield from auto.tap(Button.START)
        yield from auto.wait(_LOOK_TICKS)
