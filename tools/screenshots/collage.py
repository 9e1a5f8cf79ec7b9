"""The README's picture: the title and three games, each stopped at a lively moment."""

from itertools import takewhile
from pathlib import Path
from random import Random

from PIL import Image

from kiosk.games.api import Game
from kiosk.games.hangman.game import HANGMAN
from kiosk.games.island.game import ISLAND
from kiosk.games.labrun.game import LAB_RUN
from kiosk.ui.autoplay import AutoInput
from tests.classroom import Classroom
from tools.screenshots.pictures import SIZE, picture_of
from tools.screenshots.sample_school import EXAMPLES

_LOOK_EVERY = 20
"""Ticks. Reading the screen takes far longer than a tick."""


def _play_until(room: Classroom, game: Game, text: str, *, after: int, then: int) -> None:
    """Stop `then` ticks after `text` appears, once `after` ticks have passed."""
    room.restart()
    pack = room.stock((EXAMPLES / "english-6.txt").read_text(encoding="utf-8"), shipped=True)
    room.open_game(room.enrol(game.id), pack.key, game)
    stop: int | None = None
    was_shown = bool(text)

    def goes_on(tick: int) -> bool:
        nonlocal stop, was_shown
        looks = stop is None and tick >= after and tick % _LOOK_EVERY == 0
        if looks:
            shown = not text or text in room.screen
            if shown and not was_shown:
                stop = tick + then
            was_shown = shown
        return tick != stop

    moves = enumerate(game.autoplay(room.stage, AutoInput(Random(1), mistakes=0.2)))
    room.do(buttons for _tick, buttons in takewhile(lambda move: goes_on(move[0]), moves))
    if stop is None:
        raise LookupError(f"{game.id} ended, and never showed {text!r}")


def draw_collage(folder: Path) -> Image.Image:
    folder.mkdir()
    room = Classroom(folder)
    room.wait(2)
    pictures = [picture_of(room)]
    _play_until(room, ISLAND, "Place card", after=9000, then=60)
    if "Place card" not in room.screen:
        raise LookupError("the island's picture does not show a sentence to build")
    pictures.append(picture_of(room))
    _play_until(room, LAB_RUN, "Combo ×3", after=1800, then=10)
    pictures.append(picture_of(room))
    # Without a look at the screen: letter tiles that meet a second canvas get random edges.
    _play_until(room, HANGMAN, "", after=1060, then=0)
    pictures.append(picture_of(room))
    room.switch_off()
    width, height = SIZE
    collage = Image.new("RGB", (2 * width, 2 * height))
    for place, picture in enumerate(pictures):
        collage.paste(picture, (place % 2 * width, place // 2 * height))
    return collage
