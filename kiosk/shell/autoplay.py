"""An autoplayer's way through the menus, from the title into a game."""

from collections.abc import Generator
from typing import TypeVar

from kiosk.controls import Button
from kiosk.engine.scenes import Scene, Stage
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.pickers import PackPicker, PlayerPicker
from kiosk.shell.title import Title
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.autoplay import Hands, Moves
from kiosk.ui.game import Game

S = TypeVar("S", bound=Scene)

_LOOK_TICKS = 45


def settle(stage: Stage, hands: Hands) -> Moves:
    """Wait until the next screen has arrived, and have a look at it."""
    while stage.changing or stage.top.overlay or stage.top.age < _LOOK_TICKS:
        yield from hands.wait(1)


def _expect(kind: type[S], stage: Stage, hands: Hands) -> Generator[Button, None, S]:
    yield from settle(stage, hands)
    if not isinstance(stage.top, kind):
        raise LookupError(f"expected {kind.__name__}, but {type(stage.top).__name__} is showing")
    return stage.top


def into_game(stage: Stage, hands: Hands, player: str | None, pack: str, game: Game) -> Moves:
    """`player` is a pupil's id, or None for a guest; `pack` is a pack's key."""
    yield from _expect(Title, stage, hands)
    yield from hands.tap(Button.A)
    players = yield from _expect(PlayerPicker, stage, hands)
    yield from hands.pick_from_shelf(players.shelf, lambda item: item.key == (player or GUEST))
    yield from settle(stage, hands)
    if isinstance(home := stage.top, Home):
        yield from hands.pick(home.menu, lambda item: item.key == "packs")
    packs = yield from _expect(PackPicker, stage, hands)
    yield from hands.pick_from_shelf(packs.shelf, lambda item: item.key == pack)
    games = yield from _expect(GamePicker, stage, hands)
    while games.games[games.index] is not game:
        yield from hands.tap(Button.RIGHT)
    yield from hands.tap(Button.A)
    yield from settle(stage, hands)
