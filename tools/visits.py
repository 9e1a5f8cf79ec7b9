"""Plays five-minute visits to the island at a pupil's pace, and prints what was new in each.

python -m tools.visits packs/english-6.txt --visits 40
"""

import argparse
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from kiosk.app.cabinet import Cabinet
from kiosk.base.controls import Button, ticks
from kiosk.engine.scenes import Stage
from kiosk.games.island.game import ISLAND
from kiosk.games.island.rules.save import GAME, IslandSave
from kiosk.games.island.rules.world.area import CAVE
from kiosk.hardware.devices import ScriptedJoystick
from kiosk.learning.wardrobe import THING
from kiosk.packs.reading import read_file
from kiosk.shell.autoplay import expect, into_game, settle, sign_out
from kiosk.shell.coins.wardrobe import Wardrobe
from kiosk.shell.interruptions import Pause
from kiosk.shell.result import Result
from kiosk.storage.database import Database
from kiosk.storage.packs.library import Library
from kiosk.storage.pupils.history import History
from kiosk.storage.pupils.players import Player, Roster
from kiosk.ui.autoplay import AutoInput, Moves
from tools.pace import LOOKING, MISTAKES, PRESS_TICKS, puzzled, switched_on, thoughtful

PLAYING = ticks(4 * 60 + 45)
"""From the title on. The rest of the five minutes is for the wardrobe."""
SCHOOL_DAY = ticks(6 * 60 * 60)
_SHOPPING = "Spend your coins"
_GAINS = {
    THING: "buys",
    "island seen": "meets",
    "island friend": "befriends",
    "island floor": "clears floor",
    "island keepsake": "keepsake",
}

Firsts = set[tuple[str, str]]


class Played(NamedTuple):
    answers: int
    coins: int
    new: Firsts


def _play(stage: Stage, auto: AutoInput) -> Moves:
    while True:
        yield from puzzled(stage, thoughtful(stage, ISLAND.autoplay(stage, auto)))
        yield from settle(stage, auto)
        if isinstance(stage.top, Result):
            yield from auto.wait(LOOKING)
            yield from auto.tap(Button.A)


def _shop(stage: Stage, auto: AutoInput) -> Moves:
    """Buy the cheapest thing, on which the wardrobe opens, if the menu offers that."""
    while not isinstance(top := stage.top, Pause | Result):
        yield from auto.tap(Button.START)
    yield from auto.wait(ticks(1))
    if any(item.label == _SHOPPING for item in top.menu.items):
        yield from auto.pick(top.menu, lambda item: item.label == _SHOPPING)
        wardrobe = yield from expect(Wardrobe, stage, auto)
        yield from auto.wait(LOOKING)
        yield from auto.tap(Button.A)
        yield from auto.wait(ticks(1))
        yield from auto.pick(wardrobe.menu, lambda item: item.label == "Buy it!")
        yield from auto.wait(LOOKING)


def _visit(cabinet: Cabinet, player: Player, pack: str, auto: AutoInput) -> Moves:
    stage, end = cabinet.stage, cabinet.ticks + PLAYING
    yield from into_game(stage, auto, player.id, pack, ISLAND)
    yield from takewhile(lambda _buttons: cabinet.ticks < end, _play(stage, auto))
    yield from auto.wait(1)
    yield from _shop(stage, auto)
    yield from sign_out(stage, auto)


def _firsts(database: Database, player: Player, pack: str) -> Firsts:
    """Levels, coins, notes and rematches are left out, since they are more of the same."""
    gains = database.run("SELECT kind, name FROM gains WHERE player = ?", player.id)
    firsts = {(_GAINS[kind], name) for kind, name in gains if kind in _GAINS}
    if save := IslandSave.from_save(History(database).saves(player.id, pack).get(GAME)):
        firsts |= {("beats trainer", str(trainer)) for trainer in save.beaten()}
        firsts |= {("companion", save.companion_name)}
        firsts |= {("enters area", str(area)) for area in {*save.beaten(), save.area} - {CAVE}}
        firsts |= {("beats", "Morrow")} if save.morrow_beaten else set()
    return firsts


def play_visits(file: Path, visits: int, seed: int = 1) -> Iterator[Played]:
    """One visit a day, on a cabinet that does not know the date."""
    auto, player = AutoInput(Random(seed), MISTAKES, PRESS_TICKS), Player("Pupil", "fox", "6b")
    known: Firsts = set()
    answers = coins = 0
    with TemporaryDirectory() as folder:
        with switched_on(Path(folder)) as cabinet:
            database = cabinet.store.database
            Library(database).add(read_file(file), file.name)
            Roster(database).add(player)
            pack = Library(database).catalogue()[0].key
        for day in range(visits):
            with switched_on(Path(folder), seed * 1000 + day) as cabinet:
                cabinet.store.ticks += SCHOOL_DAY // 2
                cabinet.controllers.append(joystick := ScriptedJoystick())
                joystick.perform(_visit(cabinet, player, pack, auto))
                while joystick.busy:
                    cabinet.tick()
                    assert not cabinet.crashes
                database = cabinet.store.database
                (answered,) = database.column("SELECT count(*) FROM answers")
                (earned,) = database.column("SELECT total(coins) FROM earnings")
                new = _firsts(database, player, pack) - known
            yield Played(answered - answers, round(earned - coins), new)
            answers, coins, known = answered, earned, known | new


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", type=Path)
    parser.add_argument("--visits", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("| Visit | Answers | Coins | Bought | New in the game |\n|---|---|---|---|---|")
    for number, played in enumerate(play_visits(given.pack, given.visits, given.seed), 1):
        bought = ", ".join(name for deed, name in played.new if deed == _GAINS[THING])
        rest = ", ".join(" ".join(one) for one in sorted(played.new) if one[0] != _GAINS[THING])
        print(f"| {number} | {played.answers} | {played.coins} | {bought} | {rest} |", flush=True)


if __name__ == "__main__":
    main()
