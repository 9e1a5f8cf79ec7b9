"""An autoplayer's ways through the menus: into a game, out of it, and past the PIN."""

from collections.abc import Generator
from itertools import repeat
from typing import TypeVar

from kiosk.base.controls import Button
from kiosk.engine.scenes import Scene, Stage
from kiosk.games.api import Game
from kiosk.shell.game_picker import GamePicker
from kiosk.shell.home import Home
from kiosk.shell.interruptions import Pause
from kiosk.shell.pickers import PackPicker, PlayerPicker
from kiosk.shell.result import Result
from kiosk.shell.title import TEACHER_TICKS, Title
from kiosk.teacher.pin.pad import CLOCKWISE, PinPad
from kiosk.ui.art.avatars import GUEST
from kiosk.ui.autoplay import Hands, Moves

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


def sign_out(stage: Stage, hands: Hands) -> Moves:
    while not isinstance(top := stage.top, Title):
        if isinstance(top, Pause | Result):
            last = len(top.menu.items) - 1
            yield from hands.steer(top.menu.index, top.menu.neighbour, last.__eq__)
            yield from hands.tap(Button.A)
        else:
            yield from hands.tap(Button.START)
        yield from hands.wait(_LOOK_TICKS)


def push_digits(pad: PinPad, hands: Hands, digits: str, turn: int = 0) -> Moves:
    """With a joystick that is mounted `turn` quarters askew."""
    if pad.turn is None:
        yield from hands.tap(CLOCKWISE[turn])
    for digit in digits:
        for _push in range(2):
            box = next(n for n, shown in enumerate(pad.boxes) if digit in shown)
            yield from hands.tap(CLOCKWISE[(box + turn) % 4])
    yield from hands.tap(Button.A)


def enter_pin(stage: Stage, hands: Hands, pin: str) -> Moves:
    yield from _expect(Title, stage, hands)
    yield from repeat(Button.B, TEACHER_TICKS + 1)
    yield from push_digits((yield from _expect(PinPad, stage, hands)), hands, pin)
    yield from settle(stage, hands)
